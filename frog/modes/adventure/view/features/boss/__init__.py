"""The bosses as they are drawn: what they share, and a package for each kind."""
