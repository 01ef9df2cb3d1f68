"""One player's side of a marble game: a frog, its mount, its hand and its score."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

from frog.core.events import Event
from frog.core.game import Aim, Command, Fire, Swap, check_command, steps
from frog.core.geometry import HEIGHT, WIDTH, Point
from frog.marbles.rules.balls import Color
from frog.marbles.rules.events import Swapped
from frog.marbles.rules.missiles import Leg

FROG_RADIUS = 60
_EARLY_CLICK = steps(0.2)


class Frog:
    def __init__(self, position: Point) -> None:
        self.x, self.y = position
        self.angle = -math.pi / 2 if self.y > HEIGHT / 3 else math.atan2(HEIGHT, WIDTH / 2 - self.x)

    def mouth(self, angle: float, beyond: float = 0) -> Point:
        reach = FROG_RADIUS + beyond
        return self.x + math.cos(angle) * reach, self.y + math.sin(angle) * reach

    def line_of_fire(self, turn: float = 0) -> list[Leg]:
        """The flight of something that is spat `turn` radians from the aim."""
        return [Leg(self.mouth(self.angle + turn), self.angle + turn)]


@dataclass(frozen=True)
class Mount:
    """Where the frog stands, and what aiming does to it. This one stays put and turns."""

    position: Point

    def aim(self, frog: Frog, x: float, y: float) -> None:
        if (x, y) != self.position and math.isfinite(x) and math.isfinite(y):
            frog.angle = math.atan2(y - frog.y, x - frog.x)


class Hand(Protocol):
    @property
    def colors(self) -> Sequence[Color]:
        """The loaded ball, then those after it that the player can see."""

    def swap(self) -> bool:
        """Whether there was a spare to swap with."""


HandT = TypeVar("HandT", bound=Hand)


class Shooter(Generic[HandT]):
    def __init__(self, mount: Mount, hand: HandT) -> None:
        self.mount, self.hand = mount, hand
        self.frog = Frog(mount.position)
        self.score = 0
        self._click_lasts = 0  # Steps. A click that comes a little before the frog can fire is kept.

    def obey(self, commands: Iterable[Command], fire: Callable[[], Event | None]) -> list[Event]:
        """Call it once a step. `fire` gives None if the frog can't fire yet."""
        happened: list[Event] = []
        if self._click_lasts:
            self._click_lasts -= 1
        for command in commands:
            check_command(command)
            match command:
                case Aim(x, y):
                    self.mount.aim(self.frog, x, y)
                case Fire():
                    self._click_lasts = _EARLY_CLICK + 1
                    happened += self._try(fire)
                case Swap() if self.hand.swap():
                    happened.append(Swapped())
        return happened + self._try(fire) if self._click_lasts else happened

    def _try(self, fire: Callable[[], Event | None]) -> list[Event]:
        if fired := fire():
            self._click_lasts = 0
            return [fired]
        return []
