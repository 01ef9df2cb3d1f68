"""Fuzzes what the game parses by itself, with atheris. Any input must work, or end in a clean error."""
