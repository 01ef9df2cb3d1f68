"""The view of a Classic game."""

from frog.core.events import Ended, Event
from frog.core.geometry import HEIGHT, WIDTH, Floats, Point, clamp
from frog.core.messages import tr
from frog.engine.effects.easing import smooth
from frog.engine.effects.effects import RING, STARS
from frog.engine.mode_view import HudState, ModeView
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.render.warmup import warm_up
from frog.engine.ui import hud, style
from frog.engine.ui.plates import Box
from frog.engine.ui.tips import hint_label
from frog.marbles.rules.events import Fired
from frog.marbles.view import balls
from frog.marbles.view.board import AnimatedBoard
from frog.marbles.view.colors import bright
from frog.marbles.view.effects import MarbleEffects
from frog.marbles.view.frog import FrogFigure
from frog.marbles.view.obstacles import Obstacles, Stretch
from frog.marbles.view.tutorial import Tutorial
from frog.modes.classic.hud import ClassicHud
from frog.modes.classic.rules.game import ClassicGame
from frog.modes.classic.rules.level import LINE_WIDTH
from frog.modes.classic.rules.snake import slot

_RACK = WIDTH - LINE_WIDTH / 2, HEIGHT / 2
_CRADLE, _LOWEST, _PITCH = 262, 178, 56  # Where the rack's art holds its balls.
_GROWTH = 1.5  # Slots a second, at a quick tick and with shots that pop nothing.
_CONTROLS = tr("Aim: {aim}"), tr("Spit: {fire}"), tr("Pause: {pause}")


class ClassicView(ModeView):
    def __init__(self, game: ClassicGame, hud_state: HudState) -> None:
        self._game = game
        self._hud_state = hud_state
        self._obstacles = Obstacles(
            game.level, [game.frog], self._forecast, [Box(*_RACK, LINE_WIDTH, HEIGHT)]
        )
        self._effects = MarbleEffects(game.level.ball_size, [game.frog], self._keep_clear)
        self._board = AnimatedBoard(game.level, self._effects, has_spark=not hud_state.is_continued)
        self._frog = FrogFigure(game.frog)
        self._hud = ClassicHud(game, hud_state)
        self._warm_up = warm_up(("frog-eyes", "shade"), [hud.SCORE_SIZE])
        self._time = 0.0
        self._line_dropped = -1.0
        self._tutorial = Tutorial(_CONTROLS, self._effects.labels, game.level, hud_state)
        if hud_state.hint:
            across = WIDTH - game.frog.x, HEIGHT - game.frog.y  # Beside the frog it would hide the guide.
            self._effects.labels.add(hint_label(hud_state.hint, hud_state.hint_seconds, across))

    def handle(self, event: Event) -> None:
        for part in (self._effects, self._frog, self._tutorial):
            part.handle(event)
        if isinstance(event, Fired):
            self._line_dropped = self._time
        elif isinstance(event, Ended):
            frog = self._game.frog
            self._effects.jolt(7)
            self._effects.emit(RING, frog.x, frog.y, style.ALARM, 2.5)
            self._effects.emit(STARS, frog.x, frog.y, style.GOLD, 1.3)

    def update(self, seconds: float) -> None:
        self._time += seconds
        for part in (self._board, self._frog, self._effects, self._tutorial):
            part.update(seconds)
        self._hud.update(seconds)

    def draw(self, canvas: Canvas, blend: float) -> None:
        game, has_hud = self._game, not self._hud_state.is_demo
        canvas.chores = self._warm_up
        self._effects.shake(canvas)
        self._board.draw(canvas)
        self._board.draw_danger(canvas, game.track, slot(game.slots - 1), game.danger)
        for ball in game.snake.balls:
            balls.draw_on_track(canvas, game.level.course, ball, blend, face_up_at=slot(0), turns=1)
        self._frog.draw(canvas, game.loaded, game.danger)
        if game.shot:
            balls.draw_shot(canvas, game.shot, game.level.ball_size, blend if game.shot.flown else 0)
        self._effects.draw(canvas, words=False)
        canvas.shake = 0, 0
        if has_hud:
            self._draw_line(canvas)
            self._hud.draw(canvas)
            if not game.outcome and canvas.settings.shot_guide:
                balls.draw_guide(canvas, game.frog, bright(game.loaded), self._time)
            self._effects.labels.draw(canvas)

    def clear_place(self, size: Point) -> Box | None:
        return self._effects.labels.clear_place(size, (self._game.frog.x, self._game.frog.y))

    def _keep_clear(self, seconds: float) -> Floats:
        return self._obstacles.boxes(seconds, [ball for ball in self._game.snake.balls if ball.lift])

    def _forecast(self, seconds: float) -> list[Stretch]:
        """The snake, and the slots that its steps and the shots that go in may add to it."""
        snake = self._game.snake.balls
        head = max(slot(len(snake) - 1), snake[-1].distance if snake else 0)
        return [(0, 0, head + min(1, 4 * seconds) + _GROWTH * seconds)]

    def _draw_line(self, canvas: Canvas) -> None:
        x, middle = _RACK
        canvas.sprite(Layer.CREATURES, "rack", x, middle)
        to_go = 1 - smooth((self._time - self._line_dropped) / 0.22)
        colors = self._game.hand.colors
        for index, color in enumerate(colors):
            place = index + to_go
            y = _LOWEST - _PITCH * (place - 1) if place >= 1 else _CRADLE + (_LOWEST - _CRADLE) * place
            arrival = clamp(len(colors) - place)
            size = (50 + 12 * clamp(1 - place)) * arrival
            y += _PITCH * 0.6 * (1 - arrival)
            canvas.ball(color, x, middle + y, size, layer=Layer.HELD_BALLS, heading=1.571, rolled=-to_go)
