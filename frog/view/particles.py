"""Many small short-lived sprites, moved together by numpy."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from frog.view.atlas import ART_SCALE, Region
from frog.view.canvas import Canvas
from frog.view.theme import Rgb

_X, _Y, _VX, _VY, _AGE, _LIFE, _FROM, _TO, _ANGLE, _SPIN, _FALL, _ART, _RED, _, _, _ALPHA = range(16)
_DRAG = 4.0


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
        self._random = np.random.default_rng()
        self._fields = np.zeros((16, 0), np.float32)  # A row for each field, which numpy runs along fastest.
        self._births: list[tuple[float, ...]] = []
        self._counts: list[int] = []
        self._arts: dict[str, int] = {}
        self._images: list[Region] = []

    def __len__(self) -> int:
        return len(self._fields[_X]) + sum(self._counts)

    def emit(self, spray: Spray, x: float, y: float, color: Rgb, size: float = 1) -> None:
        """Only noted here: all that are born in one frame are made together."""
        art, (red, green, blue) = self._arts.setdefault(spray.art, len(self._arts)), color
        motion = x, y, spray.speed * size, 0, 0, spray.life, spray.scale[0] * size, spray.scale[1] * size
        tint = red * spray.opacity, green * spray.opacity, blue * spray.opacity
        self._births.append(
            (*motion, 0, spray.spin, spray.fall, art, *tint, 0 if spray.glow else 255 * spray.opacity)
        )
        self._counts.append(spray.count)

    def update(self, seconds: float) -> None:
        if not (self._fields.size or self._births):
            return
        fields = np.concatenate([self._fields, self._newborn()], axis=1) if self._births else self._fields
        fields[_AGE] += seconds
        fields[_VY] += fields[_FALL] * seconds
        fields[_VX : _VY + 1] *= math.exp(-_DRAG * seconds)
        fields[_X : _Y + 1] += fields[_VX : _VY + 1] * seconds
        alive = fields[_AGE] < fields[_LIFE]
        self._fields = fields if np.count_nonzero(alive) == len(alive) else fields.compress(alive, axis=1)

    def draw(self, canvas: Canvas) -> None:
        fields = self._fields
        if canvas.settings.reduced_motion:
            fields = fields.compress(fields[_ALPHA] > 0, axis=1)  # What only adds light is a flash.
        if not fields.size:
            return
        art = fields[_ART].astype(np.intp)
        self._look_up([canvas.atlas[name] for name in self._arts])
        left = 1 - fields[_AGE] / fields[_LIFE]
        scale = fields[_TO] + (fields[_FROM] - fields[_TO]) * left * left
        angle = fields[_ANGLE] + fields[_SPIN] * fields[_AGE]

        # As complex numbers, turning and scaling every corner is one multiplication.
        corners = self._outlines.take(art, axis=1)
        corners *= _complex(np.cos(angle) * scale, np.sin(angle) * scale)
        corners += _complex(fields[_X] + canvas.shake[0], fields[_Y] + canvas.shake[1])
        tint = fields[_RED:] * np.minimum(1, left * 1.8)
        tint[:3] *= canvas.brightness
        packed = np.ascontiguousarray(tint.T, np.uint8).view(np.uint32)
        canvas.layers.top.quads.append(
            (np.ascontiguousarray(corners.T), self._texels.take(art, axis=0), packed.repeat(4))
        )

    def _look_up(self, images: list[Region]) -> None:
        if images != self._images:
            left, top, right, bottom = np.array([image.outline for image in images]).T / ART_SCALE
            self._images = images
            self._outlines = _complex(
                np.array([left, right, right, left]), np.array([top, top, bottom, bottom])
            )
            self._texels = np.array([np.frombuffer(image.texels, np.float32) for image in images])

    def _newborn(self) -> NDArray[np.float32]:
        fields = np.array(self._births, np.float32).T.repeat(self._counts, axis=1)
        self._births, self._counts = [], []
        direction, pace, life, bulk, turn = self._random.random((5, len(fields[0])), np.float32)
        variety, speed = (fields[_VX] > 0) * np.float32(0.5), fields[_VX] * (0.5 + pace / 2)
        fields[_ANGLE] = direction * math.tau
        fields[_VX], fields[_VY] = np.cos(fields[_ANGLE]) * speed, np.sin(fields[_ANGLE]) * speed
        fields[_LIFE] *= 1 + variety * (life - 0.5)
        fields[_FROM : _TO + 1] *= 1 + variety * (bulk - 0.5)
        fields[_SPIN] *= turn * 2 - 1
        return fields


def _complex(real: NDArray[np.float32], imaginary: NDArray[np.float32]) -> NDArray[np.complex64]:
    numbers = np.empty(real.shape, np.complex64)
    numbers.real, numbers.imag = real, imaginary
    return numbers
