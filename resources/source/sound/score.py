"""A small notation, and the sequencer that plays it.

Bars are separated by `|`, and the steps of a bar share its length equally:

    F4  Bb4  C#5   a note (A4 is 440 Hz)      -     hold the step before, also across bars
    F4+A4+C5       a chord                    .     rest
    x              an unpitched hit           F4?   softly
"""

import math
from dataclasses import dataclass

import numpy as np

from .instruments import Instrument
from .mastering import MUSIC_RATE
from .synth import Signal, decibels, mix, reverb, wrap

SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}
SOFT = 0.5
STRUM_SECONDS = 0.009


def pitch(note: str) -> float:
    number = 12 * (int(note[-1]) + 1) + SEMITONES[note[0]] + ACCIDENTALS[note[1:-1]]
    return 440 * math.pow(2, (number - 69) / 12)


@dataclass
class Step:
    """Notes that begin together. `start` and `end` are in bars."""

    start: float
    end: float
    pitches: list[float]
    gain: float


def parse(notation: str) -> list[Step]:
    steps: list[Step] = []
    for bar, text in enumerate(notation.split("|")):
        words = text.split()
        for index, word in enumerate(words):
            start, end = bar + index / len(words), bar + (index + 1) / len(words)
            if word == "-":
                steps[-1].end = end
            else:
                notes = [] if word == "." else word.removesuffix("?").split("+")
                pitches = [0 if note == "x" else pitch(note) for note in notes]
                steps.append(Step(start, end, pitches, SOFT if word.endswith("?") else 1))
    return steps


def bars(*passages: str) -> str:
    return " | ".join(passages)


def repeat(count: int, passage: str) -> str:
    return bars(*[passage] * count)


def phrase(instrument: Instrument, notation: str, step_seconds: float) -> Signal:
    """Plays one bar of any number of steps in strict time, for cues."""
    seconds = step_seconds * len(notation.split())
    return mix(
        (step.start * seconds, step.gain, instrument(hz, (step.end - step.start) * seconds))
        for step in parse(notation)
        for hz in step.pitches
    )


@dataclass(frozen=True)
class Part:
    """One instrument's line. If it is shorter than the piece, it repeats."""

    instrument: Instrument
    level_db: float
    notation: str


@dataclass(frozen=True)
class Piece:
    beats_per_minute: float
    bar_count: int
    parts: tuple[Part, ...]
    beats_per_bar: int = 4
    swing: float = 0.5  # The first eighth note's share of a beat: 0.5 is straight, 0.67 a shuffle.
    rate: int = MUSIC_RATE  # Of the file.

    def render(self) -> Signal:
        dry = mix((0, decibels(part.level_db), self.play(part, seed)) for seed, part in enumerate(self.parts))
        return wrap(reverb(dry, wet=0.24, seconds=1.5), self.seconds_at(self.bar_count))

    def seconds_at(self, bar: float) -> float:
        beat, fraction = divmod(bar * self.beats_per_bar, 1)
        swung = float(np.interp(fraction, (0, 0.5, 1), (0, self.swing, 1)))
        return (beat + swung) * 60 / self.beats_per_minute

    def play(self, part: Part, seed: int) -> Signal:
        length = part.notation.count("|") + 1
        if self.bar_count % length:
            raise ValueError(f"a part of {length} bars does not divide a piece of {self.bar_count}")
        # Slightly uneven timing and touch keep a long listen from sounding mechanical.
        random = np.random.default_rng(seed)
        layers = []
        for step in parse(repeat(self.bar_count // length, part.notation)):
            start = self.seconds_at(step.start) + random.uniform(0, 0.007)
            held = self.seconds_at(step.end) - self.seconds_at(step.start)
            gain = step.gain * random.uniform(0.85, 1)
            for index, hz in enumerate(step.pitches):
                layers.append((start + index * STRUM_SECONDS, gain, part.instrument(hz, held)))
        return mix(layers)
