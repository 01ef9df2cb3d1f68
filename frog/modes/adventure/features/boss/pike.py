"""The pike swims under floes. A hole has to be broken first, and the pike caught as it passes."""

from collections.abc import Sequence
from random import Random

from frog.core.events import Event
from frog.core.game import steps
from frog.modes.adventure.features.boss.boss import Boss, Part
from frog.modes.adventure.features.boss.events import BossMoved
from frog.modes.adventure.features.boss.patrol import Patrol
from frog.modes.adventure.rules.board import Board
from frog.modes.adventure.rules.level import AdventureLevel

FLOE_RADIUS = 50
_SPACING, _MOST_FLOES = 104, 14
_OPEN_SECONDS = 14, 11, 9
_THICKNESS = 1, 1, 2  # Hits.
_BREACH_SECONDS = 3.5


class Pike(Boss):
    kind = "pike"
    own_attacks = ("surge",)
    radius = 46
    speeds = 90, 115, 140
    rests = 10, 8.5, 7
    volleys = 1, 1, 1

    def __init__(self, patrol: Patrol, hearts: int, level: AdventureLevel, random: Random) -> None:
        super().__init__(patrol, hearts, level, random)
        count = min(_MOST_FLOES, 1 + int(patrol.length // _SPACING))
        places = patrol.spread(count) if count > 1 else [patrol.length / 2]
        self.parts = [Part(*patrol.point(place), FLOE_RADIUS) for place in places]
        self.holes: dict[Part, int] = {}  # The steps until each freezes over.

    @property
    def floe(self) -> Part:
        """The one that it is under."""
        return self.parts[round(self.place / max(1, self.patrol.length) * (len(self.parts) - 1))]

    @property
    def is_in_reach(self) -> bool:
        return self.is_ready and not self.floe.hits_left

    @property
    def can_attack(self) -> bool:
        return self.is_ready

    def wind_up(self) -> Sequence[Event]:
        """It bursts through the ice to do it."""
        floe = self.floe
        floe.hits_left, self.holes[floe] = 0, max(self.holes.get(floe, 0), steps(_BREACH_SECONDS))
        return [*super().wind_up(), BossMoved("breach", floe.x, floe.y)]

    def strike_part(self, part: Part) -> Sequence[Event]:
        struck = super().strike_part(part)
        if not part.hits_left:
            self.holes[part] = steps(_OPEN_SECONDS[self.phase])
        return struck

    def _act(self, board: Board) -> Sequence[Event]:
        happened = list(super()._act(board))
        for floe, left in list(self.holes.items()):
            self.holes[floe] = left - 1
            if left == 1:
                floe.hits_left = _THICKNESS[self.phase]
                del self.holes[floe]
                happened.append(BossMoved("freeze", floe.x, floe.y))
        return happened
