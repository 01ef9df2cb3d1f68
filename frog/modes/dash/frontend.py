"""Snack Dash in the window."""

from frog.core.events import Outcome
from frog.engine.audio.cues import Cue, CueTable
from frog.engine.input.controls import Controls
from frog.modes.dash.rules.events import Ate, Caught, CountedDown, GatesMoved, JarTaken, Leapt
from frog.modes.dash.rules.game import DashGame
from frog.modes.dash.rules.level import DashLevel
from frog.modes.dash.view.view import DashView
from frog.modes.frontend import Ending, Frontend, GameOver, HelpPage, HelpRow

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
        "hopper-leap", "One press leaps all the way across. There is no stopping, but the banks are safe."
    ),
    HelpRow("food-1", "The snack on the far bank is 1 point."),
    HelpRow("jar", "Peanut butter is 5, if you meet it on the way."),
    HelpRow(
        lambda time: f"cat-ginger-{int(time * 11) % 6}",
        "Touch a cat and the round is over. It lasts 90 seconds at most.",
    ),
)


def _ending(game: DashGame) -> Ending:
    if game.outcome is Outcome.LOST:
        return GameOver("Game over", "A cat caught you", retry="Replay", delay=1.2)
    return GameOver("Time's up!", "You lasted the whole round", retry="Replay", delay=1.2)


FRONTEND = Frontend[DashLevel, DashGame](
    view=DashView,
    controls=lambda _game: Controls(),
    cues=_CUES,
    ending=_ending,
    help=[HelpPage("Snack Dash", _HELP, picture_x=340)],
    resume_delay=0.8,
    tutorial_ends_with=Ate,
)
