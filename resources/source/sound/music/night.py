"""Lanterns and moonlight: a quick nocturne in A Phrygian, in four sections of four bars, A A' B A''."""

from ..ensemble import brush, celesta, cricket, flute, handbell, harp, oud, strings
from ..instruments import bass, bubble, drum, kalimba, shaker, woodblock
from ..score import Part, Piece, bars, repeat

TACET = repeat(4, ".")

AM = "A3+C4+E4"
BB = "Bb3+D4+F4"
DM = "A3+D4+F4"
GM = "G3+Bb3+D4"
F = "A3+C4+F4"

ROOTS = {AM: "A2", BB: "Bb2", DM: "D3", GM: "G2", F: "F2"}
VERSE = (AM, BB, DM, AM)
CLOSE = (AM, BB, GM, AM)
BRIDGE = (DM, F, GM, BB)
HARMONY = (*VERSE, *CLOSE, *BRIDGE, *CLOSE)


def ripple(chord: str) -> str:
    low, middle, high = chord.split("+")
    return f"{low} {high}? {middle}? {high} {low}? {high}? {middle} {high}?"


# The hook keeps to five notes, and leans on the half steps above A and E.
HOOK = bars("E5 . A5 . E5 F5? E5 D5?", "F5 - - D5 Bb4 - D5 .")
QUESTION = bars(HOOK, "A4 . D5 E5? F5 . A5 F5?", "E5 - - . . A4? Bb4? D5?")
ANSWER = bars(HOOK, "Bb5 . A5 F5? D5 . Bb4 D5?", "A4 - - - . . . .")
MOONRISE = bars("A5 - - - F5 - E5 D5", "C5 - F5 - A5 - C6 -", "Bb5 - - A5 G5 - D5 -", "F5 - - - E5 D5? Bb4 -")
ECHO = bars(".", ". . . . . . F6? D6?", ".", ". . E6 A6? E6? . . .")
BASS = bars(*[f"{root} - . {root}? {root} - . {root}?" for root in map(ROOTS.get, HARMONY)])
DRUM = bars(repeat(3, "A2 . . A2? D2 . . ."), "A2 . . A2? D2 . D3? A2?")

PIECE = Piece(
    beats_per_minute=124,
    bar_count=16,
    parts=(
        Part(oud, -1, bars(QUESTION, ANSWER, TACET, ANSWER)),
        Part(kalimba, -9, bars(TACET, ANSWER, TACET, TACET)),
        Part(flute, -7, bars(TACET, TACET, MOONRISE, TACET)),
        Part(flute, -15, bars(TACET, TACET, TACET, "A4 C5", "D5 F5", "G5 D5", "E5 .")),
        Part(celesta, -12, bars(ECHO, ECHO, TACET, ECHO)),
        Part(harp, -10, bars(*map(ripple, HARMONY))),
        Part(strings, -22, bars(TACET, *HARMONY[4:])),
        Part(handbell, -15, bars("A5", repeat(7, "."), "D5", repeat(7, "."))),
        Part(bass, -8, BASS),
        Part(drum, -8, DRUM),
        Part(brush, -11, ". x . x"),
        Part(shaker, -13, bars(TACET, repeat(12, "x? . x x? x? . x x?"))),
        Part(woodblock, -12, bars(".", ". . . . . E6? A5 .")),
        Part(cricket, -23, bars(". A7 . . . . . .", ". . . . . A7? . .")),
        Part(bubble, -12, bars(repeat(7, "."), ". . . . E5 . A5? .")),
    ),
)
