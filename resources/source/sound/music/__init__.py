"""Music for each theme, and for bosses. Keep to the notes of F major, in any of its modes, as the cues do."""

import pkgutil
from importlib import import_module

_MODULES = {info.name: import_module(f"{__name__}.{info.name}") for info in pkgutil.iter_modules(__path__)}
PIECES = {name: module.PIECE for name, module in _MODULES.items() if hasattr(module, "PIECE")}
