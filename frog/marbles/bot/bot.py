"""The bot for the marble modes. It looks, turns for as long as its delay, and presses a button."""

import math
from random import Random

from frog.core.bots import NOVICE, BotSkill
from frog.core.game import Aim, Command, Fire, Swap, steps
from frog.core.geometry import between
from frog.marbles.bot.moves import Player
from frog.marbles.bot.novice import Novice
from frog.marbles.bot.observation import Observe
from frog.marbles.bot.planner import Planner
from frog.marbles.bot.stands import CURSOR_REACH, Pose, stands_of
from frog.marbles.rules.frog import Frog, Mount


class MarbleBot:
    def __init__(self, mount: Mount, frog: Frog, observe: Observe, skill: BotSkill, random: Random) -> None:
        self._observe, self._skill, self._random = observe, skill, random
        stands = stands_of(mount, frog.barriers)
        self._player: Player = Novice(stands, random) if skill.name == NOVICE.name else Planner(stands, skill)
        self._step = self._presses_at = 0
        self._looks_at = steps(skill.pace - skill.delay)
        self._pose = self._wanted = Pose((frog.x, frog.y), frog.angle)
        self._press: Command = Fire()

    def commands(self) -> list[Command]:
        self._step += 1
        if self._step >= self._looks_at:
            return self._decide()
        if self._step > self._presses_at:
            return []
        aim = self._move_cursor(self._presses_at - self._step + 1)
        return [aim, self._press] if self._step == self._presses_at else [aim]

    def _decide(self) -> list[Command]:
        skill = self._skill
        observation = self._observe(skill.delay if skill.leads else None)
        if observation is None:
            return []
        self._looks_at = self._step + steps(skill.pace)
        if not observation.has_a_mark or not (move := self._player.choose(observation, self._step)):
            return []
        self._wanted = move.stand.off_by(move.pose, math.radians(self._random.gauss(0, skill.aim_error)))
        self._press, self._presses_at = move.press, self._step + steps(skill.delay)
        return [Swap()] if move.swap else []

    def _move_cursor(self, steps_left: int) -> Aim:
        (place, angle), wanted = self._pose, self._wanted
        angle += math.remainder(wanted.angle - angle, math.tau) / steps_left
        x, y = place = between(place, wanted.place, 1 / steps_left)
        self._pose = Pose(place, angle)
        return Aim(x + CURSOR_REACH * math.cos(angle), y + CURSOR_REACH * math.sin(angle))
