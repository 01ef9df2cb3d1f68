"""What the modes with rolling chains share: one frog and its chains, their mechanics and their views."""
