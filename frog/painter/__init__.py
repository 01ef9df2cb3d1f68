"""Paints everything on a level's board that never moves, with no need of a display."""

from frog.painter.ahead import Painting, paint_ahead
from frog.painter.board import Board, paint_board

__all__ = ["Board", "Painting", "paint_ahead", "paint_board"]
