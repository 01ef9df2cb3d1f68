"""Each instrument plays one note, given its frequency and how long it is held.

Struck instruments ring out whatever the length, and unpitched ones ignore the frequency too.
"""

from collections.abc import Callable

import numpy as np

from .synth import Signal, fade, glide, mix, noise, ring, strike, times, tone, wobble

Instrument = Callable[[float, float], Signal]


def marimba(hz: float, _held: float = 0) -> Signal:
    # Bars are carved so that their overtones lie at 4 and 10 times the note. Low bars ring longer.
    decay = 0.24 * (440 / hz) ** 0.5
    bar = ring(hz, [(1, 1, decay), (2, 0.06, decay / 2), (4, 0.3, decay / 4), (10, 0.05, decay / 14)])
    mallet = strike(noise(0.03, 500, 2500), 0.005, attack=0.001)
    return mix([(0, 1, bar), (0, 0.15, mallet)])


def kalimba(hz: float, _held: float = 0) -> Signal:
    decay = 0.36 * (440 / hz) ** 0.5
    return ring(hz, [(1, 1, decay), (2, 0.14, decay / 2), (3, 0.06, decay / 3), (6.27, 0.14, 0.02)])


def chime(hz: float, _held: float = 0) -> Signal:
    # Two modes a hair apart beat slowly, which is the shimmer of glass.
    return ring(hz, [(0.999, 0.5, 0.2), (1.001, 0.5, 0.16), (2, 0.12, 0.1), (2.76, 0.1, 0.04)])


def ukulele(hz: float, held: float) -> Signal:
    # Plucking at a fifth of the string sets each harmonic's strength.
    modes = [(n, float(np.sin(n * np.pi / 5)) / n**1.4, 0.4 / n**0.7) for n in range(1, 10)]
    string = ring(hz, modes, attack=0.004)
    return fade(string[: len(times(held + 0.09))], 0.001, 0.09)


def electric_piano(hz: float, held: float) -> Signal:
    seconds = held + 0.2
    phase = 2 * np.pi * hz * times(seconds)
    bark = 0.25 + 0.8 * np.exp(-times(seconds) / 0.25)
    tine = np.sin(phase + bark * np.sin(phase)) * wobble(seconds, 4.5, 0.12)
    return strike(tine, 1.4, attack=0.012)


def ocarina(hz: float, held: float) -> Signal:
    seconds = held + 0.06
    scoop = 1 - 0.02 * np.exp(-times(seconds) / 0.025)
    vibrato = wobble(seconds, 5.2, 0.006) ** np.minimum(times(seconds) / 0.5, 1)
    voice = tone(hz * scoop * vibrato, (1, 0.14, 0.09, 0.02)) + 0.035 * noise(seconds, hz, 3 * hz)
    return fade(voice * glide(seconds, 1, 0.7), 0.035, 0.09)


def bass(hz: float, held: float) -> Signal:
    # Small speakers play only the overtones, from which the ear infers the note.
    modes = [(1, 1, 0.5), (2, 0.65, 0.35), (3, 0.35, 0.22), (4, 0.2, 0.14), (5, 0.1, 0.1), (6, 0.06, 0.07)]
    return fade(ring(hz, modes)[: len(times(held + 0.03))], 0.008, 0.07)


def bubble(hz: float, _held: float = 0) -> Signal:
    """A drop of water: its pitch rises into the note."""
    return strike(tone(hz * (1 - 0.5 * np.exp(-times(0.16) / 0.014)), (1, 0.08)), 0.035, attack=0.004)


def marble(hz: float, _held: float = 0) -> Signal:
    return ring(hz, [(1, 1, 0.014), (1.58, 0.5, 0.009), (2.31, 0.25, 0.005)], attack=0.0008)


def woodblock(hz: float, _held: float = 0) -> Signal:
    return ring(hz, [(1, 1, 0.028), (2.57, 0.3, 0.011), (4.2, 0.1, 0.005)], attack=0.0012)


def drum(hz: float, _held: float = 0) -> Signal:
    """A hand drum: its skin is tighter, and so higher, just after the hit."""
    return strike(tone(hz * (1 + 0.7 * np.exp(-times(0.3) / 0.018)), (1, 0.3, 0.1)), 0.06, attack=0.004)


def shaker(_hz: float = 0, _held: float = 0) -> Signal:
    return strike(noise(0.12, 4000, 7500), 0.025, attack=0.014)


def frog(hz: float, held: float) -> Signal:
    """A rattle of pulses through a throat that resonates near 700 and 1,700 Hz."""
    overtones = hz * np.arange(1, 25)
    throat = np.exp(-(((overtones - 700) / 350) ** 2)) + 0.35 * np.exp(-(((overtones - 1700) / 400) ** 2))
    voice = tone(glide(held, 0.88 * hz, hz, 1.06 * hz), throat / throat.sum())
    return fade(voice * (wobble(held, 42, 0.9) / 1.9) ** 2, 0.01, held / 3)
