"""One track that winds round the frog."""

import math
from itertools import pairwise

from frog.tools.generator.curves import (
    OFF_X,
    Line,
    X,
    Y,
    entered,
    filleted,
    filling,
    on_oval,
    opposite,
    spaced,
)
from frog.tools.generator.dice import Dice
from frog.tools.generator.sketch import Family, Sketch

# The directions that a court's sides face, clockwise from the top.
_COURTS = (
    (0, 90, 180, 270),
    (0, 55, 125, 180, 235, 305),
    (0, 68, 180, 292),
    (0, 112, 180, 292),
    (*range(0, 360, 45),),
)


def coil(start: float, turns: float, gap: complex, squareness: float) -> Line:
    """It closes in by `gap`, across and down, in each turn, and curls at its end to make room for a hole."""
    line = []
    for angle in spaced(0, 360 * turns, 33):
        inset = gap * angle / 360 + (50 + 30j) * max(0, 1 - (360 * turns - angle) / 60) ** 2
        line.append(on_oval(start + angle, X - inset.real, Y - inset.imag, squareness))
    return line


def spiral(dice: Dice) -> Sketch:
    start, outward = dice.pick([(-90, -1), (-90, -1), (180, 1j)])
    gap = complex(dice.between(110, 210), dice.between(92, 112))
    line = coil(start, dice.between(1.1, 2), gap, dice.between(2, 3.2))
    fit = filling(line)
    return Sketch([entered([*map(fit, line)], outward)], fit(0))


def undertow(dice: Dice) -> Sketch:
    gap = complex(dice.between(130, 200), dice.between(100, 125))
    line = coil(-90, dice.between(1.2, 1.6), gap, dice.between(2, 2.6))
    fit = filling(line)
    way_out = [complex(-270, 8 - Y), complex(dice.between(-490, -440), dice.between(35, 60) - Y)]
    return Sketch([[*map(fit, line[::-1]), *way_out]], fit(0))


def court(dice: Dice) -> Sketch:
    facings, gap = dice.pick(_COURTS), complex(dice.between(120, 190), dice.between(100, 125))
    sides = []
    for index in range(round(len(facings) * dice.between(1.45, 2.1)) + 1):
        angle = 360 * (index // len(facings)) + facings[index % len(facings)]
        normal, inset = on_oval(angle - 90, 1, 1), gap * angle / 360
        reach = math.hypot((X - inset.real) * normal.real, (Y - inset.imag) * normal.imag)
        sides.append((normal, reach))
    corners = [1j * (b * one - a * other) / (other / one).imag for (one, a), (other, b) in pairwise(sides)]
    corners[-1] += (corners[-2] - corners[-1]) * dice.between(0.3, 0.6)
    fit = filling(corners)
    points = [fit(corner) for corner in corners]
    way = [(-OFF_X, points[0].imag), *((point.real, point.imag) for point in points)]
    return Sketch([filleted(way, dice.between(60, 100))], fit(0))


def flower(dice: Dice) -> Sketch:
    """Four or six tips on the rim of the field, and a hollow between each two."""
    corner, near = complex(-X - 50, dice.between(-60, 0) - Y), complex(dice.between(-360, -280), -Y - 70)
    tips = dice.pick(
        [
            [corner, -corner.conjugate()],
            [corner, -1j * (Y + 50), -corner.conjugate()],
            [-X - 70, near, -near.conjugate()],
        ]
    )
    tips += opposite(tips)
    depth = complex(dice.between(0.62, 0.78), dice.between(0.42, 0.55))
    corners = []
    for tip, after in pairwise([*tips, tips[0]]):
        hollow = (tip + after) / 2
        corners += [
            (tip.real, tip.imag),
            (hollow.real * depth.real, hollow.imag * max(depth.imag, 140 / (abs(hollow.imag) + 1))),
        ]
    line = filleted(corners, dice.between(80, 130), step=400)[1:]
    fit = filling(line + opposite(line))
    line = [*map(fit, line)]
    return Sketch([entered(line, fit(tips[0]) - line[0])], 0)


FAMILIES = [
    Family(
        spiral,
        ("Spiral", "Coil", "Snail", "Eddy", "Swirl"),
        "The chain winds in, closer with every turn",
        can_end_at_frog=True,
    ),
    Family(
        undertow,
        ("Undertow", "Wellspring", "Fountain", "Source"),
        "The chain starts beside you, and winds outward",
        ease=1.05,
        from_difficulty=4,
    ),
    Family(
        court,
        ("Court", "Cloister", "Keep", "Maze", "Ramparts"),
        "Long straights and sharp corners close in on you",
        ease=1.02,
        can_end_at_frog=True,
    ),
    Family(
        flower,
        ("Blossom", "Petals", "Star", "Crown", "Butterfly"),
        "One lap, swinging near and far",
        ease=0.97,
        can_end_at_frog=True,
    ),
]
