"""The chosen day's board, beside the calendar."""

from datetime import date

from frog.core.formatting import format_number
from frog.core.geometry import Rgb
from frog.core.messages import tr, tr_n
from frog.engine.effects.easing import smooth
from frog.engine.render.canvas import CENTER, Canvas
from frog.engine.render.layers import Layer
from frog.engine.text import fonts
from frog.engine.ui import plates, style
from frog.engine.ui.plates import Box
from frog.screens.daily.boards import DailyBoard
from frog.screens.daily.diary import DayResult
from frog.screens.dates import format_day
from frog.tools.daily import difficulty_on

PANEL = Box(1068, 360, 420, 716)
_PICTURE = Box(PANEL.x, 232, 336, 189)
_ROOM = 340
_FADE_SECONDS = 0.25
_LINGER_SECONDS = 0.15  # A day that is only passed through is not painted.


class DayCard:
    def __init__(self, day: date, board: DailyBoard) -> None:
        self.day, self.board = day, board
        self._age = 0.0
        self._fade = float(bool(board.picture and board.picture.done()))

    @property
    def is_at_rest(self) -> bool:
        return self._fade == 1 and self._age > _LINGER_SECONDS

    def update(self, seconds: float) -> None:
        self._age += seconds
        if self.board.picture and self.board.picture.done():
            self._fade = min(1, self._fade + seconds / _FADE_SECONDS)

    def draw(self, canvas: Canvas, result: DayResult, is_today: bool, streak: int) -> None:
        day = self.day
        plates.frame(canvas, "panel", PANEL)
        _write(canvas, tr("Today's board") if is_today else tr("Daily board"), 68, 34, style.GOLD)
        _write(canvas, format_day(day), 107, 21, style.CREAM)
        self._draw_picture(canvas)
        if self.board.level.done():
            level = self.board.level.result()
            _write(canvas, level.name, 355, style.BODY, style.GOLD)
            lines = fonts.balanced(level.description, 17, _ROOM, 2)
            for row, line in enumerate(lines):
                canvas.text(line, PANEL.x, 394 + 21 * (row - (len(lines) - 1) / 2), 17, style.MINT)
        plates.badge(
            canvas, tr("Difficulty {difficulty}", difficulty=difficulty_on(day)), None, PANEL.x, 322, CENTER
        )
        for star in range(3):
            art = "star" if star < result.stars else "star-empty"
            canvas.sprite(Layer.TOP, art, PANEL.x + 48 * (star - 1), 446, 0.48)
        _write(canvas, _outcome(result, is_today), 488, 21, style.FOAM if result.is_late else style.CREAM)
        if streak > 1:
            plates.badge(
                canvas,
                tr_n("{count} day in a row", "{count} days in a row", streak),
                ("medal-streak", 0.42),
                PANEL.x,
                526,
                CENTER,
            )
        else:
            _write(canvas, tr("A new board every day, the same for all."), 526, 16, style.MINT)

    def _draw_picture(self, canvas: Canvas) -> None:
        x, y, width, height = _PICTURE
        plates.frame(canvas, "card-well", Box(x, y, width + 8, height + 8))
        if self._age > _LINGER_SECONDS:
            self.board.paint(width * min(canvas.scale, 3))
        if self._fade < 1:
            canvas.sprite(Layer.TOP, "calendar", x, y, angle=0.1 * canvas.flicker(5 * self._age), opacity=0.5)
        if self._fade and self.board.picture:
            corner = x - width / 2, y - height / 2
            canvas.picture(self.board.picture.result(), corner, width, opacity=smooth(self._fade))


def _outcome(result: DayResult, is_today: bool) -> str:
    if result.score:
        score = format_number(result.score)
        return (
            tr("Best: {score}, won late", score=score) if result.is_late else tr("Best: {score}", score=score)
        )
    if result.stars:
        return tr("Won in a slowed game")
    return tr("Not won yet") if is_today else tr("You can still play it, late")


def _write(canvas: Canvas, words: str, y: float, size: float, color: Rgb) -> None:
    canvas.fitted_text(words, PANEL.x, y, size, color, room=_ROOM)
