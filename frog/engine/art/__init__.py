"""The sprites as Pillow images. Nothing here needs a display."""
