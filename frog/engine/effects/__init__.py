"""Animation: easing, particles, and labels with the placer that keeps them out of the way."""
