"""Measurements, kept apart from the tests. `python run.py bench` runs them."""
