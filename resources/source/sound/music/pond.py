"""The main theme: an easy swing in F major, in four sections of four bars, A A' B A''."""

from ..instruments import (
    bass,
    bubble,
    drum,
    electric_piano,
    frog,
    kalimba,
    marimba,
    ocarina,
    shaker,
    ukulele,
    woodblock,
)
from ..score import Part, Piece, bars, repeat

TACET = repeat(4, ".")

F6 = "A3+C4+D4+F4"
F7 = "A3+C4+Eb4+F4"
DM7 = "A3+C4+F4"
GM7 = "Bb3+D4+F4"
AM7 = "G3+C4+E4"
BB_MAJ7 = "Bb3+D4+F4+A4"
C7 = "G3+Bb3+E4"
C_SUS = "G3+Bb3+D4+F4"


def strum(first: str, second: str) -> str:
    return f". . {first} . . {second}? {second} ."


# The hook: three hops up and a step back, like a frog on lily pads.
HOOK = "A4 C5 . F5 - . D5? C5"

MELODY = bars(
    bars(HOOK, "D5 - . A4 - - . .", "Bb4 D5 . G5 - . F5? D5", "E5 - . C5 - - . G4?"),
    bars(HOOK, "D5 F5 . A5 - - G5? F5", "G5 - D5? F5 E5 - C5? G5", "F5 - - - . . . ."),
    bars(".", ".", ".", ". . . . E5? C5? Bb4 G4?"),
    bars(HOOK, "D5 F5 . A5 - - C6? A5", "G5 F5? D5 F5? G5 - A5 F5", ". . . . . . . G4?"),
)
BRIDGE = bars(
    TACET,
    bars(".", ".", ".", ". . . . . A4 Bb4 C5"),
    bars("D5 - - F5 A5 - G5 F5", "E5 - - C5 F5 - E5 D5", "Bb4 - - D5 F5 - G5 A5", "G5 - - - - . . ."),
    TACET,
)
# The kalimba answers in the melody's rests, ripples under the bridge, then joins in harmony.
ANSWER = bars(
    bars(".", ". . . . . A5? C6 A5", ".", ". . . . . G5? Bb5 ."),
    bars(".", ".", ".", ". . C6 A5? F5 . . ."),
    bars(
        ". F4? Bb4? . . D5? . .", ". E4? A4? . . A4? . .", ". D4? G4? . . Bb4? . .", ". G4? Bb4? D5? . . . ."
    ),
    bars("F4 A4 . C5 . . Bb4? A4", "A4 D5 . F5 . . A5? F5", "D5 . Bb4 . E5 . . A4", ". . C6 A5? G5 E5? . ."),
)
STRUMS = bars(
    bars(strum(F6, F6), strum(DM7, DM7), strum(GM7, GM7), strum(C7, C7)),
    bars(strum(F6, F6), strum(DM7, DM7), strum(GM7, C7), strum(F6, F7)),
    TACET,
    bars(strum(F6, F6), strum(DM7, DM7), strum(GM7, C7), strum(F6, C7)),
)
HELD_CHORDS = bars(
    TACET,
    bars(f"{F6}?", f"{DM7}?", f"{GM7}? {C7}?", f"{F6}? {F7}?"),
    bars(BB_MAJ7, f"{AM7} {DM7}", GM7, f"{C_SUS} {C7}"),
    bars(f"{F6}?", f"{DM7}?", f"{GM7}? {C7}?", f"{F6}? ."),
)
BASS = bars(
    bars("F2 - - . C3 - . C3?", "D3 - - . A2 - . A2?", "G2 - - . D3 - . D3?", "C3 - . . G2 - E2 -"),
    bars("F2 - - . C3 - . C3?", "D3 - - . A2 - . A2?", "G2 - - . C3 - . E2?", "F2 - . F2? G2 - A2 -"),
    bars("Bb2 - - - - . F2 -", "A2 - - . D3 - - .", "G2 - - - A2 - Bb2 -", "C3 - - . C3 . E2 -"),
    bars("F2 - A2 - C3 - E3 -", "D3 - C3 - A2 - F2 -", "G2 - Bb2 - C3 - E2 -", "F2 - - . C3 - E2 -"),
)
DRUM = bars(repeat(3, "F2 . . . F2? . . ."), "F2 . . . F2? . C3? F3?")
BLOCKS = bars(repeat(3, ". . C6 . . . C6 ."), ". . C6 . . G5? C6 G5?")
DRIPS = bars(". . . . . . . F6?", ". . . C6 . . . .", ". . . . . . . D6?", ". . . G6? . C6 . .")

PIECE = Piece(
    beats_per_minute=100,
    bar_count=16,
    swing=0.62,
    parts=(
        Part(marimba, 0, MELODY),
        Part(ocarina, -6, BRIDGE),
        Part(kalimba, -8, ANSWER),
        Part(ukulele, -8, STRUMS),
        Part(electric_piano, -17, HELD_CHORDS),
        Part(bass, -8, BASS),
        Part(drum, -7, DRUM),
        Part(shaker, -8, "x? x? x x? x? x? x x?"),
        Part(woodblock, -10, bars(TACET, BLOCKS, TACET, BLOCKS)),
        Part(bubble, -9, bars(TACET, TACET, DRIPS, TACET)),
        Part(frog, -4, bars(repeat(7, "."), ". . . C3 F3 . . .")),
    ),
)
