"""The editor's controls. A Tool, as an action, picks that tool."""

from collections.abc import Hashable
from enum import Enum, auto
from typing import NamedTuple

from pyglet.window import key, mouse

from frog.engine.input.bindings import Action, Bindings, Click, Control, Key, Pad, Rows
from frog.marbles.rules.balls import COLORS
from frog.tools.editing.toolbox import Tool


class Edit(Enum):
    HELP = auto()
    SAVE = auto()
    UNDO = auto()
    REDO = auto()
    TRY = auto()
    TEST = auto()
    PACK = auto()
    EXIT = auto()
    GRID = auto()
    SYMMETRY = auto()
    COPY_SIDE = auto()
    MIRROR = auto()
    FLIP = auto()
    REVERSE = auto()
    ENLARGE = auto()
    SHRINK = auto()
    SHIFT_CLICK = auto()
    CHOOSE_ALL = auto()
    CHOOSE_NEXT = auto()
    CHOOSE_PREVIOUS = auto()
    DELETE_CHOSEN = auto()
    DELETE_AT_POINTER = auto()
    COPY = auto()
    CUT = auto()
    PASTE = auto()


class Nudge(NamedTuple):
    dx: int
    dy: int


class Brush(NamedTuple):
    ball: str


def tool_key(tool: Tool) -> Key:
    """The digits in a keyboard's order, and then again with Shift."""
    shifted, place = divmod(list(Tool).index(tool), 10)
    return Key(key._0 + (place + 1) % 10, shift=bool(shifted))


def _nudges() -> Rows:
    rows: dict[Hashable, list[Control]] = {}
    for name, dx, dy in ("left", -1, 0), ("right", 1, 0), ("up", 0, -1), ("down", 0, 1):
        arrow = getattr(key, name.upper())
        rows[Nudge(dx, dy)] = [Key(arrow), Pad(name)]
        rows[Nudge(10 * dx, 10 * dy)] = [Key(arrow, shift=True)]
    return rows


_ALWAYS: Rows = {
    Action.CLICK: [Click(mouse.LEFT)],
    Action.BACK: [Key(key.ESCAPE), Pad("b")],
    Edit.SHIFT_CLICK: [Click(mouse.LEFT, shift=True)],
    Edit.DELETE_AT_POINTER: [Click(mouse.RIGHT)],
    Edit.HELP: [Key(key.F1)],
    Edit.TRY: [Key(key.F5)],
    Edit.TEST: [Key(key.F6)],
    Edit.SAVE: [Key(key.S, ctrl=True)],
    Edit.UNDO: [Key(key.Z, ctrl=True)],
    Edit.REDO: [Key(key.Y, ctrl=True), Key(key.Z, ctrl=True, shift=True)],
    Edit.CHOOSE_ALL: [Key(key.A, ctrl=True)],
    Edit.CHOOSE_NEXT: [Key(key.TAB)],
    Edit.CHOOSE_PREVIOUS: [Key(key.TAB, shift=True)],
}

EDITING = Bindings(
    {tool: [tool_key(tool)] for tool in Tool},
    {Brush(color.letter): [Key(getattr(key, color.letter))] for color in COLORS},
    _nudges(),
    _ALWAYS,
    {
        Edit.HELP: [Key(key.H)],
        Edit.GRID: [Key(key.G, ctrl=True)],
        Edit.SYMMETRY: [Key(key.S)],
        Edit.MIRROR: [Key(key.M)],
        Edit.FLIP: [Key(key.F)],
        Edit.REVERSE: [Key(key.V)],
        Edit.ENLARGE: [Key(key.PAGEUP)],
        Edit.SHRINK: [Key(key.PAGEDOWN)],
        Edit.DELETE_CHOSEN: [Key(key.DELETE), Key(key.BACKSPACE)],
    },
)

TYPING = Bindings(
    _ALWAYS,
    {
        Action.CONFIRM: [Key(key.ENTER), Key(key.NUM_ENTER), Pad("a")],
        Edit.COPY: [Key(key.C, ctrl=True)],
        Edit.CUT: [Key(key.X, ctrl=True)],
        Edit.PASTE: [Key(key.V, ctrl=True), Key(key.INSERT, shift=True)],
    },
)
