"""What pops and streaks are worth."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from frog.core.events import Bonus, Scored
from frog.core.geometry import Point
from frog.core.state import FLAG, Kept, Record, Shared, Whole
from frog.marbles.rules.balls import SeenBall

POINTS_PER_BALL = 10
_POINTS_PER_DEPTH = 100
_STREAK_FROM = 5


@dataclass(eq=False)
class Combo:
    """Everything that follows from one shot."""

    multiplier: int = 1
    depth: int = 0
    is_bank: bool = False  # A rebound has added 1 to the multiplier.
    is_lick: bool = False  # A lick began it, and no shot.

    kept = Kept(multiplier=Whole(1, 10_000), depth=Whole(0, 10_000), is_bank=FLAG, is_lick=FLAG)


COMBO = Shared("combos", Record(Combo))


def pop_score(balls: Sequence[SeenBall], combo: Combo, streak: int) -> Scored:
    """`streak` counts the popping shots in a row, and is 0 unless this is a shot's own match."""
    points = (POINTS_PER_BALL * len(balls) + _POINTS_PER_DEPTH * combo.depth) * combo.multiplier
    if streak >= _STREAK_FROM:
        points += 100 + 10 * (streak - _STREAK_FROM)
    return Scored(points, *middle_of(balls), balls[0].color, pop_bonuses(combo, streak))


def pop_bonuses(combo: Combo, streak: int) -> tuple[Bonus, ...]:
    bonuses = [Bonus("combo", combo.depth + 1)] if combo.depth else []
    if (from_gaps := combo.multiplier - combo.is_bank) > 1:
        bonuses.append(Bonus("gap", from_gaps))
    if combo.is_bank:
        bonuses.append(Bonus("bank"))
    if streak >= _STREAK_FROM:
        bonuses.append(Bonus("streak", streak))
    return tuple(bonuses)


def middle_of(balls: Sequence[SeenBall]) -> Point:
    shown = [ball for ball in balls if not ball.hidden] or balls
    return fmean(ball.x for ball in shown), fmean(ball.y for ball in shown)
