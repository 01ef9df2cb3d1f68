"""The screens that a game ends on."""

from collections.abc import Callable, Hashable, Sequence

from frog.core.formatting import format_number
from frog.core.geometry import HEIGHT, WIDTH, clamp
from frog.engine.effects.easing import overshoot
from frog.engine.mode_view import HudState
from frog.engine.render.canvas import LEFT, RIGHT, Canvas
from frog.engine.render.layers import Layer
from frog.engine.stack import Scene
from frog.engine.ui import plates, style, widgets
from frog.engine.ui.plates import Box
from frog.engine.ui.widgets import Choice
from frog.modes.frontend import GameOver, Victory
from frog.screens.dialog import ButtonScene
from frog.screens.play.record_line import draw_record_line
from frog.screens.services import Services

_X, _Y = WIDTH / 2, HEIGHT / 2 + 20
_INPUT_DELAY = 0.5  # A last frantic click must not choose a button.
_STAR_TIMES = 0.45, 0.8, 1.15
_FANFARE_AT = 1.6


class ResultScene(ButtonScene):
    """A panel that drops in, with a row of buttons at its foot. Esc chooses the last of them."""

    freezes_what_is_below = False

    def __init__(
        self, services: Services, hud_state: HudState, choices: Sequence[Choice], height: float
    ) -> None:
        self._panel = Box(_X, _Y, max(600, 220 * len(choices) + 80), height)
        super().__init__(services.sound, widgets.row(choices, _X, _Y + height / 2 - 70), choices[-1][1])
        self._hud_state, self._sound = hud_state, services.sound
        self._age = self._last_age = 0.0
        self._ignore_until = _INPUT_DELAY

    def update(self, seconds: float) -> None:
        self._last_age, self._age = self._age, self._age + seconds
        if self._hud_state.record_beaten and self._passed(_FANFARE_AT):
            self._sound.play("record")

    def draw(self, canvas: Canvas) -> None:
        y = _Y - 640 * (1 - overshoot(self._age / 0.45))
        plates.frame(canvas, "panel", self._panel._replace(y=y))
        self._draw_contents(canvas, y - self._panel.height / 2)
        if self._age >= _INPUT_DELAY:
            super().draw(canvas)

    def action_down(self, action: Hashable) -> None:
        if self._accepts_input():
            super().action_down(action)

    def _accepts_input(self) -> bool:
        """Input is ignored until the player has stopped tapping for a moment."""
        if self._age < self._ignore_until:
            self._ignore_until = self._age + _INPUT_DELAY
        return self._age >= self._ignore_until

    def _passed(self, moment: float) -> bool:
        return self._last_age < moment <= self._age

    def _draw_contents(self, canvas: Canvas, top: float) -> None:
        raise NotImplementedError


class GameOverScene(ResultScene):
    def __init__(
        self,
        services: Services,
        ending: GameOver,
        score: int,
        hud_state: HudState,
        choices: Sequence[Choice],
    ) -> None:
        super().__init__(services, hud_state, choices, height=400 if hud_state.record else 356)
        self._title, self._cause, self._score = ending.title, ending.cause, f"Score: {format_number(score)}"

    def _draw_contents(self, canvas: Canvas, top: float) -> None:
        canvas.text(self._title, _X, top + 78, style.TITLE)
        canvas.text(self._cause, _X, top + 134, 24, style.MINT)
        canvas.text(self._score, _X, top + 194, style.LARGE, style.GOLD)
        draw_record_line(canvas, self._hud_state, _X, top + 248, self._age)


class WinnerScene(ResultScene):
    def __init__(
        self,
        services: Services,
        title: str,
        victory: Victory,
        score: int,
        hud_state: HudState,
        choices: Sequence[Choice],
    ) -> None:
        super().__init__(services, hud_state, choices, height=590)
        self._stars, self._rows = victory.stars, victory.points
        self._title, self._score = title, score

    def update(self, seconds: float) -> None:
        super().update(seconds)
        for place, (_, earned) in enumerate(self._stars):
            if earned and self._passed(_STAR_TIMES[place]):
                self._sound.play("star", semitones=2 * place)

    def _draw_contents(self, canvas: Canvas, top: float) -> None:
        canvas.text(self._title, _X, top + 74, style.TITLE, style.GOLD)
        for place, (reason, earned) in enumerate(self._stars):
            x, y = _X + 160 * (place - 1), top + 166
            canvas.sprite(Layer.TOP, "star-empty", x, y)
            if earned and (size := overshoot((self._age - _STAR_TIMES[place]) / 0.3)) > 0.01:
                canvas.sprite(Layer.TOP, "glow", x, y, 2.4 * size, color=style.GOLD, opacity=0.5, glow=True)
                canvas.sprite(Layer.TOP, "star", x, y, size, angle=1 - size)
            canvas.text(reason, x, y + 62, style.SMALL, style.CREAM if earned else style.MUTED)
        for row, (name, points) in enumerate(self._rows):
            canvas.text(name, _X - 190, top + 282 + 32 * row, 23, style.MINT, align=LEFT)
            canvas.text(format_number(points), _X + 190, top + 282 + 32 * row, 23, align=RIGHT)
        counted = round(self._score * clamp(self._age - 0.3))
        canvas.text("Score", _X - 190, top + 394, style.LARGE, style.GOLD, align=LEFT)
        canvas.number(format_number(counted), _X + 190, top + 394, style.LARGE, style.GOLD, align=RIGHT)
        draw_record_line(canvas, self._hud_state, _X, top + 448, self._age)


class LifeLostScene(Scene):
    """Shown between two attempts."""

    freezes_what_is_below = False
    hides_cursor = True

    def __init__(self, lives: int, retry: Callable[[], None]) -> None:
        self._lives, self._retry = lives, retry
        self._age = 0.0

    def update(self, seconds: float) -> None:
        self._age += seconds
        if self._age > 1.8:
            self._retry()

    def draw(self, canvas: Canvas) -> None:
        scale = overshoot(self._age / 0.35)
        canvas.text("Gulp!", _X, 280, style.TITLE, style.ROSE, scale=scale)
        words = "Last life" if self._lives == 1 else f"{self._lives} lives left"
        canvas.text(words, _X, 346, style.LARGE, scale=scale)
