"""Iron Frog: the end of each of the campaign's worlds, on one life."""
