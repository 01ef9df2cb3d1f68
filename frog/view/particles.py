"""Many small short-lived sprites, moved together by numpy."""

from dataclasses import dataclass

import numpy as np

from frog.view.atlas import ART_SCALE
from frog.view.canvas import Canvas
from frog.view.theme import Rgb

_X, _Y, _VX, _VY, _AGE, _LIFE, _FROM, _TO, _ANGLE, _SPIN, _FALL, _ART = range(12)
_TINT = slice(12, 16)
_DRAG = 4.0
_CORNERS = np.array([[0, 0], [1, 0], [1, 1], [0, 1]], np.float32)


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
        self._rows = np.zeros((0, 16), np.float32)
        self._born: list[np.ndarray] = []
        self._arts: dict[str, int] = {}

    def __len__(self) -> int:
        return len(self._rows) + sum(map(len, self._born))

    def emit(self, spray: Spray, x: float, y: float, color: Rgb, size: float = 1) -> None:
        rows = np.zeros((spray.count, 16), np.float32)
        direction, pace, life, bulk, turn = self._random.random((5, spray.count))
        variety = 0.5 if spray.speed else 0
        speed = spray.speed * size * (0.5 + pace / 2)
        rows[:, _X], rows[:, _Y] = x, y
        rows[:, _VX], rows[:, _VY] = (
            np.cos(direction * 2 * np.pi) * speed,
            np.sin(direction * 2 * np.pi) * speed,
        )
        rows[:, _LIFE] = spray.life * (1 + variety * (life - 0.5))
        rows[:, _FROM : _TO + 1] = np.outer(size * (1 + variety * (bulk - 0.5)), spray.scale)
        rows[:, _ANGLE], rows[:, _SPIN] = direction * 2 * np.pi, spray.spin * (turn * 2 - 1)
        rows[:, _FALL], rows[:, _ART] = spray.fall, self._arts.setdefault(spray.art, len(self._arts))
        rows[:, _TINT] = np.array([*color, 0 if spray.glow else 255]) * spray.opacity / 255
        self._born.append(rows)

    def update(self, seconds: float) -> None:
        if not len(self):
            return
        rows = np.concatenate([self._rows, *self._born]) if self._born else self._rows
        rows[:, _AGE] += seconds
        rows[:, _VY] += rows[:, _FALL] * seconds
        rows[:, _VX : _VY + 1] *= np.float32(np.exp(-_DRAG * seconds))
        rows[:, _X : _Y + 1] += rows[:, _VX : _VY + 1] * seconds
        alive = rows[:, _AGE] < rows[:, _LIFE]
        self._rows, self._born = rows if alive.all() else rows[alive], []

    def draw(self, canvas: Canvas) -> None:
        rows = self._rows
        if canvas.settings.reduced_motion:
            rows = rows[rows[:, _TINT.stop - 1] > 0]  # What only adds light is a flash.
        if not len(rows):
            return
        images = [canvas.atlas[name] for name in self._arts]
        outlines = np.array(
            [_CORNERS * (i.width, i.height) - (i.anchor_x, i.anchor_y) for i in images], np.float32
        )
        texels = np.array([image.tex_coords for image in images], np.float32).reshape(-1, 4, 3)[:, :, :2]
        art = rows[:, _ART].astype(np.intp)
        left = 1 - rows[:, _AGE] / rows[:, _LIFE]
        scale = (rows[:, _TO] + (rows[:, _FROM] - rows[:, _TO]) * left * left) / ART_SCALE
        angle = rows[:, _ANGLE] + rows[:, _SPIN] * rows[:, _AGE]

        # As complex numbers, turning and scaling every corner is one multiplication.
        turn = np.column_stack([np.cos(angle) * scale, np.sin(angle) * scale]).view(np.complex64)
        center = (rows[:, _X : _Y + 1] + np.array(canvas.shake, np.float32)).view(np.complex64)
        corners = outlines.view(np.complex64)[:, :, 0].take(art, axis=0) * turn + center
        light = np.array([canvas.brightness] * 3 + [1], np.float32)
        tint = rows[:, _TINT] * np.minimum(1, left * 1.8)[:, None] * light
        canvas.quads.pending.append(
            (corners.view(np.float32).reshape(-1, 4, 2), texels.take(art, axis=0), tint[:, None])
        )
