"""What is probably a mistake in how an Adventure level is won."""

from collections.abc import Iterator

from frog.content.levelfile.findings import Finding, Where, warning
from frog.core.formatting import counted
from frog.marbles.rules.balls import Color
from frog.modes.adventure.features.challenge import Multiplier
from frog.modes.adventure.objectives import objective_for
from frog.modes.adventure.objectives.boss_fight import BossFight
from frog.modes.adventure.objectives.puzzle import Puzzle
from frog.modes.adventure.objectives.score_goal import ScoreGoal
from frog.modes.adventure.objectives.waves import Waves
from frog.modes.adventure.rules.level import CHALLENGE, AdventureLevel
from frog.rolling.features.specials import Specials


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


def ball_warnings(level: AdventureLevel) -> Iterator[Finding]:
    waves = [wave for each in level.waves for wave in each]
    deals = any(isinstance(wave, int) for wave in waves) if waves else level.goal
    if level.features[Specials.id] and not deals and not level.features["boss"]:
        message = "no balls are dealt, so this does nothing; write #, * or (R) among the balls"
        yield warning((Specials.id,), message)
    trains = [train for train in (*level.openings, *waves) if train and not isinstance(train, int)]
    if trains and not deals and all(set(train) - {None} == {Color.STONE} for train in trains):
        message = "every ball is a stone, and stones crumble when they are left alone; add some colors"
        yield warning(("tracks",), message)
