"""Snack Dash in the window."""

from frog.core.events import Outcome
from frog.core.formatting import format_clock, localized
from frog.core.geometry import HEIGHT
from frog.core.messages import tr, tr_n
from frog.engine.audio.cues import Cue, CueTable
from frog.engine.input.controls import Controls
from frog.engine.ui.help import HelpPage, HelpRow
from frog.modes.dash.rules.events import Ate, Caught, CountedDown, GatesMoved, JarTaken, Leapt
from frog.modes.dash.rules.game import DashGame
from frog.modes.dash.rules.level import DashLevel
from frog.modes.dash.view.hopper import cheers
from frog.modes.dash.view.view import CATCH_SECONDS, DashView
from frog.modes.frontend import Ending, Frontend, target_stars

_CUES: CueTable = {
    Leapt: "leap",
    Ate: "munch",
    JarTaken: "jar",
    GatesMoved: "gate",
    CountedDown: "second",
    Caught: lambda _: [Cue("meow"), Cue("caught")],
}
_HELP = (
    HelpRow(
        "hopper-leap", tr("One press leaps all the way across. There is no stopping, but the banks are safe.")
    ),
    HelpRow("food-1", tr("Eat the snack on the far bank, for a point.")),
    HelpRow("jar", tr("Peanut butter pays 5 or more, if you meet it on the way.")),
    HelpRow(
        lambda time: f"cat-ginger-{int(time * 14) % 8}",
        tr("Touch a cat and the round is over. It lasts 90 seconds at most."),
    ),
    HelpRow("star", tr("Each garden has three scores to pass, for a star each.")),
)


def _ending(game: DashGame) -> Ending:
    level, caught = game.level, game.outcome is Outcome.LOST
    played = level.duration - game.seconds_left
    if caught:
        cause = tr("A cat caught you")
    elif not cheers(game):
        cause = tr("Sitting still fills no frog")
    else:
        cause = tr("You lasted the whole round")
    return Ending(
        title=tr("Game over") if caught else tr("Time's up!"),
        cause=cause,
        stars=target_stars(game),
        rows=(
            (tr("Time"), format_clock(played)),
            (
                tr_n("{count} snack", "{count} snacks", game.crossings),
                localized(f"+{game.crossings * level.food_points:,}"),
            ),
            (
                tr_n("{count} jar", "{count} jars", game.jars),
                localized(f"+{game.jars * level.bonus_points:,}"),
            ),
        ),
        delay=CATCH_SECONDS,
        keep_in_view=[(game.frog.x, HEIGHT / 2, 120)],
    )


FRONTEND = Frontend[DashLevel, DashGame](
    view=DashView,
    controls=lambda _game: Controls(),
    cues=lambda _game: _CUES,
    ending=_ending,
    help=lambda: [HelpPage(tr("Snack Dash"), _HELP)],
    resume_delay=0.8,
    tutorial_ends_with=Ate,
)
