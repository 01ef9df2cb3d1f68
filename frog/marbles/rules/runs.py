"""Which balls match, and the runs that they make."""

from collections.abc import Callable, Sequence

from frog.marbles.rules.balls import Ball, Color

SHORTEST_RUN = 3
_STONE, _WILD = Color.STONE, Color.WILD  # Looking up an enum's member is slow.


def matches(one: Ball, other: Ball) -> bool:
    """Whether two balls belong to one run when they touch. Ice matches as its color."""
    first, second = one.color, other.color
    if first is _STONE or second is _STONE:
        return False
    return first is second or first is _WILD or second is _WILD


def run_around(balls: Sequence[Ball], index: int) -> slice:
    """The ball at `index`, with its neighbors on each side as far as they match it."""
    return _spread(balls, index, lambda ball: matches(ball, balls[index]))


def runs_through(balls: Sequence[Ball], index: int) -> list[slice]:
    """A ball of a color is in one run. A wild one is in that of the color on each side of it."""
    if balls[index].color is not _WILD:
        return [run_around(balls, index)]
    wilds = _spread(balls, index, lambda ball: ball.color is _WILD)
    sides = [side for side in (wilds.start - 1, wilds.stop) if 0 <= side < len(balls)]
    return [run_around(balls, side) for side in sides if matches(balls[side], balls[index])] or [wilds]


def _spread(balls: Sequence[Ball], index: int, belongs: Callable[[Ball], bool]) -> slice:
    start, stop = index, index + 1
    while start > 0 and belongs(balls[start - 1]):
        start -= 1
    while stop < len(balls) and belongs(balls[stop]):
        stop += 1
    return slice(start, stop)
