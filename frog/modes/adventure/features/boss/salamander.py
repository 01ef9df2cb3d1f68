"""The salamander burns in one color at a time, and only a ball of that color gets through the flames."""

from collections.abc import Sequence
from random import Random

from frog.core.events import Event
from frog.core.game import steps
from frog.core.state import Capped, Kept, OneOf
from frog.marbles.rules.balls import COLORS, Color
from frog.marbles.rules.missiles import Missile, Shot
from frog.marbles.rules.targets import Target
from frog.modes.adventure.features.boss.boss import RECOVERY_STEPS, TIMER, Boss
from frog.modes.adventure.features.boss.patrol import Patrol
from frog.rolling.rules.board import Board
from frog.rolling.rules.hand import colors_in_play
from frog.rolling.rules.level import RollingLevel

GUTTER_STEPS = steps(1.8)  # The warning of a change of color.
_FLAME_SECONDS = 12, 9, 6.5
_PAUSES = 4.5, 3.5, 2.5  # Seconds between its dashes.


class Salamander(Boss):
    kind = "salamander"
    own_attacks = "stones", "stun", "surge"
    radius, reach = 60, 95
    speeds = 240, 290, 340
    rests = 7, 6, 5

    kept = Kept(color=OneOf(COLORS), flame_left=Capped(steps(60), least=1), pause_left=TIMER)

    def __init__(self, patrol: Patrol, hearts: int, level: RollingLevel, random: Random) -> None:
        super().__init__(patrol, hearts, level, random)
        self.color = random.choice(level.palette[: level.colors_dealt])
        self.flame_left = steps(_FLAME_SECONDS[0])  # Until it changes color.
        self.pause_left = steps(_PAUSES[0])  # Until it dashes.

    def is_hurt_by(self, missile: Missile) -> bool:
        """A wild ball does too, and so does anything that is not a ball."""
        return not isinstance(missile, Shot) or missile.color in (self.color, Color.WILD)

    def take_hit(self) -> bool:
        """A lost heart puts its fire out, and it comes back in another color."""
        if lost_a_heart := super().take_hit():
            self.flame_left = RECOVERY_STEPS
        return lost_a_heart

    def _act(self, board: Board) -> Sequence[Event]:
        happened: list[Event] = []
        self.flame_left -= 1
        if self.flame_left == GUTTER_STEPS:
            happened += self._moved("gutter")
        if not self.flame_left:
            others = [color for color in colors_in_play(self.level, board.chains) if color != self.color]
            self.color = self.random.choice(others or [self.color])
            self.flame_left = steps(_FLAME_SECONDS[self.phase])
            happened += self._moved("flare")
        if self._advance() and not self.is_winding_up:
            self.pause_left -= 1
            if self.pause_left <= 0:
                self.pause_left = steps(_PAUSES[self.phase])
                self.bound_for = self._elsewhere(self.patrol.spread(9))
                happened += self._moved("dash") if self.place != self.bound_for else ()
        return happened

    def _as_target(self) -> Target:
        return super()._as_target()._replace(color=self.color)
