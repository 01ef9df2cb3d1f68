"""Buttons, and the frog on the title screen."""

from ..instruments import bubble, frog, woodblock
from ..score import pitch
from ..synth import Signal, mix, reverb
from .cue import Cue


def hover() -> Signal:
    return mix([(0, 1, woodblock(pitch("C6"))), (0, 0.4, bubble(pitch("C6")))])


def press() -> Signal:
    return mix(
        [
            (0, 0.8, woodblock(pitch("C5"))),
            (0.045, 1, bubble(pitch("F5"))),
            (0.05, 0.5, woodblock(pitch("F5"))),
        ]
    )


def croak() -> Signal:
    return reverb(mix([(0, 0.9, frog(pitch("C3"), 0.17)), (0.2, 1, frog(pitch("F3"), 0.13))]), 0.15, 0.4)


CUES = {"hover": Cue(hover, -10), "press": Cue(press, -2), "croak": Cue(croak, -2)}
