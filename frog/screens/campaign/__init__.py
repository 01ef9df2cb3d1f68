"""The campaign's map, its order of play and its ending."""
