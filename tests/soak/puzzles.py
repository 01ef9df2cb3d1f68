"""Holds the solver's answers against a search that prunes nothing, and against random play."""

from collections import Counter
from unittest.mock import patch

from frog.modes.adventure.solver import is_plainly_impossible
from frog.modes.adventure.solver.bound import Bound
from frog.tools.solving import solve
from tests.puzzles import fewest_by_chance, random_puzzle, replay
from tests.scenario import level


def _allow_all(_bound, _supply, _lines):
    yield
    return True


def soak(seeds=range(500)):
    counts = Counter()
    for seed in seeds:
        puzzle = level(**random_puzzle(seed, balls=6, shots=3))
        answer = solve(puzzle)
        counts[{True: "solved", False: "no way", None: "gave up"}[answer.solvable]] += 1
        if answer.solvable is None:
            continue
        assert not answer.solvable or replay(puzzle, answer.commands).outcome == "won", seed
        with patch.object(Bound, "allows", _allow_all):
            unpruned = solve(puzzle, seconds=2)
        counts["confirmed with no pruning"] += unpruned.solvable is not None
        assert unpruned.solvable is None or unpruned.shots == answer.shots, seed
        # What `check` says must hold even for a player who fires while the balls still move.
        lucky = fewest_by_chance(puzzle, 20, seed, hurried=is_plainly_impossible(puzzle))
        counts["won by chance"] += lucky is not None
        assert lucky is None or (answer.solvable and answer.shots <= lucky), seed
    return ", ".join(f"{count} {name}" for name, count in counts.items())
