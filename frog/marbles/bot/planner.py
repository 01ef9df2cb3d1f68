"""The casual and expert bots weigh every ray of every stand, and take the best that they can hit."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from frog.core.bots import BotSkill
from frog.core.game import Fire, Hop, Lick, steps
from frog.core.geometry import Floats, Point
from frog.marbles.bot.moves import Move
from frog.marbles.bot.observation import Effect, Observation
from frog.marbles.bot.rays import RayFan
from frog.marbles.bot.stands import RAYS, Stand
from frog.marbles.bot.worth import TACTICS, Worth
from frog.marbles.rules.frog import FROG_RADIUS
from frog.marbles.rules.targets import Role

_LANDING_SECONDS = 0.3
_KEEP_AWAY = 2.5  # Diameters that it keeps away from where its last shots will land.


class _Option(NamedTuple):
    worth: float
    fan: RayFan
    ray: int
    swap: bool


class Planner:
    def __init__(self, stands: Sequence[Stand], skill: BotSkill) -> None:
        self._stands, self._skill, self._tactics = stands, skill, TACTICS[skill.name]
        self._in_flight: list[tuple[int, Point]] = []
        self._has_just_hopped = False
        # Its aim has an error, so it prefers the middle of a wide target.
        spread = np.arange(-20, 21) * 360 / RAYS / (skill.aim_error + 0.5)
        self._unsteadiness = np.exp(-(spread**2) / 2)

    def choose(self, observation: Observation, step: int) -> Move | None:
        self._in_flight = [(until, at) for until, at in self._in_flight if until > step]
        if not (best := max(self._options(observation), key=lambda option: option.worth, default=None)):
            return None
        fan, ray, stand = best.fan, best.ray, best.fan.stand
        self._has_just_hopped = stand.needs_a_hop(observation.frog)
        if self._has_just_hopped:
            return Move(Hop(stand.pad), stand, stand.poses[ray])
        if at := _struck(observation, fan, ray):
            seconds = self._skill.delay + (fan.reach[ray] - FROG_RADIUS) / fan.weapon.speed + _LANDING_SECONDS
            self._in_flight.append((step + steps(seconds), at))
        press = Lick() if fan.weapon.effect is Effect.PLUCKS else Fire()
        return Move(press, stand, stand.poses[ray], best.swap)

    def _options(self, observation: Observation) -> Iterator[_Option]:
        """The best ray for each stand, and each thing that it could send from there."""
        worth = Worth(observation, self._tactics)
        free_balls, free_targets = self._free(observation)
        for stand in self._stands:
            is_away = stand.needs_a_hop(observation.frog)
            if is_away and self._has_just_hopped:
                continue
            arms = [(observation.weapon, observation.ammunition)]
            if observation.tongue and not (is_away and observation.ammunition):
                arms.append((observation.tongue, (None,)))
            for weapon, colors in arms:
                fan = RayFan(observation, stand, weapon)
                free = free_balls[fan.ball] & free_targets[fan.target]
                for held, color in enumerate(colors):
                    rays = self._blurred(worth.of(fan, color) * free, stand)
                    ray = int(rays.argmax())
                    yield _Option(rays[ray] / (self._tactics.hop if is_away else 1), fan, ray, held > 0)

    def _free(self, observation: Observation) -> tuple[np.ndarray, np.ndarray]:
        """Whether no shot is on its way to each ball, and each target. The last is for a miss."""
        near = _KEEP_AWAY * observation.ball_size
        bound = [at for _, at in self._in_flight]
        balls = [all(math.dist(ball.at, at) >= near for at in bound) for ball in observation.balls]
        targets = [target[:2] not in bound for target in observation.targets]
        return np.array([*balls, True]), np.array([*targets, True])

    def _blurred(self, worth: Floats, stand: Stand) -> Floats:
        half = len(self._unsteadiness) // 2
        rays = np.arange(-half, len(worth) + half)
        padded = worth.take(rays, mode="wrap" if stand.is_a_ring else "clip")
        # Two rays often tie, and the sum's last bit, which differs between systems, must not choose.
        return np.convolve(padded, self._unsteadiness, "valid").round(6)


def _struck(observation: Observation, fan: RayFan, ray: int) -> Point | None:
    """Where a ray ends, if a second shot there would be wasted."""
    if fan.ball[ray] >= 0:
        return observation.balls[int(fan.ball[ray])].at
    if fan.target[ray] >= 0 and (target := observation.targets[int(fan.target[ray])]).role is Role.GUARD:
        return target.x, target.y
    return None
