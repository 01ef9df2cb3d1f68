"""`frog record`: a bot's game, drawn by the real renderer into a GIF or a WebP."""
