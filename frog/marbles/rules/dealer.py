"""Where new balls come from."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from random import Random

from frog.core.state import COUNT, TEXT, WHOLE, Kept, MapOf, Maybe, Record
from frog.marbles.rules.balls import COLOR, COLORS, Color

LONGEST_RUN, MOST_LONE = 6, 8  # The most of a color that are dealt in a row, and the most lone balls.
_FAIR_REPEATS = 0.3, 0.7  # A level below this asks for lone balls, and one above it for long runs.


@dataclass
class _Dealt:
    """How the balls dealt to one chain end."""

    color: Color | None = None
    run: int = 0
    lone: int = 0  # Lone balls in a row, before that run.

    kept = Kept(color=Maybe(COLOR), run=COUNT, lone=COUNT)

    def add(self, color: Color) -> None:
        if color == self.color:
            self.run += 1
        else:
            self.color, self.run, self.lone = color, 1, self.lone + 1 if self.run == 1 else 0


class Dealer:
    """Deals colors, repeating the last one with a given chance.

    It cuts short the streaks that plain chance gives, unless the level asks for them with an extreme
    `repeat`. Streaks are counted for each `chain`, which is any name for where the balls are going.
    """

    kept = Kept(
        streaks=MapOf(TEXT, Record(_Dealt), into=partial(defaultdict, _Dealt)).at("_dealt"),
        repeats_owed=WHOLE.at("_repeats_owed"),
    )

    def __init__(self, random: Random, colors: int, repeat: float, palette: Sequence[Color] = COLORS) -> None:
        """It deals the first `colors` of the palette."""
        self._palette = palette
        self._random = random
        self.colors = colors
        self.repeat = repeat
        self._dealt: defaultdict[str, _Dealt] = defaultdict(_Dealt)
        self._repeats_owed = 0  # What the limits have cost, made up later so that the share stays `repeat`.

    def take_over(self, chain: str, colors: Iterable[Color]) -> None:
        """Count the balls that a chain opened with, oldest first, unless it has been dealt to already."""
        if chain not in self._dealt:
            for color in colors:
                self._dealt[chain].add(color)

    def after(self, last: Color | None, chain: str = "0") -> Color:
        dealt, palette = self._dealt[chain], self._palette[: self.colors]
        repeats = last in palette and (len(palette) == 1 or self._rolls_a_repeat())
        if dealt.color and dealt.color in palette and self._needs_a_pair(dealt):
            color = dealt.color
        elif dealt.run >= LONGEST_RUN and self.repeat <= _FAIR_REPEATS[1] and self.colors > 2:
            color = self._other_than(dealt.color)
        else:
            color = last if last and repeats else self._other_than(last)
        self._repeats_owed += repeats - (color == last)
        dealt.add(color)
        return color

    def without_a_run(self, latest: Sequence[Color], chain: str = "0") -> Color:
        """A color that makes no run of three with `latest`, the newest of which comes first."""
        if len(latest) < 2 or latest[0] != latest[1]:
            return self.after(latest[0] if latest else None, chain)
        dealt = self._dealt[chain]
        paired = dealt.color if self._needs_a_pair(dealt) and dealt.color != latest[0] else None
        color = paired or self._other_than(latest[0])
        dealt.add(color)
        return color

    def _rolls_a_repeat(self) -> bool:
        repeats = self._random.random() < self.repeat
        if self._repeats_owed and repeats == (self._repeats_owed < 0):
            self._repeats_owed += 1 if repeats else -1
            return not repeats
        return repeats

    def _needs_a_pair(self, dealt: _Dealt) -> bool:
        """Whether the last ball must get a partner, since the one after it could be a lone ball too many."""
        limited = self.repeat >= _FAIR_REPEATS[0] and self.colors > 2
        return limited and dealt.run == 1 and dealt.lone >= MOST_LONE - 1

    def _other_than(self, color: Color | None) -> Color:
        return self._random.choice([other for other in self._palette[: self.colors] if other != color])
