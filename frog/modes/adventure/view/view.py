"""Puts the board, the chains, the frog and the HUD together."""

import math
from functools import partial
from typing import Any

from frog.core.events import Doomed, Event, Outcome
from frog.core.geometry import Floats, Point, clamp
from frog.core.messages import tr
from frog.engine.effects.effects import BANNER_SECONDS, FLASH, RING, STARS, TWINKLES
from frog.engine.mode_view import HudState, ModeView
from frog.engine.render.canvas import Canvas
from frog.engine.render.warmup import WarmUp
from frog.engine.ui import style
from frog.engine.ui.plates import Box
from frog.engine.ui.tips import hint_label
from frog.marbles.rules.balls import COLORS
from frog.marbles.rules.course.holes import holes_of
from frog.marbles.rules.events import Recolored
from frog.marbles.rules.missiles import Shot
from frog.marbles.view import balls
from frog.marbles.view.board import AnimatedBoard
from frog.marbles.view.colors import bright
from frog.marbles.view.effects import BONUS_WORDS, MarbleEffects
from frog.marbles.view.frog import FrogFigure, FrogPose
from frog.marbles.view.hole import Hole
from frog.marbles.view.obstacles import Obstacles
from frog.marbles.view.tutorial import Tutorial
from frog.modes.adventure.objectives.puzzle import Puzzle
from frog.modes.adventure.rules.events import GapPassed, Swallowed
from frog.modes.adventure.rules.game import AdventureGame
from frog.modes.adventure.rules.scoring import Combo, pop_bonuses
from frog.modes.adventure.view.feature import FeatureView, view_class
from frog.modes.adventure.view.forecast import forecast
from frog.modes.adventure.view.hud import GOAL_SIZE, SCORE_SIZE, AdventureHud, toast_right
from frog.modes.adventure.view.lessons import Lessons
from frog.modes.adventure.view.objective import ObjectiveView
from frog.modes.adventure.view.puzzle.coach import Coach
from frog.modes.adventure.view.rebounds import show_rebound
from frog.modes.adventure.view.rolling import RollingChains

FIREWORKS_SECONDS = 1.5
_BURSTS = 22
_CONTROLS = tr("Aim: {aim}"), tr("Spit: {fire}"), tr("Swap: {swap}")
_BONUS_WORDS = BONUS_WORDS | {
    "gap": tr("Gap shot x{number}"),
    "bank": tr("Bank shot"),
    "streak": tr("{number} in a row"),
    "unused_track": tr("Unused track"),
    "under_par": tr("Under par"),
}


class AdventureView(ModeView):
    def __init__(self, game: AdventureGame, hud_state: HudState) -> None:
        level = game.level
        self._game, self._hud_state = game, hud_state
        views = {feature: view_class(feature.id) for feature in reversed(game.features)}
        bonus_words = {name: words for view in views.values() for name, words in view.bonus_words.items()}
        self._obstacles = Obstacles(level, game.frog, partial(forecast, game))
        self._effects = MarbleEffects(
            level.ball_size, game.frog, self._keep_clear, _BONUS_WORDS | bonus_words
        )
        self._features: list[FeatureView[Any]] = [
            view(feature, game, self._effects) for feature, view in views.items()
        ]
        self._board = AnimatedBoard(level, self._effects, has_spark=not hud_state.is_continued)
        self._objective = ObjectiveView(game, self._effects)
        self._frog = FrogFigure(game.frog)
        self._holes = [
            Hole(site, level.theme, self._effects) for site in holes_of(level.course.tracks, level.frog)
        ]
        self._rolling = RollingChains(game.chains, level.course)
        puzzle = game.objective
        self._coach = Coach(game, puzzle, self._effects) if isinstance(puzzle, Puzzle) else None
        if self._coach and hud_state.is_replay:
            self._coach.gives_hints = False
        if self._coach and self._coach.gives_hints:
            self.hints = self._coach
        self._hud = AdventureHud(game, hud_state, self._features, self._coach)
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
        self._warm_up = self._new_warm_up()
        self._time = self._since_win = 0.0
        self._bursts = 0
        self._lives = hud_state.lives or 0

    def handle(self, event: Event) -> None:
        for part in (self._effects, self._frog, self._objective, self._tutorial, self._lessons):
            part.handle(event)
        for feature in self._features:
            feature.handle(event)
        if self._coach:
            self._coach.handle(event)
        show_rebound(self._effects, event, self._game.level.ball_size)
        frog = self._game.frog
        match event:
            case Swallowed(color, track):
                next(hole for hole in self._holes if track in hole.tracks).swallow(bright(color))
            case Recolored():
                self._effects.emit(TWINKLES, *frog.mouth(frog.angle), style.CREAM)
            case GapPassed(x, y):
                self._effects.emit(RING, x, y, style.GOLD, 1.3)
                self._effects.emit(TWINKLES, x, y, style.GOLD)
            case Doomed():
                self._effects.jolt(7)

    def update(self, seconds: float) -> None:
        game = self._game
        self._time += seconds
        for part in (self._board, self._frog, self._effects, self._objective, self._hud, self._tutorial):
            part.update(seconds)
        self._rolling.update(seconds)
        self._lessons.update(seconds)
        if self._coach:
            self._coach.update(seconds)
        for feature in self._features:
            feature.update(seconds)
        hungers = [1 if game.doomed and chain.segments else game.danger_on(chain) for chain in game.chains]
        for hole in self._holes:
            hole.update(seconds, max(hungers[track] for track in hole.tracks))
        if (self._hud_state.lives or 0) > self._lives:
            self._effects.announce(tr("Extra life!"), style.LEAF)
        self._lives = self._hud_state.lives or 0
        if game.outcome is Outcome.WON:
            self._celebrate(seconds)

    def draw(self, canvas: Canvas, blend: float) -> None:
        game = self._game
        self._warm_up.advance(canvas)
        self._effects.shake(canvas)
        self._board.draw(canvas)
        dangers = list(map(game.danger_on, game.chains))
        for chain, danger in zip(game.chains, dangers, strict=True):
            self._board.draw_danger(canvas, chain.track, chain.track.length - 1, danger)
        for hole in self._holes:
            hole.draw(canvas)
        self._rolling.draw(canvas, blend)
        for feature in self._features:
            feature.draw(canvas, blend)
        self._objective.draw(canvas)
        self._draw_frog(canvas, max(dangers), blend)
        for missile in game.shots.flying:
            if isinstance(missile, Shot) or missile.sprite:
                balls.draw_shot(canvas, missile, game.level.ball_size, blend)
        for feature in self._features:
            feature.draw_over(canvas)
        if self._coach:
            self._coach.draw(canvas)
        self._effects.draw(canvas, words=False)
        canvas.shake = 0, 0
        self._hud.draw(canvas)
        if not game.outcome and not game.doomed:
            self._draw_guide(canvas)
        for feature in self._features:
            feature.draw_hud(canvas)
        self._effects.labels.draw(canvas)

    def clear_place(self, size: Point) -> Box | None:
        return self._effects.labels.clear_place(size, (self._game.frog.x, self._game.frog.y))

    def _keep_clear(self, seconds: float) -> Floats:
        landing = [ball for chain in self._game.chains for ball in chain.landing]
        more = [box for feature in self._features for box in feature.keep_clear(seconds)]
        more += self._coach.keep_clear() if self._coach else ()
        return self._obstacles.boxes(seconds, landing, more)

    def _draw_frog(self, canvas: Canvas, danger: float, blend: float) -> None:
        pose = FrogPose()
        for feature in self._features:
            feature.pose_frog(pose, blend)
        special = next(filter(None, [feature.loaded_sprite() for feature in self._features]), None)
        self._frog.draw(canvas, None if special else self._game.loaded, danger, pose)
        self._frog.draw_spare(canvas, next(iter(self._game.upcoming), None))
        if special:
            self._frog.draw_in_mouth(canvas, special)

    def _draw_guide(self, canvas: Canvas) -> None:
        replaced = any(feature.draw_guide(canvas) for feature in self._features)
        if not replaced and self._game.loaded and canvas.settings.shot_guide:
            frog, length = self._game.frog, float(balls.GUIDE_LENGTH)
            if (
                len(legs := frog.line_of_fire(rebounds=1)) > 1
            ):  # A rebound shows only if the shot would get there.
                sight = self._game.board.first_in_line(legs)
                length = min(legs[1].start + balls.PAST_A_REBOUND, sight[1] if sight else math.inf)
            balls.draw_guide(canvas, frog, bright(self._game.loaded), self._time, length, legs=legs)

    def _new_warm_up(self) -> WarmUp:
        """Floating words come with the biggest bursts, in frames that have no time to render them."""
        art = [start for feature in self._features for start in feature.art_needed()]
        bonuses = [bonus for run in range(1, 8) for bonus in pop_bonuses(Combo(min(run, 4), run), run + 4)]
        words = [each for feature in self._features for each in feature.floating_words()]
        words += [(self._effects.label(bonus), style.SMALL) for bonus in dict.fromkeys(bonuses)]
        return WarmUp(
            ("frog-eyes", "shade", *art, f"{self._game.level.theme}/hole"), [SCORE_SIZE, GOAL_SIZE], words
        )

    def _celebrate(self, seconds: float) -> None:
        """Bursts run down the track that was never used."""
        self._since_win += seconds
        while self._bursts < _BURSTS * clamp(self._since_win / FIREWORKS_SECONDS):
            self._bursts += 1
            color = bright(COLORS[self._bursts % 5])
            for chain, farthest in zip(self._game.chains, self._game.farthest, strict=True):
                start = min(farthest, chain.track.length / 2)
                x, y = chain.track.point(start + (chain.track.length - start) * self._bursts / _BURSTS)
                for spray in (FLASH, RING, STARS, TWINKLES):
                    self._effects.emit(spray, x, y, color, 1.2)
