"""The controls that a mechanic adds, a row for each action. On its levels they win over the usual ones."""

from enum import Enum, auto

from pyglet.window import key, mouse

from frog.core.game import Hop
from frog.engine.input.bindings import Click, Key, Pad, Rows


class Move(Enum):
    LICK = auto()
    SWAP_OR_LICK = auto()  # A press swaps and a hold licks, since a trackpad has no middle button.
    PREVIOUS_PAD = auto()
    NEXT_PAD = auto()
    TURN_ROUND = auto()


LICKING: Rows = {
    Move.LICK: [Click(mouse.MIDDLE), Key(key.UP), Key(key.W), Pad("y"), Pad("up")],
    Move.SWAP_OR_LICK: [Click(mouse.RIGHT)],
}

HOPPING: Rows = {
    Hop(0): [Key(key._1), Key(key.NUM_1)],
    Hop(1): [Key(key._2), Key(key.NUM_2)],
    Hop(2): [Key(key._3), Key(key.NUM_3)],
    Hop(3): [Key(key._4), Key(key.NUM_4)],
    Hop(4): [Key(key._5), Key(key.NUM_5)],
    Move.PREVIOUS_PAD: [Key(key.Q), Pad("leftshoulder")],
    Move.NEXT_PAD: [Key(key.E), Pad("rightshoulder")],
}

# For a rail with tracks on both sides.
TURNING_ROUND: Rows = {Move.TURN_ROUND: [Key(key.Q), Key(key.E), Pad("leftshoulder"), Pad("rightshoulder")]}
