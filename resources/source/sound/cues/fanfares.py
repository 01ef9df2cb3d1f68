"""Short tunes for the start and the end of a level, and for news in between."""

from ..instruments import bass, bubble, chime, drum, kalimba, marimba, ocarina, ukulele
from ..score import phrase, pitch
from ..synth import Signal, fade, glide, in_hall, mix, whoosh
from .cue import Cue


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


def goal() -> Signal:
    """Ends on the dominant, since the level is not won yet."""
    return in_hall(
        mix(
            [
                (0, 1, phrase(marimba, "F5? G5? A5 Bb5 E5+G5+C6", 0.075)),
                (0.3, 0.4, phrase(ukulele, "C4+E4+G4", 0.5)),
                (0.38, 0.35, phrase(chime, "G6 C7 E7?", 0.08)),
            ]
        ),
        1.2,
    )


def life() -> Signal:
    tune = "C5 F5 A5 G5 C6 F6 - -"
    return in_hall(mix([(0, 1, phrase(kalimba, tune, 0.09)), (0, 0.4, phrase(ocarina, tune, 0.09))]), 1.1)


def win() -> Signal:
    """The pond theme's hook, brought home by a cadence."""
    step = 0.14
    chords = "A3+C4+F4 - - A3+C4+F4 - . Bb3+D4+F4 - G3+C4+E4 - . A3+C4+F4 - - - - - -"
    return in_hall(
        mix(
            [
                (0, 1, phrase(marimba, "A4 C5 . F5 . C5? D5 F5 G5 C6 . F5+A5+F6", step)),
                (11 * step, 0.3, phrase(ocarina, "A5", 0.7)),
                (0.01, 0.4, phrase(ukulele, chords, step)),
                (0, 0.45, phrase(bass, "F2 - - A2 - . Bb2 - C3 - . F2 - - - - - -", step)),
                (0, 0.3, phrase(drum, "F2 . . F2 . . . . C3 C3? C3? F2", step)),
                (12 * step, 0.35, phrase(chime, "F6 A6 C7 F7? C7? F7?", 0.07)),
            ]
        ),
        2.6,
    )


def star() -> Signal:
    ding = phrase(chime, "F6 C7 F7?", 0.04)
    return in_hall(mix([(0, 0.6, drum(pitch("F3"))), (0, 0.6, kalimba(pitch("F5"))), (0.01, 0.7, ding)]), 0.7)


CUES = {
    "spark": Cue(spark),
    "notice": Cue(notice),
    "loss": Cue(loss, 1),
    "record": Cue(record),
    "goal": Cue(goal),
    "life": Cue(life),
    "win": Cue(win, -0.5),
    "star": Cue(star),
}
