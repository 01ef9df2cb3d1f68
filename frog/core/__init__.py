"""What every mode and tool agrees on. It has no window, files, wall clock or global random."""
