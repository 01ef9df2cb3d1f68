"""Boards painted on a thread, for callers that have other work or frames to get on with."""

from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple

from frog.core.level import Level
from frog.marbles.painter.board import Board, paint_board


class Painting(NamedTuple):
    level: Level
    scale: float
    board: Future[Board]


def paint_ahead(level: Level, scale: float) -> Painting:
    painter = ThreadPoolExecutor(1, "painter")
    board = painter.submit(paint_board, level, scale)
    painter.shutdown(wait=False)
    return Painting(level, scale, board)
