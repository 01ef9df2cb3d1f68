"""The worlds at a glance, across the top of the map."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from frog.core.messages import tr
from frog.engine.render.canvas import LEFT, Canvas
from frog.engine.render.layers import Layer
from frog.engine.text import fonts
from frog.engine.ui import plates, style
from frog.engine.ui.plates import Box
from frog.engine.ui.widgets import Button
from frog.screens.campaign.journey.chart import landmark_icon
from frog.screens.campaign.journey.places import Journey, Land
from frog.screens.campaign.journey.snapshot import ProgressSnapshot

MOST_WORLDS = 6
_MIDDLE, _ROW, _HEIGHT = 640, 38, 76
_WIDTH, _ENDS = 126, 44
_UNREACHED = 105, 105, 120


@dataclass(eq=False, kw_only=True)
class WorldButton(Button):
    icon: str
    stars: str
    won: float  # The share of its levels.
    is_reached: bool
    has_frog: bool  # The run has got to it.

    def contains(self, x: float, y: float) -> bool:
        return self.box.contains(x, y)

    def draw(self, canvas: Canvas, art: str) -> None:
        canvas.draw_cached(self._draw, art)

    def _draw(self, canvas: Canvas, art: str) -> None:
        left, y = self.box.x - self.box.width / 2, self.box.y
        if art == "button-focus":
            plates.frame(
                canvas, "card-rim", self.box._replace(width=_WIDTH + 14, height=_HEIGHT), hollow=True
            )
        if self.lit or art != "button":
            canvas.sprite(
                Layer.TOP, "map-ring", left + 29, y, 0.55, color=style.GOLD if self.lit else style.WHITE
            )
        tint = style.WHITE if self.is_reached else _UNREACHED
        canvas.sprite(Layer.TOP, self.icon, left + 29, y, color=tint)
        bar = Box(left + 88, y + 13, 64, 15)
        plates.bar(canvas, bar, self.won, style.LEAF)
        if not self.is_reached:
            canvas.sprite(Layer.TOP, "lock", bar.x, y - 9, 0.34)
            return
        canvas.sprite(Layer.TOP, "star", left + 64, y - 10, 0.18)
        size, color = fonts.size_to_fit(self.stars, 15, 46), style.GOLD if self.lit else style.CREAM
        canvas.text(self.stars, left + 73, y - 9, size, color, align=LEFT, room=52)
        if self.has_frog:
            canvas.sprite(Layer.TOP, "life", bar.x + (self.won - 0.5) * (bar.width - 20), bar.y, 0.62)


def world_buttons(
    journey: Journey, in_view: Land, progress: ProgressSnapshot, visit: Callable[[Land], None]
) -> list[Button]:
    """Of a longer journey, those around the one in view."""
    first = max(0, min(in_view.number - MOST_WORLDS // 2, len(journey.lands) - MOST_WORLDS))
    lands = journey.lands[first : first + MOST_WORLDS]
    buttons: list[Button] = []
    for slot, land in enumerate(lands):
        levels = land.world.levels
        stars = list(progress.stars_of(levels))
        button = WorldButton(
            tr("World {number}", number=land.number),
            partial(visit, land),
            Box(_MIDDLE + _WIDTH * (slot - (len(lands) - 1) / 2), _ROW, _WIDTH, _HEIGHT - 16),
            lit=land is in_view,
            icon=landmark_icon(land.look.theme),
            stars=f"{sum(stars)}/{progress.most_stars(levels)}",
            won=3 * sum(map(bool, stars)) / max(1, progress.most_stars(levels)),
            is_reached=any(stars) or progress.current in levels or progress.is_open(levels[0]),
            has_frog=journey.place_of(progress.current).land is land,
        )
        buttons.append(button)
    return buttons


def draw_strip(canvas: Canvas, journey: Journey) -> None:
    """What its buttons stand on."""
    width = _WIDTH * min(MOST_WORLDS, len(journey.lands)) + _ENDS
    plates.frame(canvas, "map-board", Box(_MIDDLE, _ROW, width - 14, _HEIGHT))
