"""Works out a puzzle's par, and the next move for a player who asks."""

from collections.abc import Sequence
from random import Random

from frog.core.events import Event, Outcome
from frog.core.messages import tr
from frog.engine.effects.effects import Effects
from frog.engine.mode_view import Hints
from frog.engine.render.canvas import Canvas
from frog.engine.ui.plates import Box
from frog.marbles.rules.events import Fired
from frog.modes.adventure.objectives.puzzle import Puzzle
from frog.modes.adventure.rules.game import AdventureGame
from frog.modes.adventure.solver import doubt_about
from frog.modes.adventure.solver.moves import is_at_rest
from frog.modes.adventure.solver.stock import Stock
from frog.modes.adventure.view.puzzle.hint import HintFigure
from frog.modes.adventure.view.puzzle.plates import (
    HINT_BUTTON,
    draw_balls_to_come,
    draw_hint_button,
    draw_stars,
)
from frog.modes.adventure.view.puzzle.thinking import Thought
from frog.rolling.features.tongue import Plucked

_IDLY, _HARD = 0.003, 0.009  # Seconds of each frame.


class Coach(Hints):
    button = HINT_BUTTON

    def __init__(self, game: AdventureGame, puzzle: Puzzle, effects: Effects) -> None:
        self._game, self._puzzle, self._effects = game, puzzle, effects
        self.gives_hints = not game.level.rolls  # One would be out of date before it was read.
        # Par is for the whole puzzle, even in a game that is continued half-way.
        self._opening = Thought.about_opening(AdventureGame(game.level, Random(0)) if game.steps else game)
        self._from_here: Thought | None = None if game.steps else self._opening
        self._known_par = puzzle.par_shots
        self._is_asked = False
        self._figure: HintFigure | None = None
        self._time = 0.0
        puzzle.par_shots = self._par

    @property
    def _par(self) -> int | None:
        return self._known_par or self._opening.par

    def ask(self) -> None:
        self._is_asked = self._figure is None

    def handle(self, event: Event) -> None:
        if isinstance(event, Fired | Plucked):
            if self._figure:
                self._figure.dismiss()
            self._from_here, self._figure, self._is_asked = None, None, False

    def update(self, seconds: float) -> None:
        self._time += seconds
        if self._game.outcome or self._game.doomed:
            self._is_asked = False
            return
        if self._is_asked:
            self._think()
        else:
            self._opening.work(_IDLY)
        self._puzzle.par_shots = self._par
        if self._figure:
            self._figure.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        if self._figure and not self._game.outcome:
            self._figure.draw(canvas)

    def draw_hud(self, canvas: Canvas) -> None:
        game = self._game
        needs_another = not game.outcome and is_at_rest(game) and not game.licks
        is_lost = game.outcome is Outcome.LOST
        draw_stars(canvas, self._puzzle, game.fired + needs_another, self._opening.is_done, is_lost)
        known = [color for color in game.hand.foreseen[: game.hand.left] if color]
        if len(known) == game.hand.left:
            draw_balls_to_come(canvas, known)
        if self.gives_hints:
            is_free = self._puzzle.stars_after_hints(game.fired + needs_another) == 1
            note = tr("thinking") if self._is_asked else tr("free now") if is_free else tr("costs a star")
            draw_hint_button(canvas, note, self.is_hovered, self._time if self._is_asked else None)

    def keep_clear(self) -> Sequence[Box]:
        return self._figure.boxes if self._figure else ()

    def _think(self) -> None:
        game = self._game
        if not is_at_rest(game):
            return
        self._from_here = thought = self._from_here or Thought(game)
        thought.work(_HARD)
        if not thought.is_done:
            return
        self._is_asked = False
        if thought.way and thought.way.moves:
            self._figure = HintFigure(game, thought.way.moves[0], self._effects)
            self._puzzle.hints += 1
        elif not thought.is_exhausted:
            self.dead_end = tr("Too many ways to try. Ask again after a move")
        elif doubt_about(game, Stock.of(game).most_shots()):
            self.dead_end = tr("Only luck could clear it from here")
        else:
            self.dead_end = tr("There is no way to clear it from here")
