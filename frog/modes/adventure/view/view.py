"""A rolling board, with Adventure's HUD, its objective and its guidance."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from frog.core.events import Ended, Event, Outcome
from frog.core.messages import tr
from frog.engine.effects.effects import BANNER_SECONDS
from frog.engine.mode_view import HudState
from frog.engine.render.canvas import Canvas
from frog.engine.ui import style
from frog.engine.ui.plates import Box
from frog.engine.ui.tips import hint_label
from frog.marbles.view.tutorial import Tutorial
from frog.modes.adventure.objectives.puzzle import Puzzle
from frog.modes.adventure.rules.game import AdventureGame
from frog.modes.adventure.view.hud import GOAL_SIZE, SCORE_SIZE, AdventureHud, toast_right
from frog.modes.adventure.view.objective import ObjectiveView
from frog.rolling.view.celebration import Celebration
from frog.rolling.view.lessons import Lessons
from frog.rolling.view.view import RollingView

if TYPE_CHECKING:
    from frog.modes.adventure.view.puzzle.coach import Coach

_CONTROLS = tr("Aim: {aim}"), tr("Spit: {fire}"), tr("Swap: {swap}")
_BONUS_WORDS = {"unused_track": tr("Unused track"), "under_par": tr("Under par")}


class AdventureView(RollingView):
    bonus_words = _BONUS_WORDS
    figure_sizes = SCORE_SIZE, GOAL_SIZE, style.SMALL

    def __init__(self, game: AdventureGame, hud_state: HudState) -> None:
        super().__init__(level := game.level, [game], hud_state)
        self._game, self._hud_state = game, hud_state
        self._features = self._players[0].features
        self._objective = ObjectiveView(game, self._effects)
        self._coach: Coach | None = None
        if isinstance(game.objective, Puzzle):
            from frog.modes.adventure.view.puzzle import coach  # Late, as it brings in the solver.

            self._coach = coach.Coach(game, game.objective, self._effects)
        if self._coach and hud_state.is_replay:
            self._coach.gives_hints = False
        if self._coach and self._coach.gives_hints:
            self.hints = self._coach
        self._hud = AdventureHud(game, hud_state, self._players[0], self._coach)
        if briefing := () if hud_state.is_continued else game.objective.briefing():
            self._effects.announce(hud_state.title, details=briefing)
        if not hud_state.is_continued and (hint := hud_state.hint or game.objective.hint()):
            self._effects.labels.add(hint_label(hint, hud_state.hint_seconds))
        labels, after = self._effects.labels, BANNER_SECONDS + 0.2 if briefing else 0
        self._tutorial = Tutorial(_CONTROLS, labels, level, hud_state, after)
        lessons = {view.feature.id: lesson for view in self._features[::-1] if (lesson := view.lesson())}
        self._lessons = Lessons(lessons, labels, game.frog, hud_state, after)
        self.rule = game.objective.hint() if level.variant else ""
        self.toast_right = toast_right(level)
        self._celebration: Celebration | None = None
        self._lives = hud_state.lives or 0

    def handle(self, event: Event) -> None:
        super().handle(event)
        for part in (self._objective, self._tutorial, self._lessons, self._coach):
            if part:
                part.handle(event)
        if event == Ended(Outcome.WON):
            used = zip(self._level.course.tracks, self._game.farthest, strict=True)
            self._celebration = Celebration(self._effects, list(used))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        for part in (
            self._objective,
            self._hud,
            self._tutorial,
            self._lessons,
            self._coach,
            self._celebration,
        ):
            if part:
                part.update(seconds)
        if (self._hud_state.lives or 0) > self._lives:
            self._effects.announce(tr("Extra life!"), style.LEAF)
        self._lives = self._hud_state.lives or 0

    def _draw_on_board(self, canvas: Canvas) -> None:
        self._objective.draw(canvas)
        if self._coach:
            self._coach.draw(canvas)

    def _draw_hud(self, canvas: Canvas) -> None:
        self._hud.draw(canvas)

    def _more_to_keep_clear(self, seconds: float) -> Iterable[Box]:
        return self._coach.keep_clear() if self._coach else ()
