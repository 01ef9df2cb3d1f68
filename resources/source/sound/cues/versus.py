"""Versus: the start of a round, and the stones."""

from ..instruments import chime, drum, marimba, ukulele, woodblock
from ..score import phrase, pitch
from ..synth import Signal, fade, glide, in_hall, mix, whoosh
from .cue import Cue
from .specials import stone_crack, stone_thud


def go() -> Signal:
    """It resolves the countdown's C."""
    chord = phrase(marimba, "F5+A5+C6+F6", 0.3)
    return in_hall(
        mix([(0, 0.5, drum(pitch("F3"))), (0, 1, chord), (0, 0.4, phrase(ukulele, "F4+A4+C5", 0.4))]), 0.8
    )


def sent() -> Signal:
    """A catapult's knock, and the air. It is played higher for more stones."""
    air = fade(whoosh(glide(0.5, 500, 1900, 800)), 0.15, 0.25)
    return mix([(0, 0.6, drum(pitch("C3"))), (0, 0.4, woodblock(pitch("F4"))), (0.03, 1, air)])


def blocked() -> Signal:
    return in_hall(mix([(0, 1, stone_crack()), (0.03, 0.45, phrase(chime, "C6 F6", 0.07))]), 0.7)


def arrived() -> Signal:
    """It starts late, as the first stone drops from the tray."""
    return mix([(0.15, 1, stone_thud()), (0.26, 0.6, stone_thud()), (0.15, 0.5, drum(pitch("D3")))])


CUES = {
    "go": Cue(go, -1),
    "stones-sent": Cue(sent, -2),
    "stones-blocked": Cue(blocked, -1.5),
    "stones-in": Cue(arrived, -1),
}
