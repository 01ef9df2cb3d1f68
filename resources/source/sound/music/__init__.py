"""The pieces of music. Keep to the notes of F major, in any of its modes, where the pitched cues are."""

from . import frost, garden, pond, swamp, temple

PIECES = {
    "pond": pond.PIECE,
    "garden": garden.PIECE,
    "temple": temple.PIECE,
    "swamp": swamp.PIECE,
    "frost": frost.PIECE,
}
