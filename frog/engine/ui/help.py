"""A page of How to Play, as data."""

from collections.abc import Callable, Sequence
from typing import NamedTuple


class HelpRow(NamedTuple):
    # Sprites' names, or a chain as in a level, where a small letter is a ball beside it.
    # It may vary with time.
    picture: str | Callable[[float], str]
    words: str  # Controls are named as in `{fire}`: see engine/input/prompts.py.


class HelpPage(NamedTuple):
    title: str
    rows: Sequence[HelpRow]
