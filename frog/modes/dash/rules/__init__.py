"""Snack Dash: one button, and nine lanes of cats."""
