"""The boards that a lobby offers, and their buttons."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from frog.content.levelfile.document import read_document
from frog.content.levelfile.problems import LevelError
from frog.content.packs import catalog
from frog.core import geometry
from frog.core.geometry import Point, on_board
from frog.core.level import Level
from frog.core.messages import tr
from frog.engine.art.palettes import in_palette, skin_color
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.text import fonts
from frog.engine.ui import plates, style
from frog.engine.ui.plates import Box
from frog.engine.ui.widgets import Button
from frog.marbles.rules.level import MarbleLevel
from frog.modes import mode_of
from frog.modes.loading import players_of
from frog.screens.levels.thumbnails import FadeIn, Thumbnail

WIDTH = 192
SIZE = WIDTH, 166
_PICTURE_WIDTH, _PICTURE_HEIGHT = 152, 85.5
_UNCHOSEN = 180, 182, 185


def boards_like(path: Path, level: Level) -> list[Path]:
    """The shipped ones of its mode, and then the player's own. If it is neither, it comes first."""
    shipped = [each for pack in mode_of(level).level_lists for each in catalog.shipped(pack)]
    likely = (each for each in catalog.installed_levels() if _mentions(each, level.mode))
    own = [each for each in likely if players_of(each) == level.players]
    listed = [path if each.resolve() == path.resolve() else each for each in shipped + own]
    return listed if path in listed else [path, *listed]


def _mentions(path: Path, mode: str) -> bool:
    """Loading every level of every pack would take seconds."""
    try:
        return mode in read_document(path).text
    except LevelError:
        return False


@dataclass(eq=False, kw_only=True)
class BoardButton(Button):
    thumbnail: Thumbnail
    frogs: Sequence[str]  # Their colors.
    fade: FadeIn

    def draw(self, canvas: Canvas, art: str) -> None:
        thumbnail = self.thumbnail
        thumbnail.read_if_quick()
        box = self.box._replace(y=self.box.y + (2 if art == "button-pressed" else 0) - 6 * self.lit)
        x, y = box.x, box.y - 19
        if self.lit:
            canvas.sprite(Layer.TOP, "glow", x, box.y, 5.4, color=style.GOLD, opacity=0.8, glow=True)
        plates.frame(canvas, "card", box, _UNCHOSEN if art == "button" and not self.lit else style.WHITE)
        if art == "button-focus":
            plates.frame(canvas, "card-rim", box, hollow=True)
        plates.frame(canvas, "card-well", Box(x, y, _PICTURE_WIDTH + 8, _PICTURE_HEIGHT + 8))
        if not self.fade.is_done and isinstance(thumbnail.level, MarbleLevel):
            canvas.draw_cached(_draw_sketch, thumbnail, (x, y), tuple(self.frogs))
        if thumbnail.picture:
            corner = x - _PICTURE_WIDTH / 2, y - _PICTURE_HEIGHT / 2
            tint = style.WHITE if self.lit else _UNCHOSEN
            canvas.picture(thumbnail.picture, corner, _PICTURE_WIDTH, tint, self.fade.opacity)
        elif thumbnail.error:
            canvas.text(tr("Can't be played"), x, y, 16, style.ROSE, room=_PICTURE_WIDTH)
        if self.lit:  # The frogs sit on the board that they will play.
            for side, palette in zip((-1, 1), self.frogs, strict=True):
                canvas.sprite(
                    Layer.TOP, in_palette("life", palette), x + 19 * side, y - 52, angle=0.15 * side
                )
        size, color = fonts.size_to_fit(thumbnail.name, 19, _PICTURE_WIDTH), style.CREAM
        canvas.text(
            thumbnail.name, x, box.y + 48, size, style.GOLD if self.lit else color, room=_PICTURE_WIDTH
        )


def _draw_sketch(canvas: Canvas, thumbnail: Thumbnail, middle: Point, colors: Sequence[str]) -> None:
    """Its tracks and frogs, which stand in until its picture has been painted."""
    level, zoom = thumbnail.level, _PICTURE_WIDTH / geometry.WIDTH
    assert isinstance(level, MarbleLevel)
    left, top = middle[0] - _PICTURE_WIDTH / 2, middle[1] - _PICTURE_HEIGHT / 2
    bead = 6.5 / canvas.atlas.size("dot")[0]
    for track, frog, color in zip(level.course.tracks, level.frogs, colors, strict=False):
        for x, y in track.samples[::20].tolist():
            if on_board(x, y, -20):
                canvas.sprite(
                    Layer.TOP, "dot", left + x * zoom, top + y * zoom, bead, color=skin_color(color)
                )
        canvas.sprite(Layer.TOP, in_palette("life", color), left + frog[0] * zoom, top + frog[1] * zoom, 0.5)
