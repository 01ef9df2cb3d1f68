"""The cats and the jars in the lanes."""

import math

from frog.core.events import Event
from frog.core.game import STEP
from frog.core.geometry import WIDTH, clamp
from frog.engine.effects.easing import hump
from frog.engine.render.canvas import Canvas
from frog.engine.ui import style
from frog.modes.dash.cats import FRAMES, cat_for
from frog.modes.dash.rules.events import Caught, GatesMoved
from frog.modes.dash.rules.game import DashGame
from frog.modes.dash.rules.lanes import Runner
from frog.modes.dash.view.depth import Depth

_SWIPE_REACH, _SWIPE_SECONDS = 105, 0.28  # A cat swipes at a frog that passes this close before its nose.
_VANISH_SECONDS = 0.25
_TURN_SECONDS = 0.16
_BOLT = 900  # Pixels a second, each second.


class TrafficView:
    def __init__(self, game: DashGame) -> None:
        self._game = game
        self._time = self._shooed_at = 0.0
        self._last_seen = game.traffic
        self._shooed: list[Runner] = []
        self._swipes: dict[int, float] = {}  # When each began, by the cat's number.
        self._catcher: int | None = None

    def handle(self, event: Event) -> None:
        if isinstance(event, Caught):
            self._catcher = event.cat
        elif isinstance(event, GatesMoved):
            lanes = {y for _, y in event.shooed}
            self._shooed = [runner for runner in self._last_seen if runner.y in lanes]
            self._shooed_at = self._time

    def update(self, seconds: float) -> None:
        self._time += seconds
        self._last_seen, frog = self._game.traffic, self._game.frog
        if self._time - self._shooed_at > _VANISH_SECONDS:
            self._shooed = []
        self._swipes = {cat: at for cat, at in self._swipes.items() if self._time - at < _SWIPE_SECONDS}
        if frog.moving and not self._game.outcome:
            for cat in self._last_seen:
                ahead = (frog.x - cat.x) * math.copysign(1, cat.speed)
                if cat.kind == "cat" and 0 < ahead < _SWIPE_REACH and abs(cat.y - frog.y) < 60:
                    self._swipes.setdefault(cat.number, self._time)

    def draw(self, canvas: Canvas, depth: Depth, blend: float, since_end: float) -> None:
        """The cat that has caught the frog is left to the catch."""
        lag = 0 if self._game.outcome else (blend - 1) * STEP
        left = 1 - ((self._time - self._shooed_at) / _VANISH_SECONDS) ** 2
        for runners, size in ((self._game.traffic, 1), (self._shooed, left)):
            for runner in runners:
                if runner.kind == "bonus":
                    _draw_jar(canvas, depth, runner.after(lag), size * (1 - clamp(since_end * 4)))
                elif runner.number != self._catcher:
                    self._draw_cat(canvas, depth, runner.after(lag), size, since_end)

    def _draw_cat(self, canvas: Canvas, depth: Depth, runner: Runner, size: float, since_end: float) -> None:
        """When the round is over it bolts for the nearer side, and so never crosses the frog."""
        cat, way = cat_for(runner.number), math.copysign(1, runner.speed)
        out, bolted = math.copysign(1, runner.x - WIDTH / 2), _BOLT * since_end**2
        x = runner.x + out * (bolted + abs(runner.speed) * since_end)
        if abs(x - WIDTH / 2) > WIDTH / 2 + 80:
            return
        facing = way + (out - way) * clamp(since_end / _TURN_SECONDS)
        stride = (way * runner.x + abs(x - runner.x)) / cat.stride + runner.number * 0.37
        if runner.number in self._swipes:
            pose, height = "pounce", 6 * hump((self._time - self._swipes[runner.number]) / _SWIPE_SECONDS)
        else:
            pose = str(int(stride * FRAMES) % FRAMES)
            height = cat.spring * abs(math.cos(math.pi * cat.bounds * stride))
        shadow = x + 3 + height / 2, runner.y + 5 + height / 2
        canvas.sprite(depth.ground, "cat-shadow", *shadow, size, stretch=(facing, cat.girth))
        canvas.sprite(
            depth.creatures,
            cat.sprite(pose),
            x,
            runner.y - height + cat.spring / 2,
            size * (1 + height / 80),
            angle=-way * cat.roll * math.sin(math.tau * stride),
            stretch=(facing, 1),
        )


def _draw_jar(canvas: Canvas, depth: Depth, jar: Runner, size: float) -> None:
    layer, sway, glint = depth.ground, math.sin(jar.x / 38), hump(abs(jar.x) / 90 % 2.4)
    canvas.sprite(layer, "glow", jar.x, jar.y, 1.5 * size, color=style.GOLD, opacity=0.45, glow=True)
    canvas.sprite(layer, "jar", jar.x, jar.y + 2 * sway, size, angle=0.14 * sway)
    canvas.sprite(layer, "sparkle", jar.x - 10, jar.y - 12, 1.2 * glint * size, angle=glint, glow=True)
