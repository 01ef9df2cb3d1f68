"""A pack as a campaign: its map, its order of play, its credits and its ending."""
