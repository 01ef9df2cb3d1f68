"""Choosing, adding, naming, coloring and deleting players."""
