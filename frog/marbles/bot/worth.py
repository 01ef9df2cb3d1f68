"""What the casual and expert bots think each ray is worth, with each thing that they could send along it."""

from functools import cache, cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from frog.core.bots import CASUAL, EXPERT
from frog.core.geometry import Floats, Point
from frog.marbles.bot import foes
from frog.marbles.bot.observation import Effect, Observation, Weapon
from frog.marbles.bot.plans import ExpertPlan, Plan
from frog.marbles.bot.rays import Flags, RayFan
from frog.marbles.rules.balls import Color
from frog.marbles.rules.targets import Role, Target

_MISS = 1.0  # Better than a wasted ball in the chain.
_PRIZE, _FOE, _GUARD = 400, 500, 300
_FOES_COLOR = 130  # A lick that fetches the only color that would hurt it.
_GAP_SHOT = 1.6
_IN_HARMS_WAY = 0.25


class Tactics(NamedTuple):
    plan: type[Plan]
    seeks_points: bool  # It shoots at prizes, and through gaps.
    banks: tuple[float, ...]  # What a shot at the chain is multiplied by, for each count of rebounds.
    opening: float  # And one that could open a way to a foe.
    threat: float  # The worth of stopping an attack on the chain. One on the frog counts double.
    hop: float  # How many times better another pad's best shot has to be.


TACTICS = {
    CASUAL.name: Tactics(Plan, False, (1, 0.5, 0.1, 0.05, 0), opening=1.6, threat=130, hop=1.8),
    EXPERT.name: Tactics(ExpertPlan, True, (1, 1.4, 1.1, 0.8, 0), opening=2, threat=300, hop=1.8),
}


class Worth:
    """For one look at the board."""

    def __init__(self, observation: Observation, tactics: Tactics) -> None:
        self._observation, self._tactics = observation, tactics
        self._plan = tactics.plan(observation)
        self._by_ball = cache(self._sides)  # The same from every stand.
        self._through_gaps = cache(self._rays_through_gaps)  # The same for every color.

    def of(self, fan: RayFan, color: Color | None) -> Floats:
        observation, tactics, effect = self._observation, self._tactics, fan.weapon.effect
        rays: Floats = self._by_ball(fan.weapon, color)[fan.ball, fan.ahead]
        if effect is Effect.PIERCES:
            rays += fan.crossed(self._plan.destroying())
        elif color and tactics.seeks_points:
            for through in self._through_gaps(fan):
                rays[through & (rays > 50)] *= _GAP_SHOT
        rays[foes.blocked_lines(observation, fan)] *= tactics.opening
        rays *= np.where(fan.ball >= 0, np.take(tactics.banks, fan.rebounds), 0.5 ** fan.rebounds.clip(0, 1))
        for index, target in enumerate(observation.targets):
            if target.role is Role.PRIZE:
                if tactics.seeks_points or effect is Effect.PLUCKS:
                    radius = target.radius + fan.weapon.girth * observation.ball_size / 2
                    rays[fan.through([target[:2]], radius)] = _PRIZE
            elif worth := self._of_target(target, effect, color):
                hits = foes.hits(fan, index, target)
                ease = np.take(tactics.banks, fan.rebounds[hits] - target.needs_bank).clip(0, 1)
                rays[hits] += worth * ease
        rays[foes.in_harms_way(observation, fan.stand) & ~self._parries(fan)] *= _IN_HARMS_WAY
        return rays

    def _sides(self, weapon: Weapon, color: Color | None) -> Floats:
        """For behind and ahead of each ball. The last row is for a ray that meets none."""
        balls, plan = self._observation.balls, self._plan
        sides = np.full((len(balls) + 1, 2), 0.0 if weapon.effect is Effect.PLUCKS else _MISS)
        if weapon.effect is Effect.PLUCKS:
            sides[:-1] = self._plucking()[:, None]
        elif color is None:
            sides[:-1] = (plan.destroying() + plan.removing())[:, None]
        elif weapon.effect is Effect.PAINTS and color is not Color.WILD:
            sides[:-1] = plan.joining(color) + plan.painting(weapon.splash)[:, None]
        else:
            sides[:-1] = plan.joining(color)
        return sides

    def _plucking(self) -> Floats:
        observation = self._observation
        worth = self._plan.removing()
        if not observation.ammunition:
            worth += _MISS  # Any ball is one more to fire.
        for target in observation.targets:
            if target.color and not any(foes.is_hurt_by(target, color) for color in observation.ammunition):
                worth += [_FOES_COLOR * (ball.color is target.color) for ball in observation.balls]
        worth *= [not ball.is_hard for ball in observation.balls]
        return worth

    def _of_target(self, target: Target, effect: Effect, color: Color | None) -> float:
        if target.role is Role.THREAT:
            return self._tactics.threat * (2 if target.heading_for else 1)
        if effect is Effect.PLUCKS or not foes.is_hurt_by(target, color):
            return 0
        worth = _FOE if target.role is Role.FOE else _GUARD * foes.matters(self._observation, target)
        return worth * (1 - 0.85 * self._observation.danger)

    def _parries(self, fan: RayFan) -> Flags:
        at_the_frog = [target.heading_for is not None for target in self._observation.targets]
        parries: Flags = np.array([*at_the_frog, False])[fan.target]
        return parries

    def _rays_through_gaps(self, fan: RayFan) -> list[Flags]:
        return [fan.through(points, self._observation.ball_size / 2) for points in self._gaps]

    @cached_property
    def _gaps(self) -> list[list[Point]]:
        """A few points along each gap in a chain."""
        gaps = []
        for rear, front in pairwise(self._observation.balls):
            if rear.track == front.track and rear.distance > 0 and front.distance - rear.distance > 2.2:
                track = self._observation.course.tracks[rear.track]
                places = np.linspace(rear.distance + 1, front.distance - 1, 5).tolist()
                gaps.append([track.point(place) for place in places])
        return gaps
