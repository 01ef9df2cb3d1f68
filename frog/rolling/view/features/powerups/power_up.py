"""What the views of power-ups share."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, TypeVar

from frog.core.events import Event
from frog.core.geometry import Point, Rgb
from frog.core.messages import tr
from frog.engine.effects.effects import RING, TWINKLES
from frog.engine.effects.particles import Spray
from frog.engine.ui import style
from frog.engine.ui.help import HelpRow
from frog.marbles.rules.balls import SeenBall
from frog.rolling.features.powerups.power_up import PowerAppeared, PowerFired, PowerUp, TimedPowerUp
from frog.rolling.view.feature import FeatureView, Timer

_SHOCK = Spray("ring", life=0.45, scale=(0.4, 2.888), opacity=0.9, glow=True)  # At size 1, a bomb's blast.

PowerUpT = TypeVar("PowerUpT", bound=PowerUp)
TimedT = TypeVar("TimedT", bound=TimedPowerUp)


class PowerUpView(FeatureView[PowerUpT]):
    name: ClassVar[str]
    help: ClassVar[str]  # What it does, for How to Play.
    tint: ClassVar[Rgb]
    icon: ClassVar[str]  # A sprite.
    sound: ClassVar[str]
    shock_size: ClassVar[float] = 0.6

    @classmethod
    def help_pages(cls) -> Mapping[str, Sequence[HelpRow]]:
        return {tr("Power-ups"): [HelpRow(cls.icon, tr("{name}: {text}", name=cls.name, text=cls.help))]}

    @property
    def is_idle(self) -> bool:
        """One that shows anything without a timer adds that here."""
        return not self.timers()

    def handle(self, event: Event) -> None:
        match event:
            case PowerAppeared(self.feature.id, x, y):
                self.effects.emit(RING, x, y, self.tint, 1.5)
                self.effects.emit(TWINKLES, x, y, self.tint)
                self.effects.float_up("", (self.name,), x, y, self.tint)
            case PowerFired(self.feature.id, source, victims):
                at = source.x, source.y
                self.effects.emit(_SHOCK, *at, self.tint, self.shock_size)
                self.effects.float_up(tr("{name}!", name=self.name), (), *at, self.tint)
                self.set_off(at, victims)

    def set_off(self, at: Point, victims: Sequence[SeenBall]) -> None:
        """Effects of its own, beyond the ring and the name."""

    def floating_words(self) -> Sequence[tuple[str, float]]:
        return (tr("{name}!", name=self.name), style.LARGE), (self.name, style.SMALL)


class TimedPowerUpView(PowerUpView[TimedT]):
    def timers(self) -> Sequence[Timer]:
        if not (left := self.feature.steps_left):
            return ()
        return [Timer(self.icon, self.tint, left / self.feature.duration, True, -self.feature.steps_active)]
