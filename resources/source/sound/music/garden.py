"""Snack Dash: a cat on tiptoe in D minor, in three sections of eight bars: stalk, chase, pounce."""

from ..ensemble import bassoon, brush, clarinet, pizzicato
from ..instruments import drum, marimba, shaker, woodblock
from ..mastering import COMPACT_RATE
from ..score import Part, Piece, bars, repeat
from ..voices import cat

TACET = repeat(8, ".")

DM = "A3+D4+F4"
GM = "Bb3+D4+G4"
BB = "Bb3+D4+F4"
A7 = "G3+C#4+E4"
C7 = "Bb3+E4+G4"
F = "A3+C4+F4"


def offbeats(*chords: str) -> str:
    return bars(*[f". . {chord} . . . {chord} {chord}?" for chord in chords])


def stabs(first: str, second: str) -> str:
    return f". . {first} . . . {second} ."


# The hook creeps up the chord, each paw put down a semitone short, then freezes.
CREEP = bars("D4 . . E4? F4 . . G#4?", "A4 . D5 . A4 G#4? A4 .")
HIGH_CREEP = bars("D5 . . E5? F5 . . G#5?", "A5 . D6 . A5 G#5? A5 .")

STALK = bars(
    bars(CREEP, "Bb4 . . A4? G4 . Bb4 .", "A4 - - . . . . ."),
    bars(CREEP, "F5 - E5 D5 E5 . C#5 .", "D5 . . . . . . ."),
)
CHASE = bars(
    bars(
        "G5 A5? Bb5 G5? D5 . G5 .", "E5 F5? G5 E5? C5 . Bb5 .", "A5 G5? F5 A5? C6 . A5 .", "F5 . D5 . . . . ."
    ),
    bars(
        "G5 A5? Bb5 G5? D6 . Bb5 .",
        "A5 G5? F5 E5? D5 . F5 .",
        "E5 F5? E5 D5? C#5 D5? E5 G5",
        "A5 . . . . . . .",
    ),
)
POUNCE = bars(
    bars(HIGH_CREEP, "Bb5 . . A5? G5 . D6 .", "C#6 . A5 . . . . ."),
    bars("D6 . . C6? A5 . F5 .", "Bb5 . . A5? G5 . D5 .", "F5 . E5 D5? E5 . C#5 .", "D5 . . . . . . ."),
)
# The clarinet holds long notes under the chase, then shadows the marimba from below.
SHADOW = bars(
    bars("Bb4?", "G4? Bb4?", "A4?", ". . . . F4 G4 A4 Bb4"),
    bars("D5? Bb4?", "A4? F4?", "G4? A4?", "C#5 . . . . . . ."),
    bars(CREEP, "G4 . . A4? Bb4 . G4 .", "E4 . A4 . . . . ."),
    bars("F4 . . A4? D5 . A4 .", "G4 . . A4? Bb4 . G4 .", "A4 . G4 F4? G4 . E4 .", "F4 . . . . . . ."),
)
PAWS = bars(repeat(3, "."), ". . . . E5 C#5? A4 .", repeat(3, "."), ". . A5 F5? D5 . A4? .")
MEOWS = bars(
    bars(TACET, repeat(7, "."), ". E5 - -"),
    bars(repeat(3, "."), ". . A5 -", repeat(3, "."), ". D5 - ."),
)
VERSE_CHORDS = bars(offbeats(DM, DM, GM), stabs(A7, "."), offbeats(DM))
CHORDS = bars(
    bars(VERSE_CHORDS, offbeats(DM), stabs(BB, A7), f"{DM} . . ."),
    bars(offbeats(GM, C7, F, BB, GM, DM, A7), f"{A7} . . ."),
    bars(VERSE_CHORDS, offbeats(GM), stabs(DM, A7), f"{DM} . . ."),
)
BASS = bars(
    bars("D3 . A2 .", "D3 . F2 .", "G2 . D3 .", "A2 . . . . . B2? C#3"),
    bars("D3 . A2 .", "D3 . C3 .", "Bb2 . A2 .", "D3 . . . D2 . F2 ."),
    bars("G2 Bb2 D3 Bb2", "C3 G2 E2 C3", "F2 A2 C3 A2", "Bb2 D3 Bb2 A2"),
    bars("G2 Bb2 D3 E3", "F3 D3 A2 Bb2", "A2 E2 A2 C#3", "A2 . . ."),
    bars("D3 A2 D3 A2", "D3 A2 F2 D2", "G2 D3 Bb2 G2", "A2 E2 A2 C#3"),
    bars("D3 A2 F2 D2", "G2 Bb2 D3 Bb2", "A2 . A2 .", "D3 . . . . . A2 C#3"),
)
STOP = "x . . ."
DRUM = bars(repeat(7, "D2 . A2? ."), "D2 . . . . . A2? D3?")
BLOCKS = bars(repeat(3, ". A5 . D6 . A5 . D6?"), ". A5 . D6 A5? A5? D6 .", repeat(3, ". A5 . D6?"), ".")

PIECE = Piece(
    beats_per_minute=160,
    bar_count=24,
    swing=0.57,
    rate=COMPACT_RATE,
    parts=(
        Part(clarinet, -3.5, bars(STALK, TACET, TACET)),
        Part(marimba, -1, bars(TACET, CHASE, POUNCE)),
        Part(clarinet, -11, bars(TACET, SHADOW)),
        Part(pizzicato, -4, bars(PAWS, TACET, TACET)),
        Part(pizzicato, -11, CHORDS),
        Part(bassoon, -8, BASS),
        Part(cat, -14, MEOWS),
        Part(drum, -6, DRUM),
        Part(brush, -10, bars(repeat(7, ". x . x"), STOP)),
        Part(shaker, -10, bars(repeat(8, "x? . x? x? x? . x? x?"), repeat(16, "x x? x x? x x? x x?"))),
        Part(woodblock, -11, bars(TACET, BLOCKS, TACET)),
    ),
)
