"""Short tunes for the start and the end of a level, and for news in between."""

from ..instruments import bass, bubble, chime, kalimba, marimba, ocarina, ukulele
from ..score import phrase
from ..synth import Signal, fade, glide, mix, reverb, samples, whoosh
from .cue import Cue


def in_hall(signal: Signal, seconds: float) -> Signal:
    """Adds reverb, and lets the whole die away within `seconds`."""
    return fade(reverb(signal, 0.25, 1.1)[: samples(seconds)], 0.001, seconds / 4)


def spark() -> Signal:
    run = phrase(chime, "F5? A5? G5? C6 A5 D6 C6 F6 D6 G6 F6 A6 C7? D7? F7?", 0.055)
    air = fade(whoosh(glide(1, 1800, 5500)), 0.4, 0.5)
    return in_hall(mix([(0, 1, run), (0, 0.3, air)]), 1.25)


def notice() -> Signal:
    return in_hall(
        mix([(0, 1, phrase(kalimba, "C5 G5 C6", 0.11)), (0.22, 0.25, phrase(chime, "G6", 0.1))]), 0.9
    )


def loss() -> Signal:
    """Sinks to D minor, and goes under with a few bubbles."""
    return in_hall(
        mix(
            [
                (0, 1, phrase(marimba, "A5 F5 E5 C#5 D4+F4+D5", 0.22)),
                (0, 0.35, phrase(ocarina, "A4 F4 E4 C#4 D4 - -", 0.22)),
                (0, 0.5, phrase(bass, "Bb2 - A2 - D2 - - -", 0.22)),
                (1.25, 0.4, phrase(bubble, "A4 F4 D4?", 0.14)),
            ]
        ),
        2,
    )


def record() -> Signal:
    return in_hall(
        mix(
            [
                (0, 1, phrase(marimba, "C5 F5 A5 F5+C6 . A5 A5+C6+F6", 0.11)),
                (0, 0.4, phrase(ukulele, "F3+A3+C4 - . G3+C4+E4 - . A3+C4+F4 - - - - -", 0.11)),
                (0, 0.5, phrase(bass, "F2 - . C3 - . F2 - - - - -", 0.11)),
                (0.8, 0.35, phrase(chime, "F6 A6 C7 F7? C7? F7?", 0.07)),
            ]
        ),
        1.8,
    )


CUES = {
    "spark": Cue(spark),
    "notice": Cue(notice),
    "loss": Cue(loss, 1),
    "record": Cue(record),
}
