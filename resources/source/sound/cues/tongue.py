"""The tongue, and the horn of a new wave."""

from ..instruments import bubble, chime, drum, frog, kalimba, ocarina
from ..score import phrase, pitch
from ..synth import Signal, fade, glide, in_hall, mix, noise, strike, tone, whoosh, wobble
from .cue import Cue


def lick() -> Signal:
    """Wet lips, then a whip that rises for as long as the tongue takes to get there."""
    lips = strike(noise(0.03, 700, 3500), 0.006)
    rubber = fade(tone(glide(0.12, 240, 520, 1250) * wobble(0.12, 55, 0.09), (1, 0.45, 0.2)), 0.012, 0.04)
    air = fade(whoosh(glide(0.12, 1200, 4200)), 0.05, 0.03)
    return mix([(0, 0.6, lips), (0.004, 0.7, rubber), (0, 0.7, air)])


def pluck() -> Signal:
    """A slap, a cork coming out, and the elastic running down."""
    slap = strike(noise(0.07, 500, 3200, seed=3), 0.014, attack=0.001)
    spring = strike(
        tone(glide(0.2, 760, 420, 210) * wobble(0.2, 34, 0.13), (1, 0.35, 0.12)), 0.09, attack=0.01
    )
    return mix(
        [(0, 0.9, slap), (0, 0.35, drum(pitch("C4"))), (0.04, 1, bubble(pitch("C5"))), (0.06, 0.5, spring)]
    )


def slip() -> Signal:
    squeak = fade(tone(glide(0.19, 900, 1500, 1250, 600) * wobble(0.19, 48, 0.05), (1, 0.25)), 0.015, 0.08)
    return mix([(0, 0.7, strike(noise(0.05, 600, 3000, seed=4), 0.01)), (0.01, 0.6, squeak)])


def slurp() -> Signal:
    swallow = strike(tone(glide(0.16, 330, 150, 260), (1, 0.5, 0.2)), 0.07, attack=0.008)
    return mix(
        [(0, 0.5, strike(noise(0.04, 400, 2000), 0.008)), (0, 1, swallow), (0.07, 0.45, bubble(pitch("F4")))]
    )


def earned() -> Signal:
    notes = mix([(0, 1, phrase(bubble, "C5 F5 A5", 0.05)), (0.15, 0.6, kalimba(pitch("C6")))])
    return in_hall(mix([(0.12, 1, notes), (0.27, 0.25, chime(pitch("F7")))]), 0.9)


def none_left() -> Signal:
    return mix([(0, 1, frog(pitch("D3"), 0.09)), (0.11, 0.9, frog(pitch("A2"), 0.13))])


def wave() -> Signal:
    """A conch, over the water coming in."""
    call = mix([(0, 1, ocarina(pitch("C4"), 0.2)), (0.22, 1, ocarina(pitch("F4"), 0.5))])
    return in_hall(mix([(0, 1, call), (0, 0.5, fade(noise(1, 300, 1800), 0.45, 0.5))]), 1.3)


CUES = {
    "lick": Cue(lick, -1),
    "lick-pluck": Cue(pluck),
    "lick-slip": Cue(slip, -3),
    "lick-slurp": Cue(slurp, -2),
    "lick-earned": Cue(earned, -1),
    "lick-none": Cue(none_left, -5),
    "wave": Cue(wave, -1),
}
