"""Harvest time: a jig in C Mixolydian, in four sections of eight bars, A A' B A''."""

from ..ensemble import flute, goblet_drum, harmonica, jingles, pizzicato, strings, upright_bass
from ..instruments import shaker, ukulele, woodblock
from ..score import Part, Piece, bars, repeat

TACET = repeat(8, ".")

C = "G3+C4+E4"
BB = "Bb3+D4+F4"
F = "A3+C4+F4"
GM = "G3+Bb3+D4"
AM = "A3+C4+E4"
DM = "A3+D4+F4"

ROOT_AND_FIFTH = {C: "C3 G2", BB: "Bb2 F2", F: "F2 C3", GM: "G2 D3", AM: "A2 E2", DM: "D3 A2"}
VERSE = (C, C, BB, BB, C, F, GM, C)
BRIDGE = (AM, F, C, GM, DM, F, BB, GM)
HARMONY = (*VERSE, *VERSE, *BRIDGE, *VERSE)

# The hook bounces up the chord like a dropped apple, and rolls down from the flat seventh.
HOOK = bars("C5 - E5? G5 E5? C5", "G5 - A5? G5 - E5?", "Bb5 A5? G5? F5 D5? F5", "Bb4 - D5? F5 E5? D5?")
QUESTION = bars(
    HOOK, "C5 - E5? G5 E5? G5", "A5 - F5? C6 - A5?", "G5 F5? D5? Bb4 C5? D5", "E5 - - G4 A4? Bb4?"
)
ANSWER = bars(HOOK, "E5 G5? C6 G5 E5? G5", "A5 G5? F5 C5 F5? A5", "G5 - D5? Bb4 - D5?", "C5 - - - . .")
SONG = bars(
    bars("E5 - - A4 - C5", "F5 - - - E5? F5", "G5 - E5 C5 - E5", "D5 - - - . ."),
    bars("F5 - - D5 - F5", "A5 - - - G5? F5", "D5 - F5 Bb5 - A5", "G5 - - . . ."),
)
UNDER = bars("E4 G4", "C5 -", "D5 Bb4", "F4 -", "G4 C5", "C5 A4", "Bb4 G4", "E4 .")
WINDFALLS = bars(repeat(3, "."), ". . . Bb5 G5? D5?", repeat(3, "."), ". . . D5 Bb4? G4?")
STRUM = bars(*[f"{chord} . {chord}? {chord} . {chord}?" for chord in HARMONY])
BASS = bars(*["{} - . {} - .".format(*ROOT_AND_FIFTH[chord].split()) for chord in HARMONY])
DRUM = bars(repeat(7, "C2 . G3? G2 . G3?"), "C2 G3? G3? G2 G3? G3")

PIECE = Piece(
    beats_per_minute=126,
    beats_per_bar=2,
    bar_count=32,
    parts=(
        Part(flute, -6, bars(QUESTION, ANSWER, TACET, ANSWER)),
        Part(harmonica, -6.5, bars(TACET, TACET, SONG, TACET)),
        Part(harmonica, -14, bars(TACET, UNDER, TACET, UNDER)),
        Part(pizzicato, -6, bars(TACET, TACET, WINDFALLS, ANSWER)),
        Part(ukulele, -12, STRUM),
        Part(strings, -21, bars(TACET, TACET, *BRIDGE, TACET)),
        Part(upright_bass, -8, BASS),
        Part(goblet_drum, -11, DRUM),
        Part(shaker, -12, "x . x? x x? x?"),
        Part(jingles, -14, bars(TACET, repeat(8, ". x"))),
        Part(woodblock, -13, bars(TACET, TACET, repeat(8, ". . G5? C6 . ."), TACET)),
    ),
)
