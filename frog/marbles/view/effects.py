"""The effects of the events that every marble mode has."""

import math
from collections.abc import Mapping, Sequence

from frog.core.events import Bonus, Event, Hardened, Scored
from frog.core.geometry import WIDTH, Point, Rgb, clamped
from frog.core.messages import filled, joined, tr
from frog.engine.effects.effects import SPLASH, TWINKLES, Effects
from frog.engine.effects.labels import KeepClear
from frog.engine.render.canvas import Canvas
from frog.engine.ui import style
from frog.marbles.rules.balls import USUAL_BALL, Color, SeenBall
from frog.marbles.rules.events import Burst, Joined, Landed, Missed, Popped
from frog.marbles.rules.frog import Frog
from frog.marbles.view import bursts
from frog.marbles.view.colors import bright
from frog.marbles.view.skins import skin_name

BONUS_WORDS = {"combo": tr("Combo x{number}")}
_CHANGE_WORDS = {"new_color": tr("A new color!"), "faster": tr("Faster!")}
_SWELL_SECONDS = 0.13
_BANNER_AT = WIDTH / 2, 230
_LEAN = 16


class MarbleEffects(Effects):
    def __init__(
        self,
        ball_size: float,
        frogs: Sequence[Frog],
        keep_clear: KeepClear,
        bonus_words: Mapping[str, str] = BONUS_WORDS,
    ) -> None:
        super().__init__(ball_size / USUAL_BALL, _BANNER_AT, keep_clear)
        self._ball_size, self._frogs, self._bonus_words = ball_size, frogs, bonus_words
        self._swelling: list[tuple[float, SeenBall]] = []
        self._frog_places: list[Point] = []

    def handle(self, event: Event) -> None:
        self.disturb()
        match event:
            case Popped(balls, combo):
                for ball in balls:
                    if not ball.hidden:
                        self._burst(ball, combo)
            case Scored():
                self.show_score(event, labels=tuple(map(self.label, event.bonuses)))
            case Landed(Color.STONE, x, y):
                bursts.thud(self, x, y)
            case Landed(color, x, y):
                self.emit(TWINKLES, x, y, bright(color))
            case Joined(x, y):
                self.emit(TWINKLES, x, y, style.CREAM)
                self.jolt(2)
            case Missed(x, y) if not isinstance(event, Burst):
                self.emit(SPLASH, *clamped((x, y), 0), style.FOAM)
            case Hardened(changes):
                self.announce(joined(" ", (_CHANGE_WORDS[change] for change in changes)))

    def float_up(self, points: str, labels: tuple[str, ...], x: float, y: float, color: Rgb) -> None:
        """It leans to the far side of the chain, where the next shot won't land."""
        frog = min(self._frogs, key=lambda frog: math.hypot(x - frog.x, y - frog.y))
        away = math.atan2(y - frog.y, x - frog.x)
        super().float_up(points, labels, x + _LEAN * math.cos(away), y + _LEAN * math.sin(away), color)

    def label(self, bonus: Bonus) -> str:
        return filled(self._bonus_words[bonus.id], number=bonus.number)

    def update(self, seconds: float) -> None:
        if (places := [(frog.x, frog.y) for frog in self._frogs]) != self._frog_places:
            self._frog_places = places
            self.disturb()
        super().update(seconds)
        self._is_calm = True
        while self._swelling and self._time - self._swelling[0][0] >= _SWELL_SECONDS:
            del self._swelling[0]

    def draw(self, canvas: Canvas, words: bool = True) -> None:
        for born, ball in self._swelling:
            t = (self._time - born) / _SWELL_SECONDS
            swell = 0 if ball.color is Color.STONE else t  # A stone only falls apart.
            size = self._ball_size * (1 + 0.3 * swell)
            canvas.ball(
                skin_name(ball),
                ball.x,
                ball.y,
                size,
                flash=0 if canvas.settings.reduced_motion else 0.6 * swell,
                opacity=1 - t * t,
            )
        super().draw(canvas, words)

    def _burst(self, ball: SeenBall, combo: int) -> None:
        self._swelling.append((self._time, ball))
        bursts.pop(self, ball, combo)
