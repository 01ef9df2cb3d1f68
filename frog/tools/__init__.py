"""Tools for making levels. None of them needs a display."""
