"""Pictures of rolling levels. None of it needs a display."""
