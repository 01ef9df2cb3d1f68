"""The tongue itself: it whips out, sticks and stretches, and reels in slack."""

import cmath
import math

from frog.core.geometry import Point
from frog.engine.effects.easing import ease_out, hump, smooth
from frog.engine.render.canvas import Canvas
from frog.engine.render.tints import premultiplied
from frog.engine.ui import style
from frog.marbles.rules.frog import Frog

_PIECES = 26
_LIP = 45  # From the frog's middle to where the tongue comes out from under its head.
_THICKNESS = 29
_STICKS_FOR = 0.3  # The share of the way back in which the ball barely gives.
_SHADOW, _SHADOW_DROP = premultiplied((0, 8, 14), 95, 1), complex(5, 9)


def reeled(back: float) -> float:
    """How much of the way to the mouth the tip has come. It gives a little, and then all at once."""
    return 0.05 * ease_out(back / _STICKS_FOR) + 0.95 * smooth(
        (back - _STICKS_FOR) / (1 - _STICKS_FOR) * 0.8
    ) / smooth(0.8)


class TongueFigure:
    """Places are complex numbers here, which turn and scale in one multiplication."""

    def __init__(self, frog: Frog, tip: Point, back: float | None, lunge: float, sway: int) -> None:
        """`back` is how far through its return it is, from 0 to 1, or None on the way out."""
        facing, center = cmath.rect(1, frog.angle), complex(frog.x, frog.y)
        root, mouth = center + facing * (_LIP + lunge), center + facing * (_LIP + 16 + lunge)
        end = complex(*tip) + (mouth - complex(*tip)) * reeled(back or 0)
        length = abs(end - root)
        # It leaves the mouth straight ahead, so it curves if the frog has turned since.
        bend = root + facing * length * 0.3
        across = 1j * sway * (end - root) / max(length, 1)
        parts = [piece / _PIECES for piece in range(_PIECES + 1)]
        self._points = [
            root * (1 - t) ** 2 + 2 * bend * t * (1 - t) + end * t * t + across * _wave(t, length, back)
            for t in parts
        ]
        thinnest = min(0.8, 9 / math.sqrt(max(length, 1))) * (1 - 0.3 * hump((back or 0) / _STICKS_FOR / 1.6))
        self._widths = [
            _THICKNESS * (thinnest + (1 - thinnest) * (1 - t) ** 3 + (0.75 - thinnest) * t**8) for t in parts
        ]

    @property
    def end(self) -> Point:
        return self._points[-1].real, self._points[-1].imag

    @property
    def heading(self) -> float:
        return cmath.phase(self._points[-1] - self._points[-3])

    @property
    def lit_side(self) -> int:
        """1, or -1 if its pictures have to be flipped to keep the light on the top left."""
        along = self._points[-1] - self._points[0]
        return 1 if along.real > along.imag else -1

    def draw(self, canvas: Canvas) -> None:
        points, image, side = self._points, canvas.atlas["tongue"], self.lit_side
        tangents = [
            after - before
            for before, after in zip([points[0], *points[:-1]], [*points[1:], points[-1]], strict=True)
        ]
        halves = [
            -1j * side * cmath.rect(width / 2, cmath.phase(way))
            for way, width in zip(tangents, self._widths, strict=True)
        ]
        shake = complex(*canvas.shake)
        for drop, color in ((_SHADOW_DROP, _SHADOW), (0, premultiplied(style.WHITE, 255, canvas.brightness))):
            middles = [point + shake + drop * min(1, index / 4) for index, point in enumerate(points)]
            edges = [(_xy(at + half), _xy(at - half)) for at, half in zip(middles, halves, strict=True)]
            canvas.layers.top.add_strip(image, edges, color)


def _wave(t: float, length: float, back: float | None) -> float:
    """How far to the side it is, at the share `t` of its length."""
    pinned = math.sin(math.pi * t) * min(1, 5 * t)
    turns = min(11, 3 + length / 45)  # Radians from end to end. A short tongue would kink at more.
    if back is None:
        return min(20, 0.075 * length) * pinned * math.sin(length / 60 - turns * t)
    twang = 0.02 * length * math.exp(-5 * back) * math.cos(26 * back) * math.sin(math.tau * t)
    slack = min(34, 0.16 * length) * smooth((back - _STICKS_FOR) / 0.3) * math.sin(turns * t + 11 * back)
    return pinned * (twang + slack)


def _xy(point: complex) -> Point:
    return point.real, point.imag
