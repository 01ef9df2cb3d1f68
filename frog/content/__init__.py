"""What is read from files: levels, the campaign, themes and their art. It needs no display."""
