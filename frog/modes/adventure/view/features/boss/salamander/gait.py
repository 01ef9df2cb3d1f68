"""How the salamander runs along its path, turns about, and looks at what it will attack."""

import math

from frog.core.game import STEP
from frog.core.geometry import HEIGHT, WIDTH, clamp, direction
from frog.engine.effects.easing import approach
from frog.modes.adventure.features.boss.salamander import Salamander
from frog.modes.adventure.view.features.boss.figure import BossFigure
from frog.modes.adventure.view.features.boss.salamander.body import Spine

_STRIDE = 130  # Pixels.
_MOST_LOOK = 1.0


class Gait:
    def __init__(self, figure: BossFigure[Salamander]) -> None:
        self._figure = figure
        self._way = 1.0  # Toward its path's end, or -1 toward its start.
        self.spine = Spine(self._along_path())
        self.run = self.stride = self.look = 0.0  # As in its pose.
        self.is_halted = False  # The rules stop in mid-stride when the level is lost.

    def update(self, seconds: float) -> None:
        boss, spine = self._figure.boss, self.spine
        speed = 0 if self.is_halted else math.hypot(*boss.velocity)
        if speed and boss.bound_for != boss.place:
            self._way = math.copysign(1, boss.bound_for - boss.place)
        shown = self._figure.fight.shown
        goal, aim = self._along_path(), direction((boss.x, boss.y), shown.goal if shown else boss.quarry)
        aside = math.remainder(aim - goal, math.tau)
        if not speed:
            goal += aside * (0.55 if shown or self._figure.since_throw < 0.4 else 0.2)
        if abs(math.remainder(goal - spine.heading, math.tau)) > 2.4:
            goal = aim  # It turns about with its face to the frog.
        before = spine.heading
        spine.turn(goal, 13 if speed else 6, 0 if speed else math.copysign(0.2, -aside), seconds)
        turned = abs(spine.heading - before)
        self.stride += math.tau * (min(speed, 480) * seconds + 50 * turned) / _STRIDE
        self.run = approach(self.run, clamp(speed / 100 + turned / max(seconds, STEP) / 2), 12, seconds)
        look = max(-_MOST_LOOK, min(_MOST_LOOK, math.remainder(aim - spine.heading, math.tau)))
        self.look = approach(self.look, 0 if speed else look, 9, seconds)

    def _along_path(self) -> float:
        """With no path to follow, it stands side on to the frog, facing the middle of the board."""
        boss, patrol = self._figure.boss, self._figure.boss.patrol
        if patrol.length:
            ends = (max(0, min(patrol.length, boss.place + 12 * step * self._way)) for step in (-1, 1))
            return direction(*map(patrol.point, ends))
        across = direction((boss.x, boss.y), boss.quarry) + math.pi / 2
        inward = direction((boss.x, boss.y), (WIDTH / 2, HEIGHT / 2))
        return across + math.pi * (math.cos(across - inward) < -0.1)
