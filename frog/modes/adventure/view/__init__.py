"""The picture of an Adventure game, and its parts."""
