"""A frosty spring: a waltz in B flat Lydian, in three sections of eight bars, A B A'."""

from ..ensemble import brush, celesta, handbell, harp, jingles, pizzicato, strings
from ..instruments import bass, bubble, chime, drum
from ..mastering import COMPACT_RATE
from ..score import Part, Piece, bars, repeat

TACET = repeat(8, ".")

BB = "Bb3+D4+F4"
C = "C4+E4+G4"
GM = "Bb3+D4+G4"
DM = "A3+D4+F4"
AM = "A3+C4+E4"
F = "A3+C4+F4"

OPENING = (BB, C, BB, C, GM, DM, GM, C)
THAW = (DM, AM, BB, F, GM, DM, GM, C)
CLOSING = (BB, C, BB, C, GM, C, BB, BB)


def waltz(chords: tuple[str, ...]) -> str:
    return bars(*[f". {chord} {chord}?" for chord in chords])


# The hook rises through the chord and overshoots to E, the mode's raised fourth: a glint on ice.
HOOK = bars("F5 Bb5 D6", "E6 - - D6? C6 -", "D6 - F5 - Bb5 A5?", "C6 - G5?")

CELESTA = bars(
    bars(HOOK, "G5 Bb5 D6", "F6 - - E6? D6 -", "D6 - Bb5 - G5 A5?", "C6 - - - . ."),
    bars(". . . . D6? F6?", ". . E6? C6? A5? .", ". . . . D6? F6?", ". . F6? C6? A5? ."),
    bars(". . . . Bb5? D6?", ". . F6? D6? A5? .", ".", ". . C5? D5? E5 G5?"),
    bars(HOOK, "Bb5 D6 G6", "G6 - - F6? E6 C6?", "D6 - F6? E6? D6 C6?", "Bb5 - ."),
)
# The strings sing the middle, then move against the celesta.
SONG = bars(
    "A4 - D5", "E5 - C5", "D5 - - E5 F5 -", "C5 - A4", "Bb4 - D5", "F5 - - E5 D5 -", "D5 Bb4 G5", "E5 - ."
)
COUNTER = bars("D5", "C5 - G4", "Bb4 - D5", "E5", "D5 - Bb4", "C5 - G4", "F4 - A4", "Bb4 - .")
BELLS = bars(
    bars("Bb4", ".", "F5?", ". . E5?", "D5", ".", "Bb4?", ". G5? E5?"),
    bars("A5", "E5", "F5", "C5", "D5", "A5", "G5", "."),
    bars("Bb4+F5", "G5?", "F5", "G5?", "G5", "E5", "F5", ". F5? D5?"),
)
RIPPLES = bars(
    bars("D3 A3? D4 F4? A4 F4?", "A3 C4? E4 A4? E4 C4?", "Bb3 D4? F4 Bb4? F4 D4?", "F3 C4? F4 A4? F4 C4?"),
    bars("G3 D4? G4 Bb4? G4 D4?", "D3 A3? D4 F4? A4 F4?", "G3 Bb3? D4 G4? Bb4 G4?", "C4 E4? G4 C5? . ."),
)
# B flat stays under the C chords, which keeps the tune from settling into F major.
PEDAL = bars("Bb2 - .", "Bb2 - F2?", "Bb2 - .", "Bb2 - A2?")
BASS = bars(
    bars(PEDAL, "G2 - .", "D3 - A2?", "G2 - Bb2?", "C3 - ."),
    bars("D3", "A2", "Bb2", "F2", "G2", "D3 - A2", "G2 - Bb2", "C3 G2 A2"),
    bars(PEDAL, "G2 - .", "C3 - G2?", "Bb2 - F2", "Bb2 - F2?"),
)
SLEIGH = repeat(8, "x . x? x? x x?")
ICICLES = bars(repeat(7, "."), ". . . . F7? E7? D7 C7? A6 G6? . .")
DRIPS = repeat(2, bars(". . . A6? . .", ". . . . . E6", ". . . F6? . .", ". C6 . . . A6?"))

PIECE = Piece(
    beats_per_minute=132,
    bar_count=24,
    beats_per_bar=3,
    rate=COMPACT_RATE,
    parts=(
        Part(celesta, -3, CELESTA),
        Part(strings, -7.5, bars(TACET, SONG, TACET)),
        Part(strings, -14, bars(TACET, TACET, COUNTER)),
        Part(handbell, -9, BELLS),
        Part(pizzicato, -10, bars(waltz(OPENING), TACET, waltz(CLOSING))),
        Part(harp, -11, bars(TACET, RIPPLES, TACET)),
        Part(strings, -23, bars(TACET, *THAW, TACET)),
        Part(bass, -8, BASS),
        Part(drum, -8, bars("Bb2 . .", "F2? . .")),
        Part(brush, -13, ". x x?"),
        Part(jingles, -14, bars(repeat(4, "."), repeat(4, "x? . ."), repeat(8, "x? . ."), SLEIGH)),
        Part(chime, -14, ICICLES),
        Part(bubble, -10, bars(TACET, DRIPS, TACET)),
    ),
)
