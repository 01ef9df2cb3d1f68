"""A boss fight as it is drawn."""

from collections.abc import Mapping
from typing import ClassVar

from frog.core.events import Event
from frog.engine.effects.effects import Effects
from frog.engine.render.canvas import Canvas
from frog.modes.adventure.features.boss.feature import BossFeature
from frog.modes.adventure.rules.game import AdventureGame
from frog.modes.adventure.view.feature import FeatureView
from frog.modes.adventure.view.features.boss.figure import figure_class


class BossView(FeatureView[BossFeature]):
    def __init__(self, feature: BossFeature, game: AdventureGame, effects: Effects) -> None:
        super().__init__(feature, game, effects)
        self._figure = figure_class(feature.boss.kind)(feature.boss, feature, effects)

    def handle(self, event: Event) -> None:
        self._figure.handle(event)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._figure.update(seconds)

    def draw(self, canvas: Canvas, blend: float) -> None:
        self._figure.draw(canvas, blend)

    bonus_words: ClassVar[Mapping[str, str]] = {"shot_down": "Shot down"}


VIEW = BossView
