"""Classic in the window."""

from frog.core.formatting import format_clock, format_number, format_percent
from frog.core.game import STEP
from frog.core.messages import tr, tr_n
from frog.engine.ui.help import HelpPage, HelpRow
from frog.marbles.rules.frog import FROG_RADIUS
from frog.marbles.view.controls import AimingControls
from frog.marbles.view.cues import MARBLE_CUES
from frog.modes.classic.rules.events import Ticked
from frog.modes.classic.rules.game import ClassicGame
from frog.modes.classic.rules.level import ClassicLevel
from frog.modes.classic.view import ClassicView
from frog.modes.frontend import Ending, Frontend, target_stars

_HELP = (
    HelpRow("GBRrRY", tr("Spit a ball into the snake, with {fire}. Three or more of a color pop.")),
    HelpRow("GYY__YB", tr("The snake closes up. If that makes three more, they pop too, for double.")),
    HelpRow("BGYGPR", tr("A ball that pops nothing pushes the snake on. In some levels, so does a miss.")),
    HelpRow(
        "life",
        tr("The snake steps every 2 seconds, or sooner in later levels. Keep it from reaching you."),
    ),
    HelpRow("star", tr("Each level has three scores to pass, for a star each.")),
)


def _ending(game: ClassicGame) -> Ending:
    tally, size = game.tally, game.level.ball_size
    return Ending(
        title=tr("Game over"),
        cause=tr("The snake reached you"),
        stars=target_stars(game),
        rows=(
            (tr("Time"), format_clock(game.steps * STEP)),
            (tr("Pops"), format_number(tally.pops)),
            (
                tr("Best run"),
                tr_n("{count} ball", "{count} balls", tally.best_run) if tally.best_run else "-",
            ),
            (tr("Accuracy"), "-" if tally.accuracy is None else format_percent(100 * tally.accuracy)),
        ),
        delay=0.7,
        keep_in_view=[(*game.level.frog, FROG_RADIUS + 50), *((b.x, b.y, size / 2) for b in game.balls[-2:])],
        any_key_leaves=True,
    )


FRONTEND = Frontend[ClassicLevel, ClassicGame](
    view=ClassicView,
    controls=lambda game: AimingControls(game.frog, board=game),
    cues=lambda _game: {**MARBLE_CUES, Ticked: "tick"},
    ending=_ending,
    help=lambda: [HelpPage(tr("Classic"), _HELP)],
    controls_help=[(tr("Leave Classic"), tr("From Pause"), tr("Esc"), tr("From Pause"))],
    escape_leaves=True,
)
