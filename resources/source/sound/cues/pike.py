"""The pike: a hiss and a gargle, and ice that cracks, sings and tinkles."""

from ..instruments import bubble, chime, drum, marble
from ..score import phrase
from ..synth import Signal, fade, glide, in_hall, mix, noise, strike, tone, whoosh, wobble
from ..voices import sing
from .cue import Cue


def _gargle(seconds: float, *notes: float) -> Signal:
    formants = [(glide(seconds, 600, 950, 500), 200, 1), (glide(seconds, 2300, 1900, 1300), 350, 0.7)]
    voice = sing(glide(seconds, *notes) * wobble(seconds, 17, 0.09), formants) * wobble(seconds, 17, 0.6)
    return fade(voice + 0.5 * noise(seconds, 2200, 5000), seconds / 10, seconds / 3)


def _splash() -> Signal:
    return mix([(0, 1, strike(noise(0.4, 600, 3800, seed=3), 0.1, attack=0.015)), (0, 0.6, bubble(260))])


def crack() -> Signal:
    """A crack in a frozen lake rings downward, since its high notes arrive first."""
    zing = strike(tone(glide(0.25, 3000, 900, 480, 330)), 0.08)
    snap = strike(noise(0.1, 1200, 5000) * wobble(0.1, 70, 0.9), 0.03)
    return in_hall(mix([(0, 0.7, zing), (0, 0.7, snap)]), 0.4)


def shatter() -> Signal:
    pieces = phrase(marble, "A6 D7 F6 C7? G6 . D7? A6?", 0.035)
    return in_hall(mix([(0, 1, crack()), (0.03, 0.5, pieces), (0.1, 0.45, _splash())]), 0.65)


def breach() -> Signal:
    return in_hall(
        mix([(0, 0.7, drum(100)), (0, 1, shatter()), (0.1, 0.25, _gargle(0.4, 190, 290, 240))]), 0.8
    )


def gulps() -> Signal:
    return in_hall(mix([(0, 0.7, _splash()), (0.14, 1, phrase(bubble, "F3 C4", 0.14))]), 0.6)


def dives() -> Signal:
    return in_hall(mix([(0, 0.4, _splash()), (0.02, 1, phrase(bubble, "A4 D4?", 0.07))]), 0.45)


def freeze() -> Signal:
    frost = fade(whoosh(glide(0.25, 2200, 4500)), 0.15, 0.05)
    return in_hall(mix([(0, 0.3, frost), (0.05, 1, phrase(chime, "D6? A6? D7", 0.06))]), 0.65)


def enters() -> Signal:
    leap = [(0.24, 1, _splash()), (0.45, 0.4, _gargle(0.8, 175, 310, 330, 220)), (1.39, 1, _splash())]
    return in_hall(mix([*leap, (1.9, 0.5, freeze())]), 2.6)


def hurt() -> Signal:
    return in_hall(_gargle(0.26, 390, 470, 260), 0.45)


def beaten() -> Signal:
    layers = [(0, 0.8, shatter()), (0.1, 0.35, _gargle(0.85, 260, 440, 590, 660)), (0.85, 0.6, freeze())]
    return in_hall(
        mix([*layers, (1.32, 0.9, drum(98)), (1.33, 0.5, phrase(chime, "F5+C6 A6 F6+C7", 0.1))]), 2.3
    )


CUES = {
    "pike-enters": Cue(enters, -1),
    "pike-hurt": Cue(hurt, -2),
    "pike-beaten": Cue(beaten, -1),
    "pike-crack": Cue(crack, -2),
    "pike-shatter": Cue(shatter, -1.5),
    "pike-breach": Cue(breach, -1),
    "pike-gulps": Cue(gulps, -1.5),
    "pike-dives": Cue(dives, -4),
    "pike-freeze": Cue(freeze, -5),
}
