"""A month of the calendar: its heading, and a tile for each day."""

import calendar
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import partial
from typing import NamedTuple

from frog.core.formatting import format_number
from frog.core.messages import capitalized, tr
from frog.engine.render.canvas import LEFT, Canvas
from frog.engine.render.layers import Layer
from frog.engine.text import fonts
from frog.engine.ui import plates, style
from frog.engine.ui.plates import Box
from frog.engine.ui.widgets import Button
from frog.screens.campaign.journey.chart import landmark_icon
from frog.screens.daily.diary import DayResult, Diary
from frog.screens.dates import WEEKDAYS, format_month
from frog.tools.daily import theme_on

PANEL = Box(432, 360, 860, 716)
HEAD_Y = 74
_WEEKDAYS_Y, _TOP, _BOTTOM = 126, 142, 680
_PITCH, _GAP = 112, 5
_UNPLAYED, _TO_COME = (150, 168, 168), (92, 122, 120)


class _Face(NamedTuple):
    """All that a tile's look depends on, so that choosing a day redraws only two."""

    day: date
    result: DayResult
    is_today: bool
    is_to_come: bool
    is_chosen: bool


@dataclass(eq=False, kw_only=True)
class DayTile(Button):
    face: _Face

    def contains(self, x: float, y: float) -> bool:
        return not self.face.is_to_come and self.box.contains(x, y)

    def draw(self, canvas: Canvas, art: str) -> None:
        canvas.draw_cached(_draw_tile, self.face, self.box, art)


def _draw_tile(canvas: Canvas, face: _Face, box: Box, art: str) -> None:
    (x, y, width, height), (score, stars, is_late) = box, face.result
    top = y - height / 2
    if face.is_today and not stars:
        plates.frame(canvas, "medal-plaque", Box(x, y + 1, width + 6, height + 8))
    else:
        card = "medal-card-lit" if stars else "medal-card"
        plates.frame(canvas, card, box, opacity=0.4 if face.is_to_come else 1)
    color = _TO_COME if face.is_to_come else style.GOLD if face.is_today else style.CREAM
    canvas.text(str(face.day.day), x - width / 2 + 12, top + 22, 23, color, align=LEFT)
    if face.is_to_come:
        return
    icon = landmark_icon(theme_on(face.day))
    fit, foot = 1 / max(canvas.atlas.size(icon)), top + 44 + (height - 44) / 2
    if stars or face.is_today:
        canvas.sprite(Layer.TOP, icon, x + width / 2 - 25, top + 23, 32 * fit)
    else:
        tint = style.WHITE if face.is_chosen or art != "button" else _UNPLAYED
        canvas.sprite(Layer.TOP, icon, x + 14, y + 11, (height - 42) * fit, color=tint)
    for star in range(3 if stars else 0):
        at = x + 21 * (star - 1), foot - (13 if score else 4)
        canvas.sprite(Layer.TOP, "star" if star < stars else "star-empty", *at, 0.22)
    if score or (face.is_today and not stars):
        words, largest, down = (format_number(score), 17, 6) if score else (tr("Today"), 20, -5)
        size, color = fonts.size_to_fit(words, largest, width - 16), style.FOAM if is_late else style.GOLD
        canvas.text(words, x, foot + down, size, color, room=width - 16)
    if is_late:
        canvas.sprite(Layer.TOP, "stopwatch", x + width / 2 - 12, top + 35, 0.46)
    if face.is_chosen or art != "button":
        rim = Box(x, y, width + 16, height + 16)
        plates.frame(canvas, "card-rim", rim, opacity=1 if face.is_chosen else 0.45, hollow=True)


def day_tiles(chosen: date, today: date, diary: Diary, choose: Callable[[date], None]) -> list[Button]:
    """The chosen one is last, so that its rim lies over its neighbors."""
    weeks = calendar.Calendar().monthdayscalendar(chosen.year, chosen.month)
    pitch = (_BOTTOM - _TOP) / max(5, len(weeks))
    tiles: list[Button] = []
    for row, week in enumerate(weeks):
        for column, number in enumerate(week):
            if number:
                day = chosen.replace(day=number)
                box = Box(
                    PANEL.x + _PITCH * (column - 3), _TOP + pitch * (row + 0.5), _PITCH - _GAP, pitch - _GAP
                )
                face = _Face(day, diary.result(day), day == today, day > today, day == chosen)
                tiles.append(DayTile(str(number), partial(choose, day), box, lit=face.is_chosen, face=face))
    return sorted(tiles, key=lambda tile: tile.lit)


def draw_page(canvas: Canvas, year: int, month: int) -> None:
    plates.frame(canvas, "panel", PANEL)
    title = format_month(year, month)
    canvas.fitted_text(title, PANEL.x, HEAD_Y - 2, 42, style.GOLD, room=420)
    for column, name in enumerate(WEEKDAYS):
        size = min(fonts.size_to_fit(each, 17, _PITCH - 8) for each in WEEKDAYS)
        canvas.text(
            capitalized(name), PANEL.x + _PITCH * (column - 3), _WEEKDAYS_Y, size, style.MINT, room=_PITCH - 8
        )
