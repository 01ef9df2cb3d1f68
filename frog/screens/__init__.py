"""The screens, and how the player moves between them."""
