"""Achievements and statistics: rows of data over a game's events. It needs no display."""
