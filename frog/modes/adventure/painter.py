"""Pictures of Adventure levels."""

from frog.marbles.painter.board import paint_marble_board
from frog.marbles.painter.figures import paste_marbles
from frog.marbles.painter.markup import mark_up_marbles
from frog.modes.adventure.rules.game import AdventureGame
from frog.modes.adventure.rules.level import AdventureLevel
from frog.modes.painter import Painter

PAINTER = Painter[AdventureLevel, AdventureGame](
    board=paint_marble_board, figures=paste_marbles, markup=mark_up_marbles
)
