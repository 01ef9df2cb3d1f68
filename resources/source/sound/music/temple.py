"""Sunlit ruins: a procession in C Mixolydian, in four sections of four bars, A A' B A''."""

from ..ensemble import flute, goblet_drum, handbell, harp, jingles, oud, strings
from ..instruments import bass
from ..mastering import COMPACT_RATE
from ..score import Part, Piece, bars, repeat

TACET = repeat(4, ".")

# The hook strides in 3 + 3 + 2, and leans on the mode's flat seventh.
HOOK = bars("C5 - - G4 - C5? D5 E5", "D5 - - Bb4 - - C5? D5")
LOW_HOOK = bars("C4 - - G3 - C4? D4 E4", "D4 - - Bb3 - - C4? D4")
HOME = "Bb4 - - - D5 - C5? Bb4? C5 - - - - - . ."

OUD = bars(
    bars(HOOK, "E5 - - - G5? - G5 - - - F5 - E5 F5? E5? D5?", HOME),
    bars(".", ". . . . . F4? G4 Bb4?", ".", ". . . . . . . . . . G4 A4? G4 F4? E4 D4?"),
    bars(
        ". . . . . C4? F4 G4?", ". . . . . D4? G4 A4?", ".", ". . . . . . . . D4? F4? G4 A4? Bb4 A4? G4 D4?"
    ),
    bars(LOW_HOOK, "E4 - - G4 - A4? Bb4 A4", "G4 - F4? D4 C4 - . G4?"),
)
FLUTE = bars(
    bars(repeat(3, "."), ". . . . . . G4 Bb4"),
    bars(HOOK, "E5 - - - - - G5 - - - A5 - G5 A5? G5 E5", "F5 - D5 Bb4 C5 - - ."),
    bars("A5 - - - - G5 F5 A5", "Bb5 - - A5 G5 - - .", "A5 - - F5 D5 - E5 F5", "G5 - F5 D5 - - . ."),
    bars(HOOK, "E5 - - G5 - A5 Bb5 C6", "Bb5 - - - A5 Bb5? A5 F5 G5 - - - - - . ."),
)

C = "C4 G4? . E4 G4? . C4 G4?"
BB = "Bb3 F4? . D4 F4? . Bb3 F4?"
CADENCE = "Bb3 F4? . D4 C4 G4? E4 ."
RIPPLES = bars(
    repeat(2, bars(C, BB, C, CADENCE)),
    bars("F3 C4? F4? A4 C5? A4? F4 C4?", "G3 D4? G4? Bb4 D5? Bb4? G4 D4?"),
    bars("D4 F4? A4? D5 A4? F4? D4 A3?", "Bb3 D4? F4? Bb4 F4? D4? . ."),
    bars(C, BB, C, CADENCE),
)
# Bare fifths sound older than full chords.
FIFTHS = bars("C3+G3", "Bb2+F3", "C3+G3", "Bb2+F3 C3+G3")
DRONE = bars(FIFTHS, FIFTHS, bars("F3+C4+A4", "G3+D4+Bb4", "F3+D4+A4", "F3+D4+Bb4"), FIFTHS)
STRIDE = bars("C3 - - G2 - - C3 .", "Bb2 - - F2 - - Bb2 .", "C3 - - G2 - - E2 G2?", "Bb2 - - F2 C3 - G2? .")
BASS = bars(STRIDE, STRIDE, bars("F2 - - C3", "G2 - - D3", "D3 - - A2", "Bb2 - - F2 - - G2 Bb2"), STRIDE)

WALK = "C3 . . G4? . . C3 . G4 . . G4? C4 . G4? ."
DANCE = "C3 . G4? G4? C4 . C3 . G4 . G4? G4? C3 . G4 G4?"
FILL = "C3 . G4? G4? C4 . C3 . G4 G4? G4? G4? C4 C4? G3 G3?"
DRUMS = bars(
    repeat(4, WALK),
    bars(repeat(3, DANCE), FILL),
    bars(repeat(3, "C3 . . G4? . . C4? G4?"), FILL),
    bars(repeat(3, DANCE), FILL),
)
SHAKE = repeat(4, "x? . x x? x? . x x?")
BELLS = bars("C6", repeat(3, "."), "G5", repeat(3, "."), "F6?", "D6?", "A5?", ".", "C6", ".", "G6?", ".")

PIECE = Piece(
    beats_per_minute=112,
    bar_count=16,
    rate=COMPACT_RATE,
    parts=(
        Part(oud, -2, OUD),
        Part(flute, -7, FLUTE),
        Part(harp, -12, RIPPLES),
        Part(strings, -21, DRONE),
        Part(bass, -9, BASS),
        Part(goblet_drum, -8, DRUMS),
        Part(jingles, -13, bars(repeat(4, ". . . x?"), SHAKE, TACET, SHAKE)),
        Part(handbell, -17, BELLS),
    ),
)
