"""Stone, ice and wild balls, and the laser, paint and wild power-ups."""

import numpy as np

from ..instruments import bubble, chime, drum, kalimba, marble, woodblock
from ..score import phrase, pitch
from ..synth import Signal, fade, glide, in_hall, mix, noise, reverb, ring, strike, tone, whoosh, wobble
from .cue import Cue


def _pebble(hz: float, seed: int) -> Signal:
    """Rock hardly rings, so it is mostly noise."""
    return mix([(0, 1, strike(noise(0.05, hz, 2.2 * hz, seed), 0.012, 0.002)), (0, 0.35, marble(hz))])


def stone_crack() -> Signal:
    """It splits, and the pieces come down. The split is a little late, to stand clear of the pop."""
    random = np.random.default_rng(5)
    split = mix([(0, 0.7, _pebble(1300, 1)), (0.022, 1, _pebble(700, 2))])
    crunch = strike(noise(0.3, 220, 1300) * wobble(0.3, 47, 0.6), 0.1, attack=0.008)
    rubble = mix(
        (start, 1 - 1.9 * start, _pebble(random.uniform(500, 1500), seed))
        for seed, start in enumerate(random.uniform(0, 0.36, 11))
    )
    layers = [(0.03, 0.55, split), (0.05, 0.9, crunch), (0.05, 0.35, drum(pitch("C3"))), (0.12, 0.45, rubble)]
    return reverb(mix(layers), 0.1, 0.3)


def stone_thud() -> Signal:
    # Laptop speakers play little under 300 Hz, so the overtones carry the weight.
    weight = strike(tone(glide(0.25, 210, 120, 98), (1, 0.8, 0.6, 0.35, 0.15)), 0.08, attack=0.006)
    dirt = strike(noise(0.2, 200, 900), 0.045, attack=0.003)
    return mix(
        [(0, 0.7, weight), (0.008, 0.55, dirt), (0, 0.3, _pebble(600, 3)), (0.11, 0.2, _pebble(850, 4))]
    )


def ice_shatter() -> Signal:
    random = np.random.default_rng(8)
    glass = (1, 1, 0.05), (1.47, 0.5, 0.03), (2.09, 0.25, 0.018)
    notes = "A7", "F7", "C8", "D7", "G7", "A7", "C7", "F7", "D7"
    tinkle = mix(
        (0.034 * index + random.uniform(0, 0.02), 0.85**index, ring(pitch(note), glass))
        for index, note in enumerate(notes)
    )
    snap = strike(noise(0.2, 2200, 6000) * wobble(0.2, 60, 0.6), 0.04)
    return in_hall(mix([(0, 0.9, snap), (0, 0.5, woodblock(pitch("C6"))), (0.025, 0.55, tinkle)]), 0.65)


def wild_pop() -> Signal:
    """A run up the scale, a note for each color, to ring over the pop."""
    return in_hall(phrase(chime, "F6? G6? A6 C7 D7 F7", 0.036), 0.7)


def wild() -> Signal:
    """A harp's sweep, up and over."""
    return in_hall(phrase(kalimba, "F4 A4 C5 D5 F5 A5 C6 D6 C6? A5? F6", 0.038), 0.95)


def wild_turn() -> Signal:
    """It swells as the stars close in, and rings as they arrive."""
    swell = fade(tone(glide(0.55, pitch("C6"), pitch("C7")) * wobble(0.55, 14, 0.03), (1, 0.1)), 0.45, 0.06)
    return in_hall(mix([(0, 0.35, swell), (0.52, 1, phrase(chime, "F6+A6+C7", 0.1))]), 1.05)


def laser() -> Signal:
    """It charges up, and pips once for each shot."""
    charge = tone(glide(0.36, 175, 420, 1400) * wobble(0.36, 32, 0.05), (1, 0.4, 0.25, 0.1))
    pip = fade(tone(glide(0.055, pitch("F6"), pitch("F6")), (1, 0, 0.12)), 0.005, 0.03)
    pips = [(0.39 + 0.085 * index, 0.9, pip) for index in range(3)]
    return in_hall(mix([(0, 0.6, fade(charge, 0.12, 0.05)), *pips]), 0.85)


def laser_zap() -> Signal:
    dive = glide(0.24, 2800, 1000, 520, 350)
    beam = strike(tone(dive, (1, 0.3, 0.15)) + 0.6 * tone(dive * 1.02), 0.085, attack=0.003)
    return reverb(mix([(0, 1, beam), (0, 0.2, strike(noise(0.15, 2000, 5000), 0.04))]), 0.15, 0.35)


def paint() -> Signal:
    """Something thick is poured."""
    slosh = fade(whoosh(glide(0.45, 500, 1100, 650)) * wobble(0.45, 9, 0.6), 0.08, 0.2)
    return in_hall(mix([(0, 0.4, slosh), (0.02, 1, phrase(bubble, "C4 F4 D4 A4 F4 C5", 0.075))]), 0.75)


def paint_splat() -> Signal:
    slap = strike(noise(0.1, 500, 3200), 0.025)
    squelch = strike(whoosh(glide(0.28, 2000, 800, 420)) * wobble(0.28, 34, 0.7), 0.11, attack=0.008)
    body = strike(tone(glide(0.18, 420, 190, 150), (1, 0.5, 0.2)), 0.055, attack=0.004)
    drops = phrase(bubble, "A5 D5? . G5?", 0.055)
    return reverb(mix([(0, 0.7, slap), (0, 1, squelch), (0, 0.5, body), (0.17, 0.25, drops)]), 0.12, 0.35)


CUES = {
    "stone-crack": Cue(stone_crack, -4),
    "stone-thud": Cue(stone_thud, -3),
    "ice-shatter": Cue(ice_shatter, -2),
    "wild-pop": Cue(wild_pop, -3),
    "wild": Cue(wild),
    "wild-turn": Cue(wild_turn, -4),
    "laser": Cue(laser),
    "laser-zap": Cue(laser_zap, -2),
    "paint": Cue(paint),
    "paint-splat": Cue(paint_splat, -2),
}
