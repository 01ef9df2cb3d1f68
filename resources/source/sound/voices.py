"""Voices whose mouths move while they sing."""

from collections.abc import Iterable

import numpy as np

from .synth import RATE, Signal, fade, glide, tone, wobble

HIGHEST_OVERTONE = 7000


def sing(pitch: Signal, formants: Iterable[tuple[Signal, float, float]]) -> Signal:
    """A buzz heard through resonances. Each formant is (center curve, width, gain)."""
    resonances = list(formants)
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    voice = 0.2 * tone(pitch)
    for number in range(1, int(HIGHEST_OVERTONE / pitch.max()) + 1):
        overtone = np.sin(number * phase + 0.4 * (number - 1) ** 2) / number**0.5
        for center, width, gain in resonances:
            voice += gain * overtone / (1 + ((number * pitch - center) / width) ** 2)
    return voice


def miaow(pitch: Signal) -> Signal:
    """The mouth starts shut, spreads to "ee", opens to "ah" and rounds to "oo"."""
    seconds = len(pitch) / RATE
    jaw = glide(seconds, 450, 650, 1050, 1400, 1400, 1100, 750, 550)
    tongue = glide(seconds, 2300, 3100, 2900, 2400, 2000, 1600, 1250, 1000)
    nose = glide(seconds, 3700, 4300, 4100, 3700, 3200)
    opening = glide(seconds, 0.05, 0.7, 1, 1, 0.9, 0.6, 0.25, 0.08)
    throat = pitch * wobble(seconds, 7, 0.012) * wobble(seconds, 29, 0.005)
    voice = sing(throat, [(jaw, 280, 1)]) + opening * sing(throat, [(tongue, 350, 1.1), (nose, 400, 0.35)])
    return fade(voice * glide(seconds, 0.45, 0.9, 1, 0.85, 0.5), seconds / 14, seconds / 5)


def cat(hz: float, held: float) -> Signal:
    """A meow that dwells on its note long enough to be in tune."""
    return miaow(hz * glide(held, 0.8, 0.98, 1, 1, 1, 0.97, 0.78))
