"""A level of Versus, once it has been read."""

import math
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from frog.core.geometry import Point, each_on_board
from frog.marbles.rules.level import BoardShape
from frog.rolling.rules.level import RollingLevel

OWNED = "pads", "coins"  # Fields whose places each belong to the nearer frog.
_SPEED_BY_NOTCHES = 1, 0.75, 0.5, 0.25, 0.08  # Of a handicap. The last is for a beginner.


@dataclass(frozen=True)
class VersusLevel(RollingLevel):
    mode = "versus"
    players = 2
    shape = BoardShape(most_tracks=2, least_tracks=2, ends_at_frog=False)
    starts: tuple[Point, Point]  # The frogs'.
    player: int | None = field(default=None, kw_only=True)  # Whose side of it this is, if not the whole.

    @property
    def frogs(self) -> tuple[Point, ...]:
        return self.starts

    @cached_property
    def sides(self) -> tuple["VersusLevel", ...]:
        """A side has both tracks, but no ball ever comes on the rival's."""
        return (self,) if self.player is not None else (self._side(0), self._side(1))

    @cached_property
    def is_divided(self) -> bool:
        """Whether the line midway between the frogs parts their tracks."""
        shown = (track.samples[each_on_board(track.samples)] for track in self.course.tracks)
        first, second = (self.past_the_middle(points.T) for points in shown)
        return bool((first < 0).all() and (second > 0).all())

    def past_the_middle(self, point: Any) -> Any:
        """Pixels from that line, toward player 1. It takes an x and a y, or an array of each."""
        (x0, y0), (x1, y1), (x, y) = *self.starts, point
        return ((x - (x0 + x1) / 2) * (x1 - x0) + (y - (y0 + y1) / 2) * (y1 - y0)) / math.dist(*self.starts)

    def owned_by(self, player: int, name: str) -> list[int]:
        """The numbers of a player's places in one of the OWNED fields."""
        places = enumerate(self.features[name])
        return [index for index, place in places if (self.past_the_middle(place) > 0) == player]

    def speed_of(self, track: int) -> float:
        if self.player not in (None, track):
            return 0
        return super().speed_of(track) * _SPEED_BY_NOTCHES[(self.handicaps or (0, 0))[track]]

    def _side(self, player: int) -> "VersusLevel":
        owned = {
            name: [self.features[name][index] for index in self.owned_by(player, name)] for name in OWNED
        }
        return replace(
            self,
            player=player,
            frog=self.starts[player],
            features={**self.features, **owned},
            openings=tuple(opening if track == player else () for track, opening in enumerate(self.openings)),
        )
