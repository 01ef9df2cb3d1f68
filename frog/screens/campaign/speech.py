"""Words in the story: said in a bubble, or told on a board."""

from frog.core.geometry import WIDTH, Point, Rgb, clamp
from frog.engine.effects.easing import ease_out
from frog.engine.effects.words import legible
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.text import fonts
from frog.engine.ui import plates, style
from frog.engine.ui.plates import Box
from frog.modes.frontend import Character

_MOST_LINES = 4
_APPEAR_SECONDS = 0.18
_TAIL = 30


def draw_bubble(
    canvas: Canvas, words: str, tip: Point, way: int, age: float, size: float = style.BODY, room: float = 700
) -> None:
    """It stands over `tip`, where its tail ends, and leans right if `way` is 1, or left."""
    lines, size = _fitted(words, size, room)
    width = max(150, *(fonts.width(line, size) + 76 for line in lines))
    height = max(100 * size / style.BODY, 1.3 * size * len(lines) + 52)
    x = min(WIDTH - width / 2, max(width / 2, tip[0] + way * (width / 2 - 0.2 * width - 20)))
    bottom = tip[1] - _TAIL + _rise(canvas, age)
    box = Box(x, bottom - height / 2 + 6, width, height)
    plates.frame(canvas, "story-bubble", box)
    canvas.sprite(Layer.TOP, "story-tail", tip[0] + 24 * way, bottom, stretch=(way, 1))
    _draw_lines(canvas, lines, box, size, style.CREAM, age)


def draw_narration(canvas: Canvas, words: str, y: float, age: float) -> None:
    lines, size = _fitted(words, style.BODY, 980)
    width = max(fonts.width(line, size) for line in lines) + 96
    box = Box(WIDTH / 2, y + _rise(canvas, age), width, 1.3 * size * len(lines) + 60)
    plates.frame(canvas, "map-board", box)
    _draw_lines(canvas, lines, box, size, style.MINT, age)


def draw_name(canvas: Canvas, boss: Character, x: float, y: float, size: float = 30) -> None:
    plates.frame(canvas, "plate", Box(x, y, fonts.width(boss.name, size) + 3 * size, 2.2 * size))
    canvas.text(boss.name, x, y - 1, size, legible(boss.tint))


def _fitted(words: str, size: float, room: float) -> tuple[tuple[str, ...], float]:
    """Smaller, if that is what it takes to show every word."""
    size = fonts.size_to_wrap(words, (size, round(0.8 * size), round(0.62 * size)), room, _MOST_LINES)
    return fonts.balanced(words, size, room, _MOST_LINES), size


def _rise(canvas: Canvas, age: float) -> float:
    return 0 if canvas.settings.reduced_motion else round(14 * (1 - ease_out(age / _APPEAR_SECONDS)))


def _draw_lines(
    canvas: Canvas, lines: tuple[str, ...], box: Box, size: float, color: Rgb, age: float
) -> None:
    for row, line in enumerate(lines):
        y = box.y - 2 + 1.3 * size * (row - (len(lines) - 1) / 2)
        canvas.text(line, box.x, y, size, color, opacity=clamp(age / _APPEAR_SECONDS - row / 2))
