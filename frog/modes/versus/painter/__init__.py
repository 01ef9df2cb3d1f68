"""Pictures of Versus levels."""

from frog.marbles.painter.figures import paste_marbles
from frog.modes.painter import Painter
from frog.modes.versus.rules.game import VersusGame
from frog.modes.versus.rules.level import VersusLevel
from frog.rolling.painter.board import mark_up_rolling, paint_rolling_board, stills_of

PAINTER = Painter[VersusLevel, VersusGame](
    board=paint_rolling_board, stills=stills_of, figures=paste_marbles, markup=mark_up_rolling
)
