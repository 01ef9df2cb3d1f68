"""The sound effects, by file name. Pitched ones are in F major, like the music."""

from importlib import import_module
from pkgutil import iter_modules

from .cue import Cue

_MODULES = [import_module(f".{each.name}", __name__) for each in iter_modules(__path__) if each.name != "cue"]
CUES: dict[str, Cue] = {name: cue for module in _MODULES for name, cue in module.CUES.items()}
