"""Any boss: a chase in D minor, in four sections of eight bars: threat, fight, stand-off, last round."""

from ..ensemble import strings
from ..instruments import bass, marimba, shaker
from ..mastering import COMPACT_RATE
from ..orchestra import cymbal, horn, snare, spiccato, taiko, trumpet
from ..score import Part, Piece, bars, repeat

TACET = repeat(8, ".")

# Everything drives in 3 + 3 + 2. Each chord gives its bass, its running strings and its stab.
DM = "D2 D2? D3? D2 D2? D3? D2 C3?", "D4 A3? D4? F4 A3? D4? E4 F4?", "D4+F4+A4"
BB = "Bb1 Bb1? Bb2? Bb1 Bb1? Bb2? Bb1 F2?", "D4 Bb3? D4? F4 Bb3? D4? G4 F4?", "D4+F4+Bb4"
C = "C2 C2? C3? C2 C2? C3? C2 G2?", "E4 C4? E4? G4 C4? E4? F4 G4?", "E4+G4+C5"
GM = "G2 G2? D3? G2 G2? D3? G2 F2?", "D4 Bb3? D4? G4 Bb3? D4? A4 G4?", "D4+G4+Bb4"
F = "F2 F2? C3? F2 F2? C3? F2 E2?", "F4 C4? F4? A4 C4? F4? G4 A4?", "C4+F4+A4"
A = "A1 A1? A2? A1 A1? A2? Bb2 A2", "E4 A3? E4? A4 A3? E4? Bb4 A4?", "A3+E4+A4"

THREAT = (DM, DM, BB, C, DM, DM, GM, A)
FIGHT = (GM, DM, BB, F, GM, DM, BB, A)


def drive(chords: tuple[tuple[str, str, str], ...]) -> str:
    return bars(*[line for line, _, _ in chords])


def run(chords: tuple[tuple[str, str, str], ...]) -> str:
    return bars(*[line for _, line, _ in chords])


def stabs(chords: tuple[tuple[str, str, str], ...]) -> str:
    return bars(*[f"{stab} . . {stab}? . . {stab} ." for _, _, stab in chords])


# The hook hammers on one note, leaps a fifth and is pushed a semitone over it.
HOOK = bars("D5 . D5 D5 - - A5 -", "Bb5 - - A5 - - F5 E5", "F5 . F5 F5 - - D5 F5", "G5 - - E5 - - C5 .")
LOW_HOOK = bars("D4 . D4 D4 - - A4 -", "Bb4 - - A4 - - F4 E4", "F4 . F4 F4 - - D4 F4", "G4 - - E4 - - C4 .")
CLIMB = bars("D5 . D5 D5 - - A5 -", "Bb5 - - A5 - - C6 -", "D6 - - Bb5 - - G5 Bb5", "A5 - - - - - . .")

TRUMPET = bars(
    bars(repeat(7, "."), ". . . . . A4 C5 D5"),
    bars("G5 - - - - - F5 G5", "A5 - - F5 - - D5 -", "F5 - - - - - E5 F5", "A5 - - G5 - - F5 -"),
    bars("G5 - - - - - A5 Bb5", "A5 - - F5 - - D5 E5", "F5 - - G5 - - F5 D5", "E5 - - - - - . ."),
    bars(repeat(7, "."), ". . . . A4 A4 A4 C5"),
    bars(HOOK, CLIMB),
)
HORN = bars(
    bars(LOW_HOOK, "D4 . D4 D4 - - A4 -", "Bb4 - - A4 - - F4 A4", "G4 - - Bb4 - - A4 G4", "E4 - - - - - . ."),
    bars("Bb3 D4", "F4 D4", "D4 Bb3", "C4 A3", "Bb3 D4", "F4 A4", "F4 D4", "A3 ."),
    bars("D4 - - E4", "F4 - - .", "E4 - - F4", "G4 - - .", "F4 - - G4", "A4 - - .", "Bb4", "A4 ."),
    bars(LOW_HOOK, "F4", "F4 A4", "G4", "E4 - - ."),
)
# In the stand-off the bass climbs a step at a time, under a ticking marimba.
CREEP = bars(
    *[f"{note} . . {note}? . . {note} ." for note in ("D2", "D2", "E2", "E2", "F2", "F2", "G2")], A[0]
)
TICKS = bars(
    repeat(2, "D5 A5? D5? Bb5 D5? A5? F5 A5?"),
    repeat(2, "E5 G5? E5? Bb5 E5? G5? C6 G5?"),
    repeat(2, "F5 A5? F5? D6 F5? A5? C6 A5?"),
    bars("G5 Bb5? G5? D6 G5? Bb5? E6 D6?", "E6 A5? E5? A5 . . . ."),
)
HAZE = bars("D5+A5", "-", "E5+Bb5", "-", "F5+A5", "-", "G5+D6", "A5+E6 .")

BEAT = "D2 . . D2 . . A2? ."
TUMBLE = "D2 . . . A2 . A2? . F2 . F2? . D2 D2? D2? ."
DRUMS = bars(repeat(7, BEAT), TUMBLE)
HEARTBEAT = bars(repeat(6, "D2 D2? . . . . . ."), BEAT, TUMBLE)
BACKBEAT = ". . . . x . . . . . . . x . . x?"
GALLOP = ". . x? . x . . x? . . x? . x . x? x?"
ROLL = "x? x? x? x? x? x? x? x? x x? x x? x x x x"
SNARE = bars(
    bars(repeat(7, BACKBEAT), GALLOP, repeat(7, GALLOP), ROLL),
    bars(repeat(6, "."), "x? x? x? x?", ROLL, repeat(7, GALLOP), BACKBEAT),
)
CRASH = bars("x", repeat(3, "."), "x?", repeat(3, "."))

PIECE = Piece(
    beats_per_minute=180,
    bar_count=32,
    rate=COMPACT_RATE,
    parts=(
        Part(trumpet, -6, TRUMPET),
        Part(horn, -7.5, HORN),
        Part(spiccato, -9, bars(run(THREAT), run(FIGHT), TACET, run(THREAT))),
        Part(trumpet, -20, bars(TACET, stabs(FIGHT), TACET, stabs(THREAT))),
        Part(marimba, -7, bars(TACET, TACET, TICKS, TACET)),
        Part(strings, -19, bars(TACET, TACET, HAZE, TACET)),
        Part(bass, -6, bars(drive(THREAT), drive(FIGHT), CREEP, drive(THREAT))),
        Part(taiko, -7, bars(DRUMS, DRUMS, HEARTBEAT, DRUMS)),
        Part(snare, -8, SNARE),
        Part(shaker, -14, "x x? x? x x? x? x x?"),
        Part(cymbal, -14, bars(TACET, CRASH, TACET, CRASH)),
    ),
)
