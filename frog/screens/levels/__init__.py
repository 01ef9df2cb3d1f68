"""Lists of levels, and their cards."""
