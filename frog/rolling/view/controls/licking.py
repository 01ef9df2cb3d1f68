"""The lick, by a button of its own or by holding the one that swaps."""

from collections.abc import Hashable, Sequence

from frog.core.game import Command, Lick, Swap
from frog.core.geometry import Point
from frog.engine.input.bindings import Action, Rows
from frog.engine.input.controls import AddOn
from frog.engine.input.keymap import Keymap
from frog.rolling.view.controls.bindings import Move, licking

_HOLD_SECONDS = 0.3
_CHANGE_THE_BALL = Action.CLICK, Action.FIRE, Action.SWAP, Action.LICK


class Licking(AddOn):
    def __init__(self) -> None:
        self._held_for: float | None = None

    def rows(self, keymap: Keymap) -> Rows:
        return licking(keymap)

    def action_down(self, action: Hashable, pointer: Point | None) -> Sequence[Command] | None:
        if action is Move.SWAP_OR_LICK:
            self._held_for = 0
            return [Swap()]
        if action in _CHANGE_THE_BALL:  # The swap was meant, and it is too late to take it back.
            self.reset()
        return [Lick()] if action is Action.LICK else None

    def action_up(self, action: Hashable) -> None:
        if action is Move.SWAP_OR_LICK:
            self.reset()

    def reset(self) -> None:
        self._held_for = None

    def take(self, seconds: float) -> Sequence[Command]:
        if self._held_for is None:
            return ()
        self._held_for += seconds
        if self._held_for < _HOLD_SECONDS:
            return ()
        self.reset()
        return Swap(), Lick()
