"""The hop from pad to pad, and the marks that invite it."""

import math
from collections.abc import Mapping, Sequence
from typing import ClassVar, cast

from frog.content.themes import load_theme
from frog.core.events import Event
from frog.core.geometry import Point, clamp
from frog.core.messages import tr
from frog.engine.audio.cues import CueTable
from frog.engine.effects.easing import ease_out, hump, overshoot
from frog.engine.effects.effects import Effects
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.ui.help import HelpRow
from frog.engine.ui.plates import Box
from frog.marbles.view.bursts import splash
from frog.marbles.view.frog import FrogPose
from frog.rolling.features.pads import HOP_STEPS, PAD_RADIUS, Alighted, Hopped, PadMount, Pads
from frog.rolling.painter.features.pads import pad_marks
from frog.rolling.rules.game import RollingGame
from frog.rolling.view.feature import FeatureView
from frog.rolling.view.lessons import Lesson

_RIPPLE_SECONDS, _SQUASH_SECONDS, _MARK_SECONDS = 0.8, 0.3, 0.3
_RING_RADIUS = 56  # In its picture.
_SPLASHES = 8


class PadsView(FeatureView[Pads]):
    art = "pad-", "reticle-hop", "puff"
    cues: ClassVar[CueTable] = {Hopped: "pad-hop", Alighted: "pad-land"}
    help_rows: ClassVar[Mapping[str, Sequence[HelpRow]]] = {
        tr("Getting about"): [
            HelpRow(
                "help-pads",
                tr(
                    "Click a pad, or press its number, to hop there for a better angle. "
                    "Go round them with {previous_pad} and {next_pad}."
                ),
            )
        ]
    }

    def __init__(self, feature: Pads, game: RollingGame, effects: Effects) -> None:
        super().__init__(feature, game, effects)
        self._mount = cast(PadMount, game.shooter.mount)
        self._water = load_theme(game.level.theme).water
        self._left = [0.0] * len(self._mount.pads)  # When the frog last left each.
        self._landed = -math.inf
        self._ripples: list[tuple[float, Point, float]] = []  # When each began, where, and how strong.

    def lesson(self) -> Lesson:
        hop = tr("Hop: {next_pad}")
        return Lesson((hop, tr("Or click another pad")), (hop,), frozenset({Hopped}))

    def handle(self, event: Event) -> None:
        mount = self._mount
        match event:
            case Hopped():
                self._left[mount.last_pad] = self.time
                self._ripples.append((self.time, mount.pads[mount.last_pad], 0.5))
            case Alighted(pad):
                self._landed, (x, y) = self.time, mount.pads[pad]
                self._ripples.append((self.time, (x, y), 1))
                for turn in (index * math.tau / _SPLASHES for index in range(_SPLASHES)):
                    rim = x + (PAD_RADIUS + 10) * math.cos(turn), y + (PAD_RADIUS + 10) * math.sin(turn)
                    splash(self.effects, *rim, self._water)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._ripples = [ripple for ripple in self._ripples if self.time - ripple[0] < _RIPPLE_SECONDS]

    def keep_clear(self, seconds: float) -> Sequence[Box]:
        return [Box(*pad, 2 * PAD_RADIUS, 2 * PAD_RADIUS) for pad in self._mount.pads]

    def pose_frog(self, pose: FrogPose, blend: float) -> None:
        if self._mount.is_moving and not self.game.outcome:
            pose.height = hump(self._mount.hopped / HOP_STEPS)
            pose.stretch += 0.12 * pose.height
        elif (t := (self.time - self._landed) / _SQUASH_SECONDS) < 1:
            pose.stretch -= 0.24 * math.sin(t * math.tau) * (1 - t)

    def draw(self, canvas: Canvas, blend: float) -> None:
        for began, at, strength in self._ripples:
            self._draw_ripple(canvas, at, (self.time - began) / _RIPPLE_SECONDS, strength)
        mount = self._mount
        for pad, at in enumerate(mount.pads):
            if pad == mount.pad and not mount.is_moving:
                continue
            target, *keys = pad_marks(self.game.level, pad, at)
            t = (self.time - self._left[pad]) / _MARK_SECONDS
            throb = canvas.flicker(self.time * 3)
            canvas.sprite(Layer.GROUND, target.sprite, *at, 1 + 0.04 * throb, opacity=clamp(t) * 0.9)
            for key in keys:
                canvas.sprite(Layer.GROUND, key.sprite, *at, overshoot(t))

    def _draw_ripple(self, canvas: Canvas, at: Point, t: float, strength: float) -> None:
        for lag in (0, 0.2):
            if (part := (t - lag) / (1 - lag)) > 0:
                size = (PAD_RADIUS + 14 + (62 - 120 * lag) * strength * ease_out(part)) / _RING_RADIUS
                opacity = 0.5 * strength * (1 - part)
                canvas.sprite(
                    Layer.GROUND, "ring", *at, size, color=self._water.glint, opacity=opacity, glow=True
                )


VIEW = PadsView
