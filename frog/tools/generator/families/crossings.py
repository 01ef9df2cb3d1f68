"""One track that crosses itself."""

import math

from frog.tools.generator.curves import OFF_X, OFF_Y, Corners, X, Y, entered, filleted, spaced
from frog.tools.generator.dice import Dice
from frog.tools.generator.sketch import Family, Sketch


def eight(dice: Dice) -> Sketch:
    waist, spread = dice.between(-130, 40), dice.between(130, 230)
    left, right, top = waist - spread, waist + spread, dice.between(0, 70) - Y
    corners = [(-OFF_X, Y), (left, Y), (right, -Y), (X, -Y), (X, Y), (right, Y), (left, top)]
    corners += [(20 - X, top), (20 - X, dice.between(40, 100))]
    frog = (waist + X) / 2 + 45
    pads = [complex((waist - X) / 2 + 20, top / 2 + 130)] if waist > -50 and dice.chance(0.7) else []
    return Sketch([filleted(corners, dice.between(140, 280))], frog, pads=pads)


def curls(dice: Dice) -> Sketch:
    """A row of loops, like handwriting."""
    loops = dice.pick([2, 3])
    pitch = dice.between(430, 500) if loops == 2 else dice.between(325, 345)
    height, swing = dice.between(235, 285), pitch / math.tau + dice.between(82, 100)
    first = -pitch * loops / 2 - dice.between(0, 30)
    line = [
        complex(first + pitch * t / math.tau + swing * math.sin(t), height * (1 + math.cos(t)) / 2 - Y)
        for t in spaced(0, math.tau * loops, math.pi / 4)
    ]
    low, last = Y - dice.between(25, 45), line[-2]
    corners = [(last.real - 60, height - Y), (X + 8, height - Y), (X + 8, low), (dice.between(250, 330), low)]
    line = line[:-1] + [
        point for point in filleted(corners, 130) if round(point.real - last.real) > 70 or point.imag > 60
    ]
    return Sketch([entered(line, -1)], complex(dice.between(-70, 0), 185))


def knot(dice: Dice) -> Sketch:
    """A lap with a loop at two or three of its corners."""
    top_right = dice.chance(0.4)
    loop, wide = dice.between(135, 155) if top_right else dice.between(160, 215), dice.between(170, 260)
    top, bottom, left, right = loop * top_right - Y, Y - loop, wide - X, X - wide
    corners = [(-OFF_X, top)]
    corners += [(X, top), (X, -Y), (right, -Y)] if top_right else [(right, top)]
    corners += [(right, Y), (X, Y), (X, bottom), (-X, bottom), (-X, Y), (left, Y)]
    corners.append((left, top + dice.between(130, 160)))
    return Sketch([filleted(corners, dice.between(110, 200))], complex(0, (top + bottom) / 2))


def lasso(dice: Dice) -> Sketch:
    """A loop round the frog, between two wings."""
    wide, foot, knee = dice.between(190, 330), dice.between(120, 220), dice.between(-10, 50)
    wing, top, middle = X - dice.between(10, 30), dice.between(0, 40) - Y, dice.between(-110, 60)
    corners: Corners = [(-wing, -OFF_Y), (-wing, Y)]
    if dice.chance(0.4):
        corners, top = [(OFF_X, -Y), (-wing, -Y), (-wing, Y)], 105 - Y
        knee += 50
    loop = (-foot, Y), (wide, knee), (wide, top), (-wide, top), (-wide, knee), (foot, Y)
    corners += [*((middle + x, y) for x, y in loop), (wing, Y), (wing, top + dice.between(70, 180))]
    return Sketch([filleted(corners, dice.between(110, 240))], complex(middle, (top + 110) / 2))


FAMILIES = [
    Family(
        eight,
        ("Eight", "Hourglass", "Crossroads", "Bow Tie"),
        "A figure of eight, with you in one loop",
        ease=0.96,
        from_difficulty=2,
    ),
    Family(
        curls,
        ("Curls", "Loops", "Flourish", "Tendrils"),
        "The chain loops the loop on its way past",
        ease=0.9,
        from_difficulty=2,
        can_end_at_frog=True,
    ),
    Family(
        knot,
        ("Knot", "Clover", "Tangle", "Ribbon"),
        "One lap, tied at the corners",
        ease=0.91,
        from_difficulty=2,
        ball_sizes=(40, 42),
        can_end_at_frog=True,
    ),
    Family(
        lasso,
        ("Lasso", "Snare", "Pretzel", "Lariat"),
        "The chain throws a loop round you, and moves on",
        ease=1.02,
    ),
]
