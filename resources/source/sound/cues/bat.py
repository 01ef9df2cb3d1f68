"""The bat: a thin, trembling voice with a cave's echo, leathery wings, and armor that rings."""

from ..instruments import chime, drum
from ..score import phrase, pitch
from ..synth import Signal, fade, glide, in_hall, mix, noise, ring, strike, tone, whoosh, wobble
from .cue import Cue


def _squeak(seconds: float, *hz: float) -> Signal:
    voice = tone(glide(seconds, *hz) * wobble(seconds, 48, 0.035), (1, 0.35, 0.12))
    return fade(voice * wobble(seconds, 31, 0.35), 0.012, seconds / 2)


def _echoed(sound: Signal) -> Signal:
    return mix([(0, 1, sound), (0.17, 0.3, sound), (0.34, 0.1, sound)])


def _wingbeats(count: int, apart: float) -> Signal:
    return mix(
        (index * apart, 0.88**index, fade(whoosh(glide(0.16, 900, 260), index), 0.04, 0.1))
        for index in range(count)
    )


def folds() -> Signal:
    plate = ring(pitch("C5"), [(1, 1, 0.07), (2.4, 0.6, 0.05), (3.9, 0.35, 0.04), (5.3, 0.2, 0.02)], 0.003)
    return in_hall(mix([(0, 0.6, _wingbeats(1, 0)), (0.08, 0.5, plate), (0.13, 0.7, plate)]), 0.5)


def enters() -> Signal:
    """Timed to its swoop, its shriek and its folding."""
    shriek = _echoed(_squeak(0.7, 1100, 2100, 2350, 2200, 1500))
    return in_hall(mix([(0, 1.2, _wingbeats(5, 0.24)), (1.2, 0.5, shriek), (2.2, 0.6, folds())]), 2.8)


def hurt() -> Signal:
    return in_hall(_echoed(_squeak(0.16, 1700, 2300, 1200)), 0.55)


def startled() -> Signal:
    yelps = mix([(0, 0.7, _squeak(0.08, 1200, 1900)), (0.1, 1, _squeak(0.16, 1400, 2800))])
    return in_hall(mix([(0.12, 0.6, yelps), (0.1, 1, _wingbeats(4, 0.11))]), 0.8)


def flaps() -> Signal:
    return in_hall(_wingbeats(3, 0.26), 0.85)


def beaten() -> Signal:
    """A wail that winds up, a pop of crystal, and the small bats' chatter."""
    wail = _squeak(1.05, 1500, 900, 1000, 1400, 2600)
    pop = mix([(0, 1, drum(pitch("F3"))), (0, 0.5, strike(noise(0.3, 900, 5000), 0.06, 0.004))])
    chatter = mix(
        (0.11 * index, 0.85**index, _squeak(0.07, hz, 1.3 * hz))
        for index, hz in enumerate((2100, 2600, 1900, 2800, 2300, 3000, 2500))
    )
    crystal = phrase(chime, "F6+C7 A6 F7 C7 A6 F6", 0.06)
    return in_hall(mix([(0, 0.5, wail), (1.08, 1, pop), (1.1, 0.5, crystal), (1.45, 0.35, chatter)]), 2.5)


CUES = {
    "bat-enters": Cue(enters, -1),
    "bat-hurt": Cue(hurt, -3),
    "bat-beaten": Cue(beaten),
    "bat-startled": Cue(startled, -2),
    "bat-flaps": Cue(flaps, -5),
    "bat-folds": Cue(folds, -5),
}
