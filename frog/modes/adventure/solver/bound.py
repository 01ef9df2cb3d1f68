"""The least that it takes to clear a track, if every ball were in reach and popped only when it suited.

However a track is cleared, its balls go in groups that don't cross: what lies between two balls of a group
goes first. A group is of one color, needs shots to bring it to three, and needs a shot or a closing gap to
set it off. The cheapest grouping is found by dynamic programming. Real play never costs less, so the search
may drop any move after which the frog can't afford it.

A track is a line of letters as in a level, with a small letter for ice and `_` for a gap that will close.
"""

from collections.abc import Generator, Iterable, Sequence
from itertools import combinations, pairwise

from frog.marbles.rules.runs import SHORTEST_RUN, matches
from frog.modes.adventure.solver.costs import IMPOSSIBLE, Budget, Costs, Prices
from frog.rolling.rules.chain import Chain

_GAP, _STONE, _WILD = "_#*"
_SHARED = "+"  # Two wilds that have met, as seen from one side. They count for the runs on both.
_CHANGE = "^"  # Stands before the place where a ball has just been shot in, or licked out.
_LONGEST = 100  # A longer line is not worked out, and counts as free.
_BREATH = 150  # New sums between two pauses.
_MOST_KEPT = 200_000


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
    before, after = line[:place], line[place:]
    if letter == _WILD and _starts_with_a_pair(before[::-1]) and _starts_with_a_pair(after):
        letter = 2 * _SHARED
    return before + _CHANGE + letter + after


def _starts_with_a_pair(line: str) -> bool:
    pair = line.replace(_GAP, "")[:2].upper()
    return len(pair) == 2 and (pair[0] == pair[1] or _WILD in pair)


def with_lick(line: str, place: int) -> str:
    return line[:place] + _CHANGE + _GAP + line[place + 1 :]


def joins_a_run(line: str) -> bool:
    """Whether a ball has been shot into it beside one that it matches."""
    before, change, after = line.upper().partition(_CHANGE)
    return bool(change) and (
        after[0] in _SHARED + _WILD or not {before[-1:], after[1:2]}.isdisjoint({after[0], _WILD})
    )


class _Pause(Exception):  # noqa: N818
    """Unwinds a long sum. What was finished is remembered, so starting it again goes on from there."""


class Bound:
    def __init__(self, budget: Budget, lines: Iterable[str]) -> None:
        """It holds for the position that has these, and for all that follow from it."""
        self._prices = Prices(budget)
        self._has_ice = any(map(str.islower, "".join(lines)))
        self._largest_group = SHORTEST_RUN * (1 + self._has_ice)  # More balls than this make it no cheaper.
        self._both, self._lick = self._prices.both, self._prices.of(licks=1)
        self._known: dict[object, Costs] = {}
        self._known_ways: dict[tuple[str, str], Sequence[tuple[int, str, Costs]]] = {}
        self._pause_at = _BREATH

    def allows(self, budget: Budget, lines: Iterable[str]) -> Generator[None, None, bool]:
        """False if the lines certainly can't be cleared. It yields when it has worked for a while."""
        if len(self._known) > _MOST_KEPT:
            self._known, self._known_ways, self._pause_at = {}, {}, _BREATH
        costs = self._prices.free
        for line in lines:
            while costs and len(line) <= _LONGEST:
                try:
                    costs = self._prices.both(costs, self._track(line))
                    break
                except _Pause:
                    self._pause_at = len(self._known) + _BREATH
                    yield
        return self._prices.affords(budget, costs)

    def _track(self, line: str) -> Costs:
        # Groups that don't cross in a line don't in a ring. Begun at the change, all moves share their sums.
        before, change, after = line.partition(_CHANGE)
        costs = self._clear(change + after + _GAP + before if change else line)
        return costs | self._sharing_wilds(line) if line.count(_WILD) > 1 else costs

    def _sharing_wilds(self, line: str) -> Costs:
        if (costs := self._known.get(key := (_WILD, line))) is not None:
            return costs
        costs = IMPOSSIBLE
        for first, last in combinations((place for place, each in enumerate(line) if each == _WILD), 2):
            if between := self._track(line[first + 1 : last]):
                costs |= self._both(between, self._track(line[:first] + 2 * _SHARED + line[last + 1 :]))
        return self._remember(key, costs)

    def _clear(self, line: str) -> Costs:
        if (costs := self._known.get(line)) is not None:
            return costs
        if not (balls := line.lstrip(_GAP + _STONE + _CHANGE)):
            costs = self._prices.free
        elif line not in (balls, _CHANGE + balls):
            costs = self._clear(balls)
        else:
            costs = self._take(balls[0], "", 0, False, line[0] == _CHANGE, balls[1:])
            if self._lick and not balls[0].islower():
                costs |= self._both(self._lick, self._clear(balls[1 + balls.startswith(2 * _SHARED) :]))
        return self._remember(line, costs)

    def _take(self, ball: str, color: str, count: int, iced: bool, set_off: bool, rest: str) -> Costs:
        """Add a ball to a group. Ice is popped twice, so its two groups count as one of twice the size."""
        most = self._largest_group
        if ball == _SHARED:
            return self._group(color, min(most, count + 2), iced, True, rest)
        if not ball.islower():
            return self._group(color if ball == _WILD else ball, min(most, count + 1), iced, set_off, rest)
        costs = self._group(ball.upper(), min(most, count + 2), True, set_off, rest)
        if self._lick:  # It is thawed, and then licked.
            costs |= self._both(self._lick, self._take(ball.upper(), color, count, iced, set_off, rest))
        return costs

    def _group(self, color: str, count: int, iced: bool, set_off: bool, rest: str) -> Costs:
        """Finish a group, with more balls from the rest or without, and clear all the rest too."""
        if (costs := self._known.get(key := (color, count, iced, set_off, rest))) is not None:
            return costs
        finish = self._finish(color, SHORTEST_RUN * (1 + iced) - count, set_off)
        costs = finish and self._both(finish, self._clear(rest))
        for place, ball, between in self._ways_on(color, rest):
            outer = self._take(ball, color, count, iced, set_off or place > 0, rest[place + 1 :])
            costs |= self._both(between, outer) if place and outer else outer
        return self._remember(key, costs)

    def _ways_on(self, color: str, rest: str) -> Sequence[tuple[int, str, Costs]]:
        """Each ball that could be the next of a group, with its place and the cost of what lies before it."""
        if (ways := self._known_ways.get((color, rest))) is not None:
            return ways
        found, fitting = [], color + color.lower() + _WILD + _SHARED
        for place, ball in enumerate(rest):
            if ball in fitting or (not color and ball.isalpha()):
                # Stones alone break only if a whole run is shot in beside them, or as ice thaws.
                walled = place and not rest[:place].strip(_STONE) and not self._has_ice
                if between := self._prices.of(SHORTEST_RUN) if walled else self._clear(rest[:place]):
                    found.append((place, ball, between))
        self._known_ways[color, rest] = ways = tuple(found)  # The garbage collector soon ignores a tuple.
        return ways

    def _finish(self, color: str, lacking: int, set_off: bool) -> Costs:
        price = self._prices.of
        if lacking > 0 or set_off:
            return price(max(0, lacking), color)
        # A ball of its own sets it off. So does opening a gap in it, by shooting in a run or a ball to lick.
        return price(1, color) | price(SHORTEST_RUN) | price(1, licks=1)

    def _remember(self, key: object, costs: Costs) -> Costs:
        self._known[key] = costs
        if len(self._known) >= self._pause_at:
            raise _Pause
        return costs
