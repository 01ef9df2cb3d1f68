"""The page of achievements, and the page of statistics beside it."""

import math
from datetime import date
from functools import partial

from frog.awards.achievements import ACHIEVEMENTS, Achievement
from frog.awards.ledger import Ledger
from frog.awards.statistics import GROUPS, Group, seconds_played
from frog.core.formatting import format_number
from frog.core.geometry import HEIGHT, WIDTH, Rgb
from frog.core.messages import arranged, tr
from frog.engine.render.canvas import LEFT, RIGHT, Canvas
from frog.engine.render.layers import Layer
from frog.engine.text import fonts
from frog.engine.ui import plates, style, widgets
from frog.engine.ui.plates import Box
from frog.modes import MODES
from frog.screens.awards.medal import draw_medal
from frog.screens.dates import format_date
from frog.screens.dialog import ButtonScene
from frog.screens.services import Services

_LEFT, _RIGHT, _TOP, _BOTTOM = 52, WIDTH - 52, 110, 614
_HEAD_Y, _FOOT_Y = 74, 650
_COLUMNS, _ROWS, _GAP = 3, 4, 8
_PAGES = math.ceil(len(ACHIEVEMENTS) / (_COLUMNS * _ROWS))
_STATISTICS = _PAGES  # Its page follows the last of the medals.
_MEDAL = 112
_LAST_DATE = 32_000_000_000  # Beyond this, a timestamp can only come from a damaged file.


class AwardsScene(ButtonScene):
    is_still = True

    def __init__(self, services: Services) -> None:
        self._storage, self._page = services.storage, 0
        self._ledger = Ledger(services.storage)
        self._revision = services.storage.revision
        tabs = (
            (tr("Achievements"), partial(self._open, 0)),
            (tr("Statistics"), partial(self._open, _STATISTICS)),
        )
        self._tabs = widgets.row(tabs, _LEFT + 250, _HEAD_Y, 256)
        self._done = widgets.row([(tr("Done"), services.stack.pop)], _RIGHT - 104, _FOOT_Y)
        super().__init__(services.sound, self._tabs, services.stack.pop)
        self._open(0)

    def turn_page(self, way: int) -> None:
        self._open((self._page + way) % (_STATISTICS + 1))

    def draw(self, canvas: Canvas) -> None:
        if self._revision != self._storage.revision:
            self._revision, self._ledger = self._storage.revision, Ledger(self._storage)
        plates.frame(canvas, "panel", Box(WIDTH / 2, HEIGHT / 2, 1272, 716))
        super().draw(canvas)
        self._draw_heading(canvas)
        if self._page == _STATISTICS:
            self._draw_statistics(canvas)
        else:
            self._draw_achievements(canvas)

    def _open(self, page: int) -> None:
        self._page, has_medals = page, page != _STATISTICS
        self._tabs[0].lit, self._tabs[1].lit = has_medals, not has_medals
        # Both arrows are always there, so that the focus stays on the one that is being pressed.
        arrows = widgets.page_turners(self._turn_medals, 1, 3, WIDTH / 2, _FOOT_Y, 110) if has_medals else []
        self.buttons.replace([*self._tabs, *arrows, *self._done])
        if self.buttons.focused in self._tabs:
            self.buttons.focused = self._tabs[not has_medals]

    def _turn_medals(self, way: int) -> None:
        self._open((self._page + way) % _PAGES)

    def _draw_heading(self, canvas: Canvas) -> None:
        earned = sum(bool(self._ledger.earned_at(each.id)) for each in ACHIEVEMENTS)
        canvas.text(self._storage.player.name, 890, _HEAD_Y - 2, 24, style.MINT, align=RIGHT, room=310)
        canvas.sprite(Layer.TOP, "trophy", 936, _HEAD_Y - 2, 52 / max(canvas.atlas.size("trophy")))
        bar = Box(_RIGHT - 130, _HEAD_Y, 256, 30)
        _draw_progress(canvas, bar, earned, len(ACHIEVEMENTS), style.SMALL, style.GOLD)

    def _draw_achievements(self, canvas: Canvas) -> None:
        first = self._page * _COLUMNS * _ROWS
        for place, achievement in enumerate(ACHIEVEMENTS[first : first + _COLUMNS * _ROWS]):
            _draw_card(canvas, _cell(place, _COLUMNS, _ROWS), achievement, self._ledger)
        canvas.text(f"{self._page + 1} / {_PAGES}", WIDTH / 2, _FOOT_Y - 2, 24)

    def _draw_statistics(self, canvas: Canvas) -> None:
        for place, group in enumerate(GROUPS):
            _draw_group(canvas, _cell(place, len(GROUPS), 1), group, self._ledger)
        canvas.sprite(Layer.TOP, "stopwatch", _LEFT + 36, _FOOT_Y - 2, 0.9)
        canvas.fitted_text(tr("Time played"), _LEFT + 70, _FOOT_Y, 22, style.GOLD, align=LEFT, room=170)
        pitch = 690 / len(MODES)
        for place, mode in enumerate(MODES.values()):
            x, minutes = 310 + pitch * (place + 0.5), int(seconds_played(self._ledger, mode.id) // 60)
            time = (
                tr("{hours} h {minutes} min", hours=minutes // 60, minutes=minutes % 60)
                if minutes >= 60
                else tr("{minutes} min", minutes=minutes)
            )
            canvas.fitted_text(time, x, _FOOT_Y - 11, 24, style.CREAM, room=pitch - 10)
            canvas.fitted_text(mode.name, x, _FOOT_Y + 14, 17, style.MINT, room=pitch - 10)


def _cell(place: int, columns: int, rows: int) -> Box:
    width, height = (_RIGHT - _LEFT) / columns, (_BOTTOM - _TOP) / rows
    row, column = divmod(place, columns)
    return Box(_LEFT + width * (column + 0.5), _TOP + height * (row + 0.5), width - _GAP, height - _GAP)


def _draw_card(canvas: Canvas, box: Box, achievement: Achievement, ledger: Ledger) -> None:
    earned_at, goal = ledger.earned_at(achievement.id), achievement.condition.goal
    plates.frame(canvas, "medal-card-lit" if earned_at else "medal-card", box)
    left, top = box.x - box.width / 2 + _MEDAL + 8, box.y - box.height / 2
    draw_medal(canvas, achievement, left - _MEDAL / 2 - 3, box.y + 1, _MEDAL, bool(earned_at))
    room = box.width - _MEDAL - 22
    color = style.GOLD if earned_at else style.CREAM
    canvas.fitted_text(achievement.name, left, top + 22, 22, color, align=LEFT, room=room)
    size = 17 if len(fonts.wrapped(achievement.how, 17, room, 3)) < 3 else 14
    for row, line in enumerate(fonts.wrapped(achievement.how, size, room, 3)):
        canvas.text(line, left, top + 30 + (size + 2) * (row + 1), size, style.MINT, align=LEFT)
    if earned_at:
        day = format_date(date.fromtimestamp(min(earned_at, _LAST_DATE)))
        canvas.fitted_text(
            tr("Earned on {day}", day=day), left, top + 98, 15, style.LEAF, align=LEFT, room=room
        )
    elif goal > 1:
        bar = Box(left + room / 2, top + 98, room, 20)
        _draw_progress(canvas, bar, achievement.progress(ledger), goal, 15, style.LEAF)


def _draw_progress(canvas: Canvas, box: Box, done: int, goal: int, size: float, color: Rgb) -> None:
    """The figures stand beside the bar, where its fill never runs behind them."""
    figures = arranged("{done} / {goal}", done=format_number(done), goal=format_number(goal))
    taken = fonts.width(figures, size) + 10
    plates.bar(canvas, Box(box.x - taken / 2, box.y, box.width - taken, box.height * 0.8), done / goal, color)
    canvas.text(figures, box.x + box.width / 2, box.y - 1, size, align=RIGHT)


def _draw_group(canvas: Canvas, box: Box, group: Group, ledger: Ledger) -> None:
    plates.frame(canvas, "medal-card", box)
    left, top = box.x - box.width / 2, box.y - box.height / 2
    plates.frame(canvas, "medal-card-lit", Box(box.x, top + 42, box.width, 84))
    canvas.sprite(Layer.TOP, group.icon, left + 40, top + 42, 50 / max(canvas.atlas.size(group.icon)))
    canvas.fitted_text(group.title, left + 70, top + 41, 24, style.GOLD, align=LEFT, room=box.width - 84)
    pitch, room = (box.height - 96) / len(group.statistics), box.width - 32
    for row, statistic in enumerate(group.statistics):
        y, value = top + 88 + pitch * (row + 0.5), ledger[statistic.id]
        color = style.CREAM if value else style.MUTED
        canvas.fitted_text(format_number(value), box.x, y - 11, 28, color, room=room)
        canvas.fitted_text(statistic.label, box.x, y + 16, 17, style.MINT, room=room)
