"""The views of the mechanics of Versus."""
