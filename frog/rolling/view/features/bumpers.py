"""A bumper squashes and flashes as it throws a shot back."""

import math
from collections.abc import Mapping, Sequence
from typing import ClassVar

from frog.core.events import Event
from frog.core.geometry import clamp
from frog.core.messages import tr
from frog.engine.audio.cues import Cue, CueTable
from frog.engine.effects.effects import RING, Effects
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.ui import style
from frog.engine.ui.help import HelpRow
from frog.engine.ui.plates import Box
from frog.rolling.features.bumpers import Bumped, Bumpers
from frog.rolling.painter.features.bumpers import BumpersPainter
from frog.rolling.rules.game import RollingGame
from frog.rolling.view.feature import FeatureView
from frog.rolling.view.rebounds import SEMITONES

_WOBBLE_SECONDS, _FLASH_SECONDS = 0.5, 0.22
_WOBBLES = 2.5
_SQUASH, _SHOVE = 0.26, 7


class BumpersView(FeatureView[Bumpers]):
    art = ("rebound-",)
    cues: ClassVar[CueTable] = {Bumped: lambda bumped: [Cue("bumper", SEMITONES[bumped.count - 1], 0.04)]}
    help_rows: ClassVar[Mapping[str, Sequence[HelpRow]]] = {
        tr("Getting about"): [
            HelpRow(
                "help-bumpers",
                tr("A bumper is round, so a small change of aim goes a long way. Watch the guide."),
            )
        ]
    }

    def __init__(self, feature: Bumpers, game: RollingGame, effects: Effects) -> None:
        super().__init__(feature, game, effects)
        self._tops = BumpersPainter(game.level).stills()
        self._struck = [(-math.inf, 0.0)] * len(self._tops)  # When each last was, and from which side.
        self._boxes = [Box(x, y, 2 * radius, 2 * radius) for x, y, radius in game.level.features[feature.id]]

    def keep_clear(self, seconds: float) -> Sequence[Box]:
        return self._boxes

    def handle(self, event: Event) -> None:
        if isinstance(event, Bumped):
            self._struck[event.bumper] = self.time, event.side
            top = self._tops[event.bumper]
            self.effects.emit(RING, *top.at, style.GOLD, 0.6 + 2 * top.size)

    def draw(self, canvas: Canvas, blend: float) -> None:
        for (sprite, (x, y), size, _), (struck, side) in zip(self._tops, self._struck, strict=True):
            age = self.time - struck
            if (t := age / _WOBBLE_SECONDS) >= 1:
                canvas.sprite(Layer.GROUND, sprite, x, y, size)
                continue
            dent = math.cos(t * _WOBBLES * math.tau) * (1 - t) ** 2
            x, y = x - _SHOVE * dent * math.cos(side), y - _SHOVE * dent * math.sin(side)
            # It is squashed along whichever axis is nearer, since turning it would turn its highlights.
            squash = _SQUASH * dent * math.copysign(1, math.cos(2 * side))
            stretch = 1 - squash, 1 + squash
            canvas.sprite(Layer.GROUND, sprite, x, y, size, stretch=stretch)
            if (flash := clamp(1 - age / _FLASH_SECONDS)) and not canvas.settings.reduced_motion:
                canvas.sprite(Layer.GROUND, sprite, x, y, size, stretch=stretch, opacity=flash, glow=True)


VIEW = BumpersView
