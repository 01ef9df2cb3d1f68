"""The lick: what it does to the frog, the ball on its tip, the spit that flies, and the mark of its aim."""

import math
from collections.abc import Mapping, Sequence
from typing import ClassVar

from frog.core.events import Event
from frog.core.geometry import Point, ahead, between, clamp, clamped, direction
from frog.core.messages import tr
from frog.engine.audio.cues import Cue, CueTable
from frog.engine.effects.easing import ease_out, hump, overshoot, smooth
from frog.engine.effects.effects import RING, TWINKLES, Effects
from frog.engine.effects.particles import Spray
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.ui.help import HelpRow
from frog.engine.ui.plates import Box
from frog.marbles.rules.balls import USUAL_BALL, SeenBall
from frog.marbles.view.balls import between_steps
from frog.marbles.view.colors import bright
from frog.marbles.view.frog import MOUTH_BALL, FrogPose
from frog.marbles.view.skins import skin_name
from frog.rolling.features.tongue import (
    RETURN_STEPS,
    Gulped,
    LickEarned,
    Licked,
    OutOfLicks,
    Plucked,
    Slipped,
    Tip,
    Tongue,
    line_of_lick,
    sticks_to,
)
from frog.rolling.rules.game import RollingGame
from frog.rolling.view.feature import FeatureView
from frog.rolling.view.features.lick_gauge import PINK, LickGauge
from frog.rolling.view.features.tongue_figure import TongueFigure, reeled
from frog.rolling.view.lessons import Lesson

_SPIT = 255, 226, 238
_SPRAY = Spray("droplet", 9, speed=330, life=0.5, scale=(0.75, 0.2), fall=420, opacity=0.9)
_DRIPS = Spray("droplet", 1, speed=70, life=0.55, scale=(0.55, 0.15), fall=520, opacity=0.85)
_SPLAT_SECONDS = 1.1
_MARK = 255, 196, 220
_DRIPS_APART = 55
_SLIME_BREAKS_AT = 150  # Pixels.
_GULP_SECONDS = 0.34


class TongueView(FeatureView[Tongue]):
    art = "tongue", "lick"
    cues: ClassVar[CueTable] = {
        Licked: "lick",
        OutOfLicks: "lick-none",
        Plucked: "lick-pluck",
        Slipped: "lick-slip",
        Gulped: lambda gulped: [Cue("lick-slurp")] if gulped.color else [],
        LickEarned: "lick-earned",
    }
    help_rows: ClassVar[Mapping[str, Sequence[HelpRow]]] = {
        tr("The tongue"): (
            HelpRow(
                "lick",
                tr(
                    "Where you see this, lick a ball out of the chain with {lick}. "
                    "Holding the mouse button that swaps does it too."
                ),
            ),
            HelpRow(
                lambda time: ("GRRBRY", "GRRBRY", "GRRbRY", "GRR_RY", "GRRRY_", "G___Y_")[
                    int(time * 1.5) % 6
                ],
                tr("The gap snaps shut whatever its colors. Three at the seam pop as a combo."),
            ),
            HelpRow(
                "coin",
                tr("It takes coins too, sets off power-ups, and snaps a boss's attack out of the air."),
            ),
            HelpRow("#_(B)", tr("It slips off stone and ice. A lick that takes nothing costs nothing.")),
            HelpRow(
                "lick-empty lick-quarter", tr("Every fourth popping shot earns a lick. The frog holds three.")
            ),
        )
    }

    def __init__(self, feature: Tongue, game: RollingGame, effects: Effects) -> None:
        super().__init__(feature, game, effects)
        self._gauge = LickGauge(feature, game.frog)
        self._licked = self._gulped = self._slapped = -math.inf
        self._splat_at: Point = 0, 0
        self._has_swallowed = False
        self._plucked = _on_its_way_back(feature)
        self._sway = 1
        self._blend = self._lunge = 0.0

    def lesson(self) -> Lesson:
        lines = tr("Aim at a ball, and grab it!"), tr("Lick: {lick}")
        return Lesson((*lines, tr("Or hold {swap:mouse}")), lines, frozenset({Plucked}), "lick")

    def handle(self, event: Event) -> None:
        effects, frog = self.effects, self.game.frog
        match event:
            case Licked():
                self._licked, self._plucked, self._sway = self.time, None, -self._sway
                effects.emit(_SPRAY, *frog.mouth(frog.angle), _SPIT, 0.6)
            case Plucked(ball):
                self._plucked = event
                self._slap(ball)
                effects.jolt(3)
            case Slipped(ball):
                self._slap(ball)
            case Gulped(color):
                self._gulped, self._has_swallowed = self.time, color is not None
                if color:
                    effects.emit(_SPRAY, *frog.mouth(frog.angle), _SPIT, 0.7)
                    effects.emit(RING, *frog.mouth(frog.angle), bright(color), 1.1)
            case LickEarned(licks):
                for spray in (RING, TWINKLES):
                    effects.emit(spray, *self._gauge.place(licks - 1), PINK)
            case OutOfLicks():
                self._gauge.refuse()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._gauge.update(seconds)

    def keep_clear(self, seconds: float) -> Sequence[Box]:
        return self._gauge.boxes()

    def pose_frog(self, pose: FrogPose, blend: float) -> None:
        """It throws itself after its tongue, and is knocked back by what comes home."""
        self._blend = blend
        if self.feature.tip:
            thrust = ease_out((self.time - self._licked) / 0.07) * (1 - smooth(self._back() or 0))
            pose.lunge, pose.stretch, pose.cheeks = 11 * thrust, pose.stretch + 0.07 * thrust, -0.06 * thrust
            pose.ball_size = 0
        elif (since := (self.time - self._gulped) / _GULP_SECONDS) < 1:
            force = hump(ease_out(since)) * (1 if self._has_swallowed else 0.35)
            pose.lunge, pose.stretch, pose.cheeks = -13 * force, pose.stretch - 0.09 * force, 0.24 * force
            pose.ball_size = 1 + 0.18 * force if self._has_swallowed else overshoot(2 * since)
            pose.eyes = "frog-eyes-shut" if self._has_swallowed and since < 0.55 else ""
        self._lunge = pose.lunge

    def draw(self, canvas: Canvas, blend: float) -> None:
        if (age := (self.time - self._slapped) / _SPLAT_SECONDS) < 1:
            size = (0.8 + 0.65 * ease_out(age * 6)) * self.game.level.ball_size / USUAL_BALL
            canvas.sprite(
                Layer.GROUND,
                "tongue-splat",
                *self._splat_at,
                size,
                angle=7 * self._slapped,
                opacity=1 - age * age,
            )

    def draw_guide(self, canvas: Canvas) -> bool:
        return self.feature.is_busy

    def draw_over(self, canvas: Canvas) -> None:
        if self.game.outcome or self.game.doomed:
            return
        self._gauge.draw(canvas)
        if self.feature.tip:
            self._draw_tongue(canvas, self.feature.tip)
        elif self.feature.licks and canvas.settings.shot_guide:
            self._draw_mark(canvas)

    def _back(self) -> float | None:
        returned = self.feature.returned
        return (returned - 1 + self._blend) / (RETURN_STEPS - 1) if returned else None

    def _slap(self, ball: SeenBall) -> None:
        frog = self.game.frog
        self._slapped, self._splat_at = self.time, (ball.x, ball.y)
        self.effects.emit(_SPRAY, ball.x, ball.y, _SPIT)
        count = int(math.dist((frog.x, frog.y), (ball.x, ball.y)) / _DRIPS_APART)
        for drip in range(2, count):
            self.effects.emit(_DRIPS, *between((frog.x, frog.y), (ball.x, ball.y), drip / count), _SPIT)

    def _draw_tongue(self, canvas: Canvas, tip: Tip) -> None:
        back, size = self._back(), self.game.level.ball_size
        flown = tip.flown if tip.spent else tip.flown_at(self._blend)
        end = clamped(tip.point(flown), 0)
        if self._plucked:  # It may have touched the ball's side, but holds its front.
            end = ahead((self._plucked.ball.x, self._plucked.ball.y), tip.legs[0].angle, -size / 2)
        figure = TongueFigure(self.game.frog, end, back, self._lunge, self._sway)
        figure.draw(canvas)
        if self._plucked and back is not None:
            self._draw_catch(canvas, figure, self._plucked, size + (MOUTH_BALL - size) * reeled(back), back)
            return
        if tip.prize:
            canvas.sprite(Layer.CREATURES, "coin", *figure.end)
        # Long as it flies, and flat against whatever stops it.
        squash = -0.12 if back is None else 0.4 * hump(back / 0.45)
        stretch = 1 - squash, figure.lit_side * (1 + squash)
        canvas.sprite(
            Layer.TOP, "tongue-tip", *_shaken(canvas, figure.end), 1.05, angle=figure.heading, stretch=stretch
        )

    def _draw_catch(
        self, canvas: Canvas, figure: TongueFigure, plucked: Plucked, size: float, back: float
    ) -> None:
        (x, y), heading, ball = figure.end, figure.heading, plucked.ball
        reach = size / 2 * (1 - reeled(back) ** 4) + 4 * reeled(back)
        held = x + reach * math.cos(heading), y + reach * math.sin(heading)
        for other in plucked.neighbors:
            root = between((ball.x, ball.y), (other.x, other.y), 0.6)
            if (length := math.dist(root, held)) < _SLIME_BREAKS_AT and back < 0.75:
                canvas.sprite(
                    Layer.CREATURES,
                    "tongue-slime",
                    *between(root, held, 0.5),
                    angle=direction(root, held),
                    stretch=(length / 64, 1.3 - length / _SLIME_BREAKS_AT),
                )
        canvas.ball(skin_name(ball), *held, size * (1 + 0.2 * hump(back)), layer=Layer.HELD_BALLS)
        grip = size / USUAL_BALL * (1 + 0.2 * hump(back)) * clamp((1 - back) / 0.12)
        canvas.sprite(
            Layer.TOP,
            "tongue-grip",
            *_shaken(canvas, held),
            grip,
            angle=heading,
            stretch=(1, figure.lit_side),
        )

    def _draw_mark(self, canvas: Canvas) -> None:
        """Faint on any ball that a lick would take, and bright if that would set off a combo."""
        game = self.game
        sight = game.board.first_in_line(line_of_lick(game.frog), Tip.girth)
        if not (sight and sticks_to(ball := sight[0])):
            return
        _, place = between_steps(game.level.course, ball, self._blend)
        size = game.level.ball_size / USUAL_BALL
        if game.chains[ball.track].pops_without(ball):
            size *= 1.08 + 0.06 * canvas.flicker(self.time * 9)
            canvas.sprite(Layer.CREATURES, "lick-mark", *place, size, angle=self.time * 2.5, color=_MARK)
            canvas.sprite(Layer.CREATURES, "lick", place[0] + 26 * size, place[1] - 26 * size, 0.75)
        else:
            canvas.sprite(
                Layer.CREATURES,
                "lick-mark",
                *place,
                0.92 * size,
                angle=math.pi / 4,
                color=_MARK,
                opacity=0.55,
            )


def _shaken(canvas: Canvas, point: Point) -> Point:
    """The top layer is the HUD's too, so it does not shake by itself."""
    return point[0] + canvas.shake[0], point[1] + canvas.shake[1]


def _on_its_way_back(tongue: Tongue) -> Plucked | None:
    """For a game that is continued in mid-lick."""
    if not (tongue.tip and tongue.catch):
        return None
    return Plucked(SeenBall(tongue.catch, *tongue.tip.point(tongue.tip.flown), track=0, hidden=False), ())


VIEW = TongueView
