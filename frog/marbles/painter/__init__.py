"""Paints a marble level's static board, with no display."""
