"""What the bosses that swim share: a long body that follows its head, and a time for which they are up."""

import math
from collections.abc import Sequence
from typing import ClassVar, TypeVar

from frog.core.events import Event
from frog.core.geometry import HEIGHT, HUD_HEIGHT, WIDTH, Circle, Point, Rgb, clamped, direction
from frog.engine.effects.easing import approach
from frog.engine.effects.effects import Effects
from frog.engine.effects.particles import Spray
from frog.engine.render.canvas import Canvas
from frog.engine.ui import style
from frog.modes.adventure.features.boss.boss import Boss, Swimmer
from frog.modes.adventure.features.boss.events import BossMoved
from frog.modes.adventure.features.boss.feature import BossFeature
from frog.modes.adventure.view.features.boss.figure import BossFigure
from frog.modes.adventure.view.features.boss.joint import Joint
from frog.modes.adventure.view.features.boss.signs import draw_countdown

RIPPLE = Spray("swimmer-ripple", life=0.9, scale=(0.7, 1.7), opacity=0.7)
WAKE = Spray("swimmer-ripple", life=0.7, scale=(0.25, 0.95), opacity=0.5)
_SPOUT = Spray("droplet", 14, speed=520, life=0.55, scale=(0.8, 0.3), fall=260)
_ADRIFT = 150  # Half the length of a beaten one.
_NECK = {0: 1, 1: 0.15}  # How much of a look at the frog each joint takes part in.


SwimmerT = TypeVar("SwimmerT", bound=Swimmer)


class Spine:
    """Its bends are measured from facing the frog, so it turns about with its tail swinging away from it."""

    def __init__(self, boss: Boss, lengths: Sequence[float]) -> None:
        """`lengths` lie between its joints, head first."""
        self._boss, self._lengths = boss, lengths
        here = boss.x, boss.y
        self.facing = direction(here, boss.quarry)
        if boss.patrol.length:
            self.heading = direction(boss.patrol.point(boss.place - 1), here)
        else:  # It lies across the line of fire, with its tail where there is most room.
            outward = direction((WIDTH / 2, HEIGHT / 2), here)
            self.heading = self.facing + math.copysign(math.pi / 2, math.sin(outward - self.facing))
        self._bends = [self._off_the_frog(self.heading)] * (len(lengths) + 1)
        self._stroke = self._vigor = 0.0

    def update(self, seconds: float, attention: float, effort: float) -> None:
        """Both are from 0 to 1: how far it turns its head to the frog, and how hard its tail beats."""
        boss = self._boss
        turn = approach(0, self._off_the_frog(direction((boss.x, boss.y), boss.quarry)), 7, seconds)
        self.facing += turn
        if any(boss.velocity):
            self.heading = direction((0, 0), boss.velocity)
        course = self._off_the_frog(self.heading)
        for index, bend in enumerate(self._bends):
            wanted = course * (1 - attention * _NECK.get(index, 0))
            self._bends[index] = approach(bend - turn, wanted, 11 / (1 + 0.4 * index), seconds)
        self._vigor = approach(self._vigor, effort, 6, seconds)
        self._stroke += seconds * (2.2 + 9 * self._vigor)

    def joints(self, head: Joint) -> list[Joint]:
        """Head first, for art that faces down the screen."""
        square = self.facing - math.pi / 2
        joints = [head._replace(angle=square + self._bends[0])]
        for index, length in enumerate(self._lengths, start=1):
            swing = (0.04 + 0.07 * self._vigor) * index * math.sin(self._stroke - 0.9 * index)
            hinge = joints[-1].at(0, -length / 2)._replace(angle=square + self._bends[index] + swing)
            joints.append(hinge.at(0, -length / 2))
        return joints

    def _off_the_frog(self, angle: float) -> float:
        return math.remainder(angle - self.facing, math.tau)


class SwimmerFigure(BossFigure[SwimmerT]):
    lengths: ClassVar[Sequence[float]]  # Between its joints, head first.

    def __init__(self, boss: SwimmerT, fight: BossFeature, effects: Effects, foam: Rgb) -> None:
        super().__init__(boss, fight, effects)
        self.spine, self.foam = Spine(boss, self.lengths), foam
        self.since_rise = math.inf
        self._breath = 0.0

    @classmethod
    def remains(cls, boss: SwimmerT) -> Sequence[Circle]:
        return [(*resting_place(boss), _ADRIFT)]

    def handle(self, event: Event) -> None:
        super().handle(event)
        match event:
            case BossMoved(move="dive"):
                self.splash(0.7)
            case BossMoved(move="surface" | "breach"):
                self.since_rise = 0
                self.splash(1.1)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.since_rise += seconds
        self._breath = approach(self._breath, self.boss.breath, 14, seconds)

    def splash(self, size: float, at: Point | None = None) -> None:
        self.emit(RIPPLE, _SPOUT, color=self.foam, size=size, at=at)

    def draw_breath(self, canvas: Canvas, at: Point) -> None:
        """A gold ring runs down while it can be hit."""
        if self.boss.is_in_reach:
            draw_countdown(canvas, at, self.boss.radius + 30, self._breath, style.GOLD)


def resting_place(boss: Boss) -> Point:
    """A beaten one drifts to where all of it shows."""
    x, y = clamped((boss.x, boss.y), _ADRIFT)
    return x, max(y, HUD_HEIGHT + 100)
