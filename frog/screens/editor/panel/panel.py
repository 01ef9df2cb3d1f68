"""The panel beside the board: every field of the level, on a few pages."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from itertools import accumulate, chain

from frog.content.levelfile.findings import Finding
from frog.content.levelfile.model import LevelFile
from frog.core.geometry import Point, Rgb, clamp
from frog.core.messages import joined, tr
from frog.engine.render.canvas import LEFT, Canvas
from frog.engine.text import fonts
from frog.engine.ui import plates, style
from frog.engine.ui.plates import Box
from frog.screens.editor import widgets
from frog.screens.editor.layout import PANEL
from frog.screens.editor.panel import rows
from frog.screens.editor.panel.fields import field_rows
from frog.screens.editor.panel.rows import LEFT_END, RIGHT_END, Row, Workbench
from frog.screens.editor.widgets import FINE, Chip, Follower, Key, Widget, span
from frog.tools.editing import form
from frog.tools.editing.form import Field, Kind
from frog.tools.editing.toolbox import FIELDS, Tool

_TAB_ROW, _TOP, _BOTTOM = 78, 100, 618
_HELP = span(LEFT_END - 4, RIGHT_END + 10, 664, 84)
_HELP_LINES, _HELP_SIZE = 5, 13
_SCROLL_BAR = Box(RIGHT_END + 9, (_TOP + _BOTTOM) / 2, 10, _BOTTOM - _TOP)
_ROWS_A_NOTCH = 2
_LOOKS = "theme", "channel"
_DEALING = "colors", "ball_size", "repeat", "specials"


class Page(StrEnum):
    LEVEL = "Level"
    RULES = "Rules"
    BALLS = "Balls"
    BOARD = "Board"
    TEST = "Test"


_PAGE_NAMES = {
    Page.LEVEL: tr("Level"),
    Page.RULES: tr("Rules"),
    Page.BALLS: tr("Balls"),
    Page.BOARD: tr("Board"),
    Page.TEST: tr("Test"),
}
_ABOUT = {
    Page.LEVEL: tr(
        "Point at a field to read about it. A dim value is the default, "
        "and the arrow beside a field goes back to that."
    ),
    Page.RULES: tr("What the player must do, and how hard it is. Point at a field to read about it."),
    Page.BALLS: tr(
        "Pick a ball under the board. Click or drag here, or on a track, to paint. "
        "Shift+click puts one in between, and a right click takes one out."
    ),
    Page.BOARD: tr("All that stands on the board. Add it with a tool, and drag it with Move."),
    Page.TEST: tr(
        "A test runs beside the editor, and stops if you change the level. "
        "Bots are a guide; try it on people too."
    ),
}


def page_of(field: Field) -> Page:
    """A field that nothing here names is a rule."""
    name = field.where[-1]
    if field.kind in (Kind.BALLS, Kind.TRAINS) or name in _DEALING:
        return Page.BALLS
    if field.where[0] == "tracks" or (name in ("frog", "frogs", *FIELDS.values()) and not field.parts):
        return Page.BOARD
    return Page.LEVEL if name in (*LevelFile.model_fields, *_LOOKS) else Page.RULES


class Panel:
    def __init__(self, bench: Workbench, test_rows: Callable[[], Iterator[Row]]) -> None:
        self.page = Page.LEVEL
        self._bench, self._test_rows = bench, test_rows
        self._first = self._last_first = 0  # Rows that are scrolled off the top, and the most that can be.
        self._scrolled = 0.0
        self._shown: list[tuple[float, Row]] = []  # Each with the y of its foot.

    def open(self, page: Page) -> None:
        if page is not self.page:
            self.page, self._first = page, 0

    def reveal(self, finding: Finding) -> None:
        """Turn to the field that it is about."""
        page, field = self._place_of(finding)
        if finding.where[:1] == ("tracks",) and finding.where[1:]:
            self._bench.toolbox.choose_track(int(finding.where[1]))
        if page:
            self._turn_to(page)
            self._first = next((n for n, row in enumerate(self._field_rows()) if row.field == field), 0)

    def scroll(self, notches: float) -> None:
        whole, self._scrolled = divmod(self._scrolled + notches * _ROWS_A_NOTCH, 1)
        self._first = min(self._last_first, max(0, self._first + int(whole)))

    def lay_out(self) -> list[Widget]:
        every = list(self._test_rows() if self.page is Page.TEST else self._field_rows())
        from_the_end = accumulate(row.height for row in reversed(every))
        self._last_first = sum(height > _BOTTOM - _TOP for height in from_the_end)
        self._first = min(self._first, self._last_first)
        laid_out, self._shown, top = self._tabs(), [], float(_TOP)
        for row in every[self._first :]:
            if top + row.height > _BOTTOM:
                break
            laid_out += row.build(top + row.height / 2)
            top += row.height
            self._shown.append((top, row))
        return laid_out + self._scroll_bar(len(every))

    def field_at(self, point: Point) -> Field | None:
        inside = PANEL.contains(*point) and point[1] > _TOP
        return next((row.field for foot, row in self._shown if inside and point[1] < foot), None)

    def draw_help(self, canvas: Canvas, field: Field | None) -> None:
        plates.frame(canvas, "editor-well", _HELP)
        room = _HELP.width - 18
        facts = fonts.wrapped(_facts(field), _HELP_SIZE, room, 2) if field and _facts(field) else ()
        about = field.description if field else _ABOUT[self.page]
        lines: list[tuple[str, Rgb]] = [
            *(
                (line, style.MINT)
                for line in fonts.wrapped(about, _HELP_SIZE, room, _HELP_LINES - len(facts))
            ),
            *((line, style.GOLD) for line in facts),
        ]
        for place, (line, color) in enumerate(lines):
            y = _HELP.y + 15 * (place - (len(lines) - 1) / 2)
            canvas.text(line, _HELP.x - room / 2, y, _HELP_SIZE, color, align=LEFT)

    def _fields(self, page: Page, track: int) -> list[Field]:
        draft = self._bench.draft
        every = (*form.track_fields(draft, track), *form.level_fields(draft))
        return [field for field in every if page_of(field) is page]

    def _field_rows(self) -> Iterator[Row]:
        """What belongs to the track comes under a heading, as a section does, and so after what has none."""
        fields = self._fields(self.page, self._bench.toolbox.track)
        of_level = [field for field in fields if field.where[0] != "tracks"]
        of_level.sort(key=lambda field: (field.kind is Kind.SECTION, field.kind is not Kind.BALLS))
        level_rows = [row for field in of_level for row in field_rows(self._bench, field)]
        track_rows = self._track_rows([field for field in fields if field not in of_level])
        if self.page is Page.BALLS:
            return chain(track_rows, [rows.heading(tr("The deal"))], level_rows)
        return chain(level_rows, track_rows)

    def _track_rows(self, fields: list[Field]) -> Iterator[Row]:
        draft, track = self._bench.draft, self._bench.toolbox.track
        if not fields:
            return
        if len(draft.file.tracks) > 1:
            yield rows.heading(tr("Track {number}", number=track + 1), beside=self._track_keys)
        else:
            yield rows.heading(tr("The track"))
        if self.page is Page.BOARD:
            yield from rows.problems(self._bench, ("tracks", track), None, form.track_fields(draft, track))
        for field in fields:
            yield from field_rows(self._bench, field)

    def _track_keys(self, y: float) -> list[Widget]:
        draft, toolbox = self._bench.draft, self._bench.toolbox
        left, where = RIGHT_END - 24 - 34 * len(draft.file.tracks), ("tracks", toolbox.track)
        remove = self._bench.doing(where, draft.remove, where)
        keys: list[Widget] = []
        if len(draft.file.tracks) > draft.file.shape.least_tracks:
            box = span(RIGHT_END - 22, RIGHT_END + 2, y)
            keys.append(Key(tr("Remove the track"), remove, box, icon="delete", bare=True))
        for index in range(len(draft.file.tracks)):
            box = span(left + 34 * index + 2, left + 34 * index + 34, y)
            choose = partial(toolbox.choose_track, index)
            keys.append(Chip(str(index + 1), choose, box, lit=index == toolbox.track))
        return keys

    def _tabs(self) -> list[Widget]:
        left, width = LEFT_END - 4, (RIGHT_END - LEFT_END + 14) / len(Page)
        return [
            Key(
                _PAGE_NAMES[page],
                partial(self._turn_to, page),
                span(round(left + width * place) + 1, round(left + width * (place + 1)) - 1, _TAB_ROW, 32),
                size=FINE + 1,
                lit=page is self.page,
                alert=self._alert(page),
            )
            for place, page in enumerate(Page)
        ]

    def _turn_to(self, page: Page) -> None:
        if (page is Page.BALLS) != (self._bench.toolbox.tool is Tool.BALLS):
            self._bench.pick_tool(Tool.BALLS if page is Page.BALLS else Tool.MOVE)
        self.open(page)

    def _alert(self, page: Page) -> Rgb | None:
        found = {
            each.severity for each in self._bench.draft.inspection.findings if self._place_of(each)[0] is page
        }
        return style.ALARM if "error" in found else style.GOLD if found else None

    def _place_of(self, finding: Finding) -> tuple[Page | None, Field | None]:
        where, draft = finding.where, self._bench.draft
        of_track = where[:1] == ("tracks",) and len(where) > 1
        fields = form.track_fields(draft, int(where[1])) if of_track else form.level_fields(draft)
        field = next((each for each in fields if where[: len(each.where)] == each.where), None)
        return page_of(field) if field else Page.BOARD if of_track else None, field

    def _scroll_bar(self, count: int) -> list[Widget]:
        if not self._last_first:
            return []
        length = max(40, _SCROLL_BAR.height * len(self._shown) / count)
        travel = _SCROLL_BAR.height - length
        thumb = Box(_SCROLL_BAR.x, _TOP + length / 2 + travel * self._first / self._last_first, 5, length)

        def follow(at: Point) -> None:
            self._first = round(self._last_first * clamp((at[1] - _TOP - length / 2) / travel))

        def grab(at: Point, _shift: bool) -> Follower:
            follow(at)
            return follow

        return [_ScrollBar("Scroll", widgets.nothing, _SCROLL_BAR, grab=grab, thumb=thumb)]


@dataclass(eq=False, kw_only=True)
class _ScrollBar(Widget):
    thumb: Box

    def draw(self, canvas: Canvas, art: str) -> None:
        widgets.fill(canvas, self.box._replace(width=self.thumb.width), (2, 22, 22), 0.8)
        widgets.fill(canvas, self.thumb, style.GOLD, 0.7 if art == "button" else 1)


def _facts(field: Field) -> str:
    """Its range and its default."""
    if field.required or field.kind is Kind.SECTION:
        return field.range
    default = field.default
    if isinstance(default, bool):
        words = tr("on") if default else tr("off")
    elif field.kind in (Kind.SET, Kind.CHOICE) and default:
        words = joined(", ", map(form.choice_name, default if field.kind is Kind.SET else [default]))
    else:
        words = form.as_text(field, default).strip("[]") or tr("none")
    return joined(" ", filter(None, (field.range, tr("Default: {value}.", value=words))))
