"""What draws one kind of boss. It is FIGURE in the package of that kind's name."""

import math
from collections.abc import Mapping, Sequence
from functools import cache
from importlib import import_module
from typing import Any, ClassVar, Generic, TypeVar

from frog.core.events import Event
from frog.core.geometry import Circle, Point, Rgb, between, clamp
from frog.engine.effects.effects import Effects
from frog.engine.effects.particles import Spray
from frog.engine.render.canvas import Canvas
from frog.engine.ui.plates import Box
from frog.modes.adventure.features.boss.attacks import TELL_STEPS
from frog.modes.adventure.features.boss.boss import ENTRANCE_STEPS, Boss
from frog.modes.adventure.features.boss.events import AttackThrown, BossHit, Glanced
from frog.modes.adventure.features.boss.feature import BossFeature

BossT = TypeVar("BossT", bound=Boss)
DEFEAT_SECONDS = 2.4
ARRIVED = 0.55  # Of its entrance. Every kind is in its place by then.
_BLOW_SECONDS = 0.35
_REMAINS = 140  # Pixels from its middle.


class BossFigure(Generic[BossT]):
    """The names of its sprites and sounds begin with its kind's.

    Every kind has the sprites KIND-face, for the HUD, and KIND-still, for thumbnails, and the sounds
    KIND-enters, KIND-hurt and KIND-beaten.
    """

    name: ClassVar[str]
    help: ClassVar[str]  # How it is beaten, for How to Play.
    tint: ClassVar[Rgb]
    move_sounds: ClassVar[Mapping[str, str]] = {}  # By BossMoved.move.
    stun_sprite: ClassVar[str] = ""  # What it throws at the frog, pointing right, if not the usual.
    extent: ClassVar[float] = 90  # How far from its middle it is drawn, for labels to keep off.

    def __init__(self, boss: BossT, fight: BossFeature, effects: Effects) -> None:
        self.boss, self.fight, self.effects = boss, fight, effects
        self.time = 0.0
        self.since_hit = self.since_heart = self.since_glance = self.since_throw = math.inf
        self.defeat = 0.0  # From 0 as the last heart goes, to 1.
        # Each as it was at the last two updates.
        self._entrances, self._defeats = (self.entrance, self.entrance), (0.0, 0.0)

    @classmethod
    def remains(cls, boss: BossT) -> Sequence[Circle]:
        """Where it lies once it is beaten."""
        return [(boss.x, boss.y, _REMAINS)]

    @property
    def entrance(self) -> float:
        """From 0 as the level opens, to 1."""
        return clamp(self.boss.age / ENTRANCE_STEPS)

    @property
    def tell(self) -> float:
        """From 0 to 1 while it winds up an attack, and otherwise 0."""
        return 1 + self.fight.shown.age / TELL_STEPS if self.fight.shown else 0

    @property
    def blow(self) -> float:
        """From 1 as it is hit, to 0 soon after."""
        return clamp(1 - self.since_hit / _BLOW_SECONDS)

    @property
    def is_blinking(self) -> bool:
        return self.time % 3.7 < 0.12

    @property
    def presence(self) -> float:
        """From 0 while it is out of sight, to 1."""
        return clamp((self.entrance - ARRIVED) * 8)

    def entrance_reaches(self, share: float) -> bool:
        """True in one update only."""
        return self._entrances[0] < share <= self._entrances[1]

    def defeat_reaches(self, share: float) -> bool:
        """True in one update only."""
        return self._defeats[0] < share <= self._defeats[1]

    def emit(self, *sprays: Spray, color: Rgb, size: float = 1, at: Point | None = None) -> None:
        """From its middle, unless `at` is given. A boss is the same size whatever the balls are."""
        for spray in sprays:
            self.effects.particles.emit(spray, *(at or (self.boss.x, self.boss.y)), color, size)

    def place(self, blend: float) -> Point:
        return between((self.boss.last_x, self.boss.last_y), (self.boss.x, self.boss.y), blend)

    def handle(self, event: Event) -> None:
        match event:
            case BossHit(lost_a_heart=lost_a_heart):
                self.since_hit, self.since_heart = 0, 0 if lost_a_heart else self.since_heart
            case Glanced():
                self.since_glance = 0
            case AttackThrown():
                self.since_throw = 0

    def update(self, seconds: float) -> None:
        self.time += seconds
        self.since_hit += seconds
        self.since_heart += seconds
        self.since_glance += seconds
        self.since_throw += seconds
        if not self.boss.hits_left:
            self.defeat = clamp(self.since_heart / DEFEAT_SECONDS)
        self._entrances = self._entrances[1], self.entrance
        self._defeats = self._defeats[1], self.defeat

    def draw(self, canvas: Canvas, blend: float) -> None:
        """The boss, and its parts."""

    def keep_clear(self, seconds: float) -> Sequence[Box]:
        """What it draws far from its body and its parts, which are seen to already."""
        return ()


@cache
def figure_class(kind: str) -> type[BossFigure[Any]]:
    figure: type[BossFigure[Any]] = import_module(f"{__package__}.{kind}").FIGURE
    return figure
