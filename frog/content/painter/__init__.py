"""Tools for painting a board with Pillow, in any mode."""
