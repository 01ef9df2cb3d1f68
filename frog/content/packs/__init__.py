"""Packs of levels: the shipped ones, and the player's folders and zips."""
