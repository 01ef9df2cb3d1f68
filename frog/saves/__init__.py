"""Records, progress and settings, and the file that keeps them."""
