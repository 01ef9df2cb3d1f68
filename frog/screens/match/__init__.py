"""Everything around a round of a level for two: the lobby, the seats, and the results."""
