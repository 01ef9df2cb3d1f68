"""What a player can press, what it can mean, and the table that joins the two."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

DEAD_ZONE = 0.5  # How far a stick must be pushed to point somewhere.


@dataclass(frozen=True)
class Key:
    symbol: int
    ctrl: bool = False
    shift: bool = False


@dataclass(frozen=True)
class Click:
    button: int
    shift: bool = False


@dataclass(eq=False)
class Gamepad:
    """One gamepad, for as long as it is plugged in. Plugged in again, it is another."""

    number: int = 1  # The lowest that no other had.
    is_plugged_in: bool = True


@dataclass(frozen=True)
class Pad:
    """A gamepad's button or trigger by pyglet's name, or "up", "down", "left" or "right"."""

    name: str
    # The one that was pressed. A table's row is for any of them, so it is not compared.
    gamepad: Gamepad = field(default_factory=Gamepad, compare=False, repr=False)


Control = Key | Click | Pad


class Action(Enum):
    """The actions that scenes share. A scene may bind any other hashable value as its own."""

    OTHER = auto()  # Whatever is not bound, for "press any key".
    FULLSCREEN = auto()
    CLICK = auto()
    CONFIRM = auto()
    BACK = auto()
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    FOCUS_NEXT = auto()
    PREVIOUS_PAGE = auto()
    NEXT_PAGE = auto()
    PAUSE = auto()
    FIRE = auto()
    SWAP = auto()
    LICK = auto()
    PREVIOUS_PAD = auto()
    NEXT_PAD = auto()
    HINT = auto()
    TURN_LEFT = auto()
    TURN_RIGHT = auto()


Rows = Mapping[Hashable, Sequence[Control]]  # Each action, with the controls that give it.


class Bindings:
    def __init__(self, *tables: Rows) -> None:
        """Where two tables bind the same control, the later one wins."""
        self._tables = tables
        self._actions = {
            control: action for rows in tables for action, controls in rows.items() for control in controls
        }

    def extended(self, rows: Rows) -> "Bindings":
        return Bindings(*self._tables, rows)

    def gives(self, action: Hashable) -> bool:
        return any(action in rows for rows in self._tables)

    def action(self, control: Control) -> Hashable:
        """Shift and Ctrl are ignored unless a row asks for them."""
        candidates = [control]
        if isinstance(control, Key):
            candidates += [Key(control.symbol, ctrl=control.ctrl), Key(control.symbol)]
        elif isinstance(control, Click):
            candidates.append(Click(control.button))
        return next((self._actions[each] for each in candidates if each in self._actions), Action.OTHER)


class Unbound(Bindings):
    """Gives each control as its own action, without Shift or Ctrl."""

    def action(self, control: Control) -> Hashable:
        if isinstance(control, Key):
            return Key(control.symbol)
        return Click(control.button) if isinstance(control, Click) else control
