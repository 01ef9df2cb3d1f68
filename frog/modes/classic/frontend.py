"""Classic in the window."""

from frog.core.geometry import WIDTH
from frog.marbles.view.controls import AimingControls
from frog.marbles.view.cues import MARBLE_CUES
from frog.modes.classic.rules.events import Ticked
from frog.modes.classic.rules.game import ClassicGame
from frog.modes.classic.rules.level import LINE_WIDTH, ClassicLevel
from frog.modes.classic.view import ClassicView
from frog.modes.frontend import Caption, Frontend, HelpPage, HelpRow

_HELP = (
    HelpRow("GBRrRY", "Spit a ball into the snake. Three or more of a color pop."),
    HelpRow("GYY__YB", "The snake closes up. If that makes three more, they pop too, for double."),
    HelpRow("BGYGPR", "A ball that pops nothing pushes the snake on. A miss costs only the ball."),
    HelpRow("life", "Start plays Classic. The snake steps every 2 seconds: keep it from reaching you."),
)

FRONTEND = Frontend[ClassicLevel, ClassicGame](
    view=ClassicView,
    controls=lambda game: AimingControls(game.frog),
    cues={**MARBLE_CUES, Ticked: "tick"},
    ending=lambda _game: Caption("Game over", x=(WIDTH - LINE_WIDTH) / 2),
    help=[HelpPage("Classic", _HELP)],
    escape_leaves=True,
)
