"""The panel of a result screen: where it stands, and what is written on it."""

import math
from collections.abc import Callable, Sequence

from frog.awards.achievements import Achievement
from frog.core.formatting import format_number
from frog.core.geometry import HEIGHT, WIDTH, Circle, clamp
from frog.core.messages import tr
from frog.engine.effects.easing import overshoot
from frog.engine.mode_view import HudState
from frog.engine.render.canvas import LEFT, RIGHT, Canvas
from frog.engine.render.layers import Layer
from frog.engine.text import fonts
from frog.engine.ui import plates, style, widgets
from frog.engine.ui.plates import Box
from frog.engine.ui.widgets import Button, Choice
from frog.modes.frontend import Ending
from frog.screens.awards.medal import draw_medal

STAR_TIMES = 0.45, 0.8, 1.15  # Seconds after the panel appears.
_NARROW = 500  # Two of these leave room between them for what must stay in view.
_BUTTON_WIDTH, _BUTTON_PITCH = 216, 62
_EDGE = 34  # From the panel's rim to what is on it.
_ROW = 29
_MEDAL = 50
_MEDAL_ROWS, _MEDAL_SECONDS = 2, 2.5  # Medals that need more rows take turns.
_WATCH_HEIGHT, _WATCH_PITCH = 54, 48


class ResultPanel:
    def __init__(
        self,
        ending: Ending,
        score: int,
        hud_state: HudState,
        buttons: int,
        footnote: str,
        medals: Sequence[Achievement] = (),
    ) -> None:
        self._medals = medals
        self._ending, self._score, self._hud_state, self._footnote = ending, score, hud_state, footnote
        # Each part from the top down, with its height and what draws it about a middle.
        self._parts: list[tuple[float, Callable[[Canvas, float, float], None]]] = [
            (74, self._draw_title),
            (32 * bool(ending.cause), self._draw_cause),
            (122 * bool(ending.stars), self._draw_stars),
            ((_ROW * len(ending.rows) + 8) * bool(ending.rows), self._draw_rows),
            (52, self._draw_score),
            (28 * bool(ending.note), self._draw_note),
            (42 * bool(hud_state.record), self._draw_record),
        ]
        width = _NARROW if ending.keep_in_view else max(600, _BUTTON_WIDTH * buttons + 90)
        self._first_button_alone = _BUTTON_WIDTH * buttons > width - 2 * _EDGE
        foot = _BUTTON_PITCH * (1 + self._first_button_alone) + 24 * bool(footnote) + _WATCH_PITCH + _EDGE
        self._buttons_top = _EDGE + sum(height for height, _ in self._parts) + 8
        spare = max(0, int(HEIGHT - self._buttons_top - foot) // _MEDAL)
        self._medal_rows = min(_MEDAL_ROWS, spare, len(_in_rows(medals, width - 2 * _EDGE)))
        self._parts.append((_MEDAL * self._medal_rows, self._draw_medals))
        self._buttons_top += _MEDAL * self._medal_rows
        height = self._buttons_top + foot
        self.box = _clear_place(width, height, ending.keep_in_view)

    def buttons(self, choices: Sequence[Choice]) -> list[Button]:
        x, y = self.box.x, self.box.y - self.box.height / 2 + self._buttons_top + _BUTTON_PITCH / 2
        if not self._first_button_alone:
            return widgets.row(choices, x, y, _BUTTON_WIDTH)
        first = widgets.row(choices[:1], x, y, 2 * _BUTTON_WIDTH)
        return [*first, *widgets.row(choices[1:], x, y + _BUTTON_PITCH, _BUTTON_WIDTH, 2 * _BUTTON_WIDTH)]

    def watch_button(self, choice: Choice) -> Button:
        """Under the others."""
        y = self.box.y + self.box.height / 2 - _EDGE - 24 * bool(self._footnote) - _WATCH_PITCH / 2
        return Button(*choice, Box(self.box.x, y + 2, 2 * _BUTTON_WIDTH, _WATCH_HEIGHT), 22)

    def draw(self, canvas: Canvas, age: float, takes_input: bool) -> None:
        y = self.box.y - HEIGHT * (1 - overshoot(age / 0.45))
        plates.frame(canvas, "panel", self.box._replace(y=y))
        top = y - self.box.height / 2 + _EDGE
        for height, draw in self._parts:
            if height:
                draw(canvas, top + height / 2, age)
                top += height
        if self._footnote and takes_input:
            at = y + self.box.height / 2 - _EDGE - 10
            canvas.text(self._footnote, self.box.x, at, 18, style.MINT, room=self.box.width - 2 * _EDGE)

    def draw_in_place_of_buttons(self, canvas: Canvas, words: str) -> None:
        top = self.box.y - self.box.height / 2
        canvas.text(words, self.box.x, top + self._buttons_top + _BUTTON_PITCH / 2, 22, style.MINT)

    def _draw_title(self, canvas: Canvas, y: float, _age: float) -> None:
        room, title = self.box.width - 2 * _EDGE, self._ending.title
        color = style.GOLD if any(earned for _, earned in self._ending.stars) else style.CREAM
        canvas.fitted_text(title, self.box.x, y, style.TITLE, color, room=room)

    def _draw_cause(self, canvas: Canvas, y: float, _age: float) -> None:
        canvas.text(self._ending.cause, self.box.x, y - 2, 24, style.MINT, room=self.box.width - 2 * _EDGE)

    def _draw_stars(self, canvas: Canvas, y: float, age: float) -> None:
        pitch = min(170, (self.box.width - 2 * _EDGE) / 3)
        for place, (reason, earned) in enumerate(self._ending.stars):
            x = self.box.x + pitch * (place - 1)
            canvas.sprite(Layer.TOP, "star-empty", x, y - 14, 0.9)
            if earned and (size := overshoot((age - STAR_TIMES[place]) / 0.3)) > 0.01:
                canvas.sprite(
                    Layer.TOP, "glow", x, y - 14, 2.2 * size, color=style.GOLD, opacity=0.5, glow=True
                )
                canvas.sprite(Layer.TOP, "star", x, y - 14, 0.9 * size, angle=1 - size)
            canvas.text(reason, x, y + 42, style.SMALL, style.CREAM if earned else style.MUTED, room=pitch)

    def _draw_rows(self, canvas: Canvas, y: float, _age: float) -> None:
        for row, (name, value) in enumerate(self._ending.rows):
            at = y + _ROW * (row - (len(self._ending.rows) - 1) / 2)
            canvas.text(name, self.box.x - 190, at, 22, style.MINT, align=LEFT)
            canvas.text(value, self.box.x + 190, at, 22, align=RIGHT)

    def _draw_score(self, canvas: Canvas, y: float, age: float) -> None:
        if not self._ending.rows:
            canvas.text(
                tr("Score: {score}", score=format_number(self._score)), self.box.x, y, style.LARGE, style.GOLD
            )
            return
        counted = round(self._score * clamp((age - 0.3) / 0.8))
        canvas.text(tr("Score"), self.box.x - 190, y, style.LARGE, style.GOLD, align=LEFT)
        canvas.number(format_number(counted), self.box.x + 190, y, style.LARGE, style.GOLD, align=RIGHT)

    def _draw_note(self, canvas: Canvas, y: float, _age: float) -> None:
        canvas.text(self._ending.note, self.box.x, y, 18, style.ROSE, room=self.box.width - 2 * _EDGE)

    def _draw_record(self, canvas: Canvas, y: float, age: float) -> None:
        x = self.box.x
        if not self._hud_state.record_beaten:
            canvas.text(tr("Top score: {score}", score=format_number(self._hud_state.record)), x, y, 24)
            return
        text = tr("New top score!")
        canvas.text(text, x, y, color=style.GOLD)
        for side in (-1, 1):
            beside = x + side * (fonts.width(text, style.BODY) / 2 + 36)
            shine = 0.6 + 0.3 * canvas.flicker(age * 4)
            canvas.sprite(Layer.TOP, "glow", beside, y, 1.4, color=style.GOLD, opacity=shine, glow=True)
            canvas.sprite(Layer.TOP, "crown", beside, y - 2, angle=side * 0.15 * canvas.flicker(age * 4))

    def _draw_medals(self, canvas: Canvas, y: float, age: float) -> None:
        rows, count = _in_rows(self._medals, self.box.width - 2 * _EDGE), self._medal_rows
        page = int(age / _MEDAL_SECONDS) % math.ceil(len(rows) / count)
        for place, row in enumerate(shown := rows[page * count : (page + 1) * count]):
            at = y + _MEDAL * (place - (len(shown) - 1) / 2)
            left = self.box.x - sum(map(_width_of, row)) / 2
            for medal in row:
                draw_medal(canvas, medal, left + _MEDAL / 2, at, _MEDAL)
                canvas.text(medal.name, left + _MEDAL + 2, at - 2, 18, style.GOLD, align=LEFT)
                left += _width_of(medal)


def _width_of(medal: Achievement) -> float:
    return _MEDAL + fonts.width(medal.name, 18) + 16


def _in_rows(medals: Sequence[Achievement], room: float) -> list[list[Achievement]]:
    rows: list[list[Achievement]] = []
    for medal in medals:
        if not rows or sum(map(_width_of, [*rows[-1], medal])) > room:
            rows.append([])
        rows[-1].append(medal)
    return rows


def _clear_place(width: float, height: float, keep_in_view: Sequence[Circle]) -> Box:
    """As near the middle as it can stand without covering any of the circles, or else covering least."""
    y = min(HEIGHT / 2 + 20, HEIGHT - height / 2)

    def covered(x: float) -> float:
        return sum(
            max(0, min(radius + width / 2 - abs(x - at_x), radius + height / 2 - abs(y - at_y)))
            for at_x, at_y, radius in keep_in_view
        )

    reach = int((WIDTH - width) / 2)
    places = (WIDTH / 2 + offset for offset in sorted(range(-reach, reach + 1, 10), key=abs))
    return Box(min(places, key=covered), y, width, height)
