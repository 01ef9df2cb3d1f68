"""The editor's controls. A Tool, as an action, picks that tool."""

from collections.abc import Hashable
from enum import Enum, auto
from typing import NamedTuple

from pyglet.window import key, mouse

from frog.engine.input.bindings import Action, Bindings, Click, Control, Key, Pad, Rows
from frog.screens.editor.tools import Tool


class Edit(Enum):
    HELP = auto()
    SAVE = auto()
    UNDO = auto()
    REDO = auto()
    TRY = auto()
    CHOOSE_NEXT = auto()
    CHOOSE_PREVIOUS = auto()
    DELETE_CHOSEN = auto()
    DELETE_AT_POINTER = auto()


class Nudge(NamedTuple):
    dx: int
    dy: int


def _nudges() -> Rows:
    rows: dict[Hashable, list[Control]] = {}
    for name, dx, dy in ("left", -1, 0), ("right", 1, 0), ("up", 0, -1), ("down", 0, 1):
        arrow = getattr(key, name.upper())
        rows[Nudge(dx, dy)] = [Key(arrow), Pad(name)]
        rows[Nudge(10 * dx, 10 * dy)] = [Key(arrow, shift=True)]
    return rows


EDITING = Bindings(
    {tool: [Key(key._1 + index)] for index, tool in enumerate(Tool)},
    _nudges(),
    {
        Action.CLICK: [Click(mouse.LEFT)],
        Action.BACK: [Key(key.ESCAPE), Pad("b")],
        Edit.HELP: [Key(key.F1), Key(key.H)],
        Edit.SAVE: [Key(key.S, ctrl=True)],
        Edit.UNDO: [Key(key.Z, ctrl=True)],
        Edit.REDO: [Key(key.Y, ctrl=True), Key(key.Z, ctrl=True, shift=True)],
        Edit.TRY: [Key(key.F5)],
        Edit.CHOOSE_NEXT: [Key(key.TAB)],
        Edit.CHOOSE_PREVIOUS: [Key(key.TAB, shift=True)],
        Edit.DELETE_CHOSEN: [Key(key.DELETE), Key(key.BACKSPACE)],
        Edit.DELETE_AT_POINTER: [Click(mouse.RIGHT)],
    },
)
