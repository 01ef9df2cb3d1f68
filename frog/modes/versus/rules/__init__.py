"""The rules of Versus."""
