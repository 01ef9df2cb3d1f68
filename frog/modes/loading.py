"""Which fields each mode has."""

from frog.content.levelfile.model import AdventureFile, ClassicFile, LevelFile
from frog.modes.dash.file import DashFile

MODES: dict[str, type[LevelFile]] = {"classic": ClassicFile, "adventure": AdventureFile, "dash": DashFile}
