"""Puts the board, the chains, the frog and the HUD together."""

from frog.core import events
from frog.core.events import Outcome
from frog.core.geometry import WIDTH, clamp
from frog.core.level import EndlessLevel
from frog.engine.effects.effects import FLASH, RING, STARS, TWINKLES, Effects
from frog.engine.mode_view import HudState
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.render.warmup import WarmUp
from frog.engine.ui import style
from frog.marbles.rules.balls import COLORS, Power
from frog.marbles.view import balls
from frog.marbles.view.board import AnimatedBoard
from frog.marbles.view.frog import FrogFigure
from frog.marbles.view.hole import Hole
from frog.marbles.view.tutorial import Tutorial
from frog.modes.adventure.rules.game import VOLLEY, AdventureGame
from frog.modes.adventure.rules.scoring import Combo, bonus_names
from frog.modes.adventure.view.feature import NAMES, SHOUTS, Pickups
from frog.modes.adventure.view.hud import GOAL_SIZE, SCORE_SIZE, AdventureHud
from frog.modes.adventure.view.rolling import RollingChains

FIREWORKS_SECONDS = 1.5
_BURSTS = 22
_CONTROLS = "Aim: mouse or arrow keys", "Spit: left click or Space", "Swap: right click or Tab"
_BRIEFING_SECONDS = 2.4
_LONG_GUIDE = 1400


class AdventureView:
    def __init__(self, game: AdventureGame, hud_state: HudState) -> None:
        level = game.level
        self._game, self._hud_state = game, hud_state
        self._effects = Effects(level.ball_size)
        self._board = AnimatedBoard(level, self._effects)
        self._frog = FrogFigure(game.frog)
        self._holes = [Hole(track, level.theme, self._effects) for track in level.course.tracks]
        self._pickups = Pickups(self._effects, level.ball_size)
        self._rolling = RollingChains(game.chains, level.course)
        self._hud = AdventureHud(game, hud_state)
        self._tutorial = Tutorial(
            _CONTROLS, level, hud_state.teach, after=_BRIEFING_SECONDS if level.goal else 0
        )
        art = "frog-eyes", "power", "coin", "bolt", "cannonball", f"{level.theme}/hole"
        self._warm_up = WarmUp(art, [SCORE_SIZE, GOAL_SIZE], _floating_words())
        self._time = self._since_win = 0.0
        self._bursts = 0
        self._lives = hud_state.lives or 0

    def handle(self, event: events.Event) -> None:
        for part in (self._effects, self._frog, self._pickups, self._tutorial):
            part.handle(event)
        frog = self._game.frog
        match event:
            case events.Swallowed(color, track):
                self._holes[track].swallow(style.bright(color))
            case events.GoalReached():
                self._effects.announce("Goal! Clear the rest")
            case events.Recolored():
                self._effects.emit(TWINKLES, *frog.mouth(frog.angle), style.CREAM)
            case events.Fired(None):
                self._effects.jolt(4)
            case events.Doomed():
                self._effects.jolt(7)

    def update(self, seconds: float) -> None:
        game = self._game
        self._time += seconds
        for part in (self._board, self._frog, self._effects, self._pickups, self._hud, self._tutorial):
            part.update(seconds)
        self._rolling.update(seconds)
        for hole, chain in zip(self._holes, game.chains, strict=True):
            hole.update(seconds, 1 if game.swallowing and chain.segments else game.danger_on(chain))
        if (self._hud_state.lives or 0) > self._lives:
            self._effects.announce("Extra life!", style.LEAF)
        self._lives = self._hud_state.lives or 0
        if game.outcome is Outcome.WON:
            self._celebrate(seconds)

    def draw(self, canvas: Canvas, blend: float) -> None:
        game = self._game
        self._warm_up.advance(canvas)
        self._effects.shake(canvas)
        self._board.draw(canvas)
        dangers = list(map(game.danger_on, game.chains))
        for hole, chain, danger in zip(self._holes, game.chains, dangers, strict=True):
            self._board.draw_danger(canvas, chain.track, chain.track.length - 1, danger)
            hole.draw(canvas)
        self._rolling.draw(canvas, blend)
        self._draw_marks(canvas, blend)
        self._pickups.draw_coin(canvas, game.coins)
        self._frog.draw(canvas, None if game.powers.volleys else game.loaded, max(dangers))
        self._frog.draw_spare(canvas, next(iter(game.upcoming), None))
        if game.powers.volleys:
            self._frog.draw_cannonball(canvas)
        for missile in game.shots.flying:
            balls.draw_shot(canvas, missile, game.level.ball_size, blend)
        self._pickups.draw_bolts(canvas)
        if not game.outcome and not game.swallowing:
            self._draw_guide(canvas)
        self._effects.draw(canvas)
        canvas.shake = 0, 0
        self._tutorial.draw(canvas)
        self._hud.draw(canvas)
        if self._time < _BRIEFING_SECONDS:
            self._draw_briefing(canvas)

    def _draw_marks(self, canvas: Canvas, blend: float) -> None:
        course = self._game.level.course
        for ball, steps_left in self._game.powers.marked.items():
            if ball.power and not course.hides(ball.track, ball.distance):
                _, at = balls.between_steps(course, ball, blend)
                self._pickups.draw_mark(canvas, ball.power, at, steps_left)

    def _draw_guide(self, canvas: Canvas) -> None:
        game, frog = self._game, self._game.frog
        if game.powers.volleys:
            for turn in VOLLEY:
                balls.draw_guide(canvas, frog, style.CREAM, self._time, turn=turn)
        elif game.loaded and Power.ACCURACY in game.powers.active:
            reach = game.shots.reach(frog.mouth(frog.angle), frog.angle)
            color = style.bright(game.loaded)
            balls.draw_guide(canvas, frog, color, self._time, reach + 10 if reach else _LONG_GUIDE)
            if reach:
                at, size = frog.mouth(frog.angle, beyond=reach), game.level.ball_size
                canvas.ball(game.loaded, *at, size, layer=Layer.HELD_BALLS, opacity=0.5)
        elif game.loaded and canvas.settings.shot_guide:
            balls.draw_guide(canvas, frog, style.bright(game.loaded), self._time)

    def _draw_briefing(self, canvas: Canvas) -> None:
        level = self._game.level
        if level.goal and (opacity := clamp(min(self._time, _BRIEFING_SECONDS - self._time) * 3)):
            canvas.text(self._hud_state.title, WIDTH / 2, 190, style.TITLE, style.GOLD, opacity=opacity)
            terms = f"Difficulty {level.difficulty}     Goal {style.figure(level.goal)}"
            terms += f"     Par {style.clock(level.par)}"
            canvas.text(
                "Last as long as you can" if isinstance(level, EndlessLevel) else terms,
                WIDTH / 2,
                244,
                opacity=opacity,
            )

    def _celebrate(self, seconds: float) -> None:
        """Bursts run down the track that was never used."""
        self._since_win += seconds
        while self._bursts < _BURSTS * clamp(self._since_win / FIREWORKS_SECONDS):
            self._bursts += 1
            color = style.bright(COLORS[self._bursts % 5])
            for chain, farthest in zip(self._game.chains, self._game.farthest, strict=True):
                start = min(farthest, chain.track.length / 2)
                x, y = chain.track.point(start + (chain.track.length - start) * self._bursts / _BURSTS)
                for spray in (FLASH, RING, STARS, TWINKLES):
                    self._effects.emit(spray, x, y, color, 1.2)


def _floating_words() -> list[tuple[str, float]]:
    """The usual ones. They come with the biggest bursts, in frames that have no time to render them."""
    bonuses = [name for run in range(1, 8) for name in bonus_names(Combo(min(run, 4), run), run + 4)]
    labels = dict.fromkeys([*bonuses, *NAMES.values()])
    return [*((shout, style.LARGE) for shout in SHOUTS.values()), *((label, style.SMALL) for label in labels)]
