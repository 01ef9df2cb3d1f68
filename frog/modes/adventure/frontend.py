"""Adventure in the window. A feature's view is imported only for a level that has it."""

from frog.core.formatting import format_clock, format_number
from frog.core.game import STEP
from frog.core.messages import tr
from frog.engine.audio.cues import Cue, CueTable
from frog.marbles.rules.frog import FROG_RADIUS
from frog.modes.adventure.features.boss.feature import BossFeature
from frog.modes.adventure.objectives.puzzle import Puzzle
from frog.modes.adventure.objectives.timed import Timed
from frog.modes.adventure.objectives.waves import WaveSent
from frog.modes.adventure.rules.events import GoalReached
from frog.modes.adventure.rules.game import AdventureGame
from frog.modes.adventure.rules.level import AdventureLevel
from frog.modes.adventure.view.help import CONTROLS_HELP, help_pages
from frog.modes.adventure.view.puzzle.plates import result_cause, result_note, result_stars
from frog.modes.adventure.view.view import AdventureView
from frog.modes.frontend import Character, Ending, Frontend
from frog.rolling.view.celebration import FIREWORKS_SECONDS
from frog.rolling.view.controls import rolling_controls
from frog.rolling.view.cues import rolling_cues
from frog.rolling.view.feature import view_class


def _cues(game: AdventureGame) -> CueTable:
    """Only its own features', so that the others' views are not imported."""
    of_features = rolling_cues(map(type, game.features))
    return {**of_features, GoalReached: "goal", WaveSent: lambda _: [Cue("wave", rest=1)]}


def _how_far(game: AdventureGame) -> list[tuple[str, str]]:
    if not game.doomed:
        return [(tr("Balls still on the board"), str(len(game.balls)))]
    reached = [(tr("Reached"), game.objective.caption(game))] if game.emitting else []
    return [(tr("Time"), format_clock(game.steps * STEP)), *reached]


def _ending(game: AdventureGame) -> Ending:
    if not (result := game.result):
        eaters = [chain.track for chain in game.chains if game.farthest[chain.index] >= chain.track.length]
        loss = Ending(
            title=tr("Game over"),
            cause=tr("The chain was swallowed") if game.doomed else tr("Out of balls"),
            rows=_how_far(game),
            retry=tr("Try again"),
            delay=0.5,
            keep_in_view=[
                (game.frog.x, game.frog.y, FROG_RADIUS + 30),
                *((*track.point(track.length + 1), 2 * track.ball_size) for track in eaters),
            ],
        )
        if not isinstance(game.objective, Timed):
            return loss
        from frog.modes.adventure.view.features.challenge.result import challenge_ending

        return challenge_ending(game, game.objective, loss)
    stars = [
        (tr("Cleared"), True),
        (tr("Under {time}", time=format_clock(result.par)), result.beat_par),
        (tr("Kept far back"), result.kept_back),
    ]
    points = (
        (tr("Pops and coins"), game.score - result.track_bonus - result.time_bonus),
        (tr("Unused track"), result.track_bonus),
        (tr("Time {time}", time=format_clock(result.seconds)), result.time_bonus),
    )
    rows = [(name, format_number(value)) for name, value in points]
    cause = note = ""
    if isinstance(puzzle := game.objective, Puzzle):
        stars, note = result_stars(puzzle, game.fired), result_note(puzzle, game.fired)
        cause = result_cause(puzzle, game.fired)
    views = {feature: view_class(type(feature)) for feature in game.features}
    return Ending(
        cause=cause,
        stars=stars,
        note=note,
        rows=rows,
        delay=max([FIREWORKS_SECONDS, *(view.finale_seconds for view in views.values())]) + 0.6,
        keep_in_view=[circle for feature, view in views.items() for circle in view.keep_in_view(feature)],
    )


def _music(game: AdventureGame) -> str:
    """A win brings the theme's back."""
    tunes = (view_class(type(feature)).music for feature in game.features)
    return "" if game.result else next(filter(None, tunes), "")


def _boss(level: AdventureLevel) -> Character | None:
    if not (file := level.features.get(BossFeature.id)):
        return None
    from frog.modes.adventure.view.features.boss.figure import figure_class

    kind, figure = file.kind, figure_class(file.kind)
    return Character(figure.name, f"portrait-{kind}", figure.tint, f"{kind}-enters", f"{kind}-hurt")


FRONTEND = Frontend[AdventureLevel, AdventureGame](
    view=AdventureView,
    controls=rolling_controls,
    cues=_cues,
    ending=_ending,
    help=help_pages,
    controls_help=CONTROLS_HELP,
    boss=_boss,
    describe=lambda level: tr("Difficulty {difficulty}", difficulty=level.difficulty),
    music=_music,
)
