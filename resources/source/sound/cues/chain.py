"""Shooting, and what the balls do."""

import numpy as np

from ..instruments import bubble, chime, drum, marble, marimba, woodblock
from ..score import phrase, pitch
from ..synth import Signal, fade, glide, mix, noise, reverb, strike, tone, whoosh, wobble
from .cue import Cue


def spit() -> Signal:
    lips = strike(noise(0.03, 400, 2500), 0.007)
    mouth = strike(tone(glide(0.15, 260, 620, 520, 380), (1, 0.3, 0.1)), 0.055, attack=0.006)
    air = strike(whoosh(glide(0.18, 2600, 1100)), 0.06, attack=0.02)
    return mix([(0, 0.5, lips), (0.002, 1, mouth), (0.01, 0.45, air)])


def land() -> Signal:
    # The second, softer click is the ball settling against its other neighbor.
    return mix(
        [(0, 0.8, marble(pitch("C7"))), (0, 0.6, woodblock(pitch("F5"))), (0.04, 0.5, marble(pitch("A6")))]
    )


def tick() -> Signal:
    return mix([(0, 1, woodblock(pitch("F4"))), (0.07, 0.4, woodblock(pitch("C5")))])


def pop() -> Signal:
    """A bubble for each ball, over a thump. It rings on F, so that combo steps climb F, G, A."""
    return reverb(
        mix(
            [
                (0, 0.4, strike(noise(0.04, 900, 4000), 0.007, attack=0.001)),
                (0, 0.5, drum(pitch("F3"))),
                (0, 1, phrase(bubble, "F5 C6 F6", 0.042)),
                (0.012, 0.3, marimba(pitch("F5"))),
                (0.09, 0.1, chime(pitch("F7"))),
            ]
        ),
        0.14,
        0.5,
    )


def clack() -> Signal:
    # The knock travels on down the chain.
    marbles = phrase(marble, "F6 A6 G6? C7?", 0.028)
    return mix([(0, 0.8, marbles), (0.003, 0.7, woodblock(pitch("C5"))), (0.012, 0.6, drum(pitch("F3")))])


def miss() -> Signal:
    plop = strike(tone(glide(0.16, 560, 330, 480, 700), (1, 0.25)), 0.06, attack=0.006)
    splash = strike(noise(0.16, 1200, 3500), 0.04, attack=0.01)
    return reverb(mix([(0, 1, plop), (0.01, 0.1, splash), (0.11, 0.22, bubble(pitch("D5")))]), 0.12, 0.35)


def heart_thump(hz: float) -> Signal:
    # Laptop speakers play little under 300 Hz, so the overtones carry the beat.
    return strike(
        tone(glide(0.16, 1.3 * hz, hz, 0.94 * hz), (0.8, 0.8, 0.8, 0.55, 0.3, 0.12)), 0.04, attack=0.008
    )


def warning() -> Signal:
    return mix([(0, 1, heart_thump(pitch("D3"))), (0.13, 0.85, heart_thump(pitch("F3")))])


def swap() -> Signal:
    air = fade(whoosh(glide(0.12, 900, 2000)), 0.05, 0.06)
    return mix([(0, 1, phrase(bubble, "A5 D5", 0.065)), (0, 0.25, air)])


def roll() -> Signal:
    """A rumble under clicks that thin out as the chain slows."""
    random = np.random.default_rng(3)
    rumble = noise(1.6, 180, 650) * wobble(1.6, 13, 0.35) + 0.3 * whoosh(glide(1.6, 1500, 1300, 700))
    starts = 1.45 * np.linspace(0.1, 1, 44) ** 1.5 + random.uniform(0, 0.02, 44)
    clicks = mix(
        (start, random.uniform(0.4, 1) * (1 - start / 2.2), marble(random.uniform(1200, 2300)))
        for start in starts
    )
    return mix([(0, 0.7, fade(rumble, 0.12, 0.8)), (0, 0.7, clicks)])


def gulp() -> Signal:
    return fade(
        tone(glide(0.12, 480, 220, 260, 440), (1, 0.6, 0.25)) * glide(0.12, 1, 0.35, 0.8, 0.5), 0.008, 0.03
    )


CUES = {
    "spit": Cue(spit, -2),
    "land": Cue(land, -4),
    "tick": Cue(tick, -9),
    "pop": Cue(pop, 1),
    "clack": Cue(clack, -2),
    "miss": Cue(miss, -2),
    "warning": Cue(warning, -2),
    "swap": Cue(swap, -2),
    "roll": Cue(roll, -2),
    "gulp": Cue(gulp, -3),
}
