"""Watching an attempt again. Only a view and the sounds listen, so nothing that is kept can change."""

import math
from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import partial

from pyglet.window import key

from frog.core.game import Game, scripted
from frog.core.geometry import HEIGHT, WIDTH, Point, clamp
from frog.core.level import Level
from frog.core.messages import tr, tr_in
from frog.engine.attempt import Attempt, CommandLog
from frog.engine.audio.cues import Cues
from frog.engine.effects.easing import approach
from frog.engine.input import tables
from frog.engine.input.bindings import Action, Key
from frog.engine.mode_view import HudState, MatchState
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.ui import hud, plates, style, widgets
from frog.engine.ui.plates import Box
from frog.marbles.rules.level import MarbleLevel
from frog.modes import mode_of
from frog.screens.dialog import ButtonScene
from frog.screens.play.music import LevelMusic
from frog.screens.services import Services

SPEEDS = 1, 2, 4, 8
_CONTROLS = Box(WIDTH / 2, HEIGHT - 62, 720, 96)
_CONTROLS_IN_THE_HUD = Box(WIDTH / 2, 40, 720, 88)
_CONTROLS_SECONDS = 2.5  # After the last input, they slide away and leave the board in view.
_PROGRESS = Box(WIDTH / 2, HEIGHT - 7, WIDTH - 8, 12)
_SHORTEST_REST = 1.0  # On the last moment, before the result comes back.


class Shortcut(Enum):
    FASTER = auto()


@dataclass(frozen=True)
class Recording:
    start: Callable[[], Game]  # Makes the game as it began: from its seed, or from where it was kept.
    log: CommandLog


def watch_again(
    services: Services, recording: Recording, played: Game, music: LevelMusic, match: MatchState | None = None
) -> None:
    """It ends back at the screen and the dialogs that are showing now."""
    screen, *dialogs = services.stack.scenes

    def back() -> None:
        music.ask_for(mode_of(played.level).frontend.music(played))
        services.stack.go(lambda: screen, dialogs)

    services.stack.go(partial(ReplayScene, services, recording, played.steps, music, back, match))


def _place_for_controls(level: Level) -> Box:
    """At the foot of the screen, unless that would hide a track's end in a match, where stones come in."""
    tracks = level.course.tracks if isinstance(level, MarbleLevel) and level.players > 1 else ()
    ends = (track.point(end) for track in tracks for end in (track.first_in_view + 1, track.length))
    return _CONTROLS_IN_THE_HUD if any(_CONTROLS.contains(*end) for end in ends) else _CONTROLS


class ReplayScene(ButtonScene):
    holds_work = True

    def __init__(
        self,
        services: Services,
        recording: Recording,
        last_step: int,
        music: LevelMusic,
        back: Callable[[], None],
        match: MatchState | None,
    ) -> None:
        self.game = game = recording.start()
        self._frontend, self._music = mode_of(game.level).frontend, music
        hud_state = HudState(
            tr("Watch again"), is_replay=True, spell_out=services.spell_out, is_continued=game.steps > 0
        )
        if match:
            silent = [replace(each, controls=()) for each in match.contenders]
            hud_state.match = replace(match, contenders=silent)
        self._view = self._frontend.view(game, hud_state)
        if hud_state.is_continued:
            self._view.settle()
        cues = Cues(services.sound, game, self._frontend.cues(game), match.people if match else None)
        self._attempt = Attempt(game, [self._view, cues], scripted(recording.log))
        self._first_step, self._last_step = game.steps, last_step
        self._speed, self._is_paused = SPEEDS[0], False
        self._time = self._idle = self._since_end = self._lowered = 0.0
        self._pointer: Point = 0, 0
        choices = ("", self._toggle_pause), ("", self._cycle_speed), (tr("Back"), back)
        self._controls = plate = _place_for_controls(game.level)
        super().__init__(services.sound, widgets.row(choices, plate.x, plate.y, 222), back)
        self.bindings = tables.paused(services.keymap).extended({Shortcut.FASTER: [Key(key.F)]})
        self._relabel()
        music.ask_for(self._frontend.music(game))

    def update(self, seconds: float) -> None:
        self._music.update()
        self._time += seconds
        self._idle = 0 if self._is_paused else self._idle + seconds
        self._lowered = approach(self._lowered, self._idle > _CONTROLS_SECONDS, 12, seconds)
        self._place_buttons()
        if self._is_paused:
            return
        for _ in range(self._speed):  # One long advance would be taken for a stall, and cut short.
            self._attempt.advance(seconds)
        if self.game.outcome:
            self._since_end += seconds * self._speed
            if self._since_end > max(_SHORTEST_REST, self._frontend.ending(self.game).delay):
                self._back()

    def draw(self, canvas: Canvas) -> None:
        self._view.draw(canvas, self._attempt.blend)
        self._draw_mark(canvas)
        done = clamp((self.game.steps - self._first_step) / max(1, self._last_step - self._first_step))
        plates.bar(canvas, _PROGRESS, round(done, 3), style.ROSE)
        if self._lowered < 0.99:
            plates.frame(canvas, "plate", self._controls._replace(y=self.buttons.buttons[0].box.y))
            super().draw(canvas)

    def point(self, x: float, y: float) -> None:
        self._idle, self._pointer = 0, (x, y)
        super().point(x, y)

    def action_down(self, action: Hashable) -> None:
        self._idle = 0
        if action is Action.PAUSE:
            self._toggle_pause()
        elif action is Shortcut.FASTER:
            self._cycle_speed()
        else:
            super().action_down(action)

    def turn_page(self, way: int) -> None:
        self._set_speed(SPEEDS[max(0, min(len(SPEEDS) - 1, SPEEDS.index(self._speed) + way))])

    def lose_focus(self) -> None:
        if not self._is_paused:
            self._toggle_pause()

    def _toggle_pause(self) -> None:
        self._is_paused = not self._is_paused
        self._relabel()

    def _cycle_speed(self) -> None:
        self._set_speed(SPEEDS[(SPEEDS.index(self._speed) + 1) % len(SPEEDS)])

    def _set_speed(self, speed: int) -> None:
        self._speed = speed
        self._relabel()

    def _relabel(self) -> None:
        pause, speed, _ = self.buttons.buttons
        pause.label = tr_in("a replay", "Play") if self._is_paused else tr("Pause")
        speed.label = tr("Fast forward") if self._speed == 1 else tr("Speed x{speed}", speed=self._speed)

    def _place_buttons(self) -> None:
        y = self._controls.y + round(self._lowered * math.copysign(120, self._controls.y - HEIGHT / 2))
        if y != self.buttons.buttons[0].box.y:
            for button in self.buttons.buttons:
                button.box = button.box._replace(y=y)
            self.buttons.point(*self._pointer)

    def _draw_mark(self, canvas: Canvas) -> None:
        """Where the pause button is in play, beside the plate that says "Watch again"."""
        x, y = hud.PAUSE_BUTTON[:2]
        pulse = 0.55 + 0.3 * canvas.flicker(self._time * 4)
        canvas.sprite(Layer.TOP, "glow", x, y, 1.5, color=style.ALARM, opacity=pulse, glow=True)
        canvas.sprite(Layer.TOP, "replay-mark", x, y)
        if self._is_paused:
            canvas.sprite(Layer.TOP, "pause", x, y, 0.7)
        elif self._speed > 1:
            canvas.text(f"x{self._speed}", x, y, style.SMALL)
        else:
            canvas.sprite(Layer.TOP, "arrow", x + 1, y, 0.65)
