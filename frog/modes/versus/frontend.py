"""Versus in the window."""

from frog.modes.frontend import Ending, Frontend
from frog.modes.versus.features import FEATURES
from frog.modes.versus.rules.game import VersusGame
from frog.modes.versus.rules.level import VersusLevel
from frog.modes.versus.view.view import VersusView
from frog.rolling.view.controls import rolling_controls
from frog.rolling.view.cues import rolling_cues

FRONTEND = Frontend[VersusLevel, VersusGame](
    view=VersusView,
    controls=rolling_controls,
    cues=rolling_cues(FEATURES),
    ending=lambda _game: Ending(delay=1),
    help=lambda: (),
)
