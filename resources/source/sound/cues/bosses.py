"""What every boss fight shares. A hit is low and thick, and a glance thin and high."""

from ..instruments import bubble, chime, drum, kalimba, marimba, woodblock
from ..score import phrase, pitch
from ..synth import Signal, fade, glide, in_hall, mix, noise, ring, strike, tone, whoosh, wobble
from .cue import Cue


def _horn(hz: float, held: float) -> Signal:
    return fade(tone(hz * glide(held, 0.95, 1, 1, 1), (1, 0.8, 0.6, 0.4, 0.22, 0.1)), 0.03, held / 3)


def _thump() -> Signal:
    body = strike(tone(glide(0.22, 420, 190, 130), (1, 0.6, 0.3)), 0.07, attack=0.003)
    return mix([(0, 1, body), (0, 0.7, strike(noise(0.12, 600, 2800), 0.03))])


def _alarm(rest: Signal) -> Signal:
    """Every tell opens with the same two notes, and then says which attack it is."""
    return in_hall(
        mix([(0, 0.5, _horn(pitch("D5"), 0.09)), (0.11, 0.5, _horn(pitch("G5"), 0.12)), (0.22, 1, rest)]),
        0.85,
    )


def drums() -> Signal:
    roll = phrase(drum, "D3 . A3? A3? D3 . A3? A3? D3 A3 D4", 0.1)
    sting = mix((0, 1, _horn(pitch(note), 0.7)) for note in ("D3", "A3", "F4"))
    return in_hall(mix([(0, 1, roll), (1.3, 0.22, sting), (1.3, 1, drum(pitch("D3")))]), 2.3)


def hit() -> Signal:
    return in_hall(mix([(0, 1, _thump()), (0.01, 0.5, marimba(pitch("C5")))]), 0.35)


def glance() -> Signal:
    ting = ring(pitch("D7"), [(1, 1, 0.05), (1.41, 0.6, 0.04), (2.1, 0.2, 0.02)])
    return in_hall(mix([(0, 1, ting), (0.02, 0.3, fade(tone(glide(0.2, 2100, 1200)), 0.01, 0.15))]), 0.35)


def heart() -> Signal:
    """It cracks, and the pieces tinkle down."""
    crack = strike(noise(0.2, 1500, 5500) * wobble(0.2, 55, 0.8), 0.05)
    return in_hall(
        mix([(0, 1, _thump()), (0.02, 0.6, crack), (0.08, 0.7, phrase(chime, "F6+C7 A6 F6? C6?", 0.06))]),
        0.85,
    )


def rage() -> Signal:
    growl = mix((0, 1, _horn(pitch(note), 0.6) * wobble(0.6, 26, 0.4)) for note in ("D3", "A3", "D4"))
    return in_hall(mix([(0.25, 1, phrase(drum, "A3 A3 D3", 0.09)), (0.43, 0.25, growl)]), 1.3)


def finale() -> Signal:
    """Pops that climb for as long as the balls burst."""
    notes = "F4 G4 A4 C5 A4 C5 D5 F5 D5 F5 G5 A5 G5 A5 C6 D6 C6 D6 F6"
    return in_hall(mix([(0.6, 1, phrase(bubble, notes, 0.1))]), 2.8)


def throw() -> Signal:
    return fade(whoosh(glide(0.32, 700, 2200, 900)), 0.06, 0.2)


def parry() -> Signal:
    return in_hall(mix([(0, 0.8, woodblock(pitch("A5"))), (0.03, 1, phrase(kalimba, "C6 F6", 0.06))]), 0.5)


def stun_tell() -> Signal:
    return _alarm(0.45 * fade(tone(glide(0.55, 800, 1700) * wobble(0.55, 18, 0.05), (1, 0.2)), 0.1, 0.1))


def mud_tell() -> Signal:
    return _alarm(phrase(bubble, "D4 F4 C4 G4 D4 A4", 0.08))


def stones_tell() -> Signal:
    return _alarm(fade(noise(0.55, 200, 1100) * wobble(0.55, 19, 0.9), 0.2, 0.1))


def surge_tell() -> Signal:
    return _alarm(1.3 * fade(whoosh(glide(0.55, 400, 1800)), 0.3, 0.1))


def stun() -> Signal:
    """A bonk, and birds going round."""
    birds = fade(tone(glide(0.9, 1900, 1400) * wobble(0.9, 7, 0.13)) * wobble(0.9, 7, 0.9), 0.05, 0.5)
    return in_hall(
        mix([(0, 0.6, woodblock(pitch("F4"))), (0.015, 0.7, drum(pitch("A3"))), (0.1, 0.22, birds)]), 1.1
    )


def mud() -> Signal:
    slap = strike(whoosh(glide(0.3, 1500, 500, 300)), 0.08, attack=0.004)
    return in_hall(
        mix([(0, 1.4, slap), (0, 0.5, drum(pitch("F3"))), (0.12, 0.4, phrase(bubble, "G4 D4 F4?", 0.09))]),
        0.6,
    )


def surge() -> Signal:
    breaker = strike(noise(1.2, 400, 3500), 0.4, attack=0.05)
    return in_hall(mix([(0, 1, breaker), (0.05, 0.3, phrase(marimba, "D4 F4 A4 D5 F5 A5", 0.06))]), 1.2)


CUES = {
    "boss-drums": Cue(drums, -2),
    "boss-hit": Cue(hit, -1),
    "boss-glance": Cue(glance, -4),
    "boss-heart": Cue(heart),
    "boss-rage": Cue(rage, -2),
    "boss-finale": Cue(finale, -3),
    "boss-throw": Cue(throw, -3),
    "boss-parry": Cue(parry, -1),
    "boss-stun-tell": Cue(stun_tell, -1),
    "boss-mud-tell": Cue(mud_tell, -1),
    "boss-stones-tell": Cue(stones_tell, -1),
    "boss-surge-tell": Cue(surge_tell, -1),
    "boss-stun": Cue(stun, -1.5),
    "boss-mud": Cue(mud, -3),
    "boss-surge": Cue(surge, -1),
}
