"""Paints everything on a level's board that never moves, with no need of a display."""

from frog.painter.board import Board, paint_board

__all__ = ["Board", "paint_board"]
