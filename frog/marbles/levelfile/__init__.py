"""The level fields of the marble modes, with their errors and warnings."""
