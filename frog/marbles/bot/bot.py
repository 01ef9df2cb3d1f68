"""The bot for the marble modes. It looks, turns for as long as its delay, and fires."""

import math
from random import Random

import numpy as np

from frog.core.bots import CASUAL, NOVICE, BotSkill
from frog.core.game import Aim, Command, Fire, Swap, steps
from frog.core.geometry import Floats, Point
from frog.marbles.bot import plans
from frog.marbles.bot.observation import Observation, Observe
from frog.marbles.bot.rays import ANGLES, RAYS, RayFan
from frog.marbles.rules.frog import FROG_RADIUS, Frog

_LANDING_SECONDS = 0.3
_KEEP_AWAY = 2.5  # Diameters that it keeps away from where its last shots will land.


class MarbleBot:
    def __init__(self, frog: Frog, observe: Observe, skill: BotSkill, random: Random) -> None:
        self._frog, self._observe, self._skill, self._random = frog, observe, skill, random
        self._step = self._fires_at = 0
        self._looks_at = steps(skill.pace - skill.delay)
        self._angle = self._wanted = frog.angle
        self._in_flight: list[tuple[int, Point]] = []
        # Its aim has an error, so it prefers the middle of a wide target.
        spread = np.arange(-20, 21) * 360 / RAYS / (skill.aim_error + 0.5)
        self._unsteadiness = np.exp(-(spread**2) / 2)

    def commands(self) -> list[Command]:
        self._step += 1
        if self._step >= self._looks_at:
            return self._decide()
        if self._step > self._fires_at:
            return []
        self._angle += math.remainder(self._wanted - self._angle, math.tau) / (
            self._fires_at - self._step + 1
        )
        x, y = self._frog.x, self._frog.y
        aim = Aim(x + 300 * math.cos(self._angle), y + 300 * math.sin(self._angle))
        return [aim, Fire()] if self._step == self._fires_at else [aim]

    def _decide(self) -> list[Command]:
        skill = self._skill
        observation = self._observe(skill.delay if skill.leads else None)
        if observation is None:
            return []
        self._looks_at = self._step + steps(skill.pace)
        if not observation.hand or not any(ball.color for ball in observation.balls):
            return []
        fan = RayFan(observation)
        angle, swap = (
            (self._any_of_its_color(observation, fan), False)
            if skill.name == NOVICE.name
            else self._best(observation, fan)
        )
        self._wanted = angle + math.radians(self._random.gauss(0, skill.aim_error))
        self._fires_at = self._step + steps(skill.delay)
        return [Swap()] if swap else []

    def _any_of_its_color(self, observation: Observation, fan: RayFan) -> float:
        """If there is none within reach, it gets rid of the ball in any direction."""
        reachable = [observation.balls[index] for index in np.unique(fan.ball) if index >= 0]
        if not (matching := [ball for ball in reachable if ball.color == observation.hand[0]]):
            return self._random.uniform(0, math.tau)
        x, y = self._random.choice(matching).at
        return math.atan2(y - observation.frog[1], x - observation.frog[0])

    def _best(self, observation: Observation, fan: RayFan) -> tuple[float, bool]:
        worth_of = plans.casual_worth if self._skill.name == CASUAL.name else plans.expert_worth
        self._in_flight = [(until, at) for until, at in self._in_flight if until > self._step]
        near = _KEEP_AWAY * observation.course.tracks[0].ball_size
        taken = [
            index
            for index, ball in enumerate(observation.balls)
            if any(math.dist(ball.at, at) < near for _, at in self._in_flight)
        ]
        free = ~np.isin(fan.ball, taken)
        worth = np.array(
            [self._blurred(worth_of(observation, fan, color) * free) for color in observation.hand]
        )
        held, ray = divmod(int(worth.argmax()), RAYS)
        if fan.ball[ray] >= 0:
            seconds = (
                self._skill.delay + (fan.reach[ray] - FROG_RADIUS) / observation.shot_speed + _LANDING_SECONDS
            )
            self._in_flight.append((self._step + steps(seconds), observation.balls[fan.ball[ray]].at))
        return float(ANGLES[ray]), held > 0

    def _blurred(self, worth: Floats) -> Floats:
        half = len(self._unsteadiness) // 2
        return np.convolve(np.concatenate([worth[-half:], worth, worth[:half]]), self._unsteadiness, "valid")
