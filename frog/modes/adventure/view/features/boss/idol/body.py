"""How the idol is put together: a stone head that floats before a sun wheel, with two loose fists."""

from dataclasses import dataclass

from frog.core.geometry import Point, Rgb
from frog.engine.render.canvas import Canvas
from frog.engine.ui.style import WHITE
from frog.modes.adventure.view.features.boss.joint import Joint

_FLASH: Rgb = (255, 215, 170)


@dataclass
class Pose:
    head: Joint
    light: Rgb  # Of its eyes and its gem.
    gaze: Point = (0, 0)
    awake: float = 1
    frown: float = 1  # -1 is dismay.
    gape: float = 0
    fists: float = 0  # 1 is raised, and -1 is thrust down.
    cracks: int = 0
    flash: float = 0
    shade: Rgb = WHITE


def draw_head(canvas: Canvas, pose: Pose) -> None:
    head = pose.head
    head.draw(canvas, "idol-head", color=pose.shade)
    head.at(0, 49 + 17 * pose.gape).draw(canvas, "idol-jaw", color=pose.shade)
    for stage in range(pose.cracks):
        head.draw(canvas, f"idol-cracks-{stage + 1}")
    head.draw(canvas, "idol-eyes", color=pose.light, opacity=pose.awake)
    head.at(5 * pose.gaze[0], -5 + 2 * pose.gaze[1]).draw(canvas, "idol-pupils", opacity=pose.awake)
    for side in (-1, 1):
        brow = head.at(0, 0, wide=side).at(23, -21 + 2 * pose.frown, -0.04 - 0.26 * pose.frown)
        brow.draw(canvas, "idol-brow", color=pose.shade)
    if pose.flash > 0:
        head.draw(canvas, "idol-head", color=_FLASH, opacity=pose.flash, glow=True)


def draw_fists(canvas: Canvas, pose: Pose, sway: float) -> None:
    lift = pose.fists
    for side in (-1, 1):
        x, y = 62 + 22 * max(0, lift) + 8 * min(0, lift), 54 - (84 if lift > 0 else 22) * lift + side * sway
        size = 0.82 + 0.2 * abs(lift)
        fist = pose.head.at(0, 0, wide=side).at(x, y, -2.6 * max(0, lift), size, size)
        fist.draw(canvas, "idol-fist", color=pose.shade)
