"""Tracks, balls, the shooter and its shots."""
