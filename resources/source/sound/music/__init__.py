"""The pieces of music. Keep to F major or D minor, where the pitched cues are."""

from . import garden, pond

PIECES = {"pond": pond.PIECE, "garden": garden.PIECE}
