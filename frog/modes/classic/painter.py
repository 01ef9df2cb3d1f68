"""Pictures of Classic levels."""

from frog.marbles.painter.board import paint_marble_board
from frog.marbles.painter.figures import paste_marbles
from frog.marbles.painter.markup import mark_up_marbles
from frog.modes.classic.rules.game import ClassicGame
from frog.modes.classic.rules.level import ClassicLevel
from frog.modes.painter import Painter

PAINTER = Painter[ClassicLevel, ClassicGame](
    board=paint_marble_board, figures=paste_marbles, markup=mark_up_marbles
)
