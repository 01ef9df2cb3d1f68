"""The marked ball, and all that a Challenge announces."""

import math
from collections.abc import Mapping, Sequence
from typing import ClassVar

from frog.core.events import Event
from frog.core.game import STEP
from frog.core.geometry import HUD_HEIGHT, Point, ahead, clamped
from frog.core.messages import tr
from frog.engine.audio.cues import Cue, CueTable
from frog.engine.effects.easing import ease_out
from frog.engine.effects.effects import FLASH, RING, STARS, TWINKLES, Effects
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.ui import style
from frog.engine.ui.help import HelpRow
from frog.engine.ui.plates import Box
from frog.marbles.rules.balls import USUAL_BALL, Ball
from frog.marbles.view.balls import between_steps
from frog.modes.adventure.features.challenge import (
    MARK_STEPS,
    MOST_MULTIPLIER,
    BallMarked,
    MarkFaded,
    MarkPopped,
    Multiplier,
)
from frog.modes.adventure.objectives.timed import LAST_SECONDS, GoalBeaten, TimeIsShort
from frog.modes.adventure.rules.events import TimeRanOut
from frog.modes.adventure.rules.game import AdventureGame
from frog.modes.adventure.view.features.challenge.scoreboard import Scoreboard, draw_seal
from frog.modes.adventure.view.finale import Finale
from frog.modes.adventure.view.hud import Gauge
from frog.rolling.view.feature import FeatureView, presence

_PIPS, _PIP_RADIUS = 10, 33
_URGENT_SECONDS = 3
_SEAL_OUT, _SEAL_SIZE = 36, 0.68  # From the ball's rim to the seal's middle.
_RISES = 0, 2, 4, 5, 7, 9, 11, 12  # Semitones, up the scale from x2.
_REMINDERS = {60: tr("One minute left!"), 30: tr("30 seconds left!")}


def _countdown(event: TimeIsShort) -> list[Cue]:
    return [Cue("notice") if event.seconds > LAST_SECONDS else Cue("countdown", 5 * (event.seconds <= 3))]


class ChallengeView(FeatureView[Multiplier], Gauge):
    art = ("challenge-",)
    has_a_clock = True
    cues: ClassVar[CueTable] = {
        BallMarked: "marked",
        MarkFaded: "mark-faded",
        MarkPopped: lambda popped: [Cue("multiplier", _RISES[popped.multiplier - 2])],
        GoalBeaten: lambda beaten: [Cue("ace" if beaten.is_ace else "goal")],
        TimeIsShort: _countdown,
    }
    bonus_words: ClassVar[Mapping[str, str]] = {"marked_ball": tr("Marked ball")}
    help_rows: ClassVar[Mapping[str, Sequence[HelpRow]]] = {
        tr("Challenge"): (
            HelpRow(
                "stopwatch",
                tr("Score all you can in three minutes. It is on the map, for any board that you have won."),
            ),
            HelpRow(
                "help-marked",
                tr("Pop the ball in the golden ring within ten seconds. Its gems count them down."),
            ),
            HelpRow(
                "medal-multiplier", tr("Each such pop raises the multiplier on all your points, up to x9.")
            ),
            HelpRow(
                "challenge-target", tr("Each board has two scores to beat: its target, and the higher ace.")
            ),
            HelpRow(
                "pond/hole-under pond/hole-3",
                tr("The chain hurries while it is far back. If it gets to the mouth, the game ends early."),
            ),
        )
    }

    def __init__(self, feature: Multiplier, game: AdventureGame, effects: Effects) -> None:
        super().__init__(feature, game, effects)
        self._scoreboard = Scoreboard(game)
        self._finale: Finale | None = None

    def handle(self, event: Event) -> None:
        effects = self.effects
        match event:
            case BallMarked(x, y):
                for spray in (FLASH, TWINKLES):
                    effects.emit(spray, x, y, style.GOLD, 1.4)
            case MarkFaded(x, y):
                effects.emit(RING, x, y, style.MUTED, 1.2)
            case MarkPopped(x, y, _, has_risen):
                for spray in (FLASH, RING, STARS, STARS, STARS, TWINKLES):
                    effects.emit(spray, x, y, style.GOLD, 1.5)
                if has_risen:
                    self._scoreboard.send_seal((x, y))
                    if event.multiplier == MOST_MULTIPLIER:
                        effects.announce(tr("Top multiplier!"))
            case GoalBeaten(is_ace):
                effects.announce(
                    tr("Ace!") if is_ace else tr("Target beaten!"), style.GOLD if is_ace else style.LEAF
                )
                self._scoreboard.cheer(is_ace)
            case TimeIsShort(seconds) if seconds in _REMINDERS:
                effects.announce(_REMINDERS[seconds], style.CREAM)
            case TimeRanOut(balls):
                effects.announce(tr("Time's up!"))
                frog = self.game.frog.x, self.game.frog.y
                self._finale = Finale(balls, frog, self.game.level.ball_size, effects)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._scoreboard.update(seconds)
        if self._finale:
            self._finale.update(seconds)

    def draw(self, canvas: Canvas, blend: float) -> None:
        if self._finale:
            self._finale.draw(canvas)
        if ball := self._marked:
            self._draw_mark(canvas, ball, between_steps(self.game.level.course, ball, blend)[1])

    def draw_gauge(self, canvas: Canvas, room: Box) -> None:
        self._scoreboard.draw(canvas, room)

    def draw_hud(self, canvas: Canvas) -> None:
        self._scoreboard.draw_flourishes(canvas)

    def keep_clear(self, seconds: float) -> Sequence[Box]:
        if not (ball := self._marked):
            return self._finale.keep_clear() if self._finale else ()
        at, side = between_steps(self.game.level.course, ball, 1)[1], 2 * self.game.level.ball_size
        return [Box(*at, side, side), Box(*self._seal_place(at), 70, 70)]

    @property
    def _marked(self) -> Ball | None:
        return None if self.game.outcome or self.game.doomed else self.feature.ball

    def _seal_place(self, ball: Point) -> Point:
        """Above it, unless the HUD is there."""
        reach = self.game.level.ball_size / 2 + _SEAL_OUT
        return clamped((ball[0], ball[1] + (reach if ball[1] - reach < HUD_HEIGHT + 24 else -reach)), 22)

    def _draw_mark(self, canvas: Canvas, ball: Ball, at: Point) -> None:
        """It closes in from wide, to catch the eye. At the last it throbs: a blink would hide it."""
        level, left = self.game.level, self.feature.steps_left
        size, is_urgent = presence(canvas, MARK_STEPS, left)[0], left * STEP < _URGENT_SECONDS
        closing = 1 if canvas.settings.reduced_motion else ease_out((MARK_STEPS - left) * STEP / 0.45)
        scale = level.ball_size / USUAL_BALL * (4 - 3 * closing)
        scale *= 1.12 + 0.1 * canvas.flicker(self.time * 12) if is_urgent else 1
        opacity = closing * (0.65 if level.course.hides(ball.track, ball.distance) else 1)
        glow = (2.4 + is_urgent + 0.3 * canvas.flicker(self.time * 6)) * size * level.ball_size / USUAL_BALL
        canvas.sprite(Layer.GROUND, "glow", *at, glow, color=style.GOLD, opacity=opacity, glow=True)
        canvas.sprite(Layer.CREATURES, "challenge-ring", *at, scale, opacity=opacity)
        for pip in range(math.ceil(_PIPS * left / MARK_STEPS)):
            turn = pip * math.tau / _PIPS
            place = ahead(at, turn - math.pi / 2, _PIP_RADIUS * scale)
            canvas.sprite(Layer.CREATURES, "challenge-pip", *place, scale, angle=turn, opacity=opacity)
        if (value := self.feature.value) < MOST_MULTIPLIER:
            x, y = self._seal_place(at)
            draw_seal(canvas, value + 1, x, y + 2 * canvas.flicker(self.time * 4), _SEAL_SIZE * size, opacity)
