"""The idol: grinding stone, a gong, and a chant from deep in a hollow head."""

from ..instruments import chime, drum, marble, woodblock
from ..score import phrase, pitch
from ..synth import Signal, fade, glide, in_hall, mix, noise, ring, strike, tone, whoosh, wobble
from ..voices import sing
from .cue import Cue


def _chant(seconds: float, *notes: float) -> Signal:
    """From "oh" to "ah" and back, in two throats a fifth apart."""
    formants = [(glide(seconds, 380, 720, 420), 130, 1), (glide(seconds, 780, 1150, 820), 170, 0.6)]
    hz = glide(seconds, *notes) * wobble(seconds, 5, 0.008)
    return fade(sing(hz, formants) + 0.5 * sing(1.5 * hz, formants), seconds / 8, seconds / 3)


def _rubble(seconds: float) -> Signal:
    grit = strike(noise(seconds, 250, 2200) * wobble(seconds, 27, 0.7), seconds / 3, attack=0.004)
    return mix(
        [(0, 1, grit), (0, 0.7, drum(110)), (0.03, 0.5, phrase(woodblock, "C4 G4? D4 . A4? F4?", 0.045))]
    )


def _gong(hz: float) -> Signal:
    return ring(
        hz, [(1, 1, 0.4), (1.48, 0.6, 0.35), (2.03, 0.6, 0.3), (2.71, 0.4, 0.25), (4.1, 0.2, 0.15)], 0.008
    )


def enters() -> Signal:
    fall = fade(whoosh(glide(0.6, 1500, 400)), 0.4, 0.03)
    layers = [(0, 0.3, fall), (0.6, 0.75, _rubble(0.6)), (1, 0.4, _chant(1.1, 78, 87, 87, 82))]
    return in_hall(mix([*layers, (1.68, 0.3, _gong(pitch("F3")))]), 2.6)


def hurt() -> Signal:
    return in_hall(mix([(0, 0.6, _rubble(0.2)), (0.02, 0.5, _chant(0.3, 130, 117, 87))]), 0.5)


def beaten() -> Signal:
    groan = _chant(1, 87, 117, 147, 175) * wobble(1, 13, 0.5)
    gold = phrase(chime, "F5 A5 C6 F6 A6 F6+C7", 0.09)
    return in_hall(mix([(0, 0.4, groan), (0.96, 1, _rubble(0.8)), (1.2, 0.5, gold)]), 2.5)


def totem() -> Signal:
    return in_hall(mix([(0, 1, _rubble(0.35)), (0.02, 0.45, phrase(chime, "C6 F5", 0.07))]), 0.65)


def shield_down() -> Signal:
    drain = fade(tone(glide(0.6, 700, 520, 130) * wobble(0.6, 18, 0.04), (1, 0.4, 0.2)), 0.01, 0.3)
    return in_hall(mix([(0, 0.6, drain), (0, 0.8, phrase(marble, "C7 A6 F6 G6 D6 C6", 0.04))]), 0.85)


def shield_flickers() -> Signal:
    hum = tone(glide(1.2, 175, 262), (1, 0.5, 0.4, 0.2)) * (wobble(1.2, 7, 1) / 2) ** 2
    return in_hall(fade(hum, 0.3, 0.2), 1.4)


def shield_up() -> Signal:
    swell = fade(tone(glide(0.25, 175, 700), (1, 0.4, 0.2)), 0.1, 0.04)
    return in_hall(mix([(0, 0.5, swell), (0.18, 0.7, _gong(pitch("F3")))]), 1.1)


CUES = {
    "idol-enters": Cue(enters, -1),
    "idol-hurt": Cue(hurt, -2),
    "idol-beaten": Cue(beaten, -1),
    "idol-totem": Cue(totem, -1.5),
    "idol-shield-down": Cue(shield_down),
    "idol-shield-flickers": Cue(shield_flickers, -4),
    "idol-shield-up": Cue(shield_up, -1),
}
