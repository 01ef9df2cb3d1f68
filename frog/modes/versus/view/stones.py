"""The stones that are sent to one player: through the air, in the tray, and into the entrance."""

import math
from dataclasses import dataclass

from frog.core.events import Event
from frog.core.geometry import HUD_HEIGHT, Point, Rgb, between, clamp
from frog.core.messages import tr
from frog.engine.effects.effects import FLASH, RING, TWINKLES, Effects
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.ui import style
from frog.engine.ui.plates import Box
from frog.marbles.view import bursts
from frog.modes.versus.rules.events import Decided, StonesArrived, StonesCancelled, StonesSent
from frog.modes.versus.rules.side import Side
from frog.modes.versus.rules.stones import WARNING_STEPS
from frog.modes.versus.view.alarm import draw_alarm, draw_stone
from frog.modes.versus.view.tray import Tray

_FLIGHT_SECONDS, _FLIGHTS_APART = 0.6, 0.06
_DROP_SECONDS, _DROPS_APART = 0.18, 0.1
_STONE = 30  # Pixels across, on the ground.
_SPARKS_APART = 45


@dataclass
class _Throw:
    start: Point
    end: Point
    seconds: float
    age: float  # Negative until its turn comes.

    @property
    def part(self) -> float:
        return clamp(self.age / self.seconds)

    @property
    def swell(self) -> float:
        """It looks larger at the top of its arc."""
        return 1 + 2 * self.part * (1 - self.part)

    def point(self, part: float) -> Point:
        """On an arc that stays under the HUD."""
        x, y = between(self.start, self.end, part)
        rise = min(
            0.3 * math.dist(self.start, self.end), (self.start[1] + self.end[1]) / 2 - HUD_HEIGHT - _STONE
        )
        return x, max(HUD_HEIGHT + _STONE / 2, y - 4 * max(0, rise) * part * (1 - part))


class IncomingStones:
    def __init__(self, side: Side, player: int, tray: Tray, tints: tuple[Rgb, Rgb], effects: Effects) -> None:
        """`tints` holds both players' colors."""
        self._side, self._player, self._tray, self._effects = side, player, tray, effects
        self._own_tint, self._rivals_tint = tints[player], tints[1 - player]
        self._flying: list[_Throw] = []  # To the tray. The rules already count these as waiting.
        self._dropping: list[_Throw] = []  # From the tray.
        self._time = 0.0

    def handle(self, event: Event) -> None:
        tray, is_own = self._tray, event.player == self._player
        match event:
            case StonesSent(count, x, y) if not is_own:
                self._effects.emit(RING, x, y, self._rivals_tint, 2)
                self._flying += [
                    _Throw((x, y), tray.at, _FLIGHT_SECONDS, -turn * _FLIGHTS_APART) for turn in range(count)
                ]
            case StonesCancelled(count, x, y) if is_own:
                self._shatter(count, (x, y))
            case StonesArrived(count) if is_own:
                self._dropping += [
                    _Throw(tray.at, tray.entrance, _DROP_SECONDS, -turn * _DROPS_APART)
                    for turn in range(count)
                ]
            case Decided():
                self._crumble_extras()

    def update(self, seconds: float) -> None:
        self._time += seconds
        self._tray.update(seconds)
        for throw in (*self._flying, *self._dropping):
            throw.age += seconds
        if any(throw.part == 1 for throw in self._flying):
            self._flying = [throw for throw in self._flying if throw.part < 1]
            self._tray.bump()
        if any(throw.part == 1 for throw in self._dropping):
            self._dropping = [throw for throw in self._dropping if throw.part < 1]
            bursts.thud(self._effects, *self._tray.entrance)

    def keep_clear(self, seconds: float) -> list[Box]:
        boxes = [self._tray.box]
        for throw in self._flying:
            soon = clamp((throw.age + seconds) / throw.seconds)
            parts = (throw.part + (soon - throw.part) * step / 12 for step in range(13))
            boxes += [Box(*throw.point(part), 2 * _STONE, 2 * _STONE) for part in parts]
        return boxes

    def draw(self, canvas: Canvas) -> None:
        volleys = self._side.queue.volleys
        landed = max(0, self._side.incoming - len(self._flying))
        fuse = volleys[0].steps_left / WARNING_STEPS if volleys else 0
        self._tray.draw(canvas, landed, fuse)
        if volleys:
            draw_alarm(canvas, self._side.frog, self._side.incoming, fuse, self._time)
        for throw in self._dropping:
            draw_stone(canvas, *throw.point(throw.part), _STONE)
        in_the_air = [throw for throw in self._flying if throw.age > 0]
        for throw in in_the_air:
            for lag in (3, 2, 1, 0):
                at, left = throw.point(max(0, throw.part - 0.025 * lag)), 1 - lag / 5
                size = 1.2 * throw.swell * left
                canvas.sprite(Layer.TOP, "glow", *at, size, color=self._rivals_tint, opacity=left)
        for throw in in_the_air:
            spin = 0 if canvas.settings.reduced_motion else 9 * throw.age
            draw_stone(canvas, *throw.point(throw.part), _STONE * throw.swell, spin)

    def _shatter(self, count: int, pop: Point) -> None:
        """A line of sparks shows which pop did it."""
        effects, at = self._effects, self._tray.at
        sparks = int(math.dist(pop, at) / _SPARKS_APART)
        for spark in range(1, sparks):
            effects.emit(TWINKLES, *between(pop, at, spark / sparks), self._own_tint, 0.7)
        effects.emit(FLASH, *at, self._own_tint, 1.6)
        effects.emit(RING, *at, style.CREAM, 2.2)
        for _ in range(count - self._crumble_extras()):
            bursts.crumble(effects, *at)
        effects.float_up("", (tr("Blocked!"),), *at, style.MINT)

    def _crumble_extras(self) -> int:
        """Those in the air that the rules have done away with. Gives how many."""
        extras = max(0, len(self._flying) - self._side.incoming)
        for throw in self._flying[:extras]:
            bursts.crumble(self._effects, *throw.point(throw.part))
        del self._flying[:extras]
        return extras
