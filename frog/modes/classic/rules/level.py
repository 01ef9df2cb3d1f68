"""A level of Classic, once it has been read."""

from dataclasses import dataclass

from frog.marbles.rules.level import BoardShape, MarbleLevel

LINE_WIDTH = 96  # The strip at the right that shows the line of balls.


@dataclass(frozen=True)
class Ramp:
    """The values that Classic ends up at, in four stages `every` seconds apart."""

    every: float
    colors: int
    repeat: float
    tick: float


@dataclass(frozen=True)
class ClassicLevel(MarbleLevel):
    mode = "classic"
    shape = BoardShape(most_tracks=1, ends_at_frog=True, side_panel=LINE_WIDTH)
    tick: float
    ramp: Ramp
    miss_steps: bool  # Whether a miss moves the snake.
