"""The daily board: its calendar, and playing a day."""
