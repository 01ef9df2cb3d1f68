"""Adventure's puzzle solver. docs/puzzles.md says what its answers mean."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from frog.core.messages import tr
from frog.modes.adventure.objectives import objective_for
from frog.modes.adventure.objectives.puzzle import Puzzle
from frog.modes.adventure.rules.game import AdventureGame
from frog.modes.adventure.rules.level import AdventureLevel
from frog.modes.adventure.solver.bound import Bound
from frog.modes.adventure.solver.position import Position, Way
from frog.modes.adventure.solver.search import Search
from frog.modes.adventure.solver.stock import Stock
from frog.modes.solver import SEED, Answer, Solver

_QUICKLY = 80  # Pauses.
_MOST_SHOTS_TO_CHECK = 40


def solve(level: AdventureLevel) -> Iterator[Answer]:
    if not isinstance(objective_for(level), Puzzle):
        return
    if is_plainly_impossible(level):
        yield Answer(solvable=False)
        return
    game = AdventureGame(level, Random(SEED))
    search = Search(game)
    for _ in search.run():
        yield _answer(game, search.way, search.least) if search.way else Answer()
    if search.way:
        yield _answer(game, search.way, search.least)
    else:
        doubt = doubt_about(game, Stock.of(game).most_shots())
        yield Answer(False if search.is_exhausted and not doubt else None, doubt=doubt)


def _answer(game: AdventureGame, way: Way, least: int) -> Answer:
    doubt = tr("the search was cut short") if way.shots > least else doubt_about(game, way.shots)
    return Answer(True, way.shots, way.script, way.room if way.moves else None, doubt)


def doubt_about(game: AdventureGame, shots: int) -> str:
    """What the search doesn't cover, for ways of up to so many shots."""
    if game.level.rolls:
        return tr("its chain rolls")
    if not Stock.of(game).is_fixed_for(shots):
        return tr("some of its balls are dealt at random")
    return tr("power-ups may appear") if game.level.powerups else ""


def is_plainly_impossible(level: AdventureLevel) -> bool:
    """Whether a puzzle's balls are too few, whatever the aim, the timing and the luck. It is quick."""
    if level.powerups or not level.shot_limit or level.shot_limit > _MOST_SHOTS_TO_CHECK:
        return False
    start = Position(AdventureGame(level, Random(SEED)))
    budget, tracks = start.stock.budget(start.stock.most_shots(), start.wilds), start.tracks
    verdicts = []

    def judge() -> Iterator[None]:
        verdicts.append((yield from Bound(budget, tracks).allows(budget, tracks)))

    for _ in islice(judge(), _QUICKLY):
        pass
    return verdicts == [False]


SOLVER: Solver[AdventureLevel] = solve
