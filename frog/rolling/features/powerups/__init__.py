"""The power-ups, and the marks that put them on balls."""
