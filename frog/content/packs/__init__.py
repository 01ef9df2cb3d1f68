"""Collections of levels: the shipped folders and the campaign."""
