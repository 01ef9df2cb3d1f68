"""What the mechanics of Versus add to pictures."""
