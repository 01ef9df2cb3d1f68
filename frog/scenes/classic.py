"""Classic's session, and its game-over caption."""

from collections.abc import Callable
from random import Random

from frog.rules.classic.game import ClassicGame
from frog.rules.game import Fire, Game
from frog.rules.geometry import WIDTH
from frog.rules.level import ClassicLevel
from frog.scenes.controls import AimingControls, Controls
from frog.scenes.services import Services
from frog.scenes.session import Session
from frog.scenes.stack import Scene
from frog.view import plates, results, theme
from frog.view.canvas import Canvas
from frog.view.classic import ClassicPicture
from frog.view.easing import clamp, overshoot
from frog.view.picture import Picture, Standing
from frog.view.plates import Box

_DEAF_SECONDS = 0.5  # A last frantic click must not dismiss the score.
_FANFARE_AT = 1.3


class ClassicSession(Session):
    def set_up(self, random: Random) -> tuple[Game, Picture, Controls]:
        assert isinstance(self.ticket.level, ClassicLevel)
        game = ClassicGame(self.ticket.level, random)
        return game, ClassicPicture(game, self.standing), AimingControls(game.frog, right_click=Fire())

    def ending(self) -> Scene:
        return GameOverCaption(self.services, self.game.score, self.standing, self.way_back[1])

    def escape(self) -> None:
        self.way_back[1]()

    def escape_from_pause(self) -> None:
        self.escape()


class GameOverCaption(Scene):
    freezes_what_is_below = False

    def __init__(self, services: Services, score: int, standing: Standing, leave: Callable[[], None]) -> None:
        self._services, self._go_back = services, leave
        self._score = score
        self._standing = standing
        self._age = 0.0

    def update(self, seconds: float) -> None:
        if self._standing.record_beaten and self._age < _FANFARE_AT <= self._age + seconds:
            self._services.sound.play("record")
        self._age += seconds

    def draw(self, canvas: Canvas) -> None:
        x, y = WIDTH / 2 - 48, 235 - 420 * (1 - overshoot(self._age / 0.45))
        plates.frame(canvas, "panel", Box(x, y, 540, 320))
        canvas.text("Game over", x, y - 84, theme.TITLE)
        canvas.text(f"Score: {theme.figure(self._score)}", x, y - 16, theme.LARGE, theme.GOLD)
        results.record_line(canvas, self._standing, x, y + 38, self._age)
        ready = clamp((self._age - _DEAF_SECONDS) * 4)
        canvas.text("Click or press any key", x, y + 96, theme.SMALL, theme.MINT, opacity=ready)

    def press(self, button: int) -> None:
        self._leave()

    def key_down(self, symbol: int, modifiers: int) -> None:
        self._leave()

    def _leave(self) -> None:
        if self._age >= _DEAF_SECONDS:
            self._go_back()
