"""The two balls that the frog holds."""

from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from operator import attrgetter
from random import Random
from typing import TYPE_CHECKING

from frog.core.state import COUNT, FLAG, Kept, ListOf, Maybe, Record, require
from frog.marbles.rules.balls import COLOR, COLORS, Color
from frog.rolling.rules.chain import Chain
from frog.rolling.rules.level import RollingLevel

if TYPE_CHECKING:
    from frog.rolling.rules.game import RollingGame

_COLOR_OF = attrgetter("color")


@dataclass
class _Held:
    color: Color
    scripted: bool  # A ball from the level's `shots` never changes color.

    kept = Kept(color=COLOR, scripted=FLAG)


def colors_in_play(level: RollingLevel, chains: Iterable[Chain]) -> list[Color]:
    present = {ball.color for chain in chains for segment in chain.segments for ball in segment.balls}
    return [color for color in COLORS if color in present] or list(level.palette[: level.colors_dealt])


class TwoBallHand:
    """In its methods, `in_play` is the colors still on the board."""

    kept = Kept(
        left=Maybe(COUNT),
        held=ListOf(Record(lambda: _Held(Color.RED, False))).at("_held"),
        scripted=ListOf(COLOR, into=deque).at("_scripted"),
    )

    def __init__(
        self, random: Random, first: Iterable[Color], limit: int | None, in_play: Sequence[Color]
    ) -> None:
        self.left = limit  # How many more may be fired, those held included.
        self._random = random
        self._scripted = deque(first)
        self._held: list[_Held] = []
        self._fill(in_play)

    def restored(self, game: "RollingGame") -> None:
        limit, left = game.level.shot_limit, self.left
        require(
            limit is None if left is None else left <= (limit or -1), "the shots left are not the level's"
        )
        require(len(self._held) == (2 if left is None else min(2, left)), "the hand is not full")

    @property
    def colors(self) -> tuple[Color, ...]:
        """The loaded ball, then the spare."""
        return tuple(map(_COLOR_OF, self._held))

    @property
    def foreseen(self) -> tuple[Color | None, ...]:
        """Those that are held, then the rest of the level's `shots`. None is one that was dealt by chance."""
        return *(held.color if held.scripted else None for held in self._held), *self._scripted

    def take(self, in_play: Sequence[Color]) -> Color:
        color = self._held.pop(0).color
        if self.left is not None:
            self.left -= 1
        self._fill(in_play)
        return color

    def load(self, color: Color) -> None:
        """In place of the loaded ball. It keeps its color."""
        self._held[:1] = [_Held(color, scripted=True)]
        if self.left == 0:
            self.left = 1

    def swap(self) -> bool:
        self._held.reverse()
        return len(self._held) > 1

    def recolor(self, in_play: Sequence[Color]) -> bool:
        stale = [held for held in self._held if not held.scripted and held.color not in in_play]
        for held in stale:
            held.color = self._random.choice(in_play)
        return bool(stale)

    def _fill(self, in_play: Sequence[Color]) -> None:
        while len(self._held) < (2 if self.left is None else min(2, self.left)):
            if self._scripted:
                self._held.append(_Held(self._scripted.popleft(), scripted=True))
            else:
                self._held.append(_Held(self._random.choice(in_play), scripted=False))
