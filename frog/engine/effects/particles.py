"""Many small short-lived sprites. Their quads are made at birth, and the shader moves them by their age."""

import math
from dataclasses import dataclass
from random import Random

import numpy as np
from numpy.typing import NDArray

from frog.core.geometry import Rgb
from frog.engine.art.sprites import ART_SCALE
from frog.engine.render.atlas import Region
from frog.engine.render.canvas import Canvas
from frog.engine.render.quads import IMAGE_VERTEX

_VARIETY = 0.25  # Of life and size, either way.
_ROUND = "glow", "ring"  # These are left upright, which a software renderer draws faster.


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
        self._births: list[float] = []
        self._counts: list[int] = []
        self._arts: dict[str, int] = {}
        self._images: list[Region] = []  # Those that the quads' corners are from.
        self._left = 0.0  # Seconds until none is alive.
        self._keep(np.zeros((0, 4), IMAGE_VERTEX), np.zeros(0, np.intp), np.zeros(0, np.float32))

    def __len__(self) -> int:
        return int(np.count_nonzero(self._alive())) + sum(self._counts)

    def emit(self, spray: Spray, x: float, y: float, color: Rgb, size: float = 1) -> None:
        """It is only queued: all of a frame's new particles are made together in `update`."""
        art, (red, green, blue) = self._arts.setdefault(spray.art, len(self._arts)), color
        (first, last), opacity = spray.scale, spray.opacity
        self._births += (
            art,
            spray.art not in _ROUND,
            x,
            y,
            spray.speed * size,
            spray.fall,
            spray.spin,
            spray.life,
        )
        self._births += last * size / ART_SCALE, (first - last) * size / ART_SCALE
        self._births += red * opacity, green * opacity, blue * opacity, 0 if spray.glow else 255 * opacity
        self._counts.append(spray.count)
        self._left = max(self._left, spray.life * (1 + _VARIETY))

    def update(self, seconds: float) -> None:
        if self._births:
            self._give_birth()
        if self._left > 0:
            self._left -= seconds
            self._ages += seconds

    def draw(self, canvas: Canvas) -> None:
        if self._left <= 0:
            return
        if (images := list(map(canvas.atlas.sprites.__getitem__, self._arts))) != self._images:
            self._images, self._has_corners = images, False
            self._corners = np.array([image.corners for image in images], np.float32)
        if not self._has_corners:
            self._quads["corner"], self._has_corners = self._corners[self._art], True
        quads = self._quads
        if canvas.detail < 1 or canvas.settings.reduced_motion:
            is_shown = self._ranks < canvas.detail
            if canvas.settings.reduced_motion:
                is_shown &= quads["colors"][:, 0, 3] > 0  # Drop the glows, which flash.
            quads = quads.compress(is_shown, axis=0)
        if canvas.brightness != 1 or any(canvas.shake):
            quads = quads.copy()
            quads["pose"][..., :2] += canvas.shake
            quads["colors"][..., :3] = quads["colors"][..., :3] * canvas.brightness
        canvas.layers.top.quads.append(quads)

    def _keep(self, quads: NDArray[np.void], art: NDArray[np.intp], ranks: NDArray[np.float32]) -> None:
        """Those with the highest `ranks` are the first to be left out on a slow machine."""
        self._quads, self._art, self._ranks, self._has_corners = quads, art, ranks, False
        self._ages = quads["life"].reshape(-1, 4)[:, 1]

    def _alive(self) -> NDArray[np.bool_]:
        life = self._quads["life"][:, 0]
        return np.asarray(life[:, 1] * life[:, 2] < 1)

    def _give_birth(self) -> None:
        """The dead, which the shader has been hiding, are dropped now."""
        births = (
            np.array(self._births, np.float32).reshape(len(self._counts), -1).repeat(self._counts, axis=0)
        )
        self._births, self._counts = [], []
        art, turns, x, y, speed, fall, spin, life, scale, shrinking = births[:, :-4].T
        # numpy's own generators would add to the start-up.
        dice = np.frombuffer(self._random.randbytes(12 * len(births)), np.int16).reshape(6, -1)
        direction, pace, span, bulk, turn, rank = dice * np.float32(2**-15)  # From -1 to 1.
        variety, speed = (speed > 0) * np.float32(_VARIETY), speed * (0.75 + pace / 4)
        angle, bulk = direction * math.pi, 1 + variety * bulk
        scale, ageing = scale * bulk, 1 / (life * (1 + variety * span))
        none = np.zeros_like(x)
        columns = (
            *(x, y, scale, scale, none),
            *(angle * turns, none, ageing, shrinking * bulk),
            *(np.cos(angle) * speed, np.sin(angle) * speed, fall, spin * turn),
        )
        old = self._alive().nonzero()[0]
        quads = self._quads.take(old, axis=0)
        quads.resize((len(old) + len(births), 4), refcheck=False)
        newborn = quads[len(old) :]
        # As plain numbers, which numpy copies far faster than named fields.
        newborn.view(np.float32).reshape(len(births), 4, -1)[..., 4:] = np.array(columns).T[:, None]
        newborn["colors"] = births[:, None, -4:]
        self._keep(
            quads,
            np.concatenate([self._art[old], art.astype(np.intp)]),
            np.concatenate([self._ranks[old], np.abs(rank)]),
        )
