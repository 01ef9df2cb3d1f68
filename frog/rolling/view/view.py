"""Puts a rolling board together, for one player or more. A mode adds its HUD."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar

from frog.core.events import Doomed, Event, Outcome
from frog.core.geometry import Floats, Point
from frog.core.messages import tr
from frog.engine.effects.effects import RING, TWINKLES
from frog.engine.mode_view import HudState, ModeView
from frog.engine.render.canvas import Canvas, Chores
from frog.engine.render.warmup import warm_up
from frog.engine.ui import style
from frog.engine.ui.plates import Box
from frog.marbles.rules.course.holes import holes_of
from frog.marbles.rules.track import Track
from frog.marbles.view.board import AnimatedBoard
from frog.marbles.view.colors import bright
from frog.marbles.view.effects import BONUS_WORDS, MarbleEffects
from frog.marbles.view.hole import Hole
from frog.marbles.view.obstacles import Obstacles, Stretch
from frog.rolling.rules.events import GapPassed, Swallowed
from frog.rolling.rules.game import RollingGame
from frog.rolling.rules.level import RollingLevel
from frog.rolling.rules.scoring import Combo, pop_bonuses
from frog.rolling.view.feature import view_class
from frog.rolling.view.forecast import forecast
from frog.rolling.view.player import PlayerView
from frog.rolling.view.rebounds import show_rebound

_BONUS_WORDS = BONUS_WORDS | {
    "gap": tr("Gap shot x{number}"),
    "bank": tr("Bank shot"),
    "streak": tr("{number} in a row"),
}


class RollingView(ModeView):
    art: Sequence[str] = ()  # The beginnings of the names of the mode's own sprites, to load them early.
    skins: Sequence[str] = ()  # Likewise, of the special balls that the mode itself brings.
    bonus_words: ClassVar[Mapping[str, str]] = {}  # By the id of each Bonus that the mode itself gives.
    figure_sizes: Sequence[float] = ()  # Those of the HUD's numbers, whose digits are rendered early.

    def __init__(
        self,
        level: RollingLevel,
        games: Sequence[RollingGame],
        hud_state: HudState,
        colors: Sequence[str] = ("",),
    ) -> None:
        """There is a game and a frog's color for each player."""
        self._level, self._games = level, games
        frogs, words = [game.frog for game in games], {**_BONUS_WORDS, **self.bonus_words}
        for feature in games[0].features:
            words |= view_class(type(feature)).bonus_words
        self._obstacles = Obstacles(level, frogs, self._forecast)
        self._effects = MarbleEffects(level.ball_size, frogs, self._keep_clear, words)
        self._players = [
            PlayerView(game, player, self._effects, colors[player]) for player, game in enumerate(games)
        ]
        self._board = AnimatedBoard(level, self._effects, has_spark=not hud_state.is_continued)
        self._holes = [
            Hole(site, level.theme, self._effects) for site in holes_of(level.course.tracks, level.frog)
        ]
        self._warm_up = self._new_warm_up(colors)
        self._sense_danger()

    def handle(self, event: Event) -> None:
        self._effects.handle(event)
        for player in self._players:
            player.handle(event)
        show_rebound(self._effects, event, self._level.ball_size)
        match event:
            case Swallowed(color, track):
                next(hole for hole in self._holes if track in hole.tracks).swallow(bright(color))
            case GapPassed(x, y):
                self._effects.emit(RING, x, y, style.GOLD, 1.3)
                self._effects.emit(TWINKLES, x, y, style.GOLD)
            case Doomed():
                self._effects.jolt(7)

    def update(self, seconds: float) -> None:
        self._board.update(seconds)
        self._effects.update(seconds)
        for player in self._players:
            player.update(seconds)
        self._sense_danger()
        for hole in self._holes:
            hole.update(seconds, max(map(self._hungers.__getitem__, hole.tracks)))

    def draw(self, canvas: Canvas, blend: float) -> None:
        canvas.chores = self._warm_up
        self._effects.shake(canvas)
        self._board.draw(canvas)
        for track, danger in self._in_danger:
            self._board.draw_danger(canvas, track, track.length - 1, danger)
        for hole in self._holes:
            hole.draw(canvas)
        for player, danger in zip(self._players, self._dangers, strict=True):
            player.draw(canvas, blend, danger)
        self._draw_on_board(canvas)
        self._effects.draw(canvas, words=False)
        canvas.shake = 0, 0
        self._draw_hud(canvas)
        for player in self._players:
            player.draw_over_hud(canvas)
        self._effects.labels.draw(canvas)

    def clear_place(self, size: Point) -> Box | None:
        frog = self._games[0].frog
        return self._effects.labels.clear_place(size, (frog.x, frog.y))

    @abstractmethod
    def _draw_on_board(self, canvas: Canvas) -> None:
        """Whatever the mode adds that shakes with the board."""

    @abstractmethod
    def _draw_hud(self, canvas: Canvas) -> None: ...

    def _more_to_keep_clear(self, seconds: float) -> Iterable[Box]:
        return ()

    def _sense_danger(self) -> None:
        """Whoever has outlasted a rival may still have a chain, but is safe from it."""
        self._dangers: list[float] = []  # Each player's worst.
        self._in_danger: list[tuple[Track, float]] = []
        self._hungers = [0.0] * len(self._level.course.tracks)
        for game in self._games:
            worst = 0.0
            for chain in game.chains:
                if (danger := game.danger_on(chain)) and game.outcome is not Outcome.WON:
                    self._in_danger.append((chain.track, danger))
                    self._hungers[chain.index], worst = danger, max(worst, danger)
                if game.doomed and chain.segments:
                    self._hungers[chain.index] = 1
            self._dangers.append(worst)

    def _forecast(self, seconds: float) -> list[Stretch]:
        return [stretch for game in self._games for stretch in forecast(game, seconds)]

    def _keep_clear(self, seconds: float) -> Floats:
        landing = [ball for game in self._games for chain in game.chains for ball in chain.landing]
        more = [box for player in self._players for box in player.keep_clear(seconds)]
        return self._obstacles.boxes(seconds, landing, [*more, *self._more_to_keep_clear(seconds)])

    def _new_warm_up(self, colors: Sequence[str]) -> Chores:
        """Floating words come with the biggest bursts, in frames that have no time to render them."""
        art = [start for feature in self._players[0].features for start in feature.art_needed()]
        bonuses = [bonus for run in range(1, 8) for bonus in pop_bonuses(Combo(min(run, 4), run), run + 4)]
        words = [each for feature in self._players[0].features for each in feature.floating_words()]
        words += [(self._effects.label(bonus), style.SMALL) for bonus in dict.fromkeys(bonuses)]
        eyes = (f"frog-eyes@{color}" for color in colors)
        skins = [skin for feature in self._players[0].features for skin in feature.skins_needed()]
        art = [*eyes, "shade", *art, *self.art, f"{self._level.theme}/hole"]
        return warm_up(art, self.figure_sizes, words, (*self._level.palette, *skins, *self.skins))
