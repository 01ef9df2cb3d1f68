"""The bosses: what they share, their attacks, and a module for each kind."""
