"""Text, rendered into the atlas."""
