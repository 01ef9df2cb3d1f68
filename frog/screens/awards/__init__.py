"""Achievements and statistics in the window."""
