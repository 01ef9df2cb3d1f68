"""What a mode supplies to have its puzzles solved."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from frog.core.game import Command
from frog.modes.mode import LevelT

SEED = 1  # Of the game that an answer is for.


@dataclass(frozen=True)
class Answer:
    solvable: bool | None = None  # None until there is a way, or it is sure that there is none.
    shots: int | None = None
    commands: tuple[tuple[int, Command], ...] = ()  # Each with its step, from 0.
    room: float | None = None  # How wide its narrowest aim is, in degrees.
    doubt: str = ""  # What keeps it from being sure of the fewest shots, or that there is no way.


# It gives its best answer so far every millisecond or two, so that the caller can stop, or draw a frame.
# For a level that is not a puzzle it gives none.
Solver = Callable[[LevelT], Iterator[Answer]]
