"""A gapless queue of balls in slots one diameter apart."""

import math
from collections.abc import Iterable

import numpy as np

from frog.core.geometry import Point, runs_of
from frog.core.state import COUNT, Kept, ListOf, Number, Whole, require
from frog.marbles.rules.balls import BALL, Ball, Color
from frog.marbles.rules.frog import FROG_RADIUS
from frog.marbles.rules.track import Track


def slot(index: int) -> float:
    """The distance of a slot's center along the track."""
    return index + 0.5


def count_slots(track: Track, frog: Point) -> int:
    """How many balls fit before one reaches the frog, or the track's end if that comes first."""
    touching = np.hypot(*(track.samples - frog).T) <= FROG_RADIUS + track.ball_size / 2
    last_stretch = [first for first, last in runs_of(touching) if track.distances[last] > track.length - 3]
    end = float(track.distances[last_stretch[0]]) if last_stretch else track.length
    return max(0, math.ceil(end - slot(0)))


class Snake:
    """A ball's place in the list is its slot at once; its distance follows in an eased slide."""

    kept = Kept(
        balls=ListOf(BALL),
        slide_from=ListOf(Number(-100_000, 100_000)).at("_starts"),
        slid=COUNT.at("_slid"),
        slide_steps=Whole(0, 10_000).at("_slide_steps"),
    )

    def __init__(self, colors: Iterable[Color]) -> None:
        self.balls = [Ball(color, slot(index)) for index, color in enumerate(colors)]
        self._starts: list[float] = []
        self._slid = self._slide_steps = 0

    def restored(self, _game: object) -> None:
        require(len(set(self.balls)) == len(self.balls), "a ball is in the snake twice")
        require(not self.sliding or len(self._starts) == len(self.balls), "the slide doesn't fit the snake")

    @property
    def sliding(self) -> bool:
        return self._slid < self._slide_steps

    def enter(self, color: Color) -> None:
        behind = self.balls[0].distance if self.balls else slot(0)
        self.balls.insert(0, Ball(color, behind - 1))

    def slide(self, steps: int) -> None:
        """Set every ball sliding to its slot from wherever it is now."""
        self._starts = [ball.distance for ball in self.balls]
        self._slid, self._slide_steps = 0, steps

    def step(self) -> None:
        for ball in self.balls:
            ball.remember()
        if not self.sliding:
            return
        self._slid += 1
        t = self._slid / self._slide_steps
        eased = t * t * (3 - 2 * t)
        # A landing ball drops in no faster than its neighbors part, so they never overlap.
        lift = math.sqrt(1 - eased * eased)
        for index, (ball, start) in enumerate(zip(self.balls, self._starts, strict=True)):
            ball.distance = slot(index) - (slot(index) - start) * (1 - eased)
            ball.lift = min(ball.lift, lift)
