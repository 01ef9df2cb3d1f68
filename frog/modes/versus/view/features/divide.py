"""The splash of a shot that falls at the divide. The line itself is painted into the board."""

from frog.content.themes import load_theme
from frog.core.events import Event
from frog.engine.effects.particles import Spray
from frog.marbles.rules.events import Missed
from frog.marbles.view.bursts import splash
from frog.modes.versus.features.divide import Divide
from frog.rolling.view.feature import FeatureView

_RIPPLE = Spray("ring", life=0.6, scale=(0.2, 0.9), opacity=0.7)


class DivideView(FeatureView[Divide]):
    def handle(self, event: Event) -> None:
        level = self.feature.level
        if isinstance(event, Missed) and abs(level.past_the_middle((event.x, event.y))) < 1:
            water = load_theme(level.theme).water
            for size in (0.6, 1.1):
                self.effects.emit(_RIPPLE, event.x, event.y, water.glint, size)
                splash(self.effects, event.x, event.y, water)


VIEW = DivideView
