"""The heron, put together from its parts."""

import cmath
import math
from dataclasses import dataclass
from functools import partial

from frog.core.geometry import Point, Rgb
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.ui import style

# Its art faces down the screen. A place on it is complex: across, and then toward the frog.
_HIP, _SHOULDER, _NAPE, HEAD = 12 + 0j, 25 + 14j, 12j, 94j
_CREST, _HINGE = 17 - 11j, 13j  # From the middle of its head.
_NECK_LENGTH, _LEG_LENGTH = 82, 64
_SKINS: tuple[Rgb, ...] = style.WHITE, (255, 232, 226), (255, 190, 176)  # It flushes as it weakens.


@dataclass
class Pose:
    at: complex
    turn: float  # From facing down the screen.
    head: complex = HEAD
    tilt: float = 0  # Of its head.
    height: float = 0  # From 0 in the water to 1.
    spread: float = 0  # Of its wings, from 0 to 1.
    beat: float = 0  # From -1 to 1.
    gape: float = 0
    squash: float = 0
    eyes: str = ""
    feet: tuple[complex, complex] = 0j, 0j
    lean: float = 0  # From -1 to 1, the way that it is going.
    phase: int = 0
    is_plucked: bool = False
    flash: float = 0

    @property
    def size(self) -> float:
        return 0.94 + 0.16 * self.height

    def on_board(self, place: complex) -> complex:
        return self.at + place * cmath.rect(self.size, self.turn)


def draw_heron(canvas: Canvas, pose: Pose, time: float) -> None:
    _draw_body(canvas, pose, time)
    _draw_head(canvas, pose, time)


def _draw_body(canvas: Canvas, pose: Pose, time: float) -> None:
    for side, foot in zip((-1, 1), pose.feet, strict=True):
        hip = _mirrored(_HIP, side)
        leg = foot - hip
        length = min(1.25, abs(leg) / _LEG_LENGTH)
        _part(canvas, pose, "leg", hip, cmath.phase(leg), (length, side))
    bulk = 1 + pose.squash, 1 - pose.squash
    if pose.is_plucked:
        _part(canvas, pose, "plucked", 0, 0, bulk)
        return
    is_open = pose.spread > 0.25
    for side in (-1, 1) if is_open else ():
        reach = (0.35 + 0.65 * pose.spread) * (0.86 + 0.14 * pose.beat)
        angle = side * (0.3 * pose.beat - 0.9 * (1 - pose.spread))
        _part(canvas, pose, "wing-spread", _mirrored(_SHOULDER - 3 - 6j, side), angle, (side * reach, 1))
    _part(canvas, pose, "body", 0, 0, bulk)
    for side in () if is_open else (-1, 1):
        angle = side * (2.4 * pose.spread + 2 * pose.squash + 0.07 * pose.phase)
        _part(canvas, pose, "wing", _mirrored(_SHOULDER, side), angle, (side, 1))
    for phase in range(1, pose.phase + 1):
        _part(canvas, pose, f"tatters-{phase}", 0, 0.03 * math.sin(time * 6 + phase), bulk)


def _draw_head(canvas: Canvas, pose: Pose, time: float) -> None:
    neck = pose.head - _NAPE
    length = abs(neck) / _NECK_LENGTH
    middle = _NAPE + neck * 0.43
    _part(canvas, pose, "neck", middle, cmath.phase(neck) - math.pi / 2, (length**-0.6, length))
    turn, skin = cmath.rect(1, pose.tilt), _SKINS[pose.phase]
    bristle = 0.1 - 0.2 * pose.phase - 0.4 * pose.gape
    for side in (-1, 1):
        sway = pose.tilt + side * bristle + 0.12 * math.sin(time * 3.1 + side) - 0.3 * pose.lean
        _part(canvas, pose, "plume", pose.head + _mirrored(_CREST, side) * turn, sway, (side, 1))
    _part(canvas, pose, "head", pose.head, pose.tilt, color=skin)
    _part(canvas, pose, f"eyes-{pose.eyes}", pose.head, pose.tilt)
    hinge = pose.head + _HINGE * turn
    if pose.gape > 0.1:
        _part(canvas, pose, "mouth", hinge, pose.tilt, (pose.gape, 1))
    for side in (-1, 1):
        _part(canvas, pose, "beak", hinge, pose.tilt - side * 0.38 * pose.gape, (side, 1))


def _part(
    canvas: Canvas,
    pose: Pose,
    name: str,
    place: complex,
    angle: float,
    stretch: Point = (1, 1),
    color: Rgb = style.WHITE,
) -> None:
    x, y = xy(pose.on_board(place))
    draw = partial(canvas.sprite, Layer.CREATURES, f"heron-{name}", x, y, pose.size)
    draw(angle=pose.turn + angle, stretch=stretch, color=color)
    if pose.flash:
        draw(angle=pose.turn + angle, stretch=stretch, color=style.ROSE, opacity=pose.flash, glow=True)


def xy(place: complex) -> Point:
    return place.real, place.imag


def _mirrored(place: complex, side: int) -> complex:
    return complex(side * place.real, place.imag)
