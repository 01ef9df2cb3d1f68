"""What a puzzle adds in the window: its stars, and its hints."""
