"""The game itself: no window, no files, no wall clock and no global random."""
