"""The pieces of music. Keep to F major or D minor, where the pitched cues are."""

from . import pond

PIECES = {"pond": pond.PIECE}
