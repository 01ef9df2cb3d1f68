"""Adventure: chains that roll toward a hole."""
