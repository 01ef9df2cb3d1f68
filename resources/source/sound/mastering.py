"""Brings sounds to a common loudness and writes them in mono, as Ogg Vorbis."""

import math
from pathlib import Path

import numpy as np
import soundfile

from .synth import RATE, Signal, band, decibels, fade, samples

CUE_RATE = 32_000
CUE_LUFS = -21
CUE_PEAK = 0.4  # Cues stack, so each leaves room for the others.
MUSIC_RATE = 24_000
COMPACT_RATE = 20_000  # Still holds the band that mastering keeps.
MUSIC_LUFS = -27
MUSIC_PEAK = 0.35
OGG_COMPRESSION = 0.3  # From 0, the best quality, to 1.

# The ear sums sound over about this long, so it compares a click fairly with a fanfare.
HEARING_SECONDS = 0.2
TAIL_DB = -50


def write_cue(path: Path, signal: Signal, level_db: float) -> None:
    audible = np.flatnonzero(np.abs(signal) > np.abs(signal).max() * decibels(TAIL_DB))
    # The padding keeps the circular filter from carrying the attack round to the end.
    filtered = band(np.pad(signal, (0, RATE)), 50, 9000)
    cue = fade(filtered[: audible[-1]], 0.001, 0.02)
    cue = cue * decibels(CUE_LUFS + level_db - loudest_moment(cue))
    write(path, resample(cue, CUE_RATE), CUE_RATE, CUE_PEAK)


def write_loop(path: Path, signal: Signal, rate: int) -> None:
    loop = band(signal, 40, 9000)
    loop = loop * decibels(MUSIC_LUFS - lufs(perceived_power(loop).mean()))
    write(path, resample(loop, rate), rate, MUSIC_PEAK)


def perceived_power(signal: Signal) -> Signal:
    """Power after a close fit to the K-weighting curve of LUFS meters."""
    hz = np.fft.rfftfreq(len(signal), 1 / RATE)
    low_cut = hz**2 / (hz**2 + 38**2)
    shelf = np.sqrt((1 + decibels(8) * (hz / 1680) ** 4) / (1 + (hz / 1680) ** 4))
    return np.fft.irfft(np.fft.rfft(signal) * low_cut * shelf, len(signal)) ** 2


def lufs(power: float) -> float:
    return 10 * math.log10(power) - 0.691


def loudest_moment(signal: Signal) -> float:
    window = samples(HEARING_SECONDS)
    energy = np.cumsum(perceived_power(np.pad(signal, window)))
    return lufs((energy[window:] - energy[:-window]).max() / window)


def resample(signal: Signal, rate: int) -> Signal:
    """Drops what the new rate can't hold, rather than aliasing it. A loop stays a loop."""
    length = len(signal) * rate // RATE
    return np.fft.irfft(np.fft.rfft(signal), length) * (length / len(signal))


def write(path: Path, signal: Signal, rate: int, peak_limit: float) -> None:
    peak = np.abs(signal).max()
    if peak > peak_limit:
        raise ValueError(f"{path.name} peaks at {peak:.2f}, over {peak_limit}: soften its attack or lower it")
    samples16 = np.round(signal * 32767).astype(np.int16)
    soundfile.write(path, samples16, rate, compression_level=OGG_COMPRESSION)
