"""The bot for Snack Dash. It looks at the lanes, picks a moment, and presses at about that moment."""

import math
from collections.abc import Sequence
from random import Random

from frog.core.bots import EXPERT, BotSkill
from frog.core.game import STEP, Command, Fire, steps
from frog.core.geometry import WIDTH, Span
from frog.modes.dash.rules.game import DashGame
from frog.modes.dash.rules.lanes import Runner

_CAUTION = 3.3  # The safety margin on each side of a press, in multiples of its timing error.
_MOST_ROOM = 0.2  # Seconds. The largest such margin.
_LOOKS_CLEAR = 220  # Pixels. A bot that does not lead leaps when no cat is approaching within this.


class DashBot:
    def __init__(self, game: DashGame, skill: BotSkill, random: Random) -> None:
        self._game, self._skill, self._random = game, skill, random
        self._step = self._presses_at = 0
        self._looks_at = steps(skill.pace)

    def commands(self) -> list[Command]:
        self._step += 1
        if self._step >= self._looks_at and self._step > self._presses_at and not self._game.frog.moving:
            self._looks_at = self._step + steps(self._skill.pace)
            visible = [runner for runner in self._game.traffic if 0 < runner.x < WIDTH]
            if (moment := self._choose(visible)) is not None:
                error = self._random.gauss(0, self._skill.timing_error)
                self._presses_at = self._step + max(1, steps(moment + error))
        return [Fire()] if self._step == self._presses_at else []

    def _choose(self, traffic: Sequence[Runner]) -> float | None:
        """Seconds from now, or None to look again."""
        skill, frog = self._skill, self._game.frog
        cats = [runner for runner in traffic if runner.kind == "cat"]
        if not skill.leads:
            to_go = [(frog.x - cat.x) * math.copysign(1, cat.speed) for cat in cats]
            return None if any(0 < pixels < _LOOKS_CLEAR for pixels in to_go) else skill.delay
        blocked = [cat.met_by_leaps(frog.y) for cat in cats]
        room = min(_MOST_ROOM, _CAUTION * skill.timing_error)
        moments = [skill.delay + count * STEP for count in range(0, steps(skill.pace), 2)]
        safe = [moment for moment in moments if _room_at(moment, blocked) >= room]
        if skill.name == EXPERT.name:
            jars = [runner.met_by_leaps(frog.y) for runner in traffic if runner.kind == "bonus"]
            safe = [moment for moment in safe if _room_at(moment, jars) < -0.05] or safe
        return next(iter(safe), None)


def _room_at(moment: float, spans: Sequence[Span]) -> float:
    """Negative inside a span."""
    return min((max(start - moment, moment - end) for start, end in spans), default=math.inf)
