"""What is probably a mistake in how an Adventure level is won, and in what its frog can hit."""

from collections.abc import Iterator

import numpy as np

from frog.content.levelfile.findings import Finding, Where, warning
from frog.core.formatting import counted
from frog.marbles.rules.frog import Mount
from frog.modes.adventure.features.challenge import Multiplier
from frog.modes.adventure.objectives import objective_for
from frog.modes.adventure.objectives.boss_fight import BossFight
from frog.modes.adventure.objectives.puzzle import Puzzle
from frog.modes.adventure.objectives.score_goal import ScoreGoal
from frog.modes.adventure.objectives.waves import Waves
from frog.modes.adventure.rules.layout import Layout
from frog.modes.adventure.rules.level import CHALLENGE, AdventureLevel

_SAMPLES = 200


def objective_warnings(level: AdventureLevel) -> Iterator[Finding]:
    objective = objective_for(level)
    if not objective.emitting and not any(any(opening or ()) for opening in level.openings):
        yield warning(("goal",), 'with a goal of 0 there are no balls at all; give a track an "opening"')
    if isinstance(objective, Puzzle) and _is_plainly_impossible(level):
        message = (
            f"this puzzle can't be cleared with {counted(level.shot_limit or 0, 'ball')}, whatever the aim; "
            'change the "opening" or the "shots", or raise this'
        )
        yield warning(("shot_limit",), message)
    if level.features[Multiplier.id] and CHALLENGE not in level.variants:
        message = "only a board that rolls, with no boss or shot_limit, has a Challenge; remove this"
        yield warning((Multiplier.id,), message)
    advice = 'for a puzzle, add "goal": 0' if isinstance(objective, ScoreGoal) else "raise it"
    standing = [
        index for index in range(len(level.waves)) if objective.emitting and not level.speed_of(index)
    ]
    if isinstance(objective, Waves):
        standing = [index for index in standing if level.waves[index]]
    wheres: list[Where] = [
        ("speed",) if level.track_speeds[i] is None else ("tracks", i, "speed") for i in standing
    ]
    for where in dict.fromkeys(wheres):
        yield warning(where, f"at speed 0 new balls barely come; {advice}")
    for index, (waves, opening) in enumerate(zip(level.waves, level.openings, strict=True)):
        if waves and isinstance(objective, BossFight):
            message = (
                "a boss's chain never stops coming, so these waves are ignored; remove them, or the boss"
            )
            yield warning(("tracks", index, "waves"), message)
        if isinstance(objective, Waves) and not waves and not any(opening or ()):
            yield warning(
                ("tracks", index), 'no ball ever comes on this track; give it "waves" like the others'
            )


def _is_plainly_impossible(level: AdventureLevel) -> bool:
    from frog.modes.adventure.solver import is_plainly_impossible  # Most levels have no use for it.

    return is_plainly_impossible(level)


def reach_warnings(level: AdventureLevel, layout: Layout) -> Iterator[Finding]:
    """A frog that only turns, with nothing in its way, can aim anywhere."""
    if type(layout.mount) is Mount and not layout.barriers.all:
        return
    for index, track in enumerate(level.course.tracks):
        distances = np.linspace(track.first_in_view, track.length, _SAMPLES).tolist()
        points = [track.point(each) for each in distances if not level.course.hides(index, each)]
        if points and not layout.reaches(points, level.ball_size).any():
            message = "no shot can reach the track that ends at {at}; move it, or what is in the way"
            yield warning(("tracks", index), message, track.point(track.length))
