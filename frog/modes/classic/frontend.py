"""Classic in the window."""

from frog.core.formatting import format_clock, format_number
from frog.core.game import STEP
from frog.marbles.rules.frog import FROG_RADIUS
from frog.marbles.view.controls import AimingControls
from frog.marbles.view.cues import MARBLE_CUES
from frog.modes.classic.rules.events import Ticked
from frog.modes.classic.rules.game import ClassicGame
from frog.modes.classic.rules.level import ClassicLevel
from frog.modes.classic.view import ClassicView
from frog.modes.frontend import Ending, Frontend, HelpPage, HelpRow, target_stars

_HELP = (
    HelpRow("GBRrRY", "Spit a ball into the snake, with {fire}. Three or more of a color pop."),
    HelpRow("GYY__YB", "The snake closes up. If that makes three more, they pop too, for double."),
    HelpRow("BGYGPR", "A ball that pops nothing pushes the snake on. In some levels, so does a miss."),
    HelpRow(
        "life",
        "The snake steps every 2 seconds, or sooner in later levels. Keep it from reaching you.",
    ),
    HelpRow("star", "Each level has three scores to pass, for a star each."),
)


def _ending(game: ClassicGame) -> Ending:
    tally, size = game.tally, game.level.ball_size
    return Ending(
        title="Game over",
        cause="The snake reached you",
        stars=target_stars(game),
        rows=(
            ("Time", format_clock(game.steps * STEP)),
            ("Pops", format_number(tally.pops)),
            ("Best run", f"{tally.best_run} balls" if tally.best_run else "-"),
            ("Accuracy", "-" if tally.accuracy is None else f"{tally.accuracy:.0%}"),
        ),
        delay=0.7,
        keep_in_view=[(*game.level.frog, FROG_RADIUS + 50), *((b.x, b.y, size / 2) for b in game.balls[-2:])],
        any_key_leaves=True,
    )


FRONTEND = Frontend[ClassicLevel, ClassicGame](
    view=ClassicView,
    controls=lambda game: AimingControls(game.frog, board=game),
    cues={**MARBLE_CUES, Ticked: "tick"},
    ending=_ending,
    help=lambda: [HelpPage("Classic", _HELP)],
    controls_help=[("Leave Classic", "From Pause", "Esc", "From Pause")],
    escape_leaves=True,
)
