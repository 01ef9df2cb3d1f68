"""The rules of Adventure."""
