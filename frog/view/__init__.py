"""What the player sees and hears. It reads the game, and never changes it."""
