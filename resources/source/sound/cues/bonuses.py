"""Coins, gap shots and power-ups. Each has a shape of its own, to be told apart without looking."""

from ..instruments import bubble, chime, drum, kalimba, marble, marimba, woodblock
from ..score import phrase, pitch
from ..synth import Signal, fade, glide, in_hall, mix, noise, samples, strike, tone, whoosh, wobble
from .cue import Cue


def coin() -> Signal:
    return in_hall(mix([(0, 0.5, marble(pitch("F7"))), (0, 1, phrase(chime, "C6 A6 F6+C7", 0.055))]), 0.7)


def coin_appears() -> Signal:
    return in_hall(phrase(chime, "A6? C7 A6? C7?", 0.07), 0.7)


def power_appears() -> Signal:
    glow = fade(tone(pitch("G5") * wobble(0.45, 11, 0.015), (1, 0.2, 0.1)), 0.15, 0.28)
    return in_hall(mix([(0, 1, phrase(bubble, "G4 C5 D5 G5", 0.055)), (0.1, 0.4, glow)]), 0.7)


def gap() -> Signal:
    swish = fade(whoosh(glide(0.14, 1000, 3200)), 0.08, 0.05)
    return in_hall(mix([(0, 0.7, swish), (0.08, 1, phrase(kalimba, "A5 D6 A5+F6", 0.06))]), 0.75)


def bomb() -> Signal:
    """A depth charge: a boom, then the water coming down."""
    boom = strike(tone(glide(0.7, 190, 85, 65, 55), (1, 0.6, 0.4, 0.25)), 0.2, attack=0.005)
    blast = strike(noise(0.8, 150, 900), 0.2, attack=0.006)
    spray = strike(noise(0.8, 1000, 4000, seed=1), 0.18, attack=0.03)
    drops = phrase(bubble, "D5 . A5 F5? . C6? G5?", 0.06)
    return in_hall(mix([(0, 0.6, boom), (0, 1, blast), (0, 0.3, spray), (0.25, 0.2, drops)]), 1)


def slow() -> Signal:
    """Winds down like a clock."""
    sag = fade(tone(glide(0.9, pitch("F5"), pitch("F4")) * wobble(0.9, 6, 0.012), (1, 0.2)), 0.03, 0.5)
    notes = {"F6": 0, "C6": 0.08, "A5": 0.2, "F5": 0.38, "C5": 0.64}
    steps = mix((start, 1, marimba(pitch(note))) for note, start in notes.items())
    return in_hall(mix([(0, 0.4, sag), (0, 1, steps)]), 1.15)


def reverse() -> Signal:
    """Notes played backward, which swell and then stop on a knock."""
    backward = fade(phrase(kalimba, "C6 A5 F5 C5", 0.1)[: samples(0.5)][::-1], 0.03, 0.01)
    rewind = fade(whoosh(glide(0.5, 700, 2400)) * wobble(0.5, 20, 0.6), 0.03, 0.05)
    return in_hall(mix([(0, 1, backward), (0, 0.5, rewind), (0.5, 1, woodblock(pitch("F5")))]), 0.8)


def accuracy() -> Signal:
    """Two tones close in on one note, and lock."""
    target = pitch("C6")
    closing = tone(target * glide(0.25, 0.7, 0.93, 1)) + tone(target * glide(0.25, 1.3, 1.05, 1))
    return in_hall(mix([(0, 0.3, fade(closing, 0.04, 0.04)), (0.24, 1, phrase(chime, "C6 C7", 0.09))]), 0.85)


def lightning() -> Signal:
    buzz = tone(glide(0.3, 1500, 500, 1100, 350, 700, 175) * wobble(0.3, 70, 0.15), (1, 0.5, 0.33, 0.2))
    crackle = strike(noise(0.4, 1500, 5500) * wobble(0.4, 37, 0.9), 0.12)
    thunder = strike(noise(0.8, 110, 550, seed=1), 0.28, attack=0.08)
    return in_hall(mix([(0, 0.6, strike(buzz, 0.2, 0.004)), (0, 0.4, crackle), (0.1, 1, thunder)]), 0.95)


def triple() -> Signal:
    """Three heavy balls drop into the mouth."""
    return in_hall(
        mix(
            [
                (0, 0.5, phrase(marble, "F6 A6 C7", 0.12)),
                (0.003, 1, phrase(marimba, "F4 A4 C5+F5", 0.12)),
                (0.008, 0.6, phrase(drum, "F3 A3 C4", 0.12)),
            ]
        ),
        0.8,
    )


def cannon() -> Signal:
    thump = strike(tone(glide(0.3, 330, 140, 100, 87), (1, 0.7, 0.4, 0.2)), 0.1, attack=0.004)
    smoke = strike(noise(0.35, 300, 1800), 0.08, attack=0.003)
    flight = fade(whoosh(glide(0.4, 1800, 700)), 0.06, 0.3)
    return in_hall(mix([(0, 0.8, thump), (0, 0.7, smoke), (0.03, 0.35, flight)]), 0.55)


CUES = {
    "coin": Cue(coin),
    "coin-appears": Cue(coin_appears, -3),
    "power-appears": Cue(power_appears, -2),
    "gap": Cue(gap),
    "bomb": Cue(bomb, -0.5),
    "slow": Cue(slow),
    "reverse": Cue(reverse),
    "accuracy": Cue(accuracy),
    "lightning": Cue(lightning),
    "triple": Cue(triple),
    "cannon": Cue(cannon, -1.5),
}
