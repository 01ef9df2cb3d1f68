"""The bot for the marble modes. It sees only what is on the screen."""
