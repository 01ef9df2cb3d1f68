"""The sound of an achievement. It is short and high, so that it is heard over a combo."""

from ..instruments import chime, kalimba, ukulele
from ..score import phrase
from ..synth import Signal, in_hall, mix
from .cue import Cue


def achievement() -> Signal:
    return in_hall(
        mix(
            [
                (0, 1, phrase(kalimba, "C6 A5 C6 . F6+A5", 0.085)),
                (0.34, 0.35, phrase(ukulele, "F4+A4+C5", 0.6)),
                (0.4, 0.4, phrase(chime, "A6 C7 G7? F7?", 0.08)),
            ]
        ),
        1.5,
    )


CUES = {"achievement": Cue(achievement)}
