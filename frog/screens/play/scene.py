"""The scene in which any mode is played."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass

from frog.core.events import Event
from frog.core.game import Game, Pilot
from frog.core.geometry import clamped
from frog.engine.audio.cues import Cues
from frog.engine.audio.sound import Sound
from frog.engine.input.bindings import Action
from frog.engine.input.controls import Controls
from frog.engine.loop import Loop
from frog.engine.mode_view import ModeView
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.stack import Scene
from frog.engine.ui import hud


@dataclass(frozen=True)
class Hooks:
    """How the scene reports to whoever started the game."""

    handle: Callable[[Event], None]
    update: Callable[[float], None]
    pause: Callable[[], None]
    escape: Callable[[], None]
    lose_focus: Callable[[], None]
    pace: Callable[[], float]  # Seconds of the game to a second.
    pilot: Pilot | None


class PlayScene(Scene):
    def __init__(self, game: Game, picture: ModeView, controls: Controls, sound: Sound, hooks: Hooks) -> None:
        self.game, self.bindings = game, controls.bindings
        self.hides_cursor = controls.has_reticle
        self._on_pause_button = False
        self._picture = picture
        self._controls = controls
        self._hooks = hooks
        self._cues = Cues(sound)
        self._loop = Loop(game, hooks.pilot)

    def hide(self) -> None:
        self._controls.reset()

    def update(self, seconds: float) -> None:
        for command in self._controls.take(seconds):
            self._loop.send(command)
        self._hooks.update(seconds)
        seconds *= self._hooks.pace()
        for event in self._loop.advance(seconds):
            for listener in (self._picture, self._cues, self._hooks):
                listener.handle(event)
        self._picture.update(seconds)
        self._cues.update(seconds, 0 if self.game.outcome else self.game.danger)

    def draw(self, canvas: Canvas) -> None:
        self._picture.draw(canvas, self._loop.blend)
        canvas.draw_cached(hud.pause_button, self._on_pause_button)
        if self._controls.reticle:
            canvas.sprite(Layer.TOP, "reticle", *clamped(self._controls.reticle, 0))

    def point(self, x: float, y: float) -> None:
        self._on_pause_button = hud.PAUSE_BUTTON.contains(x, y)
        self._controls.point(x, y)

    def steer(self, angle: float) -> bool:
        self._controls.steer(angle)
        return True

    def action_down(self, action: Hashable) -> None:
        if action is Action.CLICK:
            action = Action.PAUSE if self._on_pause_button else Action.FIRE
        if action is Action.PAUSE:
            self._hooks.pause()
        elif action is Action.BACK:
            self._hooks.escape()
        else:
            self._controls.action_down(action)

    def action_up(self, action: Hashable) -> None:
        self._controls.action_up(action)

    def lose_focus(self) -> None:
        self._hooks.lose_focus()
