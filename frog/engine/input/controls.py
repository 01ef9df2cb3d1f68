"""Turns a player's actions into a game's commands."""

from collections.abc import Hashable, Sequence

from frog.core.game import Command, Fire, Swap
from frog.core.geometry import Point, Rgb
from frog.engine.input.bindings import Action, Bindings, Rows
from frog.engine.input.keymap import Keymap, Table
from frog.engine.input.tables import playing
from frog.engine.render.canvas import Canvas
from frog.engine.ui.style import WHITE

_COMMANDS: dict[Hashable, Command] = {Action.CLICK: Fire(), Action.FIRE: Fire(), Action.SWAP: Swap()}


class AddOn:
    """One mechanic's actions, on top of a mode's controls. A `pointer` is None unless the mouse is in use."""

    def rows(self, keymap: Keymap) -> Rows:
        return {}

    def claims_click(self, pointer: Point) -> bool:
        """Whether a left click there is for it, whatever that button is bound to."""
        return False

    def action_down(self, action: Hashable, pointer: Point | None) -> Sequence[Command] | None:
        """The commands for a press, in place of the usual ones. None leaves it alone."""
        return None

    def action_up(self, action: Hashable) -> None: ...

    def reset(self) -> None: ...

    def take(self, seconds: float) -> Sequence[Command]:
        """The commands that come of holding something down."""
        return ()

    def draw_reticle(self, canvas: Canvas, pointer: Point) -> bool:
        """Whether it has drawn one in place of the usual one."""
        return False


class Controls:
    """Enough for a mode without aiming, where each press is one command."""

    has_reticle = False

    def __init__(self, *extra: Table, add_ons: Sequence[AddOn] = ()) -> None:
        self.stick_speed = 1.0  # Of the fastest.
        self.is_assisted = False  # Whether a stick's or a key's aim is drawn toward the nearest ball.
        self.tint: Rgb = WHITE  # Of the reticle.
        self._tables = playing, *extra, *(add_on.rows for add_on in add_ons)
        self._add_ons = add_ons
        self._pointer: Point | None = None
        self._commands: list[Command] = []

    @property
    def claims_click(self) -> bool:
        """Whether the mouse is on something that a left click is for, whatever that button is bound to."""
        pointer = self._pointer
        return pointer is not None and any(add_on.claims_click(pointer) for add_on in self._add_ons)

    def bindings(self, keymap: Keymap) -> Bindings:
        return Bindings(*(table(keymap) for table in self._tables))

    def point(self, x: float, y: float) -> None:
        """The mouse has moved."""

    def tilt(self, x: float, y: float) -> None:
        """A stick has moved, or been let go. Each way runs from -1 to 1, and y is down."""

    def action_down(self, action: Hashable) -> None:
        offers = [add_on.action_down(action, self._pointer) for add_on in self._add_ons]
        usual = [_COMMANDS[action]] if action in _COMMANDS else []
        self._commands += next((offer for offer in offers if offer is not None), usual)

    def action_up(self, action: Hashable) -> None:
        for add_on in self._add_ons:
            add_on.action_up(action)

    def reset(self) -> None:
        """Forget all input, as when a dialog takes over."""
        self._commands, self._pointer = [], None
        for add_on in self._add_ons:
            add_on.reset()

    def take(self, seconds: float) -> list[Command]:
        """The commands for a frame of this length."""
        commands, self._commands = self._commands, []
        for add_on in self._add_ons:
            commands += add_on.take(seconds)
        return commands

    def draw(self, canvas: Canvas) -> None:
        """The reticle, if there is one."""
