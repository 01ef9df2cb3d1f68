"""Many small short-lived sprites, moved together by numpy."""

import math
from dataclasses import dataclass
from random import Random

import numpy as np
from numpy.typing import NDArray

from frog.core.geometry import Rgb
from frog.engine.art.sprites import ART_SCALE
from frog.engine.render.atlas import Region
from frog.engine.render.canvas import Canvas

# _LEFT is the share of its life that a particle has left. It and the three before it change at the
# rates in the next four fields.
_X, _Y, _ANGLE, _LEFT, _VX, _VY, _SPIN, _AGEING, _FALL, _LAST_SIZE, _SHRINKING, _ART, _RED = range(13)
_ALPHA = _RED + 3
_DRAG = 4.0
# The top layer's vertex, with each attribute as a single number.
_VERTEX = np.dtype([("position", np.complex64), ("tex_coords", np.complex64), ("colors", np.uint32)])


@dataclass(frozen=True)
class Spray:
    """A kind of particle. Each one gets between half and all of the speed, and about the life and size."""

    art: str
    count: int = 1
    speed: float = 0
    life: float = 0.5
    scale: tuple[float, float] = (1, 0.3)  # At birth and at death.
    spin: float = 0
    fall: float = 0
    opacity: float = 1
    glow: bool = False


class Particles:
    def __init__(self) -> None:
        self._random = Random()
        self._fields = np.zeros((16, 0), np.float32)  # A row for each field, which numpy runs along fastest.
        self._births: list[float] = []
        self._counts: list[int] = []
        self._arts: dict[str, int] = {}
        self._images: list[Region] = []

    def __len__(self) -> int:
        return len(self._fields[_X]) + sum(self._counts)

    def emit(self, spray: Spray, x: float, y: float, color: Rgb, size: float = 1) -> None:
        """It is only queued: all of a frame's new particles are made together in `update`."""
        art, (red, green, blue) = self._arts.setdefault(spray.art, len(self._arts)), color
        (first, last), opacity = spray.scale, spray.opacity
        self._births += x, y, 0, 1, spray.speed * size, 0, spray.spin, -1 / spray.life, spray.fall
        self._births += last * size, (first - last) * size, art
        self._births += red * opacity, green * opacity, blue * opacity, 0 if spray.glow else 255 * opacity
        self._counts.append(spray.count)

    def update(self, seconds: float) -> None:
        if self._births:
            self._fields = np.concatenate([self._fields, self._newborn()], axis=1)
        fields = self._fields
        if not fields.size:
            return
        fields[_VY] += fields[_FALL] * seconds
        fields[_VX : _VY + 1] *= math.exp(-_DRAG * seconds)
        fields[:_VX] += fields[_VX:_FALL] * seconds
        self._fields = fields.compress(fields[_LEFT] > 0, axis=1)

    def draw(self, canvas: Canvas) -> None:
        fields = self._fields
        if canvas.settings.reduced_motion:
            fields = fields.compress(fields[_ALPHA] > 0, axis=1)  # Drop the glows, which flash.
        if not fields.size:
            return
        self._look_up(list(map(canvas.atlas.__getitem__, self._arts)))
        art, left = fields[_ART].astype(np.intp), fields[_LEFT]
        scale = fields[_LAST_SIZE] + fields[_SHRINKING] * left * left
        tint = fields[_RED:] * np.minimum(1, left * 1.8)
        if canvas.brightness != 1:
            tint[:3] *= canvas.brightness

        # As complex numbers, turning and scaling every corner is one multiplication.
        pose = np.empty((len(art), 4), np.float32)
        pose.T[:] = np.cos(fields[_ANGLE]) * scale, np.sin(fields[_ANGLE]) * scale, fields[_X], fields[_Y]
        turn, place = pose.view(np.complex64).T
        if any(canvas.shake):
            place += complex(*canvas.shake)
        quads = self._blanks.take(art, axis=0)
        np.add(self._outlines.take(art, axis=1) * turn, place, out=quads["position"].T, order="C")
        quads["colors"] = np.ascontiguousarray(tint.T, np.uint8).view(np.uint32)
        canvas.layers.top.quads.append(quads)

    def _look_up(self, images: list[Region]) -> None:
        if images != self._images:
            self._images = images
            corners = np.array([image.corners for image in images], np.float32).view(np.complex64)
            self._outlines = corners[..., 0].T / np.float32(ART_SCALE)
            self._blanks = np.zeros((len(images), 4), _VERTEX)
            self._blanks["tex_coords"] = corners[..., 1]

    def _newborn(self) -> NDArray[np.float32]:
        fields = np.array(self._births, np.float32).reshape(-1, 16).T.repeat(self._counts, axis=1)
        self._births, self._counts = [], []
        # numpy's own generators would add to the start-up.
        dice = np.frombuffer(self._random.randbytes(10 * len(fields[0])), np.int16).reshape(5, -1)
        direction, pace, life, bulk, turn = dice * np.float32(2**-15)  # From -1 to 1.
        variety, speed = (fields[_VX] > 0) * np.float32(0.25), fields[_VX] * (0.75 + pace / 4)
        fields[_ANGLE] = direction * math.pi
        fields[_VX], fields[_VY] = np.cos(fields[_ANGLE]) * speed, np.sin(fields[_ANGLE]) * speed
        fields[_AGEING] /= 1 + variety * life
        fields[_LAST_SIZE : _SHRINKING + 1] *= 1 + variety * bulk
        fields[_SPIN] *= turn
        return fields
