"""A level or a pack as a button: its picture, its name and twist, and how the player has done on it."""

from dataclasses import dataclass, field

from frog.core.formatting import format_number
from frog.core.geometry import Rgb
from frog.core.level import Level
from frog.core.messages import tr, tr_n
from frog.engine.render.canvas import LEFT, RIGHT, Canvas
from frog.engine.render.layers import Layer
from frog.engine.text import fonts
from frog.engine.ui import plates, style
from frog.engine.ui.plates import Box
from frog.engine.ui.widgets import Button
from frog.modes import mode_of
from frog.saves.storage import Storage
from frog.screens.campaign.progress import PackProgress
from frog.screens.levels.thumbnails import PICTURE_HEIGHT, PICTURE_WIDTH, FadeIn, Thumbnail

WIDTH, HEIGHT = 300, 276
# Down from the top of the card.
_PICTURE_Y, _BADGE_Y, _NAME_Y, _TWIST_Y = 94, 162, 194, 220
_TWIST_SIZES = 16, 15, 14  # The first that shows all of it.
_TWIST_LINE, _TWIST_ROOM = 20, 244
_WOOD: dict[str, Rgb] = {"button": (205, 200, 200), "button-pressed": (160, 150, 150)}


@dataclass(eq=False, kw_only=True)
class Card(Button):
    thumbnail: Thumbnail
    storage: Storage
    _fade: FadeIn = field(init=False)
    _progress: PackProgress | None = field(init=False, default=None)
    _followed: int | None = field(init=False, default=None)  # The saves' revision, when they were last told.

    def __post_init__(self) -> None:
        self._fade = FadeIn(self.thumbnail)

    @property
    def state(self) -> tuple[object, ...]:
        """It looks the same for as long as this is."""
        level = self.thumbnail.level
        record = level and self.storage.record(level.record_kind, self._id)
        return self.thumbnail, self._fade.opacity, record, self.storage.stars(self._id), self._progress

    @property
    def _id(self) -> str:
        return self.thumbnail.key.id if self.thumbnail.key else ""

    def update(self, seconds: float) -> None:
        if (key := self.thumbnail.key) and self._followed != self.storage.revision:
            self._followed = self.storage.revision
            self.storage.follow(key)
        if (pack := self.thumbnail.pack) and not self._progress:
            self._progress = PackProgress(pack, self.storage)
        self._fade.update(seconds)

    def draw(self, canvas: Canvas, art: str) -> None:
        self.thumbnail.read_if_quick()  # Only now, so that a page which is skipped over costs nothing.
        box = self.box._replace(y=self.box.y + (2 if art == "button-pressed" else 0))
        x, top = box.x, box.y - box.height / 2
        plates.frame(canvas, "card", box, _WOOD.get(art, style.WHITE))
        if art == "button-focus":
            plates.frame(canvas, "card-rim", box, hollow=True)
        self._draw_picture(canvas, x, top + _PICTURE_Y)
        name = self.thumbnail.name
        size = max(18, fonts.size_to_fit(name, 22, PICTURE_WIDTH))
        color = style.GOLD if art == "button-focus" else style.CREAM
        canvas.text(name, x, top + _NAME_Y, size, color, room=PICTURE_WIDTH)
        if pack := self.thumbnail.pack:
            twist = pack.description or tr("A pack, with a map of its own")
            self._draw_twist(canvas, twist, pack.author, x, top + _TWIST_Y)
            self._draw_pack_progress(canvas, x, top + _BADGE_Y)
        elif level := self.thumbnail.level:
            twist = level.description or mode_of(level).frontend.describe(level) or mode_of(level).name
            self._draw_twist(canvas, twist, level.author, x, top + _TWIST_Y)
            self.draw_progress(canvas, level, x, top + _BADGE_Y)
        elif self.thumbnail.error:
            canvas.text(tr("Can't be played"), x, top + _TWIST_Y, 16, style.ROSE)

    def _draw_picture(self, canvas: Canvas, x: float, y: float) -> None:
        thumbnail = self.thumbnail
        well = Box(x, y, PICTURE_WIDTH + 8, PICTURE_HEIGHT + 8)
        plates.frame(canvas, "card-well", well, hollow=bool(thumbnail.picture) and self._fade.is_done)
        if thumbnail.picture:
            corner = x - PICTURE_WIDTH / 2, y - PICTURE_HEIGHT / 2
            canvas.picture(thumbnail.picture, corner, PICTURE_WIDTH, opacity=self._fade.opacity)
        elif thumbnail.error:
            lines = fonts.wrapped(thumbnail.error, 16, PICTURE_WIDTH - 20, 6)
            for row, line in enumerate(lines):
                canvas.text(line, x, y + 20 * (row - (len(lines) - 1) / 2), 16, style.ROSE)

    def _draw_twist(self, canvas: Canvas, twist: str, author: str, x: float, y: float) -> None:
        """An author takes the first of its two lines."""
        most = 2
        if author:
            canvas.text(tr("by {author}", author=author), x, y, _TWIST_SIZES[0], style.GOLD, room=_TWIST_ROOM)
            most, y = 1, y + _TWIST_LINE
        size = fonts.size_to_wrap(twist, _TWIST_SIZES, _TWIST_ROOM, most)
        for row, line in enumerate(fonts.balanced(twist, size, _TWIST_ROOM, most)):
            canvas.text(line, x, y + _TWIST_LINE * row, size, style.MINT)

    def _draw_pack_progress(self, canvas: Canvas, x: float, y: float) -> None:
        if not self._progress:
            return
        left, right, stars = x - PICTURE_WIDTH / 2 - 4, x + PICTURE_WIDTH / 2 + 4, self._progress.stars()
        if any(stars) or not (cover := self.thumbnail.level) or cover.players == 1:  # A match has no stars.
            plates.badge(canvas, f"{sum(stars)} / {3 * len(stars)}", ("star", 0.29), left, y, LEFT)
        plates.badge(canvas, tr_n("{count} level", "{count} levels", len(stars)), None, right, y, RIGHT)

    def draw_progress(self, canvas: Canvas, level: Level, x: float, y: float) -> None:
        """Two badges on the picture's lower edge."""
        left, right = x - PICTURE_WIDTH / 2 - 4, x + PICTURE_WIDTH / 2 + 4
        record = self.storage.record(level.record_kind, self._id)
        if mode_of(level).has_stars or level.targets:
            stars = max(self.storage.stars(self._id), level.stars_for(record))
            plates.frame(canvas, "card-badge", Box(left + 50, y, 100, plates.BADGE_HEIGHT))
            for place in range(3):
                art = "star" if place < stars else "star-empty"
                canvas.sprite(Layer.TOP, art, left + 23 + 27 * place, y - 1, 0.29)
        if record:
            plates.badge(
                canvas, fonts.shortened(format_number(record), 17, 100), ("crown", 0.55), right, y, RIGHT
            )
