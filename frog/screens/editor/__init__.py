"""The visual editor."""
