"""Bursts, floating scores and announcements: what shows for a moment after something happens."""

import math
from collections.abc import Sequence

from frog.core.events import Scored
from frog.core.formatting import format_number
from frog.core.geometry import HUD_HEIGHT, WIDTH, Point, Rgb, clamped
from frog.core.messages import arranged, joined
from frog.engine.effects.labels import KeepClear, Label, Labels
from frog.engine.effects.particles import Particles, Spray
from frog.engine.effects.words import Line, Words, legible
from frog.engine.render.canvas import Canvas
from frog.engine.text import fonts
from frog.engine.ui import style

FLASH = Spray("glow", life=0.25, scale=(1.1, 1.9), opacity=0.6, glow=True)
RING = Spray("ring", life=0.32, scale=(0.25, 0.8), opacity=0.55, glow=True)
STARS = Spray("star-bit", 4, speed=330, life=0.75, scale=(0.9, 0.35), spin=7, fall=260)
TWINKLES = Spray("sparkle", 5, speed=170, life=0.4, scale=(0.9, 0.2), spin=3, glow=True)
SPLASH = Spray("droplet", 8, speed=220, life=0.45, scale=(0.8, 0.3), fall=200)
_FLOAT_SECONDS, _FLOAT_REACH, _FLOAT_PATIENCE = 1.25, 150, 0.8
BANNER_SECONDS, _BANNER_PATIENCE = 2.3, 4
_BANNER_ROOM = WIDTH - 300
_JOLT_SECONDS = 0.25


class Effects:
    def __init__(
        self, size: float = 1, banner_at: Point = (WIDTH / 2, 290), keep_clear: KeepClear = lambda _: ()
    ) -> None:
        """Announcements go as near to `banner_at` as they can. labels.py explains `keep_clear`."""
        self.particles = Particles()
        self.labels = Labels(keep_clear)
        self._size, self._banner_at = size, banner_at
        self._time = 0.0
        self._banners: list[Label] = []  # The first is showing, and the rest wait their turn.
        self._jolt = -math.inf, 0.0
        self._is_calm = False  # See `Labels.update`.

    def show_score(self, scored: Scored, color: Rgb = style.GOLD, labels: tuple[str, ...] = ()) -> None:
        self.float_up(
            arranged("+{points}", points=format_number(scored.points)), labels, scored.x, scored.y, color
        )

    def emit(self, spray: Spray, x: float, y: float, color: Rgb, size: float = 1) -> None:
        self.particles.emit(spray, x, y, color, size * self._size)

    def float_up(self, points: str, labels: tuple[str, ...], x: float, y: float, color: Rgb) -> None:
        """Large words over small ones, beside the place that they are about."""
        lines = [Line(points, style.LARGE, legible(color))] if points else []
        lines += [Line(label, style.SMALL) for label in labels]
        if lines:
            faces = Words(lines, rise=16), Words(lines, 0.8 if points else 1), Words(lines[:1], 0.62)
            near = x, max(HUD_HEIGHT, y - 8)
            self.labels.add(Label(faces, clamped(near, 0), _FLOAT_SECONDS, _FLOAT_REACH, _FLOAT_PATIENCE))

    def announce(self, text: str, color: Rgb = style.GOLD, details: Sequence[str] = ()) -> None:
        """A banner, with smaller words under it. Banners are shown one after another."""
        faces = _banner_faces(text, legible(color), details)
        self._banners.append(Label(faces, self._banner_at, BANNER_SECONDS, patience=_BANNER_PATIENCE))
        if len(self._banners) == 1:
            self.labels.add(self._banners[0])

    def jolt(self, pixels: float) -> None:
        self._jolt = self._time, pixels

    def disturb(self) -> None:
        """Something may move as `keep_clear` did not foresee, so the labels must look again."""
        self._is_calm = False

    def update(self, seconds: float) -> None:
        self._time += seconds
        self.particles.update(seconds)
        if self._banners:
            self._banners[0].seconds -= seconds * (len(self._banners) > 1)  # Twice as fast while others wait.
            if self._banners[0] not in self.labels:
                del self._banners[0]
                if self._banners:
                    self.labels.add(self._banners[0])
        self.labels.update(seconds, self._is_calm)

    def shake(self, canvas: Canvas) -> None:
        """Call before drawing anything that should shake."""
        age = self._time - self._jolt[0]
        if age < _JOLT_SECONDS and not canvas.settings.reduced_motion:
            reach = self._jolt[1] * (1 - age / _JOLT_SECONDS)
            canvas.shake = reach * math.sin(age * 75), reach * math.cos(age * 58)

    def draw(self, canvas: Canvas, words: bool = True) -> None:
        """A view with a hint leaves out the `words`, and draws `labels` itself, after its HUD."""
        self.particles.draw(canvas)
        if words:
            self.labels.draw(canvas)


def _banner_faces(text: str, color: Rgb, details: Sequence[str]) -> list[Words]:
    """Wide, then smaller, then stacked. Only the face that is chosen is ever rendered."""

    def lines(size: float, room: float, under: Sequence[str], small: float) -> list[Line]:
        parts = (text,) if fonts.width(text, size) <= room else fonts.wrapped(text, size, room, 3)
        heading = [Line(part, size, color) for part in parts]
        return heading + [Line(part, small) for part in under]

    in_a_row = [joined("     ", details)] if details else []
    stacked = lines(style.LARGE, max(300, 0.65 * fonts.width(text, style.LARGE)), details, style.SMALL)
    return [
        Words(lines(style.TITLE, _BANNER_ROOM, in_a_row, style.BODY)),
        Words(lines(style.LARGE, _BANNER_ROOM, in_a_row, style.SMALL)),
        Words(stacked),
        Words(stacked, 0.75),
    ]
