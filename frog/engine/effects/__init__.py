"""Animation: easing, particles, floating scores and banners."""
