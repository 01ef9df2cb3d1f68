"""Adventure's HUD: the score and its bar, the power-ups' timers, and the lives."""

import math
from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from frog.core.formatting import format_clock
from frog.core.game import STEP
from frog.core.geometry import HUD_HEIGHT, WIDTH
from frog.core.messages import shown, tr, tr_n
from frog.engine.effects.easing import approach, hump
from frog.engine.mode_view import HudState
from frog.engine.render.canvas import LEFT, Canvas
from frog.engine.render.layers import Layer
from frog.engine.text import fonts
from frog.engine.ui import hud, plates, style
from frog.engine.ui.plates import Box
from frog.modes.adventure.rules.game import AdventureGame
from frog.modes.adventure.rules.level import AdventureLevel
from frog.rolling.view.player import PlayerView
from frog.rolling.view.timers import draw_timers

if TYPE_CHECKING:
    from frog.modes.adventure.view.puzzle.coach import Coach

SCORE_SIZE, GOAL_SIZE = 26, 17
_SCORE_X, _CLOCK_X = 484, 808
_BAR = Box(656, hud.ROW + 11, 216, 16)
_BAR_STEPS = 400
_GAUGE = Box(656, hud.ROW, 232, 52)
_CAPTION_Y = hud.ROW - 8  # Over the bar, where its fill never runs behind the words.
_TIMERS_LEFT, _MOST_TIMERS = 872, 4
_TIMERS_PAST_A_HINT = 1050
_LIVES_WIDTH = 168
_MOST_FACES = 3
_PLATE_LEFT, _LEAST_TOAST = 396, 270
_SPENT = 60, 40, 30


class Gauge(ABC):
    """A feature's view that is also one of these shows the progress, in place of the bar."""

    has_a_clock = False  # Which it draws in place of the usual one.

    @abstractmethod
    def draw_gauge(self, canvas: Canvas, room: Box) -> None: ...


class AdventureHud:
    def __init__(
        self,
        game: AdventureGame,
        hud_state: HudState,
        player: PlayerView,
        coach: "Coach | None",
    ) -> None:
        self._player, self._coach = player, coach
        self._gauge = next((feature for feature in player.features if isinstance(feature, Gauge)), None)
        self._game, self._hud_state = game, hud_state
        self._score = hud.Counter(hud_state.total + game.score)
        self._progress, self._time = game.objective.progress(game) if game.steps else 0.0, 0.0
        self._lives, self._lives_changed = hud_state.lives, -math.inf

    def update(self, seconds: float) -> None:
        self._time += seconds
        self._score.update(seconds, self._hud_state.total + self._game.score)
        self._progress = approach(self._progress, self._game.objective.progress(self._game), 6, seconds)
        if self._lives != self._hud_state.lives:
            self._lives, self._lives_changed = self._hud_state.lives, self._time

    def draw(self, canvas: Canvas) -> None:
        game, hud_state = self._game, self._hud_state
        canvas.draw_cached(_draw_plates, shown(hud_state.title), bool(hud_state.total))
        self._score.draw(canvas, _SCORE_X, hud.ROW - (7 if hud_state.total else 1), SCORE_SIZE)
        self._show_progress(canvas)
        if self._coach:
            self._coach.draw_hud(canvas)
        elif not (self._gauge and self._gauge.has_a_clock):
            seconds, par = game.steps * STEP, game.level.par_seconds if game.objective.can_be_won else None
            canvas.draw_cached(_draw_clock, int(seconds), par, par is not None and seconds < par)
        if timers := self._player.timers():
            # The hint's button pushes the timers into the corner.
            has_button = self._coach and self._coach.gives_hints
            draw_timers(canvas, timers, _TIMERS_PAST_A_HINT if has_button else _TIMERS_LEFT, _MOST_TIMERS)
            if has_button:
                return
        if self._gauge and game.level.shot_limit and game.hand.left is not None:
            canvas.draw_cached(_draw_balls_left, game.hand.left)
        elif hud_state.has_one_life:
            canvas.draw_cached(_draw_only_life, bool(self._lives))
        elif self._lives is None:
            canvas.draw_cached(
                hud.record_plate, WIDTH - 6, self._hud_state.record, self._hud_state.record_beaten
            )
        else:
            canvas.draw_cached(_draw_lives, self._lives, hump((self._time - self._lives_changed) / 0.5))

    def _show_progress(self, canvas: Canvas) -> None:
        game, level = self._game, self._game.level
        if self._gauge:
            self._gauge.draw_gauge(canvas, _GAUGE)
            return
        if level.shot_limit and game.hand.left is not None:
            words = _balls_left(game.hand.left)
            if self._coach and game.fired:
                words = tr_n("{count} fired, {left}", "{count} fired, {left}", game.fired, left=words)
            plates.bar(canvas, _BAR, game.hand.left / level.shot_limit)
            canvas.text(words, _BAR.x, _CAPTION_Y, GOAL_SIZE, room=_BAR.width + 10)
            return
        # In half pixels, so that most frames can reuse the last one's bar.
        filled = int(self._progress * _BAR_STEPS + 0.5) / _BAR_STEPS
        canvas.draw_cached(_draw_goal, filled, game.emitting, game.objective.caption(game))


def toast_right(level: AdventureLevel) -> float:
    """A toast stops short of a track that comes in between the level's name and the score."""
    on_top = (x for track in level.course.tracks for x, y in track.samples.tolist() if y < HUD_HEIGHT)
    return min([_PLATE_LEFT, *(edge for x in on_top if (edge := x - level.ball_size / 2) > _LEAST_TOAST)])


def _draw_plates(canvas: Canvas, title: str, has_total: bool) -> None:
    """A score that includes earlier levels is labeled "total", since the bar shows less."""
    hud.name_plate(canvas, title)
    hud.plate(canvas, _PLATE_LEFT, 478)
    if has_total:
        canvas.text(tr("total"), _SCORE_X, hud.ROW + 12, 15, style.MINT)


def _draw_goal(canvas: Canvas, filled: float, is_emitting: bool, caption: str) -> None:
    plates.bar(canvas, _BAR, filled, style.GOLD if is_emitting else style.LEAF)
    canvas.draw_cached(_draw_caption, caption)


def _draw_caption(canvas: Canvas, caption: str) -> None:
    """Figures change often, so they are set a digit at a time."""
    if any(map(str.isalpha, caption)):
        canvas.text(caption, _BAR.x, _CAPTION_Y, GOAL_SIZE, room=_BAR.width + 10)
    else:
        canvas.number(caption, _BAR.x, _CAPTION_Y, GOAL_SIZE)


def _balls_left(count: int) -> str:
    return tr_n("{count} ball left", "{count} balls left", count)


def _draw_balls_left(canvas: Canvas, count: int) -> None:
    """In place of the lives, which a level with few balls doesn't use, when a gauge has the bar's room."""
    hud.plate(canvas, WIDTH - 6 - _LIVES_WIDTH, _LIVES_WIDTH)
    canvas.text(
        _balls_left(count), WIDTH - 6 - _LIVES_WIDTH / 2, hud.ROW - 1, GOAL_SIZE, room=_LIVES_WIDTH - 36
    )


def _draw_clock(canvas: Canvas, seconds: int, par: float | None, in_time: bool) -> None:
    canvas.number(format_clock(seconds), _CLOCK_X, hud.ROW - (1 if par is None else 9), style.SMALL)
    if par is not None:
        color = style.MINT if in_time else style.ROSE
        canvas.text(tr("par {time}", time=format_clock(par)), _CLOCK_X, hud.ROW + 10, 15, color)


def _draw_only_life(canvas: Canvas, is_alive: bool) -> None:
    left, words = WIDTH - 6 - _LIVES_WIDTH, tr("One life")
    hud.plate(canvas, left, _LIVES_WIDTH)
    canvas.sprite(
        Layer.TOP, "iron-face", left + 44, hud.ROW - 2, 0.62, color=style.WHITE if is_alive else _SPENT
    )
    canvas.text(words, left + 107, hud.ROW - 1, fonts.size_to_fit(words, 19, 78), room=78)


def _draw_lives(canvas: Canvas, lives: int, swell: float) -> None:
    middle = WIDTH - 6 - _LIVES_WIDTH / 2
    hud.plate(canvas, middle - _LIVES_WIDTH / 2, _LIVES_WIDTH)
    size = 0.95 + 0.35 * swell
    if lives > _MOST_FACES:
        canvas.sprite(Layer.TOP, "life", middle - 26, hud.ROW - 2, size)
        canvas.text(f"x{lives}", middle, hud.ROW - 1, align=LEFT)
        return
    for place in range(_MOST_FACES):
        color = style.WHITE if place < lives else _SPENT
        canvas.sprite(Layer.TOP, "life", middle + 38 * (place - 1), hud.ROW - 2, size, color=color)
