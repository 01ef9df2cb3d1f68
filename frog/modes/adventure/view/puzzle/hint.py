"""A hint on the board: the pad to hop to, the swap, and the flight to the place to aim at."""

import math

from frog.core.geometry import Rgb, ahead, clamp, on_board
from frog.core.messages import capitalized, tr
from frog.engine.effects.easing import overshoot
from frog.engine.effects.effects import RING, TWINKLES, Effects
from frog.engine.effects.labels import Label
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.text import fonts
from frog.engine.ui import style
from frog.engine.ui.plates import Box
from frog.engine.ui.tips import Card
from frog.marbles.bot.stands import CURSOR_REACH
from frog.marbles.rules.balls import USUAL_BALL
from frog.marbles.rules.missiles import Missile
from frog.marbles.view.obstacles import boxes_on_line
from frog.modes.adventure.rules.game import AdventureGame
from frog.modes.adventure.solver.aims import MISS
from frog.modes.adventure.solver.moves import Move
from frog.rolling.features.pads import PadMount
from frog.rolling.features.rail import RailMount
from frog.rolling.view.features.lick_gauge import PINK

_APART, _DRIFT = 32, 46  # Pixels between two arrows, and how far they go in a second.
_UNROLL_SECONDS = 0.35
_CLEAR_OF_THE_MOUTH, _CLEAR_OF_THE_MARK = 26, 40
_SWAP_AHEAD = 22  # Halfway from the spare ball to the loaded one.


class HintFigure:
    def __init__(self, game: AdventureGame, move: Move, effects: Effects) -> None:
        self._game, self._move, self._effects = game, move, effects
        legs = move.line.legs
        self._flight, self._length = Missile(legs, 0), legs[-1].end
        self._size = game.level.ball_size / USUAL_BALL
        self._spot = self._flight.point(self._length)
        if move.licks:
            self._spot = game.balls[move.ball].x, game.balls[move.ball].y
        self.boxes = [Box(*self._spot, 96 * self._size, 96 * self._size)]
        self.boxes += [box for leg in legs if leg.end > leg.start for box in boxes_on_line(*leg.line, 34)]
        self._age, self._words = 0.0, ""
        self._label: Label | None = None
        for spray in (RING, TWINKLES):
            effects.emit(spray, *self._spot, style.GOLD, 1.4)

    def dismiss(self) -> None:
        if self._label:
            self._label.dismiss()

    def update(self, seconds: float) -> None:
        """The words drop each step as it is done."""
        self._age += seconds
        if (words := self._instructions()) != self._words:
            self.dismiss()
            lines: list[tuple[str, ...]] = [(words,)]
            if self._must_hop or self._must_swap:
                lines.append(fonts.balanced(words, 16, 0.75 * fonts.width(words, 16), 3))
            faces = [
                Card(each, size, style.GOLD, "hint-bulb") for size in (style.SMALL, 16) for each in lines
            ]
            self._words, self._label = words, self._effects.labels.add(Label(faces, self._spot, math.inf))

    def draw(self, canvas: Canvas) -> None:
        move, frog, throb = self._move, self._game.frog, canvas.flicker(self._age * 5)
        color = style.LEAF if self._is_lined_up else PINK if move.licks else style.GOLD
        grown = overshoot(self._age / 0.3)
        if self._must_hop:
            canvas.sprite(Layer.GROUND, "pad-ring", *move.line.place, 1 + 0.03 * throb, opacity=clamp(grown))
            x, y = move.line.place
            canvas.sprite(Layer.TOP, "reticle-hop", x - 8, y - 52 - 6 * abs(throb), 1.25 * grown)
        elif isinstance(self._game.shooter.mount, RailMount) and not self._is_lined_up:
            canvas.sprite(
                Layer.GROUND, "pad-ring", *move.line.place, 0.7 + 0.02 * throb, opacity=clamp(grown)
            )
        self._draw_flight(canvas, color)
        self._draw_mark(canvas, color, throb)
        if self._must_swap:
            at = ahead((frog.x, frog.y), frog.angle, _SWAP_AHEAD)
            canvas.sprite(
                Layer.TOP, "hint-swap", *at, grown * (1 + 0.05 * throb), angle=frog.angle + 0.12 * throb
            )

    @property
    def _must_hop(self) -> bool:
        mount = self._game.shooter.mount
        return isinstance(mount, PadMount) and mount.pad != self._move.line.pad

    @property
    def _must_swap(self) -> bool:
        return self._game.loaded != self._move.loaded

    @property
    def _is_lined_up(self) -> bool:
        """Whether the move could be made now."""
        frog, line = self._game.frog, self._move.line
        turned = abs(math.remainder(frog.angle - line.legs[0].angle, math.tau))
        slid = math.dist((frog.x, frog.y), line.place) / CURSOR_REACH
        return not self._must_swap and math.degrees(turned + slid) <= 0.4 * line.room

    def _instructions(self) -> str:
        move = self._move
        if move.licks:
            act = tr("lick this ball")
        elif move.ball == MISS:
            act = tr("spit this ball away")
        else:
            act = tr("bank it to here") if len(move.line.legs) > 1 else tr("spit here")
        pad = (move.line.pad or 0) + 1
        if self._must_hop and self._must_swap:
            return tr("Hop to pad {pad}, swap, then {act}", pad=pad, act=act)
        if self._must_hop:
            return tr("Hop to pad {pad}, then {act}", pad=pad, act=act)
        return tr("Swap, then {act}", act=act) if self._must_swap else capitalized(act)

    def _draw_flight(self, canvas: Canvas, color: Rgb) -> None:
        end = (self._length - _CLEAR_OF_THE_MARK * self._size * (not self._move.licks)) * clamp(
            self._age / _UNROLL_SECONDS
        )
        drift = 0 if canvas.settings.reduced_motion else self._age * _DRIFT % _APART
        for index in range(int(end / _APART) + 1):
            flown = _CLEAR_OF_THE_MOUTH + drift + index * _APART
            size = clamp(min(flown - _CLEAR_OF_THE_MOUTH, end - flown) / 14)
            if size and on_board(*(at := self._flight.point(flown))):
                canvas.sprite(Layer.TOP, "glow", *at, 0.8, color=color, opacity=0.45 * size, glow=True)
                angle = self._flight.leg_at(flown).angle
                canvas.sprite(Layer.TOP, "hint-chevron", *at, 1.05 * size, angle=angle, color=color)
        for leg in self._move.line.legs[1:]:
            if leg.start < end:
                canvas.sprite(Layer.TOP, "guide-corner", *leg.origin, color=color)

    def _draw_mark(self, canvas: Canvas, color: Rgb, throb: float) -> None:
        """A shot is shown as the ghost of its ball, where it will strike."""
        move, spot = self._move, self._spot
        if (grown := overshoot((self._age - _UNROLL_SECONDS / 2) / 0.3)) <= 0.01 or move.ball == MISS:
            return
        size = self._size * grown
        canvas.sprite(Layer.GROUND, "glow", *spot, 2.2 * size, color=color, opacity=0.6, glow=True)
        if not move.licks and move.loaded:
            opacity = 0.7 + 0.15 * throb
            canvas.ball(move.loaded, *spot, USUAL_BALL * size, layer=Layer.HELD_BALLS, opacity=opacity)
        turn = move.line.legs[-1].angle + math.pi / 4
        canvas.sprite(Layer.TOP, "hint-mark", *spot, size * (1 + 0.04 * throb), angle=turn, color=color)
