"""The view of an Adventure game, and its parts."""
