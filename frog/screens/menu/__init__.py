"""The main menu, and what stands on it."""
