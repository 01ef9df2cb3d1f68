"""The controls, written on the board of a mode's first level until the player has tried them."""

import math
from collections.abc import Sequence

from frog.core.events import Ended, Event
from frog.core.geometry import Point
from frog.engine.effects.labels import Labels
from frog.engine.mode_view import HudState
from frog.engine.ui.tips import ControlsCard
from frog.marbles.rules.events import Fired
from frog.marbles.rules.level import MarbleLevel

_SHOTS_TO_LEARN = 3
_BEHIND = 100


class Tutorial:
    def __init__(
        self, lines: Sequence[str], labels: Labels, level: MarbleLevel, hud_state: HudState, after: float = 0
    ) -> None:
        self._card = ControlsCard(lines, _behind_the_frog(level), labels, hud_state.spell_out)
        self._shots_left = _SHOTS_TO_LEARN
        self._due, self._wait = hud_state.teach, after

    def handle(self, event: Event) -> None:
        if isinstance(event, Fired):
            self._shots_left -= 1
        if not self._shots_left or isinstance(event, Ended):
            self._due = False
            self._card.dismiss()

    def update(self, seconds: float) -> None:
        self._wait -= seconds
        if self._due and self._wait <= 0:
            self._due = False
            self._card.show()
        self._card.update()


def _behind_the_frog(level: MarbleLevel) -> Point:
    """Away from the first balls, and so out of the way of the first shots."""
    track, (x, y) = level.course.tracks[0], level.frog
    balls = track.point(track.length / 6)
    away = math.atan2(y - balls[1], x - balls[0])
    return x + _BEHIND * math.cos(away), y + _BEHIND * math.sin(away)
