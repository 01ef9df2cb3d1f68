"""More instruments, played like those of instruments.py, that give each place's music its own color."""

import numpy as np

from .synth import Signal, fade, glide, mix, noise, ring, strike, times, tone, wobble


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


def oud(hz: float, held: float) -> Signal:
    # Each note is a pair of strings, never quite in tune, plucked near the bridge.
    modes = [(n, float(np.sin(n * np.pi / 7)) / n**1.2, 0.45 / n**0.7) for n in range(1, 12)]
    strings = mix([(0, 1, ring(hz * 0.999, modes)), (0, 0.6, ring(hz * 1.002, modes))])
    return fade(strings[: len(times(held + 0.25))], 0.003, 0.25)


def flute(hz: float, held: float) -> Signal:
    seconds = held + 0.05
    pipe = tone(held_pitch(hz, seconds, 0.007, 0.025), (1, 0.35, 0.16, 0.05, 0.02))
    breath = noise(seconds, hz, 5 * hz) * (0.05 + 0.3 * np.exp(-times(seconds) / 0.04))
    return fade((pipe + breath) * glide(seconds, 0.9, 1, 0.65), 0.03, 0.07)


def goblet_drum(hz: float, _held: float = 0) -> Signal:
    """The modes of a round skin. Low notes boom, and high ones snap like the rim."""
    decay = 0.12 * (100 / hz) ** 0.7
    skin = ring(hz, [(1, 1, decay), (1.59, 0.5, decay / 2), (2.14, 0.4, decay / 2), (2.92, 0.25, decay / 3)])
    return mix([(0, 1, skin), (0, 0.35, strike(noise(0.05, 800, 3500), 0.01))])


def jingles(_hz: float = 0, _held: float = 0) -> Signal:
    metal = ring(4300, [(1, 1, 0.04), (1.19, 0.8, 0.05), (1.37, 0.7, 0.04), (1.62, 0.5, 0.03)], attack=0.005)
    return mix([(0, 0.15, metal), (0.017, 0.1, metal), (0, 1, strike(noise(0.2, 4500, 7500), 0.04, 0.008))])


def upright_bass(hz: float, held: float) -> Signal:
    modes = [(1, 1, 0.6), (2, 0.8, 0.4), (3, 0.5, 0.25), (4, 0.3, 0.16), (5, 0.16, 0.1), (7, 0.08, 0.05)]
    string = fade(ring(hz, modes)[: len(times(held + 0.04))], 0.012, 0.08)
    return mix([(0, 1, string), (0, 0.25, strike(noise(0.08, 150, 900), 0.018, attack=0.004))])


def harmonica(hz: float, held: float) -> Signal:
    """Bends up into the note, while cupped hands open on it and close again."""
    seconds = held + 0.04
    pitch = held_pitch(hz, seconds, 0.006, 0.05)
    hands = glide(seconds, 0.25, 1, 0.7, 0.3)
    reed = tone(pitch, (1, 0.3, 0.1)) + hands * tone(pitch, (0, 0.35, 0.55, 0.3, 0.25, 0.12, 0.07))
    return fade(reed * glide(seconds, 1, 0.6), 0.03, 0.08)


def vibraphone(hz: float, held: float) -> Signal:
    bar = ring(hz, [(1, 1, 0.9), (4, 0.2, 0.2), (10, 0.03, 0.04)], attack=0.004)
    seconds = min(held + 0.35, 5)
    return fade(bar[: len(times(seconds))] * wobble(seconds, 4, 0.25), 0.001, 0.35)


def cricket(hz: float, _held: float = 0) -> Signal:
    chirp = fade(tone(glide(0.03, hz, 0.98 * hz)), 0.012, 0.015)
    return mix((0.045 * index, gain, chirp) for index, gain in enumerate((0.7, 1, 0.8)))


def lithophone(hz: float, _held: float = 0) -> Signal:
    """A slab of stone. Unlike a marimba's bars it is not carved, so its overtones are out of tune."""
    decay = 0.2 * (440 / hz) ** 0.4
    return ring(hz, [(1, 1, decay), (2, 0.12, decay / 2), (2.76, 0.25, decay / 4), (5.4, 0.08, decay / 10)])


def wine_glass(hz: float, held: float) -> Signal:
    """Its rim is rubbed, so it swells slowly, and pulses as the finger goes round."""
    seconds = held + 0.3
    rim = tone(np.full(len(times(seconds)), hz), (1, 0.16, 0.07, 0.02)) * wobble(seconds, 3.2, 0.16)
    return fade(rim * glide(seconds, 1, 0.7), 0.09, 0.35)


def pickaxe(hz: float, _held: float = 0) -> Signal:
    steel = ring(hz, [(1, 1, 0.06), (1.5, 0.5, 0.04), (2.43, 0.35, 0.025)], attack=0.001)
    return mix([(0, 1, steel), (0, 0.7, strike(noise(0.08, 900, 4500, seed=6), 0.014))])


def celesta(hz: float, _held: float = 0) -> Signal:
    decay = 0.55 * (440 / hz) ** 0.4
    return ring(
        hz, [(1, 1, decay), (2, 0.2, decay / 2), (4, 0.1, decay / 5), (5.4, 0.04, 0.02)], attack=0.003
    )


def handbell(hz: float, _held: float = 0) -> Signal:
    # The strongest overtone is tuned to a twelfth, so these bells can play chords.
    return ring(hz, [(0.999, 0.6, 0.8), (1.001, 0.4, 0.7), (3, 0.35, 0.4), (5.2, 0.08, 0.1)], attack=0.003)


def harp(hz: float, _held: float = 0) -> Signal:
    return ring(hz, [(n, 1 / n**1.7, 0.35 / n**0.6) for n in range(1, 7)], attack=0.005)


def strings(hz: float, held: float) -> Signal:
    seconds = held + 0.25
    players = (
        (0, gain, tone(hz * tuning * wobble(seconds, vibrato, 0.003), (1, 0.5, 0.3, 0.17, 0.1, 0.06, 0.03)))
        for gain, tuning, vibrato in ((0.8, 1, 5.1), (0.2, 0.996, 4.4), (0.2, 1.004, 5.8))
    )
    return fade(mix(players), 0.14, 0.3)
