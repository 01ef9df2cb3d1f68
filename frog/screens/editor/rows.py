"""The rows of the panel for each kind of field."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from frog.content.levelfile.findings import Finding, plain
from frog.core.formatting import counted
from frog.core.geometry import Point, Rgb
from frog.engine.render.canvas import RIGHT
from frog.engine.text import fonts
from frog.engine.ui import style
from frog.engine.ui.plates import Box
from frog.engine.ui.widgets import Choice
from frog.marbles.rules.balls import COLORS
from frog.screens.editor import widgets
from frog.screens.editor.layout import PANEL
from frog.screens.editor.widgets import (
    DIM,
    FINE,
    BallCell,
    Chip,
    Follower,
    Key,
    Switch,
    TextBox,
    Widget,
    span,
)
from frog.tools.editing import form, library, painting
from frog.tools.editing.draft import Draft
from frog.tools.editing.form import Field, Kind
from frog.tools.editing.selection import RefusedError
from frog.tools.editing.toolbox import FIELDS, TRACK_FIELDS, Tool, Toolbox

LEFT_END, RIGHT_END = PANEL.x - PANEL.width / 2 + 14, PANEL.x + PANEL.width / 2 - 20
ROW = 31
_CONTROL, _RESET = LEFT_END + 112, RIGHT_END - 24  # Where a control beside its label starts, and ends.
_CELL, _CELLS = 24, 12
_LONGEST_TYPED = 2000  # Characters.
_NEW_TRAIN = 20
_NEW_SPOT = 640, 150
_TOOLS = {name: tool for tool, name in (FIELDS | TRACK_FIELDS).items()}


@dataclass(frozen=True)
class Row:
    height: float
    build: Callable[[float], list[Widget]]  # From the y of its middle.
    field: Field | None = None


@dataclass(frozen=True)
class Workbench:
    """What the panel's controls act on."""

    draft: Draft
    toolbox: Toolbox
    attempt: Callable[[Hashable, Callable[[], object]], object]
    fault: Callable[[Hashable], str]
    pick_tool: Callable[[Tool], None]
    ask: Callable[[str, Sequence[Choice], str], None]  # A title, the choices, and a note.


def heading(
    text: str, field: Field | None = None, beside: Callable[[float], list[Widget]] = lambda _y: []
) -> Row:
    def build(y: float) -> list[Widget]:
        rule = span(LEFT_END, RIGHT_END, y - 16, 1)
        line = widgets.drawing(rule, lambda canvas: widgets.fill(canvas, rule, style.GOLD, 0.3))
        return [
            line,
            widgets.label(text, span(LEFT_END, _CONTROL + 40, y + 3), style.GOLD, 18),
            *beside(y + 3),
        ]

    return Row(ROW + 8, build, field)


def words(text: str, color: Rgb, field: Field | None = None, size: float = FINE) -> Iterator[Row]:
    def build(line: str, y: float) -> list[Widget]:
        return [widgets.label(line, span(LEFT_END, RIGHT_END + 2, y - 1), color, size)]

    for line in fonts.wrapped(plain(text), size, RIGHT_END - LEFT_END, 6):
        yield Row(size + 3, partial(build, line), field)


def finding_color(finding: Finding) -> Rgb:
    return style.ROSE if finding.severity == "error" else style.GOLD


def findings_of(draft: Draft, field: Field) -> list[Finding]:
    depth = len(field.where)
    return [finding for finding in draft.inspection.findings if finding.where[:depth] == field.where]


def field_rows(bench: Workbench, field: Field) -> Iterator[Row]:
    return _FieldRows(bench, field).rows()


class _FieldRows:
    def __init__(self, bench: Workbench, field: Field) -> None:
        self._bench, self._draft, self._field, self._where = bench, bench.draft, field, field.where
        self._value = form.value_of(bench.draft, field)
        self._is_set = bench.draft.has(field.where) or isinstance(field.where[-1], int)

    def rows(self) -> Iterator[Row]:
        field = self._field
        if field.kind in (Kind.SECTION, Kind.TRAINS):
            yield from self._section() if field.kind is Kind.SECTION else self._trains()
            return
        yield from {
            Kind.TEXT: self._text,
            Kind.NUMBER: self._number,
            Kind.NUMBERS: self._numbers,
            Kind.SWITCH: self._switch,
            Kind.CHOICE: self._chips,
            Kind.SET: self._chips,
            Kind.BALLS: self._balls,
            Kind.FILE: self._file,
            Kind.DATA: self._data,
        }[field.kind]()
        yield from self._problems(findings_of(self._draft, field))

    def _problems(self, findings: list[Finding]) -> Iterator[Row]:
        if fault := self._bench.fault(self._where):
            yield from words(fault, style.ROSE, self._field)
        for finding in findings[:2]:
            yield from words(finding.message, finding_color(finding), self._field)

    def _doing(self, change: Callable[..., object], *arguments: object) -> Callable[[], None]:
        def act() -> None:
            self._bench.attempt(self._where, partial(change, *arguments))

        return act

    def _labelled(
        self, controls: Callable[[float], list[Widget]] = lambda _y: [], height: float = ROW
    ) -> Row:
        def build(y: float) -> list[Widget]:
            name = widgets.label(self._field.label, span(LEFT_END, _CONTROL - 4, y))
            return [name, *controls(y), *self._way_back(y)]

        return Row(height, build, self._field)

    def _way_back(self, y: float) -> list[Widget]:
        box = span(_RESET + 2, RIGHT_END + 2, y)
        if isinstance(self._where[-1], int):
            remove = self._doing(self._draft.remove, self._where)
            return [Key(f"Remove {self._field.label}", remove, box, icon="delete", bare=True)]
        if self._is_set and not self._field.required and self._where[-1] not in form.LINES:
            reset = self._doing(self._draft.reset, self._where)
            return [Key(f"Reset {self._field.label}", reset, box, icon="reset", bare=True)]
        return []

    def _box(self, left: float, right: float, y: float, short: bool = False) -> TextBox:
        return TextBox(
            self._field.label,
            widgets.nothing,
            span(left, right, y),
            size=15,
            key=self._where,
            text=form.as_text(self._field, self._value),
            commit=partial(form.enter, self._draft, self._field),
            placeholder="dealt" if self._field.signs else "none",
            dimmed=not self._is_set,
            short=short,
        )

    def _text(self) -> Iterator[Row]:
        if len(form.as_text(self._field, self._value)) > _LONGEST_TYPED:
            yield self._labelled(
                lambda y: [widgets.label("too long to show", span(_CONTROL, _RESET, y), DIM)]
            )
        elif len(self._where) > 1:
            yield self._labelled(lambda y: [self._box(_CONTROL, _RESET, y)])
        else:
            yield self._labelled(height=22)
            yield Row(ROW, lambda y: [self._box(LEFT_END, RIGHT_END, y - 1)], self._field)

    def _number(self) -> Iterator[Row]:
        def controls(y: float) -> list[Widget]:
            less, more = (self._doing(form.step, self._draft, self._field, way) for way in (-1, 1))
            return [
                Key(f"Lower {self._field.label}", less, span(_CONTROL, _CONTROL + 28, y), icon="minus"),
                self._box(_CONTROL + 30, _RESET - 30, y, short=True),
                Key(f"Raise {self._field.label}", more, span(_RESET - 28, _RESET, y), icon="plus"),
            ]

        yield self._labelled(controls)

    def _numbers(self) -> Iterator[Row]:
        yield self._labelled(lambda y: [self._box(_CONTROL - 30, _RESET, y, short=True)])

    def _switch(self) -> Iterator[Row]:
        turn = self._doing(self._draft.put, self._where, not self._value)
        yield self._labelled(partial(self._switch_at, turn, bool(self._value)))

    def _switch_at(self, turn: Callable[[], None], on: bool, y: float) -> list[Widget]:
        return [Switch(self._field.label, turn, span(_RESET - 50, _RESET, y, 24), lit=on)]

    def _chips(self) -> Iterator[Row]:
        def build(line: list[tuple[str, float]], y: float) -> list[Widget]:
            return [
                self._chip(choice, span(left, left + Chip.width_for(choice), y - 1)) for choice, left in line
            ]

        lines: list[list[tuple[str, float]]] = [[]]
        left = LEFT_END
        for choice in self._field.choices:
            if left + Chip.width_for(choice) > RIGHT_END and lines[-1]:
                lines, left = [*lines, []], LEFT_END
            lines[-1].append((choice, left))
            left += Chip.width_for(choice) + 3
        unsaid = "its own" if self._value is None and self._field.kind is Kind.SET else ""
        yield self._labelled(
            lambda y: [widgets.label(unsaid, span(_CONTROL, _RESET, y), DIM, FINE, RIGHT)], 24
        )
        yield from (Row(ROW - 2, partial(build, line), self._field) for line in lines)

    def _chip(self, choice: str, box: Box) -> Chip:
        if self._field.kind is Kind.CHOICE:
            return Chip(
                choice, self._doing(self._draft.put, self._where, choice), box, lit=choice == self._value
            )
        toggle = self._doing(form.toggle, self._draft, self._field, choice)
        return Chip(choice, toggle, box, lit=choice in (self._value or ()))

    def _file(self) -> Iterator[Row]:
        def choose() -> None:
            names = library.files_near(self._draft.path, self._field.choices)
            choices = [(plain(name), self._doing(self._draft.put, self._where, name)) for name in names]
            kinds = ", ".join(suffix[1:].upper() for suffix in self._field.choices)
            none = "The theme's own", self._doing(self._draft.reset, self._where)
            self._bench.ask(
                self._field.label, [none, *choices], f"To add one, drop it on the window: {kinds}."
            )

        def controls(y: float) -> list[Widget]:
            pick = Key(f"Choose {self._field.label}", choose, span(_RESET - 30, _RESET, y), icon="pack")
            return [self._box(_CONTROL - 8, _RESET - 32, y), pick]

        yield self._labelled(controls)

    def _data(self) -> Iterator[Row]:
        """What has a tool is edited on the board."""
        if not (tool := _TOOLS.get(str(self._where[-1])) or _TOOLS.get(str(self._where[0]))):
            yield from self._text()
            return
        count = len(self._value or ())
        amount = "none" if not count else "one" if tool is Tool.RAIL else counted(count, "point")
        amount = str(count) if count and tool not in (Tool.RAIL, Tool.BOSS, Tool.DRAW) else amount

        def controls(y: float) -> list[Widget]:
            box, lit = span(_RESET - 78, _RESET, y), self._bench.toolbox.tool is tool
            word = "Draw" if tool is Tool.DRAW else "Add"
            key = Key(word, partial(self._bench.pick_tool, tool), box, size=FINE, lit=lit, icon=tool.lower())
            return [widgets.label(amount, span(_CONTROL - 30, _RESET - 86, y), DIM, FINE, RIGHT), key]

        yield self._labelled(controls)

    def _section(self) -> Iterator[Row]:
        """One that can't be empty has a switch."""
        field, draft = self._field, self._draft
        if not (first := form.first_value(field, _NEW_SPOT)):
            yield heading(field.label, field, self._way_back)
        elif self._value is None:
            yield heading(
                field.label,
                field,
                partial(self._switch_at, self._doing(draft.put, self._where, first), False),
            )
        else:
            yield heading(
                field.label, field, partial(self._switch_at, self._doing(draft.reset, self._where), True)
            )
        of_parts = [finding for part in field.parts for finding in findings_of(draft, part)]
        yield from self._problems([each for each in findings_of(draft, field) if each not in of_parts])
        for part in field.parts if self._value is not None or not first else ():
            yield from field_rows(self._bench, part)

    def _trains(self) -> Iterator[Row]:
        field, trains = self._field, self._value or []

        def adders(y: float) -> list[Widget]:
            dealt, painted = (
                self._doing(self._draft.insert, self._where, len(trains), train)
                for train in (_NEW_TRAIN, "".join(color.letter * 2 for color in COLORS[:2]))
            )
            return [
                Key("Dealt", dealt, span(_RESET - 176, _RESET - 98, y), size=FINE, icon="plus"),
                Key("Painted", painted, span(_RESET - 95, _RESET, y), size=FINE, icon="plus"),
            ]

        yield self._labelled(adders)
        yield from self._problems(
            [each for each in findings_of(self._draft, field) if each.where == self._where]
        )
        for index, train in enumerate(trains):
            yield from field_rows(self._bench, form.train(field, index, painted=isinstance(train, str)))

    def _balls(self) -> Iterator[Row]:
        balls = painting.balls_at(self._draft, self._where)
        if len(self._value or "") > _LONGEST_TYPED:
            yield from self._text()
            return
        yield self._labelled(lambda y: [self._box(_CONTROL - 30, _RESET, y)])
        if self._where == ("palette",):
            yield Row(ROW, partial(self._palette, balls), self._field)
            return
        for first in range(0, len(balls) + 1, _CELLS):
            yield Row(
                _CELL + 2, partial(self._cells, [*balls, ""][first : first + _CELLS], first), self._field
            )

    def _palette(self, named: list[str], y: float) -> list[Widget]:
        """Those that are dealt come first, in their order."""
        dealt = named or [color.letter for color in COLORS[: self._draft.file.color_count]]
        cells: list[Widget] = []
        for place, ball in enumerate(
            [*dealt, *(color.letter for color in COLORS if color.letter not in dealt)]
        ):
            toggled = [each for each in dealt if each != ball] if ball in dealt else [*dealt, ball]
            action = self._doing(painting.set_palette, self._draft, toggled)
            box = Box(LEFT_END + 14 + 30 * place, y, 28, 28)
            cells.append(BallCell(f"Palette {ball}", action, box, ball=ball, enabled=ball in dealt))
        return cells

    def _cells(self, balls: list[str], first: int, y: float) -> list[Widget]:
        return [
            BallCell(
                f"{self._field.label} {index + 1}",
                widgets.nothing,
                box := Box(LEFT_END + 2 + _CELL * (index - first + 0.5), y, _CELL, _CELL + 2),
                ball=ball,
                grab=partial(self._paint_from, index, box),
                erase=self._doing(painting.remove, self._draft, self._where, index),
            )
            for index, ball in enumerate(balls, first)
        ]

    def _paint_from(self, start: int, cell: Box, _at: Point, inserts: bool) -> Follower:
        draft, where, gesture = self._draft, self._where, object()
        self._bench.pick_tool(Tool.BALLS)
        ball = self._bench.toolbox.brush

        def paint(last: int) -> None:
            if ball[:1] in "#*(_" and ball[:1] not in self._field.signs:
                raise RefusedError(f"{self._field.label} can't have that kind of ball.")
            if ball == painting.ERASER:
                painting.remove(draft, where, start)
            elif inserts:
                painting.insert(draft, where, start, ball)
            else:
                painting.paint(draft, where, start, last, ball, gesture)

        def follow(at: Point) -> None:
            column = min(_CELLS - 1, max(0, start % _CELLS + round((at[0] - cell.x) / cell.width)))
            if ball != painting.ERASER and not inserts:
                self._doing(paint, start - start % _CELLS + column)()

        self._doing(paint, start)()
        return follow
