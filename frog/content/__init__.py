"""What is read from files: levels, packs, themes, media and translations. It needs no display."""
