"""Adventure's objectives, a module each. A level has the first that applies to it."""

from frog.modes.adventure.objectives.boss_fight import BossFight
from frog.modes.adventure.objectives.endless import Endless
from frog.modes.adventure.objectives.puzzle import Puzzle
from frog.modes.adventure.objectives.score_goal import ScoreGoal
from frog.modes.adventure.objectives.timed import Timed
from frog.modes.adventure.objectives.waves import Waves
from frog.modes.adventure.rules.level import AdventureLevel
from frog.modes.adventure.rules.objective import Objective

OBJECTIVES: list[type[Objective]] = [Endless, Timed, BossFight, Waves, Puzzle, ScoreGoal]


def objective_for(level: AdventureLevel) -> Objective:
    return next(objective for objective in OBJECTIVES if objective.applies_to(level))(level)
