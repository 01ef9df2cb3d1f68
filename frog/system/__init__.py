"""The operating system: paths, the window, the crash log, and fixes for pyglet."""
