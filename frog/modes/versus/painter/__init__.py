"""Pictures of Versus levels."""

from functools import partial

from frog.marbles.painter.figures import paste_marbles
from frog.modes.painter import Painter
from frog.modes.versus.rules.game import VersusGame
from frog.modes.versus.rules.level import VersusLevel
from frog.rolling.painter.board import mark_up_rolling, paint_rolling_board, stills_of

FROG_COLORS = "green", "violet"  # Where no players have chosen their own.

PAINTER = Painter[VersusLevel, VersusGame](
    board=paint_rolling_board,
    stills=stills_of,
    figures=partial(paste_marbles, colors=FROG_COLORS),
    markup=mark_up_rolling,
)
