"""Adventure's HUD: the score and its bar, the power-ups' timers, and the lives."""

import math

from frog.rules.adventure.endless import EndlessGame
from frog.rules.adventure.game import AdventureGame
from frog.rules.adventure.pickups import EFFECT_STEPS, MARK_STEPS
from frog.rules.balls import Power
from frog.rules.game import STEP
from frog.rules.geometry import WIDTH
from frog.view import hud, plates, theme
from frog.view.adventure.pickups import TINTS
from frog.view.canvas import LEFT, Canvas
from frog.view.easing import approach, hump
from frog.view.layers import Layer
from frog.view.picture import Standing
from frog.view.plates import Box

SCORE_SIZE, GOAL_SIZE = 26, 17
_TIMERS_LEFT, _TIMER_WIDTH, _MOST_TIMERS = 872, 44, 4
_LIVES_WIDTH = 168
_MOST_FACES = 3


class AdventureHud:
    def __init__(self, game: AdventureGame, standing: Standing) -> None:
        self._game, self._standing = game, standing
        self._score = hud.Counter(standing.total)
        self._progress = self._time = 0.0
        self._lives, self._lives_changed = standing.lives, -math.inf

    def update(self, seconds: float) -> None:
        self._time += seconds
        self._score.update(seconds, self._standing.total + self._game.score)
        self._progress = approach(self._progress, self._game.progress, 6, seconds)
        if self._lives != self._standing.lives:
            self._lives, self._lives_changed = self._standing.lives, self._time

    def draw(self, canvas: Canvas) -> None:
        canvas.kept(hud.name_plate, self._standing.title)
        hud.plate(canvas, 396, 478)
        self._draw_score(canvas, 484)
        self._draw_progress(canvas, Box(656, hud.ROW - 1, 216, 28))
        self._draw_clock(canvas, 808)
        self._show_timers(canvas)
        if self._lives is None:
            canvas.kept(hud.record_plate, WIDTH - 6, self._standing.record, self._standing.record_beaten)
        else:
            canvas.kept(_draw_lives, self._lives, hump((self._time - self._lives_changed) / 0.5))
        hud.hint(canvas, self._standing.hint, self._time)

    def _draw_score(self, canvas: Canvas, x: float) -> None:
        """Once it includes earlier levels, it says why it is more than the bar's."""
        self._score.draw(canvas, x, hud.ROW - (7 if self._standing.total else 1), SCORE_SIZE)
        if self._standing.total:
            canvas.text("total", x, hud.ROW + 12, 15, theme.MINT)

    def _draw_progress(self, canvas: Canvas, box: Box) -> None:
        game, level = self._game, self._game.level
        if level.shot_limit and game.hand.left is not None:
            plates.bar(canvas, box, game.hand.left / level.shot_limit)
            words = f"{game.hand.left} {'ball' if game.hand.left == 1 else 'balls'} left"
            canvas.text(words, box.x, box.y, 18)
            return
        canvas.kept(plates.bar, box, round(self._progress, 3), theme.GOLD if game.emitting else theme.LEAF)
        if isinstance(game, EndlessGame):
            canvas.text(f"Speed {game.gear}", box.x, box.y, GOAL_SIZE)
        elif game.emitting:
            canvas.number(f"{theme.figure(game.score)} / {theme.figure(level.goal)}", box.x, box.y, GOAL_SIZE)
        else:
            canvas.text("Clear them all", box.x, box.y, GOAL_SIZE)

    def _draw_clock(self, canvas: Canvas, x: float) -> None:
        seconds, par = self._game.steps * STEP, self._game.level.par
        if isinstance(self._game, EndlessGame):
            canvas.number(theme.clock(seconds), x, hud.ROW - 1, theme.SMALL)
            return
        canvas.number(theme.clock(seconds), x, hud.ROW - 9, theme.SMALL)
        canvas.text(
            f"par {theme.clock(par)}", x, hud.ROW + 10, 15, theme.MINT if seconds < par else theme.ROSE
        )

    def _show_timers(self, canvas: Canvas) -> None:
        """Bright for a power that is at work, and pale for one that is still on its ball."""
        powers = self._game.powers
        timers = [(power, left / EFFECT_STEPS[power], True) for power, left in powers.active.items()]
        timers += [(Power.TRIPLE, 1.0, True)] * bool(powers.volleys)
        timers += [
            (ball.power, left / MARK_STEPS, False) for ball, left in powers.marked.items() if ball.power
        ]
        # A bar shrinks in steps too small to see, so that most frames keep the last one's.
        canvas.kept(
            _draw_timers,
            *((power, round(left, 2), at_work) for power, left, at_work in timers[:_MOST_TIMERS]),
        )


def _draw_timers(canvas: Canvas, *timers: tuple[Power, float, bool]) -> None:
    if not timers:
        return
    hud.plate(canvas, _TIMERS_LEFT, 52 + _TIMER_WIDTH * len(timers))
    for place, (power, left, at_work) in enumerate(timers):
        x = _TIMERS_LEFT + 26 + _TIMER_WIDTH * (place + 0.5)
        if at_work:
            canvas.sprite(Layer.TOP, "glow", x, hud.ROW - 5, 1.1, color=TINTS[power], glow=True)
        canvas.sprite(Layer.TOP, f"power-{power}", x, hud.ROW - 6, 0.85, opacity=1 if at_work else 0.85)
        plates.bar(canvas, Box(x, hud.ROW + 16, 40, 10), left, TINTS[power] if at_work else theme.MUTED)


def _draw_lives(canvas: Canvas, lives: int, swell: float) -> None:
    middle = WIDTH - 6 - _LIVES_WIDTH / 2
    hud.plate(canvas, middle - _LIVES_WIDTH / 2, _LIVES_WIDTH)
    size = 0.95 + 0.35 * swell
    if lives > _MOST_FACES:
        canvas.sprite(Layer.TOP, "life", middle - 26, hud.ROW - 2, size)
        canvas.text(f"x{lives}", middle, hud.ROW - 1, align=LEFT)
        return
    for place in range(_MOST_FACES):
        color = theme.WHITE if place < lives else (60, 40, 30)
        canvas.sprite(Layer.TOP, "life", middle + 38 * (place - 1), hud.ROW - 2, size, color=color)
