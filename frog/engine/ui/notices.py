"""Messages from outside the game, such as a failed save, shown over any screen."""

from collections import deque

from frog.core.geometry import HEIGHT, WIDTH, clamp
from frog.engine.render.canvas import Canvas
from frog.engine.ui import plates, style

_SECONDS = 8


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

    def update(self, seconds: float) -> None:
        if self._waiting:
            self._age += seconds
            if self._age > _SECONDS:
                self._waiting.popleft()
                self._age = 0

    def draw(self, canvas: Canvas) -> None:
        if self._waiting:
            canvas.brightness = 1
            opacity = clamp(min(self._age, _SECONDS - self._age) * 4)
            plates.caption(canvas, self._waiting[0], WIDTH / 2, HEIGHT - 96, opacity, style.GOLD, room=1000)
