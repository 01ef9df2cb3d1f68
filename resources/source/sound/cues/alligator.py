"""The alligator: a rattling bellow, and a great deal of water."""

from ..instruments import bubble, chime, drum, woodblock
from ..score import phrase
from ..synth import Signal, fade, glide, in_hall, mix, noise, strike, whoosh, wobble
from ..voices import sing
from .cue import Cue


def _bellow(seconds: float, *notes: float) -> Signal:
    formants = [(glide(seconds, 330, 680, 560, 300), 160, 1), (glide(seconds, 900, 1500, 950), 300, 0.5)]
    voice = sing(glide(seconds, *notes), formants) + 0.7 * noise(seconds, 300, 1600)
    return fade(voice * wobble(seconds, 24, 0.75), seconds / 10, seconds / 3)


def _wash(seconds: float, *centers: float) -> Signal:
    spray = strike(noise(seconds, 900, 4200, seed=2), seconds / 3.5, attack=0.03)
    return mix([(0, 1, fade(whoosh(glide(seconds, *centers)), 0.04, seconds / 2)), (0.03, 0.5, spray)])


def _snap() -> Signal:
    return mix([(0, 1, woodblock(420)), (0.012, 0.7, woodblock(630)), (0, 0.7, drum(130))])


def enters() -> Signal:
    layers = [
        (0, 0.35, bubbles()),
        (0.95, 0.7, _wash(0.6, 400, 1300)),
        (1.3, 0.45, _bellow(0.9, 62, 92, 84, 58)),
    ]
    return in_hall(mix([*layers, (2.22, 0.6, _snap())]), 2.6)


def hurt() -> Signal:
    return in_hall(mix([(0, 0.5, _bellow(0.3, 150, 175, 98)), (0.27, 0.4, _snap())]), 0.55)


def beaten() -> Signal:
    """He rolls over, and his crown comes down on him."""
    rolls = [(0.55 + 0.27 * turn, 0.6, _wash(0.45, 1100, 450)) for turn in range(3)]
    crown = phrase(chime, "C7 . C7? C7?", 0.07)
    return in_hall(mix([(0, 0.45, _bellow(1.2, 120, 165, 110, 52)), *rolls, (1.92, 0.5, crown)]), 2.6)


def dives() -> Signal:
    return in_hall(
        mix([(0, 0.7, _wash(0.45, 1100, 300)), (0.15, 0.8, phrase(bubble, "C4 A3 F3", 0.08))]), 0.7
    )


def bubbles() -> Signal:
    return in_hall(phrase(bubble, "F3? . C4? A3 . D4 G3? F4 C4 G4 D4? A4 F4 C5", 0.075), 1.25)


def rises() -> Signal:
    return in_hall(mix([(0, 1, _wash(0.5, 350, 1400)), (0.2, 0.3, _bellow(0.45, 65, 87, 70))]), 0.85)


CUES = {
    "alligator-enters": Cue(enters, -1),
    "alligator-hurt": Cue(hurt, -2),
    "alligator-beaten": Cue(beaten, -1),
    "alligator-dives": Cue(dives, -3),
    "alligator-bubbles": Cue(bubbles, -3),
    "alligator-rises": Cue(rises, -1.5),
}
