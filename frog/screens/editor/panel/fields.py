"""The rows of the panel for each kind of field."""

from collections.abc import Callable, Iterator
from functools import partial

from frog.content.levelfile.findings import plain
from frog.core.messages import tr, tr_n
from frog.engine.render.canvas import RIGHT
from frog.engine.ui.plates import Box
from frog.screens.editor import widgets
from frog.screens.editor.panel import balls
from frog.screens.editor.panel.rows import LEFT_END, RIGHT_END, ROW, Row, Workbench, heading, problems
from frog.screens.editor.widgets import (
    DIM,
    FINE,
    Chip,
    Key,
    Switch,
    TextBox,
    Widget,
    span,
)
from frog.tools.editing import form, library
from frog.tools.editing.form import Field, Kind
from frog.tools.editing.toolbox import FIELDS, TRACK_FIELDS, Tool

_CONTROL, _RESET = LEFT_END + 112, RIGHT_END - 24  # Where a control beside its label starts, and ends.
_LONGEST_TYPED = 2000  # Characters.
_NEW_TRAINS = {tr("Dealt"): 20, tr("Painted"): "RRYY"}
_NEW_SPOT = 640, 150
_TOOLS = {name: tool for tool, name in (FIELDS | TRACK_FIELDS).items()}


def field_rows(bench: Workbench, field: Field) -> Iterator[Row]:
    return _FieldRows(bench, field).rows()


class _FieldRows:
    def __init__(self, bench: Workbench, field: Field) -> None:
        self._bench, self._draft, self._field, self._where = bench, bench.draft, field, field.where
        self._doing = partial(bench.doing, field.where)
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
        yield from problems(self._bench, self._where, field)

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
            placeholder=tr("dealt") if self._field.signs else tr("none"),
            dimmed=not self._is_set,
            short=short,
        )

    def _text(self) -> Iterator[Row]:
        if len(form.as_text(self._field, self._value)) > _LONGEST_TYPED:
            yield self._labelled(
                lambda y: [widgets.label(tr("too long to show"), span(_CONTROL, _RESET, y), DIM)]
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
                self._chip(choice, span(left, left + Chip.width_for(form.choice_name(choice)), y - 1))
                for choice, left in line
            ]

        lines: list[list[tuple[str, float]]] = [[]]
        left = LEFT_END
        for choice in self._field.choices:
            if left + Chip.width_for(form.choice_name(choice)) > RIGHT_END and lines[-1]:
                lines, left = [*lines, []], LEFT_END
            lines[-1].append((choice, left))
            left += Chip.width_for(form.choice_name(choice)) + 3
        unsaid = tr("its own") if self._value is None and self._field.kind is Kind.SET else ""
        yield self._labelled(
            lambda y: [widgets.label(unsaid, span(_CONTROL, _RESET, y), DIM, FINE, RIGHT)], 24
        )
        yield from (Row(ROW - 1, partial(build, line), self._field) for line in lines)

    def _chip(self, choice: str, box: Box) -> Chip:
        if self._field.kind is Kind.CHOICE:
            return Chip(
                form.choice_name(choice),
                self._doing(self._draft.put, self._where, choice),
                box,
                lit=choice == self._value,
            )
        toggle = self._doing(form.toggle, self._draft, self._field, choice)
        return Chip(form.choice_name(choice), toggle, box, lit=choice in (self._value or ()))

    def _file(self) -> Iterator[Row]:
        def choose() -> None:
            names = library.files_near(self._draft.path, self._field.choices)
            choices = [(plain(name), self._doing(self._draft.put, self._where, name)) for name in names]
            kinds = ", ".join(suffix[1:].upper() for suffix in self._field.choices)
            none = tr("The theme's own"), self._doing(self._draft.reset, self._where)
            self._bench.ask(
                self._field.label,
                [none, *choices],
                tr("To add one, drop it on the window: {kinds}.", kinds=kinds),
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
        count = bool(self._value) if tool is Tool.RAIL else len(self._value or ())
        amount = (
            tr_n("{count} point", "{count} points", count) if tool in (Tool.BOSS, Tool.DRAW) else f"{count:d}"
        )

        def controls(y: float) -> list[Widget]:
            box, lit = span(_RESET - 78, _RESET, y), self._bench.toolbox.tool is tool
            word = tr("Draw") if tool in (Tool.DRAW, Tool.RAIL) else tr("Add")
            key = Key(word, partial(self._bench.pick_tool, tool), box, size=FINE, lit=lit, icon=tool.lower())
            return [
                widgets.label(
                    amount if count else tr("none"), span(_CONTROL - 30, _RESET - 86, y), DIM, FINE, RIGHT
                ),
                key,
            ]

        yield self._labelled(controls)

    def _section(self) -> Iterator[Row]:
        """One that can't be empty has a switch."""
        field, draft = self._field, self._draft
        first, on = form.first_value(field, _NEW_SPOT), self._value is not None
        turn = self._doing(draft.reset, self._where) if on else self._doing(draft.put, self._where, first)
        yield heading(field.label, field, partial(self._switch_at, turn, on) if first else self._way_back)
        yield from problems(self._bench, self._where, field, but_for=field.parts)
        for part in field.parts if on or not first else ():
            yield from field_rows(self._bench, part)

    def _trains(self) -> Iterator[Row]:
        trains = [
            form.train(self._field, place, isinstance(each, str)) for place, each in enumerate(self._value)
        ]

        def adders(y: float) -> list[Widget]:
            boxes = span(_RESET - 176, _RESET - 98, y), span(_RESET - 95, _RESET, y)
            add = partial(self._doing, self._draft.insert, self._where, len(trains))
            return [
                Key(name, add(train), box, size=FINE, icon="plus")
                for (name, train), box in zip(_NEW_TRAINS.items(), boxes, strict=True)
            ]

        yield self._labelled(adders)
        yield from problems(self._bench, self._where, self._field, but_for=trains)
        for train in trains:
            yield from field_rows(self._bench, train)

    def _balls(self) -> Iterator[Row]:
        if len(self._value or "") > _LONGEST_TYPED:
            yield from self._text()
        else:
            yield self._labelled(lambda y: [self._box(_CONTROL - 30, _RESET, y)])
            yield from balls.ball_rows(self._bench, self._field)
