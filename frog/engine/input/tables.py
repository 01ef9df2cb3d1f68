"""Which of a player's controls count where."""

from frog.engine.input.bindings import Action, Bindings, Pad, Rows
from frog.engine.input.defaults import ESCAPE, MENUS
from frog.engine.input.keymap import Keymap


def playing(keymap: Keymap) -> Rows:
    rows = keymap.rows(Action.FIRE, Action.TURN_LEFT, Action.TURN_RIGHT, Action.PAUSE)
    return {**rows, Action.BACK: [ESCAPE]}


def swapping(keymap: Keymap) -> Rows:
    """For a mode with a spare ball."""
    return keymap.rows(Action.SWAP)


def paused(keymap: Keymap) -> Bindings:
    """What pauses also resumes, unless the menu has a use for it. It can spare Start."""
    resuming = keymap.rows(Action.PAUSE)
    start = [control for control in resuming[Action.PAUSE] if control == Pad("start")]
    return Bindings(resuming, MENUS, {Action.PAUSE: start})
