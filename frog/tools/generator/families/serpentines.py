"""One track that doubles back on itself."""

import math
from functools import partial
from itertools import pairwise

from frog.tools.generator.curves import (
    OFF_X,
    OFF_Y,
    Line,
    X,
    Y,
    entered,
    filleted,
    filling,
    on_oval,
    spaced,
    u_turn,
    waved,
)
from frog.tools.generator.dice import Dice
from frog.tools.generator.sketch import Family, Sketch


def meander(dice: Dice) -> Sketch:
    """Two rows above the frog, and a sweep round it."""
    sway = dice.pick([0, dice.between(18, 34), dice.between(18, 34)])
    top, bottom = sway - Y, Y - sway
    second = top + dice.between(105, 135)
    corners = [(-OFF_X, top), (X, top), (X, second), (-X, second), (-X, bottom)]
    side = dice.between(380, 520)
    corners += [(side, bottom), (side, second + dice.between(150, 190))]
    line = filleted(corners, dice.between(110, 200), step=190)
    length, phase = dice.between(620, 1100), dice.between(0, math.tau)
    (frog,) = waved([complex(dice.between(-110, 10), (second + bottom) / 2)], sway, length, phase)
    return Sketch([waved(line, sway, length, phase)], frog)


def terraces(dice: Dice) -> Sketch:
    """Three rows that narrow toward the frog."""
    gap, inset, bow = dice.between(104, 120), dice.between(0, 110), dice.pick([0, dice.between(40, 80)])
    rows = [gap * row - Y for row in range(3)]
    left, right, bottom = inset - X, X - 1.5 * inset, Y - 30 - bow * 0.6
    corners = [(-OFF_X, rows[0]), (X, rows[0]), (X, rows[1]), (left, rows[1]), (left, rows[2])]
    corners += [(right, rows[2]), (right, bottom), (dice.between(230, 290), bottom)]
    line = filleted(corners, dice.between(70, 130), step=230 if bow else None)
    return Sketch([[point + 1j * bow * (point.real / X) ** 2 for point in line]], dice.between(-90, 0) + 180j)


def _arcs(angles: list[float], down: float, gap: complex, squareness: float) -> Line:
    """From each angle to the next. Each arc lies inside the last, and starts abreast of its end."""
    line: Line = []
    for row, (start, end) in enumerate(pairwise(angles)):
        at = partial(on_oval, across=X - row * gap.real, down=down - row * gap.imag, squareness=squareness)
        if line:
            start = min(spaced(start - 20, start + 20, 1), key=lambda a: round(abs(at(a) - line[-1]), 3))
            line += u_turn(line[-1], at(start), line[-1] - line[-2])
        line += map(at, spaced(start, end, 32))
    return line


def rainbow(dice: Dice) -> Sketch:
    rows = dice.pick([2, 2, 3])
    gap = complex(dice.between(120, 190), dice.between(105, 140)) if rows == 2 else 135 + 102j
    angles = [180, 360, dice.between(175, 192)] if rows == 2 else [180, 360, 180, dice.between(350, 365)]
    floor = Y - gap.real / 2
    line = [point + 1j * floor for point in _arcs(angles, Y + floor, gap, dice.between(2, 2.9))]
    return Sketch([entered(line, 1j)], 1j * dice.between(140, 180))


def peaks(dice: Dice) -> Sketch:
    """A jagged row, and its echo nearer the frog."""
    gap, foot, notch = dice.between(125, 150), dice.between(20, 130), dice.between(-170, -130)
    ridge = [(dice.between(-120, 120), -Y - 12)]
    if dice.chance(0.6):
        apart = dice.between(230, 300)
        ridge = [(-apart, -Y - 20), (0, notch), (apart, -Y - 20)]
    echo = [(x * 0.92, y + gap) for x, y in reversed(ridge)]
    corners = [
        (-OFF_X, foot + 40),
        *ridge,
        (X + 35, foot),
        (X - 85, foot + gap),
        *echo,
        (90 - X, foot + gap - 20),
    ]
    return Sketch(
        [filleted(corners, dice.between(80, 130), step=400)], complex(ridge[0][0] * (len(ridge) == 1), 175)
    )


def horseshoe(dice: Dice) -> Sketch:
    gap, mouth = complex(dice.between(115, 170), dice.between(102, 120)), dice.between(30, 60)
    line = _arcs([-110, 180 - mouth, dice.between(-170, -120)], Y, gap, dice.between(2.2, 3.2))
    line[-1] += dice.between(20, 50) * 1j
    fit = filling(line)
    return Sketch([entered([*map(fit, line)], -1)], fit(0))


def slalom(dice: Dice) -> Sketch:
    """Up and down across the board, with a pad in each bay."""
    bays = dice.pick([3, 4, 4])
    reach = X - 25 - 35 * (bays == 3)
    xs = spaced(-reach, reach, 2 * reach / bays)
    corners = [(xs[0], OFF_Y)]
    for bay in range(bays):
        y = Y if bay % 2 else -Y
        corners += [(xs[bay], y), (xs[bay + 1], y)]
    corners.append((xs[-1], -math.copysign(dice.between(110, 170), corners[-1][1])))
    stagger = dice.between(0, 70)
    stands = [complex(xs[bay] + reach / bays, stagger * (-1) ** bay) for bay in range(bays)]
    frog = stands.pop(1)
    return Sketch([filleted(corners, dice.between(100, 170))], frog, pads=stands)


def ferry(dice: Dice) -> Sketch:
    """Out along one side of a rail, and back along the other."""
    sway, doubled = dice.between(20, 45), dice.chance(0.5)
    top, bottom, end = sway - Y, Y - sway - 20, dice.between(-440, -380)
    corners = [(-OFF_X, top)]
    if doubled:
        corners = [(OFF_X, top), (-X, top), (-X, top + 115)]
        top += 115
    corners += [(X, top), (X, bottom), (end, bottom)]
    line = filleted(corners, dice.between(130, 230), step=150)
    line = waved(line, sway, dice.between(640, 1100), dice.between(0, math.tau))
    middle = 1j * (top + bottom) / 2
    return Sketch([line], middle, rail=[middle - 500, middle + 420])


def rapids(dice: Dice) -> Sketch:
    """Deep bends, faced from a rail along the edge."""
    bends, low = dice.pick([5, 6, 7]), dice.between(75, 118)
    xs = spaced(-520, 470, 990 / bends)
    grow, lean = dice.between(-130, 130), dice.pick([0, dice.between(-0.3, 0.3)])
    line = []
    for step in range(4 * bends + 1):
        x, angle = xs[0] + (xs[1] - xs[0]) * step / 4, math.pi * step / 4
        height = (low + Y) / 2 - abs(grow) / 2 + grow * x / 1040
        line.append(
            complex(
                x + (xs[1] - xs[0]) * 0.15 * math.sin(2 * angle), (low - Y) / 2 + height * math.cos(angle)
            )
        )
    line = [point + lean * (point.imag - (low - Y) / 2) for point in line[:-1]]
    return Sketch([entered(line, -1)], 235j, rail=[-505 + 235j, 505 + 235j])


FAMILIES = [
    Family(
        meander,
        ("Meander", "Oxbow", "Brook", "Bend", "Backwater"),
        "Out, back, and once round you",
        can_end_at_frog=True,
    ),
    Family(
        terraces,
        ("Terraces", "Stair", "Switchback", "Cascade"),
        "Each row hides the one behind it",
        ease=0.92,
        can_end_at_frog=True,
    ),
    Family(
        rainbow,
        ("Arch", "Rainbow", "Vault", "Bow", "Gallery"),
        "The chain sweeps from side to side, nearer each time",
    ),
    Family(peaks, ("Peaks", "Ridge", "Zigzag", "Gables"), "Over the ridge, and back beneath it"),
    Family(
        horseshoe,
        ("Horseshoe", "Cove", "Crescent", "Harbor"),
        "Round you one way, then back the other",
        can_end_at_frog=True,
    ),
    Family(
        slalom,
        ("Slalom", "Leapfrog", "Bays", "Stepping Stones"),
        "Hop from bay to bay after the head of the chain",
        ease=1.08,
        from_difficulty=2,
    ),
    Family(
        ferry,
        ("Ferry", "Canal", "Towpath", "Jetty"),
        "A rail between two banks",
        ease=1.08,
        from_difficulty=3,
    ),
    Family(
        rapids,
        ("Rapids", "Ripples", "Shore", "Breakers"),
        "Deep bends, faced from a rail",
        ease=0.9,
        from_difficulty=3,
    ),
]
