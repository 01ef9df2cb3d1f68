"""The raft that carries the frog along its rail, and the wake that it leaves."""

import math
from collections.abc import Mapping, Sequence
from typing import ClassVar, cast

from frog.content.themes import load_theme
from frog.core.geometry import Point
from frog.core.messages import tr
from frog.engine.audio.cues import Cue, CueTable
from frog.engine.effects.easing import approach
from frog.engine.effects.effects import Effects
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.ui.help import HelpRow
from frog.engine.ui.plates import Box
from frog.marbles.rules.events import Popped
from frog.marbles.view.bursts import splash
from frog.marbles.view.obstacles import boxes_on_line
from frog.rolling.features.rail import Rail, RailMount, Slid
from frog.rolling.painter.features.rail import RAFT_RADIUS, raft
from frog.rolling.rules.game import RollingGame
from frog.rolling.view.feature import FeatureView
from frog.rolling.view.lessons import Lesson

_FULL_PACE = 900  # Pixels a second.
_SWING = 0.07  # Radians, at full pace.
_WAKE_EVERY, _WAKE_ASIDE = 34, 44  # Pixels.


class RailView(FeatureView[Rail]):
    art = "reticle-slide", "puff"
    cues: ClassVar[CueTable] = {Slid: lambda _: [Cue("rail-roll", rest=0.09)]}
    help_rows: ClassVar[Mapping[str, Sequence[HelpRow]]] = {
        tr("Getting about"): [
            HelpRow(
                "help-rail",
                tr(
                    "On a rail the frog slides instead of turning, and spits straight across. "
                    "Turn it round with {previous_pad} or {next_pad}."
                ),
            )
        ]
    }

    def __init__(self, feature: Rail, game: RollingGame, effects: Effects) -> None:
        super().__init__(feature, game, effects)
        self._mount = cast(RailMount, game.shooter.mount)
        self._water = load_theme(game.level.theme).water
        self._along = self._last_splash = self._mount.along(game.frog)
        self._pace = 0.0  # From -1 to 1, smoothed.
        self._boxes = boxes_on_line(*self._mount.ends, 2 * RAFT_RADIUS)

    def lesson(self) -> Lesson:
        """Any touch of the mouse slides the frog, so it takes a pop as well."""
        lines = [tr("Slide: {aim}")]
        if len(self._mount.sides) > 1:
            lines.append(tr("Turn round: aim across, or {next_pad}"))
        return Lesson(lines, lines, frozenset({Slid, Popped}))

    def keep_clear(self, seconds: float) -> Sequence[Box]:
        """The frog may be anywhere on it at any moment."""
        return self._boxes

    def update(self, seconds: float) -> None:
        super().update(seconds)
        before, self._along = self._along, self._mount.along(self.game.frog)
        if seconds:
            pace = (self._along - before) / seconds / _FULL_PACE
            self._pace = approach(self._pace, max(-1, min(1, pace)), 14, seconds)
        if abs(moved := self._along - self._last_splash) > _WAKE_EVERY:
            self._last_splash = self._along
            for aside in (-_WAKE_ASIDE, _WAKE_ASIDE):
                splash(self.effects, *self._beside(-math.copysign(RAFT_RADIUS, moved), aside), self._water)

    def draw(self, canvas: Canvas, blend: float) -> None:
        sprite, (x, y), _, angle = raft(self.game.level, (self.game.frog.x, self.game.frog.y))
        angle += 0 if canvas.settings.reduced_motion else _SWING * self._pace
        canvas.sprite(Layer.GROUND, sprite, x + 5, y + 7, angle=angle, color=self._water.shadow, opacity=0.5)
        canvas.sprite(Layer.GROUND, sprite, x, y, angle=angle)

    def _beside(self, ahead: float, aside: float) -> Point:
        frog, cos, sin = self.game.frog, math.cos(self._mount.heading), math.sin(self._mount.heading)
        return frog.x + cos * ahead - sin * aside, frog.y + sin * ahead + cos * aside


VIEW = RailView
