"""Pictures of a rolling level, with what its features add."""

from frog.content.painter.pen import Pen
from frog.engine.art.cutouts import Still
from frog.engine.render.painted_board import PaintedBoard
from frog.marbles.levelfile.model import MarbleFile
from frog.marbles.painter.board import paint_marble_board
from frog.marbles.painter.markup import mark_up_marbles
from frog.rolling.painter.feature import painters_of, painters_of_whole
from frog.rolling.rules.level import RollingLevel


def paint_rolling_board(level: RollingLevel, scale: float) -> PaintedBoard:
    return paint_marble_board(level, scale, [painter.fittings() for painter in painters_of(level)])


def stills_of(level: RollingLevel) -> list[Still]:
    return [still for painter in painters_of(level) for still in painter.stills()]


def mark_up_rolling(pen: Pen, level: RollingLevel, file: MarbleFile) -> None:
    mark_up_marbles(pen, level, file)
    for painter in painters_of_whole(level):
        painter.mark_up(pen)
