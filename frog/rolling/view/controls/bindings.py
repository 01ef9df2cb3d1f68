"""The controls that a mechanic adds, a row for each action. On its levels they win over the usual ones."""

from enum import Enum, auto

from frog.core.game import Hop
from frog.engine.input.bindings import Action, Click, Rows
from frog.engine.input.defaults import PAD_NUMBERS
from frog.engine.input.keymap import Keymap


class Move(Enum):
    SWAP_OR_LICK = auto()  # A press swaps and a hold licks, since a trackpad has no middle button.
    TURN_ROUND = auto()


def licking(keymap: Keymap) -> Rows:
    return {**keymap.rows(Action.LICK), Move.SWAP_OR_LICK: keymap.on(Click, Action.SWAP)}


def hopping(keymap: Keymap) -> Rows:
    by_number: Rows = {Hop(pad): keys for pad, keys in enumerate(PAD_NUMBERS)}
    return {**by_number, **keymap.rows(Action.PREVIOUS_PAD, Action.NEXT_PAD)}


def turning_round(keymap: Keymap) -> Rows:
    """For a rail with tracks on both sides."""
    return {Move.TURN_ROUND: keymap.controls[Action.PREVIOUS_PAD] + keymap.controls[Action.NEXT_PAD]}
