"""The screens that a game ends on."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from pyglet.window import key, mouse

from frog.awards.achievements import Achievement
from frog.core.formatting import format_number
from frog.core.geometry import WIDTH
from frog.core.messages import tr, tr_n
from frog.engine.effects.easing import overshoot
from frog.engine.input.bindings import Action, Bindings, Click, Key, Rows
from frog.engine.input.defaults import MENUS
from frog.engine.mode_view import HudState
from frog.engine.render.canvas import Canvas
from frog.engine.stack import Scene
from frog.engine.ui import style
from frog.engine.ui.plates import Box
from frog.engine.ui.widgets import Choice
from frog.modes.frontend import Ending
from frog.screens.dialog import ButtonScene
from frog.screens.play.firing_guard import FiringGuard
from frog.screens.play.result_panel import STAR_TIMES, ResultPanel
from frog.screens.services import Services

_FANFARE_AT = 1.6
_LIFE_LOST_SECONDS = 2.2


class Shortcut(Enum):
    WATCH = auto()


_SHORTCUTS: Rows = {Shortcut.WATCH: [Key(key.F5)]}
# For a result that any key leaves: only the mouse and a gamepad work its buttons.
_WITHOUT_KEYS = Bindings(
    {action: [each for each in controls if not isinstance(each, Key)] for action, controls in MENUS.items()},
    {None: [Click(mouse.RIGHT), Click(mouse.MIDDLE)]},
    _SHORTCUTS,
)


class Review(NamedTuple):
    """What a result offers of the attempt behind it."""

    watch: Callable[[], None]
    medals: Sequence[Achievement]


class ResultScene(ButtonScene):
    """A panel that drops in. Its buttons appear once the player has stopped firing. Esc chooses the last."""

    freezes_what_is_below = False
    bindings = Bindings(MENUS, _SHORTCUTS)

    def __init__(
        self,
        services: Services,
        ending: Ending,
        score: int,
        hud_state: HudState,
        choices: Sequence[Choice],
        idle: float,
        review: Review,
    ) -> None:
        """`idle` is the seconds since the player last pressed anything."""
        way_back, self._leave = choices[-1]
        footnote = tr("Any key: {place}", place=way_back) if ending.any_key_leaves else ""
        self._panel = ResultPanel(ending, score, hud_state, len(choices), footnote, review.medals)
        self._watch = review.watch
        watch = tr("Watch again (F5)") if ending.any_key_leaves else tr("Watch again"), review.watch
        buttons = [*self._panel.buttons(choices), self._panel.watch_button(watch)]
        super().__init__(services.sound, buttons, self._leave)
        self._ending, self._hud_state, self._sound = ending, hud_state, services.sound
        self._guard = FiringGuard(idle)
        self.dims_what_is_below = not ending.keep_in_view
        if ending.any_key_leaves:
            self.bindings, self.buttons.shows_focus = _WITHOUT_KEYS, False

    @property
    def box(self) -> Box:
        return self._panel.box

    def update(self, seconds: float) -> None:
        before = self._guard.age
        self._guard.age += seconds
        for place, (_, earned) in enumerate(self._ending.stars):
            if earned and before < STAR_TIMES[place] <= self._guard.age:
                self._sound.play("star", semitones=2 * place)
        if self._hud_state.record_beaten and before < _FANFARE_AT <= self._guard.age:
            self._sound.play("record")

    def draw(self, canvas: Canvas) -> None:
        self._panel.draw(canvas, self._guard.age, self._guard.is_ready)
        if self._guard.is_ready:
            super().draw(canvas)
        elif advice := self._guard.advice:
            self._panel.draw_in_place_of_buttons(canvas, advice)

    def action_down(self, action: Hashable) -> None:
        if not self._guard.allows_press():
            return
        if action is Shortcut.WATCH:
            self._watch()
        elif action is Action.OTHER and self._ending.any_key_leaves:
            self._leave()
        else:
            self.buttons.shows_focus |= action not in (Action.CLICK, None)
            super().action_down(action)


class LifeLostScene(Scene):
    """Shown between two attempts."""

    freezes_what_is_below = False
    hides_cursor = True

    def __init__(self, lives: int | None, points: int, retry: Callable[[], None]) -> None:
        """`lives` is None if they never run out."""
        self._lives, self._points, self._retry = lives, points, retry
        self._age = 0.0

    def update(self, seconds: float) -> None:
        self._age += seconds
        if self._age > _LIFE_LOST_SECONDS:
            self._retry()

    def draw(self, canvas: Canvas) -> None:
        scale = overshoot(self._age / 0.35)
        canvas.text(tr("Gulp!"), WIDTH / 2, 280, style.TITLE, style.ROSE, scale=scale)
        if self._lives is None:
            words = tr("Have another go")
        elif self._lives == 1:
            words = tr("Last life")
        else:
            words = tr_n("{count} life left", "{count} lives left", self._lives)
        canvas.text(words, WIDTH / 2, 346, style.LARGE, scale=scale)
        if self._points:
            words = tr("This attempt's {points} points are lost", points=format_number(self._points))
            canvas.text(words, WIDTH / 2, 400, color=style.MINT, scale=scale)


def with_the_total(ending: Ending, score: int, total: int, lost_points: int) -> Ending:
    """For the end of a run. The player has seen all of these points in the HUD."""
    if total:
        parts = (tr("Levels won"), format_number(total)), (tr("Last attempt"), format_number(score))
        ending = replace(ending, rows=[*ending.rows, *parts])
    lost = tr("{points} more were lost with earlier lives", points=format_number(lost_points))
    return replace(ending, note=lost) if lost_points else ending
