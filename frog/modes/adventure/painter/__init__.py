"""Pictures of Adventure levels."""

from frog.content.painter.pen import Pen
from frog.engine.art.cutouts import Still
from frog.engine.render.painted_board import PaintedBoard
from frog.marbles.levelfile.model import MarbleFile
from frog.marbles.painter.board import paint_marble_board
from frog.marbles.painter.figures import paste_marbles
from frog.marbles.painter.markup import mark_up_marbles
from frog.modes.adventure.painter.feature import painters_of
from frog.modes.adventure.rules.game import AdventureGame
from frog.modes.adventure.rules.level import AdventureLevel
from frog.modes.painter import Painter


def _board(level: AdventureLevel, scale: float) -> PaintedBoard:
    return paint_marble_board(level, scale, [painter.fittings() for painter in painters_of(level)])


def _stills(level: AdventureLevel) -> list[Still]:
    return [still for painter in painters_of(level) for still in painter.stills()]


def _markup(pen: Pen, level: AdventureLevel, file: MarbleFile) -> None:
    mark_up_marbles(pen, level, file)
    for painter in painters_of(level):
        painter.mark_up(pen)


PAINTER = Painter[AdventureLevel, AdventureGame](
    board=_board, stills=_stills, figures=paste_marbles, markup=_markup
)
