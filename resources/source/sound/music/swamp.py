"""Fireflies at night: a slow twelve-bar blues in G Dorian. A call, an answer, and both together."""

from ..ensemble import brush, cricket, harmonica, upright_bass, vibraphone
from ..instruments import bubble, chime, drum, electric_piano, frog, woodblock
from ..mastering import COMPACT_RATE
from ..score import Part, Piece, bars, repeat

TACET = repeat(4, ".")

GM9 = "F3+Bb3+D4+A4"
GM7 = "F3+Bb3+D4"
C9 = "E3+Bb3+D4"
BB_MAJ7 = "F3+A3+D4"
AM7 = "G3+C4+E4"
D7 = "F#3+C4+D4"

# The hook climbs to the fifth, and slithers back over the blue note.
HOOK = ". G4 Bb4 C5 D5 - - Db5?"

HARMONICA = bars(
    bars(HOOK, "C5 Bb4 - G4 - - . .", ". G4 Bb4 C5 D5 F5 - D5", "- - - . . . . ."),
    bars(".", ". . . . . G4? Bb4 G4?", ".", ". . . . . D5 F5 G5"),
    bars("A5 - - F5 D5 - F5 G5", "E5 - - C5 D5 - - Db5?", "C5 Bb4 G4 Bb4 C5 Bb4? - G4", "- - - . . . . ."),
)
VIBES = bars(
    bars(".", ". . . . . E5? G5 E5?", ".", ". . . F5? G5 Bb5? A5 F5?"),
    bars(". C5 E5 G5 Bb5 - - A5?", "G5 E5 - C5 - - . .", ". G5 Bb5 C6 D6 - - Db6?", "C6 Bb5 - G5 - - . ."),
    bars("D5+F5? .", "G4+C5? F#4+A4?", ".", ". . E5? G5 F#5 D5? C5 A4?"),
)
CHORDS = bars(
    *[f"{chord} - - {chord}? - - . ." for chord in (GM9, C9, GM9, GM7)],
    *[f". . {chord} . . {chord} - -" for chord in (C9, C9, GM9, GM7)],
    bars(BB_MAJ7, f"{AM7} {D7}", f"{GM7} {C9}", f"{AM7} {D7}"),
)
# Two to the bar at first, then it walks.
BASS = bars(
    bars(
        "G2 - - G2? D2 - - F2?", "C3 - - C3? G2 - - F2?", "G2 - - G2? D3 - - Bb2?", "G2 - F2 - G2 - Bb2 B2?"
    ),
    bars("C3 G2 E2 G2", "C3 - Bb2 - A2 - F2 F#2?", "G2 Bb2 D3 Bb2", "G2 - F2 - G2 G2? A2 -"),
    bars("Bb2 F2 D3 Bb2", "A2 E2 D2 F#2", "G2 - Bb2 - C3 - E2 G2?", "A2 - E2 - D2 - F#2 D2?"),
)
SWEEP = "x? . x x? x? . x x?"
BRUSHES = bars(repeat(4, ". x . x"), repeat(7, SWEEP), "x? . x x? x? x? x x?")
FIREFLIES = bars(
    ". . . . . . D7? A6?", ". . . . . . . G6?", ".", ". A6? D7 . . . . .", ".", ". . . . E7? D7 . ."
)
CRICKETS = bars("A7 . . . . A7? . .", ". . . G7? . . A7 .", ". . . . . . . .")

PIECE = Piece(
    beats_per_minute=78,
    bar_count=12,
    swing=0.66,
    rate=COMPACT_RATE,
    parts=(
        Part(harmonica, -8, HARMONICA),
        Part(vibraphone, -5, VIBES),
        Part(electric_piano, -16, CHORDS),
        Part(upright_bass, -7.5, BASS),
        Part(drum, -9, "G2 . . G2? G2? . . ."),
        Part(brush, -8, BRUSHES),
        Part(woodblock, -9, bars(TACET, repeat(8, ". D5? . D5"))),
        Part(chime, -15, FIREFLIES),
        Part(cricket, -22, CRICKETS),
        Part(bubble, -10, bars(".", ".", ". . . . . . . G5?", ".")),
        Part(frog, -4, bars(repeat(3, "."), ". . . . D3 G3 . .", ".", ". . . . . . C3 .")),
    ),
)
