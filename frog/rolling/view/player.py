"""What is one player's on a rolling board: a frog, its chains, its shots and its features."""

import math
from typing import Any

from frog.core.events import Event
from frog.engine.effects.effects import TWINKLES, Effects
from frog.engine.render.canvas import Canvas
from frog.engine.ui import style
from frog.engine.ui.plates import Box
from frog.marbles.rules.events import Recolored
from frog.marbles.rules.missiles import Shot
from frog.marbles.view import balls
from frog.marbles.view.colors import bright
from frog.marbles.view.frog import AT_REST, FrogFigure, FrogPose
from frog.rolling.rules.game import RollingGame
from frog.rolling.view.active import ActiveViews
from frog.rolling.view.feature import FeatureView, Timer, view_class
from frog.rolling.view.rolling import RollingChains
from frog.rolling.view.sight import flight


class PlayerView:
    def __init__(self, game: RollingGame, player: int, effects: Effects, color: str = "") -> None:
        """`color` is the frog's, if not the current player's."""
        self.game, self._player, self._effects = game, player, effects
        views = {feature: view_class(type(feature)) for feature in reversed(game.features)}
        self.features: list[FeatureView[Any]] = [
            view(feature, game, effects)
            for feature, view in views.items()
            if not (player and feature.is_shared)
        ]
        self._active = ActiveViews(self.features)
        self._frog = FrogFigure(game.frog, color)
        self._rolling = RollingChains(game.chains, game.level.course)
        self._time = 0.0

    def handle(self, event: Event) -> None:
        self._active.wake()
        is_own = event.player == self._player
        for feature in self.features:
            if is_own or feature.feature.is_shared:
                feature.handle(event)
        if is_own:
            self._frog.handle(event)
            if isinstance(event, Recolored):
                frog = self.game.frog
                self._effects.emit(TWINKLES, *frog.mouth(frog.angle), style.CREAM)

    def update(self, seconds: float) -> None:
        self._time += seconds
        self._frog.update(seconds)
        self._rolling.update(seconds)
        self._active.update(seconds)

    def draw(self, canvas: Canvas, blend: float, danger: float) -> None:
        game = self.game
        self._rolling.draw(canvas, blend)
        for feature in self._active.draw:
            feature.draw(canvas, blend)
        self._draw_frog(canvas, danger, blend)
        for missile in game.shots.flying:
            if isinstance(missile, Shot) or missile.sprite:
                balls.draw_shot(canvas, missile, game.level.ball_size, blend)
        for feature in self._active.draw_over:
            feature.draw_over(canvas)

    def draw_over_hud(self, canvas: Canvas) -> None:
        if not self.game.outcome and not self.game.doomed:
            self._draw_guide(canvas)
        for feature in self._active.draw_hud:
            feature.draw_hud(canvas)

    def timers(self) -> list[Timer]:
        timers: list[Timer] = []
        for feature in self._active.timers:
            timers += feature.timers()
        return timers

    def keep_clear(self, seconds: float) -> list[Box]:
        return [box for feature in self._active.keep_clear for box in feature.keep_clear(seconds)]

    def _draw_frog(self, canvas: Canvas, danger: float, blend: float) -> None:
        pose = FrogPose() if self._active.pose_frog else AT_REST
        for feature in self._active.pose_frog:
            feature.pose_frog(pose, blend)
        special = None
        for feature in self._active.loaded_sprite:
            special = special or feature.loaded_sprite()
        self._frog.draw(canvas, None if special else self.game.loaded, danger, pose)
        self._frog.draw_spare(canvas, next(iter(self.game.upcoming), None))
        if special:
            self._frog.draw_in_mouth(canvas, special)

    def _draw_guide(self, canvas: Canvas) -> None:
        for feature in self._active.draw_guide:
            if feature.draw_guide(canvas):
                return
        if (loaded := self.game.loaded) and canvas.settings.shot_guide:
            frog, length = self.game.frog, float(balls.GUIDE_LENGTH)
            legs = flight(self.game, rebounds=1)
            if len(legs) > 1:  # A rebound shows only if the shot would get there.
                sight = self.game.board.first_in_line(legs)
                length = min(legs[1].start + balls.PAST_A_REBOUND, sight[1] if sight else math.inf)
            balls.draw_guide(canvas, frog, bright(loaded), self._time, length, legs=legs)
