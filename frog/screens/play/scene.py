"""The scene in which any mode is played."""

import math
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass

from frog.core.messages import tr
from frog.engine.attempt import Attempt
from frog.engine.input import tables
from frog.engine.input.bindings import Action, Bindings, Control, Gamepad
from frog.engine.mode_view import ModeView
from frog.engine.render.canvas import Canvas
from frog.engine.stack import Scene
from frog.engine.ui import hud
from frog.engine.ui.widgets import Choice
from frog.modes import mode_of
from frog.modes.frontend import Ending
from frog.screens.awards.toasts import Toasts
from frog.screens.dialog import Question
from frog.screens.play.music import LevelMusic
from frog.screens.play.pause import PauseScene, ReadyScene, WaitingScene
from frog.screens.play.player_input import PlayerInput, is_left_click
from frog.screens.play.request import PlayRequest
from frog.screens.services import Services

_BOT_REST = 2.5  # Seconds between two of a bot's games.


@dataclass(frozen=True)
class Exits:
    """Where the scene can lead."""

    restart: Callable[[], None] | None
    start_over: Callable[[], None]
    ways_out: Sequence[Choice]  # The last goes furthest back.
    ending_scene: Callable[[Ending, float], Scene]  # With the seconds since the player last pressed anything.

    def restarts(self) -> list[Choice]:
        return [(tr("Restart"), self.restart)] if self.restart else []


class PlayScene(Scene):
    holds_work = True

    def __init__(
        self,
        services: Services,
        request: PlayRequest,
        attempt: Attempt,
        view: ModeView,
        exits: Exits,
        music: LevelMusic,
        toasts: Toasts,
        inputs: Sequence[PlayerInput],
    ) -> None:
        """There is one of the `inputs` for each person who plays."""
        self.game = attempt.game
        self._services, self._request, self._attempt = services, request, attempt
        self._view, self._exits, self._music, self._toasts = view, exits, music, toasts
        self._frontend = mode_of(request.level).frontend
        self._inputs = inputs
        self._hints = None if request.bot else view.hints
        self.hides_cursor = any(each.controls.has_reticle for each in inputs)
        self._on_pause_button = self._has_run = self._has_ended = False
        self._frozen_for = self._since_end = 0.0
        self._idle = math.inf
        self._opens_paused = self.game.steps > 0  # It is being continued.

    @property
    def _is_decided(self) -> bool:
        return self.game.outcome is not None or any(player.doomed for player in self.game.players)

    @property
    def _resume_delay(self) -> float:
        return self._frontend.resume_delay

    def show(self) -> None:
        """The settings may have changed during a pause."""
        keymap = self._services.keymap
        self.bindings = Bindings(tables.playing(keymap))  # For a device that nobody plays with.
        for each in self._inputs:
            each.set_up(keymap, self._services.settings, keymap.rows(Action.HINT) if self._hints else {})
        if self._opens_paused:
            self._opens_paused = False
            self._frozen_for = self._frontend.resume_delay
            self._services.stack.push(ReadyScene(self._services, self._view.clear_place, self._pause))

    def hide(self) -> None:
        for each in self._inputs:
            each.reset()
        self._attempt.stop()

    def update(self, seconds: float) -> None:
        self._has_run = True
        self._music.update()
        self._toasts.update(seconds)
        self._frozen_for -= seconds
        self._idle += seconds
        for each in self._inputs:
            for command in each.take(seconds):
                self._attempt.send(command)
        # Asked before the attempt advances: whatever is saved by now is then in the HUD's record.
        ending = self.game.outcome is not None and not self._has_ended
        saved = ending and self._services.storage.settled
        self._attempt.advance(0 if self._frozen_for > 0 else seconds * (self._services.settings.speed / 100))
        if self._hints and self._hints.dead_end:
            words, self._hints.dead_end = self._hints.dead_end, ""
            choices = *self._exits.restarts(), (tr("Keep playing"), lambda: None)
            self._services.stack.push(Question(self._services, words, choices))
        if ending:
            self._since_end += seconds
            self._end_when_ready(saved)

    def draw(self, canvas: Canvas) -> None:
        self._view.draw(canvas, self._attempt.blend)
        canvas.draw_cached(hud.pause_button, self._on_pause_button)
        self._toasts.draw(canvas, self._view.toast_right)
        for each in self._inputs:
            each.controls.draw(canvas)

    def point(self, x: float, y: float) -> None:
        self._on_pause_button = hud.PAUSE_BUTTON.contains(x, y)
        if self._hints:
            self._hints.is_hovered = self._hints.button.contains(x, y)
        for each in self._inputs:
            each.point(x, y)

    def tilt(self, x: float, y: float, gamepad: Gamepad) -> bool:
        for each in self._inputs:
            each.tilt(x, y, gamepad)
        return True

    def press(self, control: Control) -> None:
        self._idle = 0
        owner = self._owner_of(control)
        action = self._button_under(control) or (owner or self.bindings).action(control)
        if self._hints and action is Action.HINT:
            self._services.sound.play("press")
            self._hints.ask()
        elif action is Action.BACK and self._frontend.escape_leaves:
            self._leave()
        elif action in (Action.PAUSE, Action.BACK):
            self._pause()
        elif owner and self._frozen_for <= 0:  # A press while the board is frozen must not act when it thaws.
            owner.controls.action_down(action)

    def release(self, control: Control) -> None:
        if owner := self._owner_of(control):
            owner.release(control)

    def lose_focus(self) -> None:
        if self._request.bot:
            return
        if self._request.trial and not self._has_run:
            self._services.stack.push(WaitingScene(self._services))
        else:
            self._pause()

    def _owner_of(self, control: Control) -> PlayerInput | None:
        return next((each for each in self._inputs if each.device.has(control)), None)

    def _button_under(self, control: Control) -> Hashable:
        if not is_left_click(control):
            return None
        if self._on_pause_button:
            return Action.PAUSE
        return Action.HINT if self._hints and self._hints.is_hovered else None

    def _leave(self) -> None:
        self._exits.ways_out[-1][1]()

    def _pause(self) -> None:
        """Not once the game is doomed: a restart would then dodge the loss."""
        if self._is_decided:
            return
        stack = self._services.stack
        self._frozen_for = self._resume_delay
        choices = [
            *self._exits.restarts(),
            (tr("Settings"), self._settings),
            (tr("How to Play"), self._how_to_play),
            *self._exits.ways_out,
        ]
        escape = self._leave if self._frontend.escape_leaves else stack.pop
        stack.push(self._pause_scene(choices, escape))

    def _pause_scene(self, choices: Sequence[Choice], escape: Callable[[], None]) -> Scene:
        return PauseScene(self._services, self._request.level, choices, escape, self._view.rule)

    def _settings(self) -> None:
        from frog.screens.settings.scene import SettingsScene

        self._services.stack.push(SettingsScene(self._services))

    def _how_to_play(self) -> None:
        from frog.screens.howto import HowToScene  # It imports every mode's frontend.

        self._services.stack.push(HowToScene(self._services, for_two=len(self.game.players) > 1))

    def _end_when_ready(self, saved: bool) -> None:
        if self._request.bot:
            if self._since_end > max(_BOT_REST, self._frontend.ending(self.game).delay):
                self._exits.start_over()
        elif saved and self._since_end >= (ending := self._frontend.ending(self.game)).delay:
            self._has_ended = True
            self._services.stack.push(self._exits.ending_scene(ending, self._idle))
