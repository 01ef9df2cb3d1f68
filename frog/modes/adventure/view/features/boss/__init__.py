"""The bosses as they are drawn: what they share, and a module for each kind."""
