"""How the pike is put together."""

from collections.abc import Sequence
from dataclasses import dataclass

from frog.core.geometry import Rgb
from frog.engine.render.canvas import Canvas
from frog.modes.adventure.view.features.boss.joint import Joint

LENGTHS = 52, 50, 62
_HINGE = 8


@dataclass
class Look:
    gape: float = 0
    eyes: str = "eyes"
    fins: float = 0  # Radians forward.
    scars: int = 0


def draw_whole(canvas: Canvas, joints: Sequence[Joint], look: Look, tint: Rgb) -> None:
    head, back, rear, tail = joints
    tail.at(0, 12).draw(canvas, "pike-tail", color=tint)
    rear.draw(canvas, "pike-rear", color=tint)
    _draw_fins(canvas, back.at(0, 14), look, tint)
    back.draw(canvas, "pike-body", color=tint)
    _draw_head(canvas, head, look, tint)


def draw_risen(canvas: Canvas, head: Joint, look: Look, tint: Rgb) -> None:
    """It stands on its tail in a hole, so its back is seen end on."""
    _draw_fins(canvas, head.at(0, -4), look, tint)
    head.draw(canvas, "pike-nape", color=tint)
    _draw_head(canvas, head, look, tint)


def draw_shadow(canvas: Canvas, joints: Sequence[Joint], opacity: float) -> None:
    """The art is blurred, and at half size."""
    for joint, piece in ((joints[0], "head"), (joints[2], "tail")):
        joint.at(0, 0, 0, 2, 2).draw(canvas, f"pike-shadow-{piece}", opacity=opacity)


def _draw_fins(canvas: Canvas, chest: Joint, look: Look, tint: Rgb) -> None:
    for side in (-1, 1):
        chest.at(0, 0, wide=side).at(29, 0, look.fins).draw(canvas, "pike-fin", color=tint)


def _draw_head(canvas: Canvas, head: Joint, look: Look, tint: Rgb) -> None:
    snout = head.at(0, _HINGE, 0, 1 + 0.1 * look.gape, 1 - 0.6 * look.gape)
    head.at(0, _HINGE, 0, 0.92 + 0.14 * look.gape).draw(canvas, "pike-jaw", color=tint)
    head.draw(canvas, "pike-head", color=tint)
    snout.draw(canvas, "pike-snout", color=tint)
    head.draw(canvas, f"pike-{look.eyes}", color=tint)
    for scar in [snout, head.at(0, -44, wide=-1)][: look.scars]:
        scar.draw(canvas, "pike-scars", color=tint)
