"""Pictures of Versus levels."""

from functools import partial

from frog.engine.render.painted_board import PaintedBoard
from frog.marbles.painter.figures import paste_marbles
from frog.modes.painter import Painter
from frog.modes.versus.painter.livery import FROG_COLORS, paint_livery
from frog.modes.versus.rules.game import VersusGame
from frog.modes.versus.rules.level import VersusLevel
from frog.rolling.painter.board import mark_up_rolling, paint_rolling_board, stills_of


def _paint_board(level: VersusLevel, scale: float) -> PaintedBoard:
    board = paint_rolling_board(level, scale)
    paint_livery(board.image, level, scale)
    return board


PAINTER = Painter[VersusLevel, VersusGame](
    board=_paint_board,
    stills=stills_of,
    figures=partial(paste_marbles, colors=FROG_COLORS),
    markup=mark_up_rolling,
)
