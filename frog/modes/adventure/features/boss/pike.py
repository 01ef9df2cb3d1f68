"""The pike swims under floes, and comes up at every hole. So the player chooses where to meet it."""

import math
from collections.abc import Sequence
from random import Random

from frog.core.events import Event
from frog.core.game import steps
from frog.core.state import PIXELS, Capped, Kept, MapOf, require
from frog.modes.adventure.features.boss.boss import BOSS_PART, TIMER, Part, Swimmer
from frog.modes.adventure.features.boss.events import BossMoved
from frog.modes.adventure.features.boss.patrol import Patrol
from frog.rolling.rules.board import Board
from frog.rolling.rules.level import RollingLevel

FLOE_RADIUS = 50
_SPACING, _MOST_FLOES = 104, 14
_OPEN_SECONDS = 11, 9, 8
_THICKNESS = 1, 1, 2  # Hits.
_GULP_SECONDS = 3.6, 3.2, 2.8
_FLINCH_SECONDS = 1.0  # Of a gulp, lost to each hit.
_BREACH_STEPS = steps(1.6)
_WARY_STEPS = steps(2)  # It keeps away from the hole that it has just left.
_REARS_OVER = 1.3 * _SPACING
_UNDER = 4  # Pixels from the middle of a floe.


class Pike(Swimmer):
    kind = "pike"
    own_attacks = ("surge",)
    radius = 58
    reach = 40
    speeds = 120, 145, 175
    rests = 11, 10, 9
    volleys = 1, 1, 1

    kept = Kept(
        places=MapOf(BOSS_PART, PIXELS).at("_places"),
        holes=MapOf(BOSS_PART, Capped(steps(60), least=1)),
        up_for=TIMER,
        end=PIXELS.at("_end"),
        last_hole=BOSS_PART.at("_last_hole"),
        wary_for=TIMER.at("_wary_for"),
    )

    def __init__(self, patrol: Patrol, hearts: int, level: RollingLevel, random: Random) -> None:
        super().__init__(patrol, hearts, level, random)
        count = min(_MOST_FLOES, 1 + round(patrol.length / _SPACING))
        places = patrol.spread(count) if count > 1 else [patrol.length / 2]
        self._places = {Part(*patrol.point(place), FLOE_RADIUS): place for place in places}
        self.parts = list(self._places)
        self.holes: dict[Part, int] = {}  # The steps until each freezes over.
        self.up_for = 0  # Steps until it dives.
        self._end = self._far_end()
        self._last_hole, self._wary_for = self.floe, 0

    def restored(self, game: object) -> None:
        super().restored(game)
        require(self.parts and self.parts == list(self._places), "the floes are out of place")
        broken = {floe for floe in self.parts if not floe.hits_left}
        require(set(self.holes) == broken, "the holes are not the broken floes")
        self._places = {floe: self.patrol.within(place) for floe, place in self._places.items()}
        self._end = self.patrol.within(self._end)

    @property
    def floe(self) -> Part:
        """The one that it is under."""
        return self.parts[round(self.place / max(1, self.patrol.length) * (len(self.parts) - 1))]

    @property
    def breath(self) -> float:
        return min(1, self.up_for / steps(_GULP_SECONDS[self.phase]))

    @property
    def is_in_reach(self) -> bool:
        return self.is_ready and self.up_for > 0

    @property
    def can_attack(self) -> bool:
        return self.is_ready and abs(self.place - self._places[self.floe]) < _UNDER

    @property
    def guards(self) -> list[Part]:
        """It rears over the floes beside it, which would otherwise hide half of it."""
        clear = _REARS_OVER if self.is_in_reach else 0
        return [floe for floe in super().guards if math.dist((floe.x, floe.y), (self.x, self.y)) >= clear]

    def wind_up(self) -> Sequence[Event]:
        """It bursts through the ice to do it."""
        floe, was_up = self.floe, self.up_for > 0
        move = "breach" if floe.hits_left else "surface"
        floe.hits_left, self.holes[floe] = 0, max(self.holes.get(floe, 0), _BREACH_STEPS)
        self.up_for = self.up_for or _BREACH_STEPS
        return [*super().wind_up(), *(() if was_up else self._moved(move))]

    def take_hit(self) -> bool:
        self.up_for = max(1, self.up_for - steps(_FLINCH_SECONDS))
        return super().take_hit()

    def strike_part(self, part: Part) -> Sequence[Event]:
        struck = super().strike_part(part)
        if not part.hits_left:
            self.holes[part] = steps(_OPEN_SECONDS[self.phase])
        return struck

    def _act(self, board: Board) -> Sequence[Event]:
        return [*(self._gulp() if self.up_for else self._swim()), *self._freeze()]

    def _gulp(self) -> Sequence[Event]:
        self.up_for = 0 if self.recovering else self.up_for - (not self.is_winding_up)
        if self.up_for:
            return ()
        self._last_hole, self._wary_for = self.floe, _WARY_STEPS
        return self._moved("dive")

    def _swim(self) -> Sequence[Event]:
        floe = self.floe
        self._wary_for = max(0, self._wary_for - 1)
        is_wary = self._wary_for and floe is self._last_hole
        is_tempted = self.is_ready and not floe.hits_left and not is_wary
        self.bound_for = self._places[floe] if is_tempted else self._end
        if not self._advance():
            return ()
        if is_tempted:
            self.up_for = steps(_GULP_SECONDS[self.phase])
            return self._moved("surface")
        self._end = self._far_end()
        return ()

    def _freeze(self) -> list[Event]:
        """A hole stays open while the pike is up in it."""
        frozen: list[Event] = []
        for floe in [floe for floe in self.holes if not (self.up_for and floe is self.floe)]:
            self.holes[floe] -= 1
            if not self.holes[floe]:
                floe.hits_left = _THICKNESS[self.phase]
                del self.holes[floe]
                frozen.append(BossMoved("freeze", floe.x, floe.y))
        return frozen
