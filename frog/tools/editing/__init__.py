"""A level as the editor changes it."""
