"""The view of a Versus game, and its parts."""
