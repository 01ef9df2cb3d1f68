"""How the alligator is put together. It is white, so a tint is all that it takes to sink it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from frog.core.geometry import Rgb
from frog.engine.render.canvas import Canvas
from frog.modes.adventure.view.features.boss.joint import Joint

LENGTHS = 44, 44, 42, 33, 28, 26
_PIECES = ("chest", 1), ("hips", 1), ("tail", 1), ("tail", 0.8), ("tail", 0.62), ("tip", 1)
_HINGE = 10


@dataclass
class Face:
    gape: float = 0
    eyes: str = "eyes"
    plasters: int = 0


def draw_body(
    canvas: Canvas,
    joints: Sequence[Joint],
    tints: Sequence[Rgb],
    paddle: float,
    opacity: float,
    belly_up: bool,
) -> None:
    """`joints` and `tints` begin behind the head. `paddle` is the phase of its legs."""
    for index, (joint, tint) in enumerate(zip(joints[:2], tints, strict=False)):
        for side in (-1, 1):
            stroke = 0.35 * math.sin(paddle + index * 2.4 + side) - 0.35
            joint.at(0, 0, wide=side).at(34, -6, stroke).draw(
                canvas, "alligator-leg", color=tint, opacity=opacity
            )
    for joint, tint, (piece, size) in reversed(list(zip(joints, tints, _PIECES, strict=True))):
        joint.at(0, 0, 0, size, (1 + size) / 2).draw(
            canvas, f"alligator-{piece}", color=tint, opacity=opacity
        )
    if belly_up:
        joints[0].at(0, -22).draw(canvas, "alligator-belly", color=tints[0])


def draw_ghost(canvas: Canvas, head: Joint, body: Sequence[Joint], tint: Rgb, opacity: float) -> None:
    """Its blurred shape under the water. The art is at half size."""
    for joint, piece in ((body[3], "tail"), (body[0], "body"), (head, "head")):
        joint.at(0, 0, 0, 2, 2).draw(canvas, f"alligator-ghost-{piece}", color=tint, opacity=opacity)


def draw_head(
    canvas: Canvas, head: Joint, face: Face, tint: Rgb, opacity: float = 1, glow: bool = False
) -> None:
    """From above, an open mouth is a snout that looks shorter and a jaw that looks longer."""
    snout = head.at(0, _HINGE, 0, 1 + 0.08 * face.gape, 1 - 0.58 * face.gape)
    jaw = head.at(0, _HINGE, 0, 0.9 + 0.1 * face.gape, 0.93 + 0.09 * face.gape)
    parts = [(jaw, "jaw"), (head, "head"), (snout, "snout"), (head, face.eyes)]
    parts += [(snout.at(9, 24, 0.2, 0.85, 0.85), "plaster"), (head.at(-35, -29), "plaster")][: face.plasters]
    for joint, part in parts:
        joint.draw(canvas, f"alligator-{part}", color=tint, opacity=opacity, glow=glow)
