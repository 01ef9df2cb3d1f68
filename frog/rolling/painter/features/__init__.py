"""A module for each feature that shows in pictures of a level."""
