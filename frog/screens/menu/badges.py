"""The small round buttons in the menu's top right corner."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from frog.core.geometry import WIDTH
from frog.engine.audio.sound import Sound
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.text import fonts
from frog.engine.ui import plates, style
from frog.engine.ui.plates import Box
from frog.engine.ui.widgets import Button, Buttons

_PITCH, _HEIGHT = 140, 122
_RIGHTMOST, _Y = WIDTH - 10 - _PITCH / 2, 66
_ICON = 52
_CAPTION_SIZE, _CAPTION_ROOM = 17, _PITCH - 26


class Badge(NamedTuple):
    label: str
    icon: str  # A sprite of any size.
    action: Callable[[], None]
    caption: Callable[[], str] | None = None  # In place of the label, for words that change.


@dataclass(eq=False, kw_only=True)
class BadgeButton(Button):
    badge: Badge

    def draw(self, canvas: Canvas, art: str) -> None:
        x, y = self.box.x, self.box.y - 16
        canvas.sprite(Layer.TOP, art.replace("button", "badge"), x, y)
        size = _ICON / max(canvas.atlas.size(self.badge.icon))
        canvas.sprite(Layer.TOP, self.badge.icon, x, y + (2 if art == "button-pressed" else 0), size)
        caption = self.badge.caption() if self.badge.caption else self.label
        text_size = fonts.size_to_fit(caption, _CAPTION_SIZE, _CAPTION_ROOM)
        width = min(_CAPTION_ROOM, fonts.width(caption, text_size)) + 24
        plates.frame(canvas, "card-badge", Box(x, y + 50, max(64, width), 32))
        color = style.GOLD if art == "button-focus" else style.CREAM
        canvas.text(caption, x, y + 49, text_size, color, room=_CAPTION_ROOM)


class ButtonsWithBadges(Buttons):
    """The badges are reached by going up from the first button's row, or right from the end of any row."""

    def __init__(self, column: Sequence[Button], badges: Sequence[Badge], sound: Sound) -> None:
        """The first badge is the rightmost."""
        self.column = list(column)
        self.badges: list[Button] = [
            BadgeButton(
                badge.label, badge.action, Box(_RIGHTMOST - _PITCH * place, _Y, _PITCH, _HEIGHT), badge=badge
            )
            for place, badge in enumerate(badges)
        ]
        super().__init__([*column[:-1], *self.badges, column[-1]], sound)

    def _neighbor(self, dx: int, dy: int) -> Button:
        focused, first = self.focused, self.column[0]
        if focused in self.badges:
            if dy:
                return first if dy > 0 else self.column[-1]
            place = self.badges.index(focused) - dx
            return self.badges[place] if 0 <= place < len(self.badges) else first
        row = [button.box.x for button in self.buttons if button.box.y == focused.box.y]
        if self.badges and dx > 0 and focused.box.x == max(row):
            return self.badges[-1]
        if self.badges and dy < 0 and focused.box.y == first.box.y:
            return self.badges[0]
        nearest = super()._neighbor(dx, dy)
        return first if nearest in self.badges else nearest
