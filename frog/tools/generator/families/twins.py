"""Two tracks, or two pairs of them."""

import math

from frog.tools.generator.curves import (
    OFF_X,
    OFF_Y,
    Corners,
    X,
    Y,
    entered,
    filleted,
    filling,
    mirrored,
    opposite,
    spaced,
)
from frog.tools.generator.dice import Dice
from frog.tools.generator.families.spirals import coil
from frog.tools.generator.sketch import Family, Sketch


def whirlpool(dice: Dice) -> Sketch:
    gap = complex(dice.between(220, 330), dice.between(175, 200))
    line = coil(-90, dice.between(0.68, 0.86), gap, dice.between(2, 3))
    line = entered([*map(filling(line + opposite(line)), line)], -1)
    return Sketch([line, opposite(line)], 0)


def streams(dice: Dice) -> Sketch:
    """A hairpin on each side of the frog."""
    back, turn, end = dice.between(100, 115) - Y, X - dice.between(0, 60), dice.between(-400, -260)
    belly = dice.between(-60, 40)
    corners = [(-OFF_X, -Y), (turn, -Y), (turn, belly), (turn - 220, belly), (100, back), (end + 150, back)]
    line = filleted([*corners, (end, back + dice.between(50, 90))], dice.between(110, 170))
    return Sketch([line, opposite(line)], 0)


def heart(dice: Dice) -> Sketch:
    """They cross below the frog, and come round above it, often to one hole."""
    side, knee = X - dice.between(0, 60), dice.between(-60, 60)
    corners = [(-OFF_X, Y), (dice.between(-260, -170), Y), (side, knee), (side, -Y)]
    corners += [(dice.between(170, 260), -Y), (0, dice.between(-190, -160))]
    if dice.chance(0.35):
        corners[-2:] = [(dice.between(200, 240), -Y), (170, dice.between(-150, -120))]
    line = filleted(corners, dice.between(150, 260))
    return Sketch([line, mirrored(line)], dice.between(5, 30) * 1j)


def horns(dice: Dice) -> Sketch:
    """They enter side by side, part, and curl in on each side of the frog."""
    stem, inner = dice.between(55, 120), dice.between(230, 330)
    low = Y - dice.between(40, 70)
    corners = [(stem, OFF_Y), (stem, low), (X, low), (X, -Y), (inner, -Y), (inner, dice.between(-40, 40))]
    if dice.chance(0.35):
        corners[-2:] = [(inner, -Y), (inner * 0.6, -190), (0, -190)]
    line = filleted(corners, dice.between(100, 210))
    return Sketch([line, mirrored(line)], 30j if line[-1].real == 0 else -30j)


def braid(dice: Dice) -> Sketch:
    """They weave past each other from opposite sides."""
    height, halves = dice.between(75, 105), dice.pick([3, 5])
    reach = dice.between(380, 430) if halves == 3 else dice.between(450, 480)
    line = [
        complex(reach * t, height * math.sin(t * halves * math.pi / 2) * (-1) ** (halves // 2) + height - Y)
        for t in spaced(-1, 1, 2 / halves / 3)
    ]
    level, low = line[-1].imag, Y - dice.between(30, 60)
    line += filleted([(reach, level), (X, level + 25), (X, low), (dice.between(260, 330), low)], 130)[2:]
    line = entered(line, -1)
    return Sketch([line, mirrored(line)], 150j)


def courts(dice: Dice) -> Sketch:
    """A track round each of two pads, and perhaps a wall between."""
    inner, outer = dice.between(70, 90), X - dice.between(0, 15)
    corners = [(OFF_X, -Y), (inner, -Y), (inner, Y), (outer, Y), (outer, dice.between(-90, -40))]
    line = filleted(corners, dice.between(110, 240))
    stand = complex((inner + outer) / 2 - 15, 0)
    walls = [[-1j * (Y + 20), 1j * (Y + 20)]] if dice.chance(0.6) else []
    return Sketch([line, dice.pick([mirrored, opposite])(line)], -stand, pads=[stand], walls=walls)


def confluence(dice: Dice) -> Sketch:
    """A long way and a short way to one hole."""
    back, side, meet = dice.between(100, 120) - Y, dice.between(380, 450), dice.between(30, 80)
    radius, low = dice.between(120, 200), Y - dice.between(0, 15)
    hare = [(OFF_X, -Y), (-X, -Y), (-X, back), (side, back), (side, meet)]
    dip = dice.between(-520, -330)
    ways_in: tuple[Corners, ...] = (
        [(-OFF_X, meet), (dip, meet), (dip + 130, low)],
        [(-OFF_X, low)],
        [(-X, OFF_Y), (-X, meet - 40), (-260, meet - 40), (-260, low)],
    )
    tortoise = [*dice.pick(ways_in), (side, low), (side, meet)]
    return Sketch([filleted(hare, radius), filleted(tortoise, radius)], complex(20, (back + low) / 2))


def winds(dice: Dice) -> Sketch:
    """A hook in each quarter of the board."""
    inner, back = dice.between(60, 170), dice.between(125, 160)
    corners = [(OFF_X, Y), (inner, Y), (inner, back), (dice.between(330, 400), back)]
    line = filleted([*corners, (dice.between(470, 520), dice.between(100, 130))], dice.between(70, 120))
    return Sketch([line, mirrored(line), opposite(line), opposite(mirrored(line))], 0)


_SMALL = 38, 40, 42

FAMILIES = [
    Family(
        whirlpool,
        ("Whirlpool", "Vortex", "Pinwheel"),
        "Two chains wind in, one inside the other",
        ease=1.06,
        from_difficulty=4,
        ball_sizes=_SMALL,
    ),
    Family(
        streams,
        ("Streams", "Twins", "Currents"),
        "One chain in front of you, and one behind",
        ease=0.94,
        from_difficulty=3,
        ball_sizes=_SMALL,
    ),
    Family(
        heart,
        ("Heart", "Embrace", "Tryst"),
        "Two chains cross, and come round to meet",
        ease=0.98,
        from_difficulty=4,
        ball_sizes=_SMALL,
    ),
    Family(
        horns,
        ("Horns", "Wings", "Fork"),
        "Two chains part, and close in from both sides",
        ease=0.93,
        from_difficulty=3,
        ball_sizes=_SMALL,
    ),
    Family(
        braid,
        ("Braid", "Plait", "Weave"),
        "Two chains weave past each other",
        ease=0.92,
        from_difficulty=5,
        ball_sizes=_SMALL,
    ),
    Family(
        courts,
        ("Courts", "Islands", "Neighbors"),
        "A chain round each of two pads",
        ease=0.93,
        from_difficulty=4,
        ball_sizes=_SMALL,
    ),
    Family(
        confluence,
        ("Race", "Confluence", "Chase"),
        "A quick chain and a slow one race to one hole",
        ease=0.97,
        from_difficulty=4,
        ball_sizes=_SMALL,
    ),
    Family(
        winds,
        ("Winds", "Compass", "Quarters"),
        "Four chains at once",
        ease=0.9,
        from_difficulty=6,
        ball_sizes=(34, 36),
    ),
]
