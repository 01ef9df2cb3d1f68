"""Messages from outside the game, such as a failed save, shown over any screen."""

from collections import deque
from typing import NamedTuple

from frog.core.geometry import HEIGHT, WIDTH, clamp
from frog.engine.render.canvas import Canvas
from frog.engine.ui import plates, style

_SECONDS = 8
_FADE_SECONDS = 0.25


class NoticePlace(NamedTuple):
    """Where a screen has room for a notice, clear of its buttons."""

    left: float = 0  # It is centered in what lies right of this.
    y: float = HEIGHT - 114  # Of its last line. By default, above the row of buttons at the foot.


class Notices:
    def __init__(self) -> None:
        self._waiting: deque[str] = deque()
        self._age = 0.0

    @property
    def showing(self) -> bool:
        return bool(self._waiting)

    def add(self, text: str) -> None:
        if text not in self._waiting:
            self._waiting.append(text)

    def withdraw(self, text: str) -> None:
        """It is true no longer. If it is showing, it fades out."""
        if self._waiting and self._waiting[0] == text:
            self._age = max(self._age, _SECONDS - min(self._age, _FADE_SECONDS))
        elif text in self._waiting:
            self._waiting.remove(text)

    def update(self, seconds: float) -> None:
        if self._waiting:
            self._age += seconds
            if self._age > _SECONDS:
                self._waiting.popleft()
                self._age = 0

    def draw(self, canvas: Canvas, place: NoticePlace) -> None:
        if self._waiting:
            canvas.brightness = 1
            opacity = clamp(min(self._age, _SECONDS - self._age) / _FADE_SECONDS)
            left, y = place
            room = min(1000, WIDTH - left - 110)
            plates.caption(canvas, self._waiting[0], (left + WIDTH) / 2, y, opacity, style.GOLD, room)
