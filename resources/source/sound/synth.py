"""Oscillators, envelopes, filters and a room. Times are in seconds and frequencies in Hz."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

Signal = NDArray[np.float64]

# Higher than the files' rates, so that mastering filters out what they can't hold.
RATE = 48_000


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def times(seconds: float) -> Signal:
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def decibels(db: float) -> float:
    return float(10 ** (db / 20))


def glide(seconds: float, *values: float) -> Signal:
    """Passes through evenly spaced positive values by equal ratios, which is how pitch is heard."""
    stops = np.linspace(0, seconds, len(values))
    return np.exp(np.interp(times(seconds), stops, np.log(values)))


def wobble(seconds: float, hz: float, depth: float) -> Signal:
    """A factor around 1: vibrato on a pitch, tremolo on a signal."""
    return 1 + depth * np.sin(2 * np.pi * hz * times(seconds))


def tone(pitch: Signal, harmonics: Iterable[float] = (1,)) -> Signal:
    """Follows a pitch curve, leaving out any harmonic that would alias."""
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    result = np.zeros(len(pitch))
    for number, gain in enumerate(harmonics, start=1):
        if number * pitch.max() < RATE / 2:
            # Harmonics that are out of step sound the same, but peak lower.
            result += gain * np.sin(number * phase + 0.4 * (number - 1) ** 2)
    return result


def fade(signal: Signal, attack: float, release: float) -> Signal:
    rise = np.minimum(np.arange(len(signal)) / samples(attack), 1)
    fall = np.minimum(np.arange(len(signal))[::-1] / samples(release), 1)
    faded: Signal = signal * (np.sin(rise * np.pi / 2) * np.sin(fall * np.pi / 2)) ** 2
    return faded


def strike(signal: Signal, decay: float, attack: float = 0.002) -> Signal:
    """Dies away by a factor of e every `decay` seconds."""
    seconds = len(signal) / RATE
    return fade(signal * np.exp(-times(seconds) / decay), attack, seconds / 4)


def ring(hz: float, modes: Iterable[tuple[float, float, float]], attack: float = 0.002) -> Signal:
    """A struck object. Each mode is (frequency ratio, gain, decay)."""
    return mix(
        (0, gain, strike(tone(np.full(samples(6 * decay), hz * ratio)), decay, attack))
        for ratio, gain, decay in modes
    )


def band(signal: Signal, low: float, high: float) -> Signal:
    """Keeps low..high, with gentle slopes. The filter is circular: fade the result, or loop it."""
    hz = np.fft.rfftfreq(len(signal), 1 / RATE)
    response = hz**2 / np.sqrt(hz**4 + low**4) / np.sqrt(1 + (hz / high) ** 6)
    return np.fft.irfft(np.fft.rfft(signal) * response, len(signal))


def noise(seconds: float, low: float, high: float, seed: int = 0) -> Signal:
    """A band of noise that peaks at about 1, like a tone."""
    hiss = band(np.random.default_rng(seed).standard_normal(samples(seconds)), low, high)
    return hiss / float(3 * hiss.std())


def whoosh(center: Signal, seed: int = 0) -> Signal:
    """Noise whose band follows a pitch curve."""
    return noise(len(center) / RATE, 20, 0.4 * float(center.mean()), seed) * tone(center)


def mix(layers: Iterable[tuple[float, float, Signal]]) -> Signal:
    """Sums layers of (start, gain, signal)."""
    placed = [(samples(start), gain * signal) for start, gain, signal in layers]
    result = np.zeros(max(start + len(signal) for start, signal in placed))
    for start, signal in placed:
        result[start : start + len(signal)] += signal
    return result


def reverb(signal: Signal, wet: float, seconds: float) -> Signal:
    """A room that falls by 60 dB in `seconds`, its highs sooner. The lows stay dry, and so clear."""
    dark = strike(noise(seconds, 300, 2500, seed=1), seconds / 7, attack=0.02)
    bright = strike(noise(seconds, 2500, 6000, seed=2), seconds / 14, attack=0.01)
    room = dark + bright
    length = len(signal) + len(room)
    size = 1 << length.bit_length()
    echoes = np.fft.irfft(np.fft.rfft(signal, size) * np.fft.rfft(room, size))[:length]
    # A room of noise favors some pitches over others, so the wet level is set by the result.
    level = wet * float(np.linalg.norm(signal) / np.linalg.norm(echoes))
    return mix([(0, 1, signal), (0.012, level, echoes)])


def in_hall(signal: Signal, seconds: float) -> Signal:
    """Adds reverb, and lets the whole die away within `seconds`."""
    return fade(reverb(signal, 0.25, 1.1)[: samples(seconds)], 0.001, seconds / 4)


def wrap(signal: Signal, seconds: float) -> Signal:
    """Folds whatever rings past `seconds` onto the start, so that the result loops without a seam."""
    length = samples(seconds)
    folded: Signal = np.pad(signal, (0, -len(signal) % length)).reshape(-1, length).sum(axis=0)
    return folded
