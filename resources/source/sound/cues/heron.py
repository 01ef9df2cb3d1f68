"""The heron: a hoarse, indignant squawk, and heavy wings."""

from ..instruments import bubble
from ..score import phrase
from ..synth import RATE, Signal, fade, glide, in_hall, mix, noise, strike, tone, whoosh, wobble
from ..voices import sing
from .cue import Cue


def _squawk(pitch: Signal) -> Signal:
    seconds = len(pitch) / RATE
    throat = [(glide(seconds, 700, 1150, 1050, 700), 260, 1), (glide(seconds, 1700, 2300, 1900), 380, 0.6)]
    voice = sing(pitch * wobble(seconds, 63, 0.04), throat) * wobble(seconds, 48, 0.55)
    return fade(voice / abs(voice).max() + 0.12 * noise(seconds, 1200, 3200), 0.015, seconds / 3)


def _wings(beats: int, pause: float) -> Signal:
    return mix(
        (beat * pause, 1, fade(whoosh(glide(0.2, 650, 300), beat), 0.06, 0.12)) for beat in range(beats)
    )


def enters() -> Signal:
    calls = [
        (1.55, 0.7, _squawk(glide(0.16, 330, 440, 400))),
        (1.78, 1, _squawk(glide(0.4, 350, 470, 440, 300))),
    ]
    return in_hall(mix([(0, 0.9, _wings(5, 0.32)), *calls]), 2.5)


def hurt() -> Signal:
    return in_hall(_squawk(glide(0.2, 480, 700, 520)), 0.35)


def flaps() -> Signal:
    return _wings(5, 0.27)


def beaten() -> Signal:
    """A last squawk, a whistle down, and a splash."""
    fall = fade(tone(glide(0.6, 1500, 1150, 500), (1, 0.1)), 0.05, 0.1)
    splash = strike(noise(0.6, 500, 3500), 0.16, attack=0.01)
    layers = (0, 1, _squawk(glide(0.45, 520, 800, 700, 330))), (0.4, 0.25, fall), (1, 1, splash)
    return in_hall(mix([*layers, (1.15, 0.35, phrase(bubble, "C5 A4 F4", 0.14))]), 1.9)


CUES = {
    "heron-enters": Cue(enters, -1),
    "heron-hurt": Cue(hurt, -3),
    "heron-flaps": Cue(flaps, -6),
    "heron-beaten": Cue(beaten),
}
