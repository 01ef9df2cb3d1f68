"""What the marble modes share."""
