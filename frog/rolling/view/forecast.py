"""Where a chain's balls may soon be, so that labels can keep out of their way."""

from collections.abc import Iterator

from frog.core.game import STEP
from frog.marbles.view.obstacles import Stretch
from frog.rolling.rules.chain import Chain
from frog.rolling.rules.game import RollingGame

_SHOVE, _SHOVE_SPEED = 1.2, 4.0  # How far a shot that goes in moves the balls ahead, and how fast.
_PULL_SPEED = 30.0
_CATCH_UP_SPEED = 3.0  # A slow chain goes up to this fast near its entrance.


def forecast(game: RollingGame, seconds: float) -> list[Stretch]:
    """It errs on the long side."""
    return [
        stretch
        for chain in game.chains
        for stretch in _stretches(chain, game.level.speed_of(chain.index), seconds)
    ]


def _stretches(chain: Chain, cruise: float, seconds: float) -> Iterator[Stretch]:
    """`cruise` is the track's speed, in diameters a second."""
    shove = min(_SHOVE, _SHOVE_SPEED * seconds)
    usual = max(cruise, _CATCH_UP_SPEED) if cruise and seconds > 2 else cruise
    rear, start, end = None, 0.0, usual * seconds
    if cruise:
        yield chain.index, start, end  # New balls.
    for segment in chain.segments:
        tail, head = segment.tail, segment.head
        speed = (tail.distance - tail.last_distance) / STEP
        back = shove + max(0, -speed) * seconds + (segment.recoil if seconds else 0)
        if rear is None:
            travel = max(speed, usual) * seconds
            if seconds > 1 and tail.distance < -2 and speed >= 0:
                travel = usual * seconds - tail.distance  # It rolls in fast, until its tail is in.
            start, end = tail.distance - back, head.distance + shove + travel
        else:
            if segment.is_pulled_to(rear):
                back = max(back, min(_PULL_SPEED * seconds, tail.distance - start))
            # Unless it is a wave of its own, it stands still until the balls behind it arrive.
            travel = max(speed, cruise) * seconds if segment.is_driven else 0
            start, end = tail.distance - back, max(head.distance + shove + travel, end + len(segment.balls))
        yield chain.index, start, end
        rear = segment
