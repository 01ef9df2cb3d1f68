"""A crystal cave: echoes in D minor, five beats to the bar, in three sections of eight bars, A B A'."""

from ..ensemble import celesta, goblet_drum, harp, lithophone, pickaxe, upright_bass, wine_glass
from ..instruments import Instrument, bubble, chime, drum, shaker
from ..mastering import COMPACT_RATE
from ..score import Part, Piece, bars, repeat
from ..synth import Signal, mix

TEMPO = 168
TACET = repeat(8, ".")


def echoing(instrument: Instrument, beats: float) -> Instrument:
    """Each note comes back off the walls three times, in time with the music."""

    def play(hz: float, held: float) -> Signal:
        note = instrument(hz, held)
        return mix((bounce * beats * 60 / TEMPO, 0.3**bounce, note) for bounce in range(4))

    return play


# Bars fall as three beats and two. Each call leaves its second bar open, for the cave to answer.
CALL = bars("D5 - - A5 - - G5 - F5 G5?", "A5 - - D5 - - . . . .")
SECOND_CALL = bars("D5 - - Bb5 - - A5 - G5 F5?", "G5 - - C5 - - . . . .")
TUNE = bars(
    bars(CALL, SECOND_CALL),
    bars("Bb4 - - D5 - - G5 - A5 Bb5?", "A5 - - F5 - - D5 - E5 F5?", "G5 - - F5 - - D5 - F5 -", "E5 - - . ."),
    TACET,
    bars(CALL, SECOND_CALL),
    bars("Bb5 - - D6 - - C6 - Bb5 A5?", "A5 - - F5 - - G5 - A5 -", "G5 - - E5 - - C5 - E5 -", "D5 - - . ."),
)
ANSWERS = bars(".", ". . . . . . A6 . D6? .", ".", ". . . . . . G6 . C6? .")
ECHO = bars(
    bars(ANSWERS, repeat(3, "."), ". . . . A5? C6? E6 A6 . ."),
    repeat(2, bars(".", ". . . . . . E6? G6? C7? .", ".", ". . . . . . F6? A6? D7? .")),
    bars(ANSWERS, "D6? - - F6? -", "F6? - - D6? -", "E6? - - G6? -", ". . . . D7? A6? F6 D6 . ."),
)
# The middle opens into a great hall, in the major, where the glasses sing.
SONG = bars(
    bars("F5 - - D5 F5", "G5 - - E5 G5", "A5 - - C6 -", "A5 - - F5 -"),
    bars("Bb5 - - A5 G5", "A5 - - F5 C5", "D5 - - F5 G5", "E5 - - - ."),
)
COUNTER = bars("F4", "A4", "Bb4 - - F4 -", "E4 - - G4 -", "G4 - - Bb4 -", "A4 - - F4 -", "E4 - - G4 -", "F4")

DM, BB, C, GM, AM, F = "D3 A3 F4", "Bb2 F3 D4", "C3 G3 E4", "G3 Bb3 D4", "A3 C4 E4", "F3 A3 C4"
OPENING = (DM, DM, BB, C, GM, DM, BB, AM)
HALL = (BB, C, F, DM, GM, F, BB, AM)
CLOSING = (DM, DM, BB, C, GM, DM, C, DM)


def broken(figure: str, chords: tuple[str, ...]) -> str:
    return bars(*[figure.format(*chord.split()) for chord in chords])


STEPPING = "{0} . {1}? {2} . {1}? {2} . {1}? ."
FLOWING = "{0} {1}? {2}? {1} {2}? {1}? {0} {1}? {2} {1}?"
BASS = bars(
    bars("D2 - - A2 -", "D2 - - D3? C3?", "Bb2 - - F2 -", "C3 - - C3? A2?"),
    bars("G2 - - D3 -", "F2 - - A2 -", "Bb2 - - G2 -", "A2 - - E2 A2?"),
    bars("Bb2", "C3", "F2 - - E2 -", "D2", "G2", "A2", "Bb2 - - G2 -", "A2 - G2? F2 E2"),
    bars("D2 - D3? A2 -", "D2 - A2? D3 C3", "Bb2 - Bb2? F2 -", "C3 - G2? C3 A2"),
    bars("G2 - G2? D3 -", "F2 - D2? A2 -", "C3 - G2? C3 A2", "D2 - - A2? -"),
)
DIGGING = bars(". . . A6 .", ". . . . . . A6 . A6? .")
HANDS = bars(repeat(3, "D3 . A3? D3? . A3? A3 . A3? ."), "D3 . A3? D3? . A3? A3 A3? D4 A3?")
DRIPS = bars(". . . . . . . A6 . .", ". . . . D6 . . . . .", ". . F6? . . . . . . C6", ".")

PIECE = Piece(
    beats_per_minute=TEMPO,
    bar_count=24,
    beats_per_bar=5,
    rate=COMPACT_RATE,
    parts=(
        Part(echoing(lithophone, 1.5), -1, TUNE),
        Part(echoing(celesta, 1), -13, ECHO),
        Part(wine_glass, -8.5, bars(TACET, SONG, TACET)),
        Part(wine_glass, -17, bars(TACET, TACET, COUNTER)),
        Part(lithophone, -12, bars(broken(STEPPING, OPENING), TACET, broken(STEPPING, CLOSING))),
        Part(harp, -13, bars(TACET, broken(FLOWING, HALL), TACET)),
        Part(upright_bass, -8, BASS),
        Part(drum, -7, "D2 . . A2? ."),
        Part(goblet_drum, -12, bars(repeat(4, "."), HANDS, TACET, HANDS, HANDS)),
        Part(pickaxe, -18, bars(repeat(4, DIGGING), TACET, repeat(4, DIGGING))),
        Part(shaker, -17, bars(TACET, repeat(8, ". x? x? . x?"), repeat(8, "x . x? x . x? x x? x x?"))),
        Part(echoing(bubble, 1.5), -12, DRIPS),
        Part(chime, -16, bars(repeat(7, "."), ". . . . . . F6? A6? C7 E7?")),
    ),
)
