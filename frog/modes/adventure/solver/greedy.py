"""Looks for any win, for a puzzle that is too big to search in full."""

import heapq
import math
from collections.abc import Hashable, Iterator
from itertools import count, groupby

from frog.marbles.rules.runs import SHORTEST_RUN
from frog.modes.adventure.solver.aims import MISS
from frog.modes.adventure.solver.bound import joins_a_run
from frog.modes.adventure.solver.moves import MoveFinder
from frog.modes.adventure.solver.position import Position, Way

_MOST_OPEN = 200  # Positions that wait their turn. The worse half is dropped.


def ever_shorter_ways(start: Position, finder: MoveFinder) -> Iterator[Way | None]:
    """It goes on from the tidiest board, and tries only shots that join their color. None is a pause."""
    order, best = count(), math.inf
    waiting = [(0, next(order), start)]
    seen: set[Hashable] = set()
    while waiting:
        position = heapq.heappop(waiting)[2]
        for move in (yield from finder.moves(position.game)):
            if position.way.shots + (not move.licks) >= best:
                continue
            if not (move.licks or move.ball == MISS or any(map(joins_a_run, move.tracks))):
                continue
            after = yield from position.after(move)
            if after.is_won:
                best = after.way.shots
                yield after.way
            elif not after.is_over and (key := after.key) not in seen:
                seen.add(key)
                heapq.heappush(waiting, (after.way.shots + _untidiness(after), next(order), after))
        if len(waiting) > _MOST_OPEN:
            waiting = heapq.nsmallest(_MOST_OPEN // 2, waiting)


def _untidiness(position: Position) -> int:
    """Twice the shots that it would take to pop each run by itself, so that progress outweighs a shot."""
    runs = (len(list(run)) for track in position.tracks for ball, run in groupby(track) if ball.isalpha())
    return 2 * sum(max(1, SHORTEST_RUN - length) for length in runs)
