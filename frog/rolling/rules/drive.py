"""How far a chain is driven in each step."""

import math

from frog.core.game import STEP, steps
from frog.core.geometry import clamp
from frog.core.state import FLAG, NOT_KEPT, Capped, Kept, Number
from frog.marbles.rules.track import Track
from frog.rolling.rules.chain import Chain
from frog.rolling.rules.level import RollingLevel
from frog.rolling.rules.segment import Segment

LAST_STRETCH = 15.0  # Diameters before the hole, over which the chain slows.
_GLIDE_STEPS = steps(1.5)
_ROLL_BACK, _KEPT_IN_VIEW = 9.0, 3.0
_REVERSE_SPEED = 3.0
_HURRY = 6.0  # The least speed of a chain that is out of sight, so that the player is not kept waiting.
_CATCH_UP = 2.4  # A slow chain speeds up to this near its entrance. All the tracks share it.
_FASTEST_CATCH_UP = 30.0  # A pace that keeps rising would fling a slow chain in.
_A_FEW = 12
_RESPONSE = 7 * STEP  # How much of a change of speed takes effect in a step.


def roll_in_length(level: RollingLevel, track: Track) -> float:
    return track.length * (0.34 + 0.01 * level.difficulty)


def caught_up(usual: float, fastest: float, chain: Chain, within: float) -> float:
    """`fastest` while the chain's front is in the first half of `within`, easing to `usual` at its end."""
    return usual + (fastest - usual) * clamp(2 * (1 - chain.front / within))


class Drive:
    shove = 0.0  # Diameters that are added to each step, whatever the pace.

    kept = Kept(
        speed=Number(-5000, 5000).at("_speed"),
        rolled_back=FLAG.at("_rolled_back"),
        glide=Number(-100, 10_000).at("_glide"),
        glided=Capped(_GLIDE_STEPS).at("_glided"),
        _pace=NOT_KEPT,
    )

    def __init__(self, level: RollingLevel, chain: Chain, roll_in: float) -> None:
        self._chain = chain
        self._cruise = speed = level.speed_of(chain.index)
        self._pace = 1.0
        self._slowest = 0.225 + 0.025 * level.difficulty
        self._speed = self._rear_easing() * speed
        self._catch_up = max(speed, _CATCH_UP / len(level.course.tracks)) if speed else 0
        self._catch_up_within = 0.8 * roll_in
        self._rolled_back = False
        self._glide, self._glided = roll_in, 0 if roll_in else _GLIDE_STEPS

    def roll_back(self) -> None:
        """It stops short of taking the whole chain out of sight, which would look like a win."""
        if self._cruise:
            in_view = self._chain.front - self._chain.track.first_in_view - _KEPT_IN_VIEW
            self._glide, self._glided, self._speed = -min(_ROLL_BACK, max(0, in_view)), 0, 0
            self._rolled_back = True

    def step(self, pace: float) -> float:
        """`pace` multiplies the level's speed, and a negative one runs the chain in reverse."""
        self._pace = pace
        glide, gliding = 0.0, self._glided < _GLIDE_STEPS
        if gliding:
            self._glided += 1
            glide = self._glide * (_glided(self._glided) - _glided(self._glided - 1))
        if glide < 0:
            return glide
        if pace < 0:
            wanted = -_REVERSE_SPEED if self._cruise else 0
        else:
            wanted = (self._cruise if gliding else self._cruise_with_catch_up()) * pace
            if wanted > _FASTEST_CATCH_UP:
                wanted = max(_FASTEST_CATCH_UP, self._cruise * pace)
            wanted *= self._rear_easing()
            if not gliding and self._is_out_of_sight():
                wanted = max(wanted, _HURRY)
        self._speed += (wanted - self._speed) * _RESPONSE
        return glide + self.shove + self._speed * STEP

    def lead(self, segment: Segment) -> float:
        """How far a wave that has another behind it goes in this step."""
        return self._cruise * max(0, self._pace) * self._easing(segment) * STEP

    def _cruise_with_catch_up(self) -> float:
        """Faster near the entrance, so that a quick player is not left with an empty track."""
        if self._catch_up == self._cruise or not self._catch_up_within:
            return self._cruise
        return caught_up(self._cruise, self._catch_up, self._chain, self._catch_up_within)

    def _is_out_of_sight(self) -> bool:
        """Whether none of it is in view, or only a few of the last balls while others are still outside."""
        chain, edge = self._chain, self._chain.track.first_in_view + 0.5 - 1e-6
        if chain.front < edge:
            return True
        return self._rolled_back and chain.front < edge + _A_FEW and chain.segments[0].tail.distance < edge

    def _rear_easing(self) -> float:
        return self._easing(self._chain.segments[0]) if self._chain.segments else 1

    def _easing(self, segment: Segment) -> float:
        left = self._chain.track.length - segment.balls[-1].distance
        return 1 if left >= LAST_STRETCH else self._slowest + (1 - self._slowest) * clamp(left / LAST_STRETCH)


def _glided(count: int) -> float:
    return math.sin(math.pi / 2 * count / _GLIDE_STEPS)
