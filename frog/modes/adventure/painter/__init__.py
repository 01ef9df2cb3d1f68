"""Pictures of Adventure levels."""

from frog.marbles.painter.figures import paste_marbles
from frog.modes.adventure.rules.game import AdventureGame
from frog.modes.adventure.rules.level import AdventureLevel
from frog.modes.painter import Painter
from frog.rolling.painter.board import mark_up_rolling, paint_rolling_board, stills_of

PAINTER = Painter[AdventureLevel, AdventureGame](
    board=paint_rolling_board, stills=stills_of, figures=paste_marbles, markup=mark_up_rolling
)
