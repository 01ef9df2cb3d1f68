"""A label's face that is bare lines of text: floating points, and banners."""

from collections.abc import Sequence
from typing import NamedTuple

from frog.core.geometry import Rgb
from frog.core.messages import shown
from frog.engine.effects.easing import ease_out, overshoot
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.text import fonts
from frog.engine.ui import style

_LEADING = 1.08
_OUTLINE, _DESCENT = 0.1, 0.25  # As shares of the text's size.
_SWELL = 1.13  # The most that `overshoot` gives.
_SPRING_SECONDS, _RISE_SECONDS = 0.22, 1.25
_DARKEST = 205  # Out of 255. Anything darker is lost against a burst of its own color.
_SHADE = 0, 4, 12


class Line(NamedTuple):
    text: str
    size: float
    color: Rgb = style.CREAM


class Words:
    """They spring up over a soft shade, and drift `rise` pixels upward."""

    def __init__(self, lines: Sequence[Line], scale: float = 1, rise: float = 0) -> None:
        """A `scale` needs no new images, where another size would."""
        self.lines, self._scale, self._rise = lines, scale, rise
        self._width = max(_width(line) for line in lines)
        self._height = sum(line.size for line in lines) * _LEADING + _DESCENT * lines[-1].size
        self.size = self._width * scale * _SWELL, self._height * scale * _SWELL + rise

    def draw(self, canvas: Canvas, x: float, y: float, age: float, opacity: float) -> None:
        scale = self._scale * (overshoot(age / _SPRING_SECONDS) if age < _SPRING_SECONDS else 1)
        y += self._rise * (0.5 - ease_out(age / _RISE_SECONDS))
        width, height = canvas.atlas.size("shade")
        grown = min(scale, self._scale) * _SWELL
        stretch = self._width / width, self._height / height
        canvas.sprite(Layer.TOP, "shade", x, y, grown, stretch=stretch, color=_SHADE, opacity=opacity)
        y -= self._height * scale / 2
        for text, size, color in self.lines:
            half = size * _LEADING * scale / 2
            write = canvas.number if _is_points(text) else canvas.text
            write(text, x, y + half, size, color, scale=scale, opacity=opacity)
            y += 2 * half


def legible(color: Rgb) -> Rgb:
    """The color, mixed with as much white as it takes to stand out from its dark outline."""
    light = 0.3 * color[0] + 0.59 * color[1] + 0.11 * color[2]
    white = (_DARKEST - light) / (255 - light) if light < _DARKEST else 0
    red, green, blue = (round(part + (255 - part) * white) for part in color)
    return red, green, blue


def _is_points(text: str) -> bool:
    """Points are seldom the same twice, so they are set a figure at a time."""
    return text.startswith("+")


def _width(line: Line) -> float:
    text, size, _ = line
    if _is_points(text):
        return sum(fonts.width(figure, size) + size * 0.04 for figure in shown(text)) + 2 * _OUTLINE * size
    return fonts.width(text, size) + 2 * _OUTLINE * size
