"""Challenge: its marked balls, its goals and its last seconds."""

from ..instruments import chime, kalimba, marimba, ukulele, woodblock
from ..score import phrase, pitch
from ..synth import Signal, fade, glide, in_hall, mix, whoosh
from .cue import Cue


def marked() -> Signal:
    """A call of two notes, twice."""
    return in_hall(phrase(kalimba, "C6 F6 . C6? F6?", 0.07), 0.7)


def mark_faded() -> Signal:
    return in_hall(phrase(marimba, "A4 F4? D4?", 0.09), 0.6)


def multiplier() -> Signal:
    """It is played higher for each step."""
    sweep = fade(whoosh(glide(0.2, 900, 3000)), 0.12, 0.06)
    rise = phrase(marimba, "F4 A4 C5 F5+A5", 0.05)
    return in_hall(mix([(0, 0.35, sweep), (0, 1, rise), (0.15, 0.5, phrase(chime, "F6+C6", 0.2))]), 0.85)


def countdown() -> Signal:
    return in_hall(mix([(0, 0.4, woodblock(pitch("C5"))), (0.004, 1, marimba(pitch("C5")))]), 0.4)


def ace() -> Signal:
    call = phrase(marimba, "C5 F5 A5 C6 . A5 C6+F6", 0.08)
    chord, shimmer = phrase(ukulele, "F4+A4+C5", 0.6), phrase(chime, "F6 A6 C7 F7?", 0.07)
    return in_hall(mix([(0, 1, call), (0.48, 0.45, chord), (0.5, 0.4, shimmer)]), 1.5)


CUES = {
    "marked": Cue(marked, -1),
    "mark-faded": Cue(mark_faded, -3),
    "multiplier": Cue(multiplier),
    "countdown": Cue(countdown, -2),
    "ace": Cue(ace),
}
