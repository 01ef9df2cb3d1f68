"""Puts the garden, its traffic, the frog and the HUD together."""

import math

from frog.core.events import Ended, Event, Hardened, Scored
from frog.core.geometry import WIDTH, clamp
from frog.engine.effects.easing import approach, overshoot
from frog.engine.effects.effects import RING, STARS, TWINKLES, Effects
from frog.engine.effects.particles import Spray
from frog.engine.mode_view import HudState, ModeView
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.render.warmup import WarmUp
from frog.engine.ui import hud, plates, style
from frog.engine.ui.tips import draw_card
from frog.modes.dash.rules.events import Ate, Caught, GatesMoved, JarTaken, Leapt
from frog.modes.dash.rules.game import DashGame
from frog.modes.dash.view.hopper import HopperFigure
from frog.modes.dash.view.hud import DashHud
from frog.modes.dash.view.traffic import TrafficView

CATCH_SECONDS = 1.6  # How long a catch takes to play out.
_DUST = Spray("puff", 6, speed=150, life=0.45, scale=(0.6, 1.3), spin=2, opacity=0.7)
_LEAVES = Spray("leaf", 7, speed=260, life=0.6, scale=(1, 0.5), spin=9)
_FOODS = 3
_CHANGE_WORDS = {
    "more_cats": "More cats!",
    "faster": "Faster!",
    "lanes_close": "Lanes close!",
    "lanes_open": "Lanes open!",
    "lanes_change": "Lanes change!",
}
_TUTORIAL = (
    "Click or press Space to leap across.",
    "Snacks pay {food}, jars {bonus}. Don't touch a cat!",
)


class DashView(ModeView):
    def __init__(self, game: DashGame, hud_state: HudState) -> None:
        self._game, self._hud_state = game, hud_state
        self._effects = Effects(banner_at=(WIDTH / 4 - 20, 686))  # On the bank, where it hides no cat.
        self._traffic = TrafficView(game)
        self._hopper = HopperFigure(game.frog)
        self._hud = DashHud(game, hud_state)
        self._warm_up = WarmUp(("hopper", "puff", "leaf", "food", "jar", "cat"), [hud.SCORE_SIZE])
        self._time = self._served = self._since_end = self._tutorial = 0.0

    def handle(self, event: Event) -> None:
        effects, frog = self._effects, self._game.frog
        self._hopper.handle(event)
        match event:
            case Scored():
                effects.show_score(event)
            case Hardened(changes):
                words = " ".join(_CHANGE_WORDS[change] for change in changes[-2:])
                effects.announce(words or f"{self._game.stage.seconds_left:g} seconds left")
            case Leapt():
                effects.emit(_DUST, frog.x, frog.y, style.CREAM)
            case Ate(x, y):
                self._served = self._time
                effects.emit(_LEAVES, x, y, style.LEAF)
            case JarTaken(x, y):
                for spray in (RING, STARS, STARS, TWINKLES):
                    effects.emit(spray, x, y, style.GOLD, 1.2)
            case GatesMoved(shooed):
                for x, y in shooed:
                    effects.emit(_DUST, x, y, style.CREAM, 1.8)
            case Caught(_, cat):
                self._traffic.catcher = cat
                effects.jolt(9)
                for spray in (_DUST, _DUST, STARS):
                    effects.emit(spray, frog.x, frog.y, style.CREAM, 1.6)
            case Ended():
                for spray in (RING, STARS, STARS, _LEAVES):
                    effects.emit(spray, frog.x, frog.y, style.GOLD, 1.6)

    def update(self, seconds: float) -> None:
        game = self._game
        self._time += seconds
        self._since_end += seconds if game.outcome else 0
        for part in (self._traffic, self._hopper, self._effects):
            part.update(seconds)
        self._hud.update(seconds)
        learning = self._hud_state.teach and not game.crossings and not game.outcome
        self._tutorial = approach(self._tutorial, learning, 6, seconds)

    def draw(self, canvas: Canvas, blend: float) -> None:
        game = self._game
        self._warm_up.advance(canvas)
        self._effects.shake(canvas)
        canvas.board(game.level)
        self._draw_food(canvas)
        self._traffic.draw(canvas, blend, self._since_end)
        self._hopper.draw(canvas, blend, self._since_end)
        self._effects.draw(canvas)
        canvas.shake = 0, 0
        self._hud.draw(canvas)
        lines = [
            line.format(food=game.level.food_points, bonus=game.level.bonus_points) for line in _TUTORIAL
        ]
        draw_card(canvas, lines, (990, 678), self._tutorial)
        if self._hud_state.hint and (opacity := clamp((6 - self._time) * 3) * (not game.started)):
            plates.caption(canvas, self._hud_state.hint, 300, 684, opacity, style.GOLD, room=480)

    def _draw_food(self, canvas: Canvas) -> None:
        frog = self._game.frog
        size = overshoot((self._time - self._served) / 0.3) * (1 - clamp(self._since_end * 2.5))
        y = frog.far_bank + 2 * math.sin(self._time * 4)
        canvas.sprite(Layer.GROUND, "glow", frog.x, y, 1.4 * size, color=style.CREAM, opacity=0.35, glow=True)
        food = f"food-{self._game.crossings % _FOODS}"
        canvas.sprite(Layer.GROUND, food, frog.x, y, size, angle=0.12 * math.sin(self._time * 3))
