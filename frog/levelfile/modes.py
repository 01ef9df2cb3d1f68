"""Which fields each mode has."""

from frog.levelfile.dash import DashFile
from frog.levelfile.model import AdventureFile, ClassicFile, LevelFile

MODES: dict[str, type[LevelFile]] = {"classic": ClassicFile, "adventure": AdventureFile, "dash": DashFile}
