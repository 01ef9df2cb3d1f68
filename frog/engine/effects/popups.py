"""Scores that float up from where they were earned."""

from dataclasses import dataclass, replace

from frog.core.geometry import HEIGHT, HUD_HEIGHT, WIDTH, Rgb, clamp
from frog.engine.effects.easing import ease_out, overshoot
from frog.engine.render.canvas import Canvas
from frog.engine.text import fonts
from frog.engine.ui import style

_SECONDS = 1.25
_RISE = 40
_LINE = 24
# Where one may go when its own place is taken, nearest first.
_DETOURS = sorted(
    ((150 * across, 25 * down) for across in range(-2, 3) for down in range(-6, 7)),
    key=lambda detour: detour[0] ** 2 + detour[1] ** 2,
)


@dataclass
class _Popup:
    points: str
    labels: tuple[str, ...]
    x: float
    y: float
    color: Rgb
    half_width: float
    age: float = 0

    @property
    def height(self) -> float:
        return 42 + _LINE * len(self.labels)

    @property
    def risen_y(self) -> float:
        return self.y - _RISE * ease_out(self.age / _SECONDS)

    def moved(self, across: float, down: float) -> "_Popup":
        """As far as keeps it on the board and clear of the HUD."""
        x = min(WIDTH - self.half_width, max(self.half_width, self.x + across))
        return replace(self, x=x, y=min(HEIGHT + 12 - self.height, max(HUD_HEIGHT + 55, self.y + down)))

    def will_cover(self, older: "_Popup") -> bool:
        return (
            abs(self.x - older.x) < self.half_width + older.half_width
            and older.risen_y - self.height < self.y < older.y + older.height
        )


class Popups:
    def __init__(self) -> None:
        self._popups: list[_Popup] = []

    def add(self, points: str, labels: tuple[str, ...], x: float, y: float, color: Rgb) -> None:
        widths = (
            fonts.width(points, style.LARGE),
            *(fonts.width(text, style.SMALL) for text in labels),
        )
        red, green, blue = (part + (255 - part) * 2 // 5 for part in color)  # Paler than the burst behind it.
        wanted = _Popup(points, labels, x, y - 20, (red, green, blue), max(widths) / 2 + 10)
        places = (wanted.moved(*detour) for detour in _DETOURS)
        free = (place for place in places if not any(map(place.will_cover, self._popups)))
        self._popups.append(next(free, wanted.moved(0, 0)))

    def update(self, seconds: float) -> None:
        for popup in self._popups:
            popup.age += seconds
        while self._popups and self._popups[0].age >= _SECONDS:
            del self._popups[0]

    def draw(self, canvas: Canvas) -> None:
        for popup in self._popups:
            scale, opacity = overshoot(popup.age / 0.22), clamp((_SECONDS - popup.age) / 0.3)
            x, y = popup.x, popup.risen_y
            write = canvas.number if popup.points.startswith("+") else canvas.text
            write(popup.points, x, y, style.LARGE, popup.color, scale=scale, opacity=opacity)
            for line, label in enumerate(popup.labels):
                canvas.text(label, x, y + 32 + _LINE * line, style.SMALL, scale=scale, opacity=opacity)
