"""The views of the power-ups."""
