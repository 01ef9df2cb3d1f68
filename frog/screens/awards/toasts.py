"""Announces each new achievement over the level's name, where it hides no ball and no score."""

from collections import deque

from frog.awards.achievements import Achievement
from frog.core.geometry import Rgb, clamp
from frog.core.messages import tr
from frog.engine.audio.sound import Sound
from frog.engine.effects.easing import ease_out, overshoot
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.text import fonts
from frog.engine.ui import hud, plates, style
from frog.engine.ui.plates import Box
from frog.screens.awards.medal import draw_medal

SECONDS = 4.0
_SLIDE = 0.3
_LEFT = hud.PAUSE_BUTTON.x + hud.PAUSE_BUTTON.width / 2 - 4
_MEDAL = 64


class Toasts:
    def __init__(self, sound: Sound) -> None:
        self._sound = sound
        self._waiting: deque[Achievement] = deque()
        self._age = 0.0

    def add(self, achievement: Achievement) -> None:
        self._waiting.append(achievement)

    def update(self, seconds: float) -> None:
        if not (self._waiting and seconds):
            return
        if not self._age:
            self._sound.play("achievement")
        self._age += seconds
        if self._age > SECONDS:
            self._waiting.popleft()
            self._age = 0

    def draw(self, canvas: Canvas, right: float) -> None:
        """It ends at `right`."""
        if not self._waiting:
            return
        achievement, age = self._waiting[0], self._age
        y = hud.ROW - hud.PLATE_HEIGHT * (1 - ease_out(min(age, SECONDS - age) / _SLIDE))
        plates.frame(canvas, "medal-plaque", Box((_LEFT + right) / 2, y, right - _LEFT, hud.PLATE_HEIGHT))
        x, flash = _LEFT + 6 + _MEDAL / 2, 0 if canvas.settings.reduced_motion else clamp(1.4 - age)
        canvas.sprite(Layer.TOP, "glow", x, y, 1.3, color=style.GOLD, opacity=0.3 + 0.6 * flash, glow=True)
        draw_medal(canvas, achievement, x, y, _MEDAL * max(0.01, overshoot((age - 0.1) / 0.4)))
        for place, (across, down) in enumerate(((-22, -18), (24, -12), (18, 17))):
            twinkle = 0.55 * max(0, canvas.flicker(age * 5 + place * 2.1))
            canvas.sprite(Layer.TOP, "sparkle", x + across, y + down, twinkle, glow=True)
        left = x + _MEDAL / 2
        room = right - 18 - left
        for (words, size, color), down in zip(_lines(achievement.name, room), (-11, 9), strict=True):
            canvas.fitted_text(words, left + room / 2, y + down, size, color, room=room)


def _lines(name: str, room: float) -> list[tuple[str, float, Rgb]]:
    """A long name takes both."""
    if len(lines := fonts.balanced(name, 18, room, 2)) == 2:
        return [(line, 18, style.GOLD) for line in lines]
    return [(tr("Achievement!"), 14, style.MINT), (name, 22, style.GOLD)]
