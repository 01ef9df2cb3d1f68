"""More instruments, played like those of instruments.py, that give each place's music its own color."""

import numpy as np

from .synth import Signal, fade, glide, noise, ring, strike, times, tone, wobble


def held_pitch(hz: float, seconds: float, vibrato: float, scoop: float = 0) -> Signal:
    """Slides up into place, and its vibrato comes late."""
    slide = 1 - scoop * np.exp(-times(seconds) / 0.04)
    return hz * slide * wobble(seconds, 5, vibrato) ** np.minimum(times(seconds) / 0.5, 1)


def pizzicato(hz: float, _held: float = 0) -> Signal:
    decay = 0.13 * (440 / hz) ** 0.4
    return ring(hz, [(n, 1 / n**1.2, decay / n**0.6) for n in range(1, 8)], attack=0.004)


def clarinet(hz: float, held: float) -> Signal:
    # A pipe closed at one end has mostly odd harmonics. Ending early makes short notes tiptoe.
    seconds = 0.85 * held + 0.02
    reed = tone(held_pitch(hz, seconds, 0.003, 0.015), (1, 0.05, 0.5, 0.07, 0.24, 0.04, 0.08))
    return fade(reed * glide(seconds, 1, 0.7), 0.018, 0.06)


def bassoon(hz: float, held: float) -> Signal:
    seconds = 0.8 * held + 0.02
    reed = tone(held_pitch(hz, seconds, 0.002), (0.7, 0.6, 0.55, 0.4, 0.3, 0.18, 0.1, 0.05))
    return fade(reed * glide(seconds, 1, 0.5), 0.014, 0.06)


def brush(_hz: float = 0, _held: float = 0) -> Signal:
    return strike(noise(0.25, 1200, 5000, seed=4), 0.055, attack=0.008)
