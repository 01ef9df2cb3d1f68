"""Snack Dash: leaps, snacks, cats and the kitchen timer."""

from ..instruments import bass, bubble, chime, drum, kalimba, marimba, ocarina, ukulele, woodblock
from ..score import phrase, pitch
from ..synth import Signal, fade, glide, in_hall, mix, noise, reverb, ring, strike, tone, whoosh, wobble
from ..voices import miaow
from .cue import Cue


def leap() -> Signal:
    """A spring let go: it shoots up, and its wobble settles."""
    twang = wobble(0.24, 24, 0.12) ** glide(0.24, 1, 0.25)
    spring = strike(tone(glide(0.24, 220, 440, 590, 700) * twang, (1, 0.4, 0.18, 0.06)), 0.13, attack=0.008)
    air = fade(whoosh(glide(0.2, 1000, 2600)), 0.06, 0.12)
    return mix([(0, 1, spring), (0.02, 0.15, air)])


def munch() -> Signal:
    """Two bites and a swallow."""
    bites = [strike(noise(0.07, 700, 3200, seed) * wobble(0.07, 110, 0.6), 0.02, 0.004) for seed in (1, 2)]
    jaw = phrase(drum, "C4 A3?", 0.075)
    throat = tone(glide(0.15, 520, 270, 350, 700), (1, 0.5, 0.2)) * glide(0.15, 1, 0.5, 1, 0.6)
    return mix(
        [(0, 0.7, bites[0]), (0.075, 0.55, bites[1]), (0, 0.5, jaw), (0.14, 0.7, fade(throat, 0.012, 0.04))]
    )


def jar() -> Signal:
    """The lid pops, and the glass rings."""
    return in_hall(
        mix(
            [
                (0, 0.9, bubble(pitch("F5"))),
                (0.05, 0.8, phrase(kalimba, "F5 A5 C6 A5+F6", 0.055)),
                (0.215, 0.55, phrase(chime, "F6 A6 C7 F7?", 0.055)),
            ]
        ),
        0.85,
    )


def meow() -> Signal:
    return in_hall(miaow(glide(0.64, 500, 680, 790, 800, 750, 670, 570, 450)), 0.76)


def caught() -> Signal:
    """A smack, a swoop and a thud, timed to the pounce in the view; then a sigh in D minor."""
    springs, lands, sighs, step = 0.18, 0.6, 0.9, 0.2
    smack = mix([(0, 1, strike(noise(0.09, 500, 4200), 0.018)), (0, 0.9, phrase(drum, "C4+F3", 0.1))])
    swoop = fade(whoosh(glide(lands - springs, 700, 2400, 2800, 900)), 0.12, 0.06)
    thud = strike(tone(glide(0.3, 170, 85, 62, 55), (1, 0.5, 0.25)), 0.09, attack=0.003)
    squeak = fade(tone(glide(0.16, 900, 1500, 1250, 700) * wobble(0.16, 38, 0.04), (1, 0.3)), 0.015, 0.06)
    return in_hall(
        mix(
            [
                (0, 1, smack),
                (springs, 0.45, swoop),
                (lands, 1.2, thud),
                (lands, 0.5, strike(noise(0.12, 250, 1800, 3), 0.03)),
                (lands + 0.04, 0.3, squeak),
                (sighs, 0.7, phrase(marimba, "Bb4 A4 E4 D4+F4", step)),
                (sighs, 0.35, phrase(ocarina, "Bb4 A4 E4 D4 - -", step)),
                (sighs, 0.35, phrase(bass, "G2 A2 - D2 - - -", step)),
            ]
        ),
        2.25,
    )


def time_up() -> Signal:
    """A hammer rattles on a little bell, then the tune says well done."""
    # Each hit is a whole number of cycles after the last, so that it feeds the ringing.
    hz = pitch("C7")
    bell = ring(hz, [(1, 1, 0.06), (0.5, 0.35, 0.05), (1.51, 0.3, 0.03), (2.32, 0.2, 0.02)])
    rattle = mix((hit * 94 / hz, 0.8 if hit % 2 else 1, bell) for hit in range(14))
    step = 0.125
    return in_hall(
        mix(
            [
                (0, 0.65, rattle),
                (0.8, 1, phrase(marimba, "C5 F5 A5 G5 C6 F5+A5+F6", step)),
                (0.81, 0.4, phrase(ukulele, "A3+C4+F4 - . G3+C4+E4 . A3+C4+F4 - - - - -", step)),
                (0.8, 0.45, phrase(bass, "F2 - . C3 - F2 - - - - -", step)),
                (0.8 + 6 * step, 0.3, phrase(chime, "A6 C7 F7?", 0.07)),
            ]
        ),
        2.25,
    )


def second() -> Signal:
    # Higher than the snake's tick, with the escapement's catch just after.
    return mix([(0, 1, woodblock(pitch("A5"))), (0.045, 0.35, woodblock(pitch("D6")))])


def gate() -> Signal:
    """A plank meets its post, and the latch drops."""
    plank = ring(pitch("D4"), [(1, 1, 0.035), (1.7, 0.8, 0.03), (2.8, 0.7, 0.02), (4.6, 0.4, 0.012)])
    knock = strike(noise(0.04, 600, 2800), 0.008)
    latch = phrase(woodblock, "A5 F5?", 0.045)
    return reverb(mix([(0, 0.6, plank), (0, 0.4, knock), (0.07, 0.9, latch)]), 0.15, 0.3)


CUES = {
    "leap": Cue(leap, -3),
    "munch": Cue(munch, -2),
    "jar": Cue(jar, 1),
    "meow": Cue(meow, -1),
    "caught": Cue(caught, 1),
    "time-up": Cue(time_up),
    "second": Cue(second, -6),
    "gate": Cue(gate, -4),
}
