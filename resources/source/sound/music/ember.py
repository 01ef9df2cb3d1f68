"""A volcano: a heavy march in A Phrygian and triplets, in five sections of four bars, A A' B C A''."""

from ..ensemble import harp, strings, upright_bass
from ..instruments import bubble, marimba, shaker
from ..mastering import COMPACT_RATE
from ..orchestra import anvil, cymbal, gong, horn, snare, spiccato, taiko, trumpet
from ..score import Part, Piece, bars, repeat

TACET = repeat(4, ".")

# The hook climbs to the fifth, and sinks back onto the mode's flat second.
HOOK = bars("A3 - - - - C4 E4 - - - - D4", "F4 - - E4 - D4 Bb3 - - - - .")
HIGH_HOOK = bars("A4 - - - - C5 E5 - - - - D5", "F5 - - E5 - D5 Bb4 - - - - .")
SUMMIT = bars("C5 - - E5 - G5 A5 - - - - G5", "F5 - D5 Bb4 - C5 A4 - - - - .")

HORN = bars(
    bars(HOOK, "A3 - - C4 - E4 G4 - - F4 - E4", "D4 - - Bb3 - G3 A3 - - - - ."),
    bars(HOOK, "C4 - - E4 - G4 A4 - - - - G4", "F4 - D4 G4 - F4 E4 - - - - ."),
    bars("F4", "D4", "C4 F4", "D4 E4"),
    bars(".", ". . . . . . F4 - E4 D4 - .", ".", "D4 - - E4 - - F4 - - G4 - -"),
    bars(HOOK, "E4 - G4 E4", "D4 F4 E4 ."),
)
TRUMPET = bars(repeat(4, TACET), HIGH_HOOK, SUMMIT)
# The view from the rim: the one section in major chords.
SONG = bars(
    bars("A4 - - D5 - E5 F5 - - - - E5", "D5 - - F5 - G5 Bb5 - - - - A5"),
    bars("A5 - - G5 - F5 C5 - - F5 - A5", "G5 - - F5 - D5 E5 - - - - ."),
)
RIPPLES = bars(
    "D3 A3? D4? F4 A4? D5? F5 D5? A4? F4 D4? A3?",
    "Bb2 F3? Bb3? D4 F4? Bb4? D5 Bb4? F4? D4 Bb3? F3?",
    "F3 A3? C4? F4 A4? C5? F5 C5? A4? F4 C4? A3?",
    "G3 Bb3? D4? G4 Bb4? D5? C4 E4? G4? C5 E5? G5?",
)
FLAMES = bars(
    "A4 E5? A4? C5 A4? E5? A5 E5? C5? E5 C5? A4?",
    "Bb4 F5? Bb4? D5 Bb4? F5? Bb5 F5? D5? F5 D5? Bb4?",
    "A4 E5? A4? C5 A4? E5? G5 E5? C5? E5 C5? G4?",
    "Bb4 F5? D5? Bb4 D5? G4? A4 C5? E5? A5 . .",
)
FORGE = bars(
    "A4 . A4? C5 . A4? E5 D5? C5? Bb4 . G4?",
    "A4 . A4? Bb4 . A4? . . . . . .",
    "A4 . A4? C5 . E5? G5 F5? E5? D5 . Bb4?",
    "Bb4 D5? F5? C5 E5? G5? D5 F5? A5? E5 G5? Bb5?",
)
GALLOP = bars(
    "A2 . A3? A3 . E3? A2 . A3? E3 A3? C4?",
    "Bb2 . Bb3? Bb3 . F3? Bb2 . Bb3? F3 Bb3? D4?",
    "A2 . A3? A3 . E3? C3 . C4? G3 C4? E3?",
    "Bb2 . Bb3? G3 . D3? A2 . A3? E3 A3? E3?",
)
CHORDS = bars("A3+C4+E4", "Bb3+D4+F4", "A3+C4+E4 G3+C4+E4", "Bb3+D4+F4 A3+C4+E4")
OPEN_CHORDS = bars("D3+A3+F4", "F3+Bb3+D4", "F3+A3+C4", "G3+Bb3+D4 G3+C4+E4")
TREAD = bars("A2 - E2 A2?", "Bb2 - F2 Bb2?", "A2 - C3 G2?", "Bb2 G2 A2 E2?")
BASS = bars(
    bars(TREAD, TREAD, "D2 - A2 D3?", "Bb2 - F2 Bb2?", "F2 - C3 A2?", "G2 - C3 G2?"),
    bars("A2 . . G2?", "A2 . Bb2 -", "A2 . . G2?", "Bb2 C3 D3 E2", TREAD),
)

STEP = "A1 . . . . E2? A1 . . D2? . ."
MARCH = "A1 . E2? D2 . E2? A1 . A1? D2 . E2?"
FILL = "A1 . E2? D2 . E2? A2 A2? E2? D2 D2? A1?"
POUND = "A1 E2? E2? D2 . A2? A1 E2? E2? D2 A2? A2?"
DRUMS = bars(
    bars(repeat(3, STEP), MARCH, repeat(3, MARCH), FILL, repeat(3, "A1 . D2? ."), FILL),
    bars(POUND, FILL, POUND, FILL, repeat(3, MARCH), STEP),
)
TATTOO = bars(repeat(3, ". . . x . x? . . . x x? x?"), ". . . x . x? x? x? x? x . .")
HAMMER = bars(". . . A5 . . . . . A5 . E6?", ". . . A5 . . . . . . . .")
BUBBLES = bars(
    ". . . . . . . . . . E4 A4?", ". . . . . . . . . D4 F4? Bb4", ".", ". . . . . . . . A3 . E4 A4?"
)

PIECE = Piece(
    beats_per_minute=100,
    bar_count=20,
    rate=COMPACT_RATE,
    parts=(
        Part(horn, -7, HORN),
        Part(trumpet, -9, TRUMPET),
        Part(strings, -7.5, bars(TACET, TACET, SONG, TACET, TACET)),
        Part(harp, -11, bars(TACET, TACET, RIPPLES, TACET, TACET)),
        Part(marimba, -12, bars(TACET, FLAMES, TACET, TACET, FLAMES)),
        Part(marimba, -2.5, bars(repeat(3, TACET), FORGE, TACET)),
        Part(spiccato, -11, bars(GALLOP, GALLOP, TACET, TACET, GALLOP)),
        Part(strings, -22, bars(TACET, CHORDS, OPEN_CHORDS, TACET, CHORDS)),
        Part(upright_bass, -9, BASS),
        Part(taiko, -7.5, DRUMS),
        Part(snare, -12, bars(TACET, TATTOO, TACET, TACET, TATTOO)),
        Part(shaker, -17, "x . x? x . x? x . x? x x? x?"),
        Part(anvil, -13, bars(repeat(2, HAMMER), TACET, TACET, repeat(4, ". A5 E6? A5"), TACET)),
        Part(gong, -16, bars("A2?", repeat(11, "."), "A2", repeat(7, "."))),
        Part(cymbal, -16, bars(TACET, TACET, "x?", repeat(7, "."), "x", repeat(3, "."))),
        Part(bubble, -11, bars(BUBBLES, repeat(4, TACET))),
    ),
)
