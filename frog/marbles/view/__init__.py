"""The frog, the balls and the board as they are drawn in the window."""
