"""Brass, driven strings and heavy percussion, played like the instruments of instruments.py."""

import numpy as np

from .ensemble import held_pitch
from .synth import Signal, fade, glide, mix, noise, ring, strike, times, tone


def horn(hz: float, held: float) -> Signal:
    """Brass grows brighter as it grows louder, so the upper harmonics swell in late."""
    seconds = held + 0.08
    pitch = held_pitch(hz, seconds, 0.003, 0.02)
    blare = glide(seconds, 0.3, 1, 0.7, 0.35) * tone(pitch, (0, 0.25, 0.4, 0.3, 0.2, 0.12, 0.07, 0.04))
    return fade((tone(pitch, (1, 0.45, 0.15)) + blare) * glide(seconds, 0.85, 1, 0.7), 0.04, 0.12)


def trumpet(hz: float, held: float) -> Signal:
    seconds = 0.88 * held + 0.03
    pitch = held_pitch(hz, seconds, 0.005, 0.025)
    tongued = 0.55 + 0.45 * np.exp(-times(seconds) / 0.09)
    blare = tongued * tone(pitch, (0, 0.3, 0.55, 0.5, 0.36, 0.24, 0.14, 0.08))
    return fade((tone(pitch, (0.8, 0.45, 0.15)) + blare) * glide(seconds, 1, 0.7), 0.016, 0.05)


def spiccato(hz: float, _held: float = 0) -> Signal:
    """Bows that bounce off the string."""
    harmonics = [1 / n**1.1 for n in range(1, 11)]
    players = tone(glide(0.24, hz, hz), harmonics) + 0.5 * tone(glide(0.24, 1.006 * hz, hz), harmonics)
    return strike(players + 0.12 * noise(0.24, 1500, 4500), 0.07, attack=0.01)


def taiko(hz: float, _held: float = 0) -> Signal:
    decay = 0.17 * (80 / hz) ** 0.6
    boom = strike(tone(hz * (1 + 0.5 * np.exp(-times(6 * decay) / 0.03)), (1, 0.4, 0.15)), decay, 0.005)
    return mix([(0, 1, boom), (0, 0.5, strike(noise(0.15, 180, 1400, seed=5), 0.03, attack=0.003))])


def snare(_hz: float = 0, _held: float = 0) -> Signal:
    skin = ring(196, [(1, 1, 0.03), (1.7, 0.5, 0.02)])
    return mix([(0, 0.45, skin), (0, 1, strike(noise(0.25, 1200, 6500, seed=6), 0.05))])


def anvil(hz: float, _held: float = 0) -> Signal:
    return ring(hz, [(1, 1, 0.16), (1.51, 0.5, 0.09), (2.76, 0.55, 0.07), (4.1, 0.3, 0.03)], attack=0.001)


def cymbal(_hz: float = 0, _held: float = 0) -> Signal:
    return strike(noise(2, 2800, 8000, seed=7), 0.42, attack=0.005)


def gong(hz: float, _held: float = 0) -> Signal:
    """Its shimmer blooms after the stroke."""
    hum = ring(hz, [(1, 1, 0.9), (1.012, 0.5, 0.8), (2, 0.6, 0.7), (2.97, 0.4, 0.6), (4.23, 0.25, 0.4)], 0.01)
    return mix([(0, 1, hum), (0, 0.5, strike(noise(3, 600, 3000, seed=8), 0.7, attack=0.35))])
