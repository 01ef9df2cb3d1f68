"""The chosen board, at the foot of the map."""

from dataclasses import dataclass

from frog.core.formatting import format_number
from frog.core.level import Level
from frog.core.messages import arranged, tr
from frog.engine.render.canvas import LEFT, Canvas
from frog.engine.render.layers import Layer
from frog.engine.text import fonts
from frog.engine.ui import plates, style
from frog.engine.ui.plates import Box
from frog.engine.ui.star_meter import draw_star
from frog.engine.ui.widgets import Button
from frog.modes import mode_of
from frog.screens.campaign.flow import CHALLENGE, ENDLESS, CampaignFlow
from frog.screens.campaign.journey.snapshot import ProgressSnapshot
from frog.screens.levels.thumbnails import FadeIn, Thumbnail

BOX = Box(516, 640, 1024, 156)
PLAY = Box(864, 608, 296, 72)
# The row under Play has room for two.
OTHER_WAYS = Box(790, 671, 150, 58), Box(938, 671, 150, 58)
_WHY = 830, 532  # Above the panel, and so clear of its buttons.
_PICTURE = Box(132, 638, 208, 117)
_TEXT_LEFT, _ROOM = 254, 452
_NAME_Y, _WORDS_Y, _FOOT_Y = 594, 633, 680
_LOCKED = 115, 125, 135
_RECORDS = {"": ("crown", 0.55), ENDLESS: ("map-endless", 0.75), CHALLENGE: ("challenge-target", 0.36)}


@dataclass(eq=False, kw_only=True)
class WayToPlay(Button):
    """One that is shut says why, for as long as it has the focus."""

    is_shut: bool = False
    why: str = ""

    def draw(self, canvas: Canvas, art: str) -> None:
        with canvas.dimmed(0.62 if self.is_shut else 1):
            super().draw(canvas, art)
        if self.is_shut and self.why and art != "button":
            plates.caption(canvas, self.why, *_WHY, color=style.GOLD, room=620)


class BoardPanel:
    def __init__(self, flow: CampaignFlow, thumbnail: Thumbnail) -> None:
        self._flow, self.thumbnail = flow, thumbnail
        self._fade = FadeIn(thumbnail)
        thumbnail.read_if_quick()

    def offers(self, variant: str) -> bool:
        return self.thumbnail.level is not None and variant in self.thumbnail.level.variants

    def update(self, seconds: float) -> None:
        self._fade.update(seconds)

    def draw(self, canvas: Canvas, progress: ProgressSnapshot) -> None:
        thumbnail = self.thumbnail
        is_open = progress.is_open(thumbnail.path)
        plates.frame(canvas, "map-board", BOX)
        self._draw_picture(canvas, is_open)
        name = arranged("{path} {name}", path=self._flow.pack.number(thumbnail.path), name=thumbnail.name)
        canvas.fitted_text(name, _TEXT_LEFT, _NAME_Y, style.BODY, style.GOLD, align=LEFT, room=_ROOM)
        if thumbnail.error:
            canvas.text(tr("Can't be played"), *_PICTURE[:2], style.SMALL, style.ROSE, room=_PICTURE.width)
            for row, line in enumerate(fonts.wrapped(thumbnail.error, 16, _ROOM, 4)):
                canvas.text(line, _TEXT_LEFT, 624 + 20 * row, 16, style.ROSE, align=LEFT)
        elif level := thumbnail.level:
            mode = mode_of(level)
            self._draw_words(canvas, level.description or mode.frontend.describe(level) or mode.name)
            if is_open and level.players > 1:
                canvas.text(
                    tr("For two players"), _TEXT_LEFT, _FOOT_Y, 17, style.CREAM, align=LEFT, room=_ROOM
                )
            elif is_open:
                self._draw_results(canvas, level, progress)
            else:
                words = tr("Win the level before it to open this one.")
                canvas.text(words, _TEXT_LEFT, _FOOT_Y, 17, style.CREAM, align=LEFT, room=_ROOM)

    def _draw_picture(self, canvas: Canvas, is_open: bool) -> None:
        (x, y, width, height), picture = _PICTURE, self.thumbnail.picture
        well = Box(x, y, width + 8, height + 8)
        plates.frame(canvas, "card-well", well, hollow=bool(picture) and self._fade.is_done)
        if picture:
            corner, tint = (x - width / 2, y - height / 2), style.WHITE if is_open else _LOCKED
            canvas.picture(picture, corner, width, tint, self._fade.opacity)
        if not (is_open or self.thumbnail.error):
            canvas.sprite(Layer.TOP, "lock", x, y, 0.9)

    def _draw_words(self, canvas: Canvas, words: str) -> None:
        lines = fonts.balanced(words, 18, _ROOM, 2)
        for row, line in enumerate(lines):
            y = _WORDS_Y + 22 * (row - (len(lines) - 1) / 2)
            canvas.text(line, _TEXT_LEFT, y, 18, style.MINT, align=LEFT)

    def _draw_results(self, canvas: Canvas, level: Level, progress: ProgressSnapshot) -> None:
        path = self.thumbnail.path
        for star in range(3):
            draw_star(canvas, (_TEXT_LEFT + 16 + 33 * star, _FOOT_Y), 0.35, star < progress.stars(path))
        left = _TEXT_LEFT + 104.0
        for variant, icon in _RECORDS.items():
            if (not variant or self.offers(variant)) and (record := progress.record(path, level, variant)):
                text = fonts.shortened(format_number(record), 17, _TEXT_LEFT + _ROOM + 8 - left - 56)
                plates.badge(canvas, text, icon, left, _FOOT_Y, LEFT)
                left += fonts.width(text, 17) + 56
