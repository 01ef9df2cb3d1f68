"""The least that it takes to clear a track, if every ball were in reach and popped only when it suited.

However a track is cleared, its balls go in groups that don't cross: what lies between two balls of a group
goes first. A group is of one color, needs shots to bring it to three, and needs a shot or a closing gap to
set it off. The cheapest grouping is found by dynamic programming. Real play never costs less, so the search
may drop any move after which the frog can't afford it.

A track is a line of letters as in a level, with a small letter for ice and `_` for a gap that will close.
"""

from collections.abc import Callable, Generator, Iterable
from itertools import combinations, pairwise

from frog.marbles.rules.runs import SHORTEST_RUN, matches
from frog.modes.adventure.rules.chain import Chain
from frog.modes.adventure.solver.costs import IMPOSSIBLE, Costs, Prices, Supply

_GAP, _STONE, _WILD = "_#*"
_SHARED = "+"  # Two wilds that have met, as seen from one side. They count for the runs on both.
_CHANGE = "^"  # Stands before the place where a ball has just been shot in, or licked out.
_LONGEST = 100  # A longer line is not worked out, and counts as free.
_BREATH = 60  # New sums between two pauses.
_MOST_KEPT = 300_000


def line_of(chain: Chain) -> tuple[str, list[int]]:
    """With each ball's place in it."""
    closing = {ahead.tail for behind, ahead in pairwise(chain.segments) if matches(behind.head, ahead.tail)}
    line, places = "", []
    for ball in chain:
        line += _GAP * (ball in closing)
        places.append(len(line))
        line += ball.color.letter.lower() if ball.frozen else ball.color.letter
    return line, places


def with_shot(line: str, place: int, letter: str) -> str:
    return line[:place] + _CHANGE + (2 * _SHARED if letter == _WILD else letter) + line[place:]


def with_lick(line: str, place: int) -> str:
    return line[:place] + _CHANGE + _GAP + line[place + 1 :]


class _Pause(Exception):  # noqa: N818
    """Unwinds a long sum. What was finished is remembered, so starting it again goes on from there."""


class Bound:
    def __init__(self, supply: Supply, lines: Iterable[str]) -> None:
        """It holds for the position that has these, and for all that follow from it."""
        self._prices = Prices(supply)
        self._has_ice = any(map(str.islower, "".join(lines)))
        self._known: dict[object, Costs] = {}
        self._pause_at = _BREATH

    def allows(self, supply: Supply, lines: Iterable[str]) -> Generator[None, None, bool]:
        """False if the lines certainly can't be cleared. It yields when it has worked for a while."""
        if len(self._known) > _MOST_KEPT:
            self._known, self._pause_at = {}, _BREATH
        costs = self._prices.free
        for line in lines:
            while costs and len(line) <= _LONGEST:
                try:
                    costs = self._prices.both(costs, self._track(line))
                    break
                except _Pause:
                    self._pause_at = len(self._known) + _BREATH
                    yield
        return self._prices.affords(supply, costs)

    def _track(self, line: str) -> Costs:
        # Groups that don't cross in a line don't in a ring. Begun at the change, all moves share their sums.
        before, change, after = line.partition(_CHANGE)
        costs = self._clear(change + after + _GAP + before if change else line)
        if line.count(_WILD) < 2:
            return costs
        return self._prices.either(costs, self._remembered((_WILD, line), lambda: self._sharing_wilds(line)))

    def _sharing_wilds(self, line: str) -> Costs:
        prices, costs = self._prices, IMPOSSIBLE
        for first, last in combinations((place for place, each in enumerate(line) if each == _WILD), 2):
            if between := self._track(line[first + 1 : last]):
                around = self._track(line[:first] + 2 * _SHARED + line[last + 1 :])
                costs = prices.either(costs, prices.both(between, around))
        return costs

    def _clear(self, line: str) -> Costs:
        if (costs := self._known.get(line)) is None:
            costs = self._remembered(line, lambda: self._clear_from_first(line))
        return costs

    def _clear_from_first(self, line: str) -> Costs:
        prices, balls = self._prices, line.lstrip(_GAP + _STONE + _CHANGE)
        if not balls:
            return prices.free
        if len(line) > len(balls) and line != _CHANGE + balls:
            return self._clear(balls)
        costs = self._take(balls[0], "", 0, False, line[0] == _CHANGE, balls[1:])
        if not balls[0].islower() and (lick := prices.of(licks=1)):
            costs = prices.either(
                costs, prices.both(lick, self._clear(balls[1 + balls.startswith(2 * _SHARED) :]))
            )
        return costs

    def _take(self, ball: str, color: str, count: int, iced: bool, set_off: bool, rest: str) -> Costs:
        """Add a ball to a group. Ice is popped twice, so its two groups count as one of twice the size."""
        prices, most = self._prices, SHORTEST_RUN * (1 + self._has_ice)
        color = ball.upper() if ball.isalpha() else color
        set_off |= ball == _SHARED
        is_ice = ball.islower()
        weight = 2 if is_ice or ball == _SHARED else 1
        costs = self._group(color, min(most, count + weight), iced or is_ice, set_off, rest)
        if is_ice and (lick := prices.of(licks=1)):  # It is thawed, and then licked.
            once = self._group(color, min(most, count + 1), iced, set_off, rest)
            costs = prices.either(costs, prices.both(lick, once))
        return costs

    def _group(self, *group: str | int) -> Costs:
        if (costs := self._known.get(group)) is None:
            costs = self._remembered(group, lambda: self._grow(*group))  # type: ignore[arg-type]
        return costs

    def _grow(self, color: str, count: int, iced: bool, set_off: bool, rest: str) -> Costs:
        """Finish a group, with more balls from the rest or without, and clear all the rest too."""
        prices = self._prices
        both, either = prices.both, prices.either
        finish = self._finish(color, SHORTEST_RUN * (1 + iced) - count, set_off)
        costs = finish and both(finish, self._clear(rest))
        fitting = color + color.lower() + _WILD + _SHARED
        for place, ball in enumerate(rest):
            if ball not in fitting and (color or not ball.isalpha()):
                continue
            between = rest[:place]
            # Stones alone break only if a whole run is shot in beside them, or as ice thaws.
            walled = between and not between.strip(_STONE) and not self._has_ice
            if inner := prices.of(SHORTEST_RUN) if walled else self._clear(between):
                outer = self._take(ball, color, count, iced, set_off or place > 0, rest[place + 1 :])
                costs = either(costs, both(inner, outer))
        return costs

    def _finish(self, color: str, lacking: int, set_off: bool) -> Costs:
        prices = self._prices
        if lacking > 0 or set_off:
            return prices.of(max(0, lacking), color)
        # A ball of its own sets it off. So does opening a gap in it, by shooting in a run or a ball to lick.
        return prices.either(prices.of(1, color), prices.either(prices.of(SHORTEST_RUN), prices.of(1, "", 1)))

    def _remembered(self, key: object, work: Callable[[], Costs]) -> Costs:
        if key not in self._known:
            self._known[key] = work()
            if len(self._known) >= self._pause_at:
                raise _Pause
        return self._known[key]
