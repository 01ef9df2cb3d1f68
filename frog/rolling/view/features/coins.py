"""The coin, as it waits and as it is taken."""

import math
from collections.abc import Mapping, Sequence
from typing import ClassVar

from frog.core.events import Event
from frog.core.messages import tr
from frog.engine.audio.cues import CueTable
from frog.engine.effects.effects import RING, STARS, TWINKLES
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.ui import style
from frog.engine.ui.plates import Box
from frog.rolling.features.coins import COIN_STEPS, CoinAppeared, Coins, CoinTaken
from frog.rolling.view.feature import FeatureView, presence


class CoinsView(FeatureView[Coins]):
    art = ("coin",)
    cues: ClassVar[CueTable] = {CoinAppeared: "coin-appears", CoinTaken: "coin"}
    bonus_words: ClassVar[Mapping[str, str]] = {"coin": tr("Coin")}

    @property
    def is_idle(self) -> bool:
        return self.feature.spot is None

    def handle(self, event: Event) -> None:
        match event:
            case CoinAppeared(x, y):
                self.effects.emit(RING, x, y, style.GOLD, 1.3)
                self.effects.emit(TWINKLES, x, y, style.GOLD)
            case CoinTaken(x, y):
                for spray in (RING, STARS, STARS, STARS, TWINKLES):
                    self.effects.emit(spray, x, y, style.GOLD, 1.3)

    def keep_clear(self, seconds: float) -> Sequence[Box]:
        return [Box(*self.feature.spot, 56, 64)] if self.feature.spot else ()

    def draw(self, canvas: Canvas, blend: float) -> None:
        if (spot := self.feature.spot) is None:
            return
        x, y = spot[0], spot[1] - 4 + 3 * math.sin(self.time * 3)
        size, opacity = presence(canvas, COIN_STEPS, self.feature.steps_left)
        spin = 0.3 + 0.7 * abs(math.cos(self.time * 2.2)) ** 0.6
        canvas.sprite(Layer.CREATURES, "glow", x, y, 1.7 * size, color=style.GOLD, opacity=0.6, glow=True)
        canvas.sprite(Layer.CREATURES, "coin", x, y, size, stretch=(spin, 1), opacity=opacity)


VIEW = CoinsView
