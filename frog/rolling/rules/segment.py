"""A stretch of touching balls, and how a shot makes room for itself in one."""

import cmath
import math
from dataclasses import dataclass, field
from itertools import pairwise

from frog.core.game import STEP, steps
from frog.core.geometry import ROUNDING
from frog.core.state import FLAG, Kept, ListOf, Number, require
from frog.marbles.rules.balls import BALL, Ball
from frog.marbles.rules.runs import matches
from frog.marbles.rules.track import Track
from frog.rolling.rules.scoring import COMBO, Combo

TOUCHING = 1e-9  # The rounding error allowed in the one diameter between two touching balls.
_NEARLY_ONE = 1 - TOUCHING
_PARTING = math.pi / 2 / steps(0.24)  # Radians a step, as a landing ball rolls round its neighbor.
_FASTEST_DROP = 1 / steps(0.12)
_WEDGED = 0.45  # Diameters along the track, from where a shot struck to its place.
_PULL_START, _PULL_GAIN, _FASTEST_PULL = 3.0, 39.0, 30.0


@dataclass(eq=False, slots=True)
class Segment:
    balls: list[Ball]  # Entrance first, and never empty.
    combo: Combo = field(default_factory=Combo)  # It goes on if the gap behind closes with a pop.
    pull: float = 0  # The speed at which it is rolling back across that gap.
    recoil: float = 0  # How far it has yet to be knocked back.
    is_driven: bool = False  # It is the rear of a wave that has another behind it.
    must_close: bool = False  # The gap behind it pulls shut whatever its colors.

    kept = Kept(
        balls=ListOf(BALL),
        combo=COMBO,
        pull=Number(0, 1000),
        recoil=Number(0, 10_000),
        is_driven=FLAG,
        must_close=FLAG,
    )

    def restored(self, _game: object) -> None:
        require(self.balls, "a segment is empty")

    @property
    def tail(self) -> Ball:
        return self.balls[0]

    @property
    def head(self) -> Ball:
        return self.balls[-1]

    @property
    def is_crowded(self) -> bool:
        return any(ahead.distance - behind.distance < _NEARLY_ONE for behind, ahead in pairwise(self.balls))

    def is_pulled_to(self, rear: "Segment") -> bool:
        return self.must_close or (not self.is_driven and matches(rear.balls[-1], self.balls[0]))

    def move(self, distance: float) -> None:
        if distance:
            for ball in self.balls:
                ball.distance += distance

    def fall_back(self, pulled: bool) -> float:
        """How far the pull and the recoil take it back in this step."""
        self.pull = min(_FASTEST_PULL, max(_PULL_START, self.pull + _PULL_GAIN * STEP)) if pulled else 0
        if not self.recoil:
            return self.pull * STEP
        knock = min(self.recoil, (5 * self.recoil + 0.5) * STEP)
        self.recoil -= knock
        return self.pull * STEP + knock

    def make_room(self, rearmost: float) -> bool:
        """Part the balls that are under a diameter apart, and say whether there were any.

        The balls ahead give way, unless the newcomer is the tail and can back off as far as `rearmost`.
        """
        push, behind, crowded = 0.0, self.tail.distance, False
        for ball in self.balls[1:]:
            spacing, behind = ball.distance - behind, ball.distance
            if spacing < _NEARLY_ONE:
                crowded = True
                growth = math.sin(min(math.pi / 2, math.asin(spacing) + _PARTING)) - spacing
                if ball is self.balls[1] and self.tail.lift:
                    retreat = min(growth, max(0, self.tail.distance - rearmost))
                    self.tail.distance -= retreat
                    growth -= retreat
                push += growth
            if push:
                ball.distance += push
        return crowded

    def lower(self, index: int, track: Track) -> None:
        """Drop a landing ball toward the track, as far as the balls that it rests on allow."""
        ball = self.balls[index]
        # To diameters along the track (real) and off it (imaginary).
        level = cmath.rect(1 / track.ball_size, -track.heading(ball.distance, window=1))
        landing = complex(*ball.landing) * level
        height = math.copysign(max(abs(landing.imag), 1e-6), landing.imag)
        lean = abs(landing.real) * ball.lift  # A shot that struck another landing ball comes down aslant.
        near, lowest = self.balls[max(0, index - 3) : index + 4], 0.0
        for other in near:
            apart = abs(other.distance - ball.distance)
            if other is not ball and apart < _NEARLY_ONE:
                other_lift = other.lift * (complex(*other.landing) * level).imag / height
                if other_lift < ball.lift:
                    lowest = max(lowest, other_lift + math.sqrt(1 - max(0, apart - lean) ** 2) / abs(height))
        lift = min(ball.lift, max(ball.lift - _FASTEST_DROP, lowest))
        ball.wedged |= abs(landing.real) > _WEDGED
        if any(each.wedged and each.lift for each in near):
            _untangle(ball, lift, near, level)
        else:
            ball.lift = lift


def _untangle(ball: Ball, lift: float, near: list[Ball], level: complex) -> None:
    """A wedged shot slides over to its place before it drops, and no ball may drop onto it meanwhile."""
    others = [each.distance + complex(*each.landing) * level * each.lift for each in near if each is not ball]
    landing = complex(*ball.landing) * level
    slid = landing - math.copysign(min(abs(landing.real), _FASTEST_DROP), landing.real)

    def clearance(offset: complex) -> float:
        return min([1 - ROUNDING, *(abs(ball.distance + offset - other) for other in others)])

    now = clearance(landing * ball.lift)
    moves = (slid, lift), (slid, ball.lift), (landing, lift)
    move = next((m for m in moves if clearance(m[0] * m[1]) >= now), (landing, ball.lift))
    if move == (landing, ball.lift) and _is_at_rest(near, but=ball):
        # A hairpin has swung it beyond a neighbor, and nothing will give way: it must go round.
        move = landing + math.copysign(_FASTEST_DROP, landing.imag) * 1j, ball.lift
    landing, ball.lift = move
    ball.landing = (landing / level).real, (landing / level).imag


def _is_at_rest(balls: list[Ball], but: Ball) -> bool:
    has_room = all(ahead.distance - behind.distance >= _NEARLY_ONE for behind, ahead in pairwise(balls))
    return has_room and not any(ball.lift for ball in balls if ball is not but)
