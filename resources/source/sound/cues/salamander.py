"""The salamander: a low, rattling growl, and fire that catches, crackles and sputters."""

from ..instruments import bubble, chime, drum, woodblock
from ..score import phrase, pitch
from ..synth import Signal, fade, glide, in_hall, mix, noise, strike, tone, whoosh, wobble
from ..voices import sing
from .cue import Cue


def _growl(seconds: float, *hz: float) -> Signal:
    mouth = [(glide(seconds, 420, 820, 760, 380), 180, 1), (glide(seconds, 1000, 1450, 900), 260, 0.6)]
    voice = sing(glide(seconds, *hz) * wobble(seconds, 23, 0.04), mouth)
    breath = noise(seconds, 900, 3200)
    return fade((voice / voice.max() + 0.25 * breath) * wobble(seconds, 34, 0.45), 0.03, seconds / 2.5)


def _catching(seconds: float) -> Signal:
    thump = strike(tone(glide(0.3, 170, 80), (1, 0.5, 0.25)), 0.09, 0.02)
    return mix([(0, 1, fade(whoosh(glide(seconds, 300, 1500, 800)), 0.06, 0.7 * seconds)), (0, 0.4, thump)])


def _boom() -> Signal:
    low = strike(tone(glide(0.7, 160, 70, 55), (1, 0.6, 0.4, 0.2)), 0.2, 0.008)
    return mix([(0, 0.6, low), (0, 1, strike(noise(0.7, 140, 1100), 0.18, 0.008))])


def enters() -> Signal:
    """Timed to the ground's cracking, its leap, and its roar."""
    rumble = fade(noise(0.7, 70, 320) * wobble(0.7, 14, 0.5), 0.4, 0.1)
    roar = _growl(1, 85, 135, 125, 75)
    return in_hall(
        mix([(0, 0.7, rumble), (0.6, 0.8, _boom()), (1.3, 0.7, _catching(0.6)), (1.36, 1, roar)]), 2.7
    )


def hurt() -> Signal:
    steam = strike(noise(0.35, 2500, 6000), 0.1, 0.02)
    return in_hall(mix([(0, 1, _growl(0.28, 190, 240, 120)), (0.03, 0.25, steam)]), 0.5)


def gutters() -> Signal:
    """Puffs that grow weaker and further apart."""
    starts = 0, 0.11, 0.25, 0.43, 0.66, 0.95
    puffs = [strike(whoosh(glide(0.16, 1300 - 140 * n, 500 - 40 * n), n), 0.045, 0.012) for n in range(6)]
    return in_hall(mix((start, 0.88**n, puffs[n]) for n, start in enumerate(starts)), 1.25)


def flares() -> Signal:
    return in_hall(mix([(0, 1, _catching(0.55)), (0.06, 0.2, phrase(chime, "D5+A5 D6", 0.08))]), 0.8)


def dashes() -> Signal:
    return in_hall(phrase(woodblock, "D4 A4? D4 A4? D4? A4?", 0.07), 0.55)


def beaten() -> Signal:
    """A howl over a note for each color, the burst, and the newt's gulp."""
    notes = "F5", "G5", "A5", "C6", "D6", "F6", "G6", "A6"
    colors = mix((1.3 * (n / 8) ** 0.7, 1, chime(pitch(note))) for n, note in enumerate(notes))
    burst = mix([(0, 1, _boom()), (0, 0.5, drum(pitch("F3"))), (0.03, 0.3, phrase(chime, "F6+A6+C7", 0.1))])
    gulp = phrase(bubble, "C6 . G5 C6 F6", 0.08)
    layers = (
        (0, 0.8, _growl(1.25, 150, 110, 170, 330)),
        (0, 0.22, colors),
        (1.32, 0.9, burst),
        (1.95, 0.4, gulp),
    )
    return in_hall(mix(layers), 2.7)


CUES = {
    "salamander-enters": Cue(enters, -0.5),
    "salamander-hurt": Cue(hurt, -2),
    "salamander-beaten": Cue(beaten, -0.5),
    "salamander-gutters": Cue(gutters, -6),
    "salamander-flares": Cue(flares, -2),
    "salamander-dashes": Cue(dashes, -8),
}
