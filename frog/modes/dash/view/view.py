"""Puts the garden, its traffic, the frog and the HUD together."""

from frog.core.events import Ended, Event, Scored
from frog.core.geometry import Point
from frog.engine.effects.easing import overshoot, smooth
from frog.engine.effects.effects import RING, STARS, TWINKLES, Effects
from frog.engine.effects.particles import Spray
from frog.engine.mode_view import HudState, ModeView
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.render.warmup import warm_up
from frog.engine.ui import hud, style
from frog.engine.ui.plates import Box
from frog.modes.dash.rules.events import Ate, Caught, GatesMoved, JarTaken, Leapt
from frog.modes.dash.rules.game import DashGame
from frog.modes.dash.view import garden
from frog.modes.dash.view.catch import HIT_STOP, POUNCE_SECONDS, Catch
from frog.modes.dash.view.clearance import frog_box, traffic_boxes
from frog.modes.dash.view.depth import ON_THE_LAWN, OVER_SIGNS
from frog.modes.dash.view.hopper import BOW_SECONDS, BOW_Y, HopperFigure, cheers
from frog.modes.dash.view.hud import DashHud
from frog.modes.dash.view.signs import WORDS, Signs
from frog.modes.dash.view.snack import SnackView, crumb_color
from frog.modes.dash.view.traffic import TrafficView

CATCH_SECONDS = 1.6  # How long a catch takes to play out.
_DUST = Spray("puff", 6, speed=150, life=0.45, scale=(0.6, 1.3), spin=2, opacity=0.7)
_THUD = Spray("puff", 10, speed=520, life=0.45, scale=(0.5, 1.3), spin=2, opacity=0.55)
_LEAVES = Spray("leaf", 7, speed=420, life=0.7, scale=(1, 0.5), spin=9)
_CRUMBS = Spray("food-crumb", 10, speed=330, life=0.55, scale=(1.1, 0.5), spin=8)
_PEANUTS = Spray("jar-peanut", 7, speed=400, life=0.7, scale=(1.1, 0.7), spin=10, fall=300)
_LID = Spray("jar-lid", speed=560, life=0.8, scale=(1.2, 0.9), spin=16, fall=300)
_CONFETTI = Spray("star-bit", 12, speed=760, life=1.4, scale=(0.9, 0.5), spin=8, fall=380)
_SPLAT_SECONDS = 1.1
_SHADE = 0.25  # How much the garden darkens round a catch.


class DashView(ModeView):
    toast_right = 306

    def __init__(self, game: DashGame, hud_state: HudState) -> None:
        self._game = game
        self._garden, self._hud = garden.GardenView(game), DashHud(game, hud_state)
        self._traffic, self._hopper, self._snack = TrafficView(game), HopperFigure(game), SnackView(game)
        self.signs = Signs(game, hud_state)
        self.effects = Effects(keep_clear=self._keep_clear)
        self.catch: Catch | None = None
        art = "hopper", "puff", "leaf", "food", "jar", "cat", *garden.art(game.level.theme)
        self._warm_up = warm_up(art, [hud.SCORE_SIZE], WORDS)
        self._splats: list[tuple[Point, float]] = []  # With their ages.
        self._stopped_for = self._since_end = 0.0

    def handle(self, event: Event) -> None:
        effects, frog = self.effects, self._game.frog
        for part in (self._traffic, self._hopper, self._snack, self.signs):
            part.handle(event)
        match event:
            case Scored():
                effects.show_score(event)
            case Leapt():
                effects.emit(_DUST, frog.x, frog.y, style.CREAM)
            case Ate(x, y):
                effects.emit(_CRUMBS, x, y, crumb_color(self._game.crossings))
                effects.emit(RING, x, y, style.CREAM, 1.2)
            case JarTaken(x, y):
                self._splats.append(((x, y), 0))
                for spray in (_PEANUTS, _LID):
                    effects.emit(spray, x, y, style.WHITE)
                for spray in (RING, STARS, TWINKLES):
                    effects.emit(spray, x, y, style.GOLD, 1.3)
            case GatesMoved(shooed):
                for x, y in shooed:
                    effects.emit(_DUST, x, y, style.CREAM, 1.8)
            case Caught(_, number):
                cat = next(one for one in self._game.traffic if (one.kind, one.number) == ("cat", number))
                self.catch, self._stopped_for = Catch(frog, cat), HIT_STOP
                self.signs.end()
            case Ended():
                self.signs.end()
                effects.emit(_DUST, frog.x, frog.y, style.CREAM)

    def update(self, seconds: float) -> None:
        self._hud.update(seconds)
        if self._stopped_for > 0:
            self._stopped_for -= seconds
            if self._stopped_for <= 0:
                self.effects.jolt(6)
            return
        before = self._since_end
        self._since_end += seconds if self._game.outcome else 0
        if self.catch and before < POUNCE_SECONDS <= self._since_end:
            self._thud(*self.catch.rest)
        elif not self.catch and before < BOW_SECONDS <= self._since_end:
            self._cheer(self._game.frog.x, BOW_Y)
        self._splats = [(at, age + seconds) for at, age in self._splats if age < _SPLAT_SECONDS]
        for part in (self._garden, self._traffic, self._hopper, self._snack, self.signs, self.effects):
            part.update(seconds)

    def draw(self, canvas: Canvas, blend: float) -> None:
        since_end = self._since_end
        canvas.chores = self._warm_up
        self.effects.shake(canvas)
        self._draw_garden(canvas)
        self._snack.draw(canvas, blend, since_end)
        self.signs.draw(canvas)
        depth = OVER_SIGNS if self.signs.boxes else ON_THE_LAWN
        self._traffic.draw(canvas, depth, blend, since_end)
        if self.catch:
            self.catch.draw(canvas, since_end)
        else:
            self._hopper.draw(canvas, depth, blend)
        self.effects.draw(canvas)
        canvas.shake = 0, 0
        self._hud.draw(canvas)

    def _draw_garden(self, canvas: Canvas) -> None:
        brightness = canvas.brightness
        if self.catch:
            canvas.brightness *= 1 - _SHADE * smooth(self._since_end / POUNCE_SECONDS)
        canvas.board(self._game.level)
        self._garden.draw(canvas)
        canvas.brightness = brightness
        for at, age in self._splats:
            opacity = smooth((_SPLAT_SECONDS - age) / 0.5)
            canvas.sprite(Layer.GROUND, "jar-splat", *at, overshoot(age / 0.15), angle=at[0], opacity=opacity)

    def _thud(self, x: float, y: float) -> None:
        self.effects.jolt(12)
        for spray, color in ((_THUD, style.CREAM), (_LEAVES, style.LEAF), (STARS, style.GOLD)):
            self.effects.emit(spray, x, y - 20, color, 1.3)

    def _cheer(self, x: float, y: float) -> None:
        self.effects.emit(_THUD, x, y, style.CREAM, 0.8)
        for color in (style.GOLD, style.ROSE, style.SKY)[: cheers(self._game)]:
            self.effects.emit(_CONFETTI, x, y, color, 1.4)

    def _keep_clear(self, seconds: float) -> list[Box]:
        frog = self.catch.box if self.catch else frog_box(self._game, seconds)
        return [frog, *traffic_boxes(self._game, seconds), *self.signs.boxes]
