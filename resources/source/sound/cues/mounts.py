"""Pads, the rail, walls and bumpers."""

from ..instruments import bubble, drum, kalimba, marble, woodblock
from ..score import pitch
from ..synth import Signal, fade, glide, mix, noise, strike, tone, whoosh, wobble
from .cue import Cue


def hop() -> Signal:
    """A spring let go, rising for as long as the frog does."""
    spring = fade(tone(glide(0.17, 190, 420, 700) * wobble(0.17, 38, 0.05), (1, 0.35, 0.12)), 0.008, 0.09)
    return mix([(0, 0.8, spring), (0, 0.4, fade(whoosh(glide(0.22, 700, 2400)), 0.08, 0.12))])


def land() -> Signal:
    slap = strike(noise(0.14, 500, 2800, seed=5), 0.03, attack=0.003)
    return mix([(0, 1, drum(pitch("F3"))), (0, 0.5, slap), (0.06, 0.3, bubble(pitch("C5")))])


def roll() -> Signal:
    """Two axles going over a joint."""
    rumble = fade(noise(0.14, 140, 700, seed=6), 0.02, 0.08)
    return mix([(0, 1, woodblock(pitch("F4"))), (0.04, 0.6, woodblock(pitch("C4"))), (0, 0.5, rumble)])


def rebound() -> Signal:
    return mix([(0, 1, woodblock(pitch("F5"))), (0, 0.3, marble(pitch("C7"))), (0, 0.6, drum(pitch("F4")))])


def bumper() -> Signal:
    """Heard over the knock of the rebound: rubber that shudders, and a bell."""
    hz = pitch("F4")
    rubber = strike(
        tone(glide(0.42, 0.6 * hz, hz, hz, hz) * wobble(0.42, 17, 0.14), (1, 0.4, 0.15)), 0.13, 0.01
    )
    return mix([(0.01, 1, rubber), (0.02, 0.3, fade(kalimba(pitch("F6"))[: len(rubber)], 0.001, 0.2))])


def burst() -> Signal:
    """It falls, where a pop rises."""
    crunch = strike(noise(0.2, 700, 5000, seed=7), 0.04)
    sigh = strike(tone(glide(0.26, 620, 170), (1, 0.3)), 0.09, attack=0.005)
    chips = [
        (0.05 + 0.045 * n, 0.3 - 0.07 * n, marble(pitch(note))) for n, note in enumerate(["A6", "F6", "C6"])
    ]
    return mix([(0, 0.8, crunch), (0, 0.7, sigh), *chips])


CUES = {
    "pad-hop": Cue(hop, -3),
    "pad-land": Cue(land, -3),
    "rail-roll": Cue(roll, -13),
    "rebound": Cue(rebound, -4),
    "bumper": Cue(bumper, -1),
    "shot-burst": Cue(burst, -2),
}
