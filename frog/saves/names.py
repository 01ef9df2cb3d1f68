"""What a player may be called."""

import unicodedata
from collections.abc import Iterable
from enum import Enum, auto

from frog.saves.players import same_name

LONGEST_NAME = 16  # Characters, not counting accents and other marks.
_MOST_CODE_POINTS = 4 * LONGEST_NAME
_JOINERS = "\u200c\u200d"  # Invisible, but Persian and Indic spelling needs them.
_BLANK_LETTERS = "\u115f\u1160\u3164\uffa0\u2800"


class NameFault(Enum):
    EMPTY = auto()
    TOO_LONG = auto()
    TAKEN = auto()


def tidied(name: str) -> str:
    """One line, with single spaces and nothing unseen, so that names which look alike are alike."""
    kept = (
        letter
        for letter in name
        if letter.isspace()
        or letter in _JOINERS
        or not (unicodedata.category(letter) in ("Cc", "Cf", "Cs") or letter in _BLANK_LETTERS)
    )
    return unicodedata.normalize("NFC", " ".join("".join(kept).split()).strip(_JOINERS + " "))


def length(name: str) -> int:
    return sum(letter not in _JOINERS and unicodedata.category(letter)[0] != "M" for letter in name)


def is_too_long(name: str) -> bool:
    return length(name) > LONGEST_NAME or len(name) > _MOST_CODE_POINTS


def fault_in(name: str, taken: Iterable[str] = ()) -> NameFault | None:
    """Of a name that has been tidied."""
    if not length(name.replace(" ", "")):
        return NameFault.EMPTY
    if is_too_long(name):
        return NameFault.TOO_LONG
    return NameFault.TAKEN if any(same_name(name, other) for other in taken) else None
