"""What a feature adds to pictures of a level: PAINTER, in the module of painter/features that has its id."""

from collections.abc import Iterable
from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from frog.content.painter.pen import Pen
from frog.engine.art.cutouts import Still
from frog.marbles.painter.fittings import Fittings
from frog.modes.adventure.features import features_of
from frog.modes.adventure.painter import features
from frog.modes.adventure.rules.level import AdventureLevel


class FeaturePainter:
    def __init__(self, level: AdventureLevel) -> None:
        self.level = level

    def fittings(self) -> Fittings:
        """What is painted into the board."""
        return Fittings()

    def stills(self) -> Iterable[Still]:
        """What its view animates, as thumbnails, previews and the editor show it."""
        return ()

    def mark_up(self, pen: Pen) -> None:
        """For `frog preview`."""


def painters_of(level: AdventureLevel) -> list[FeaturePainter]:
    painters = _painters()
    return [painters[feature.id](level) for feature in features_of(level) if feature.id in painters]


@cache
def _painters() -> dict[str, type[FeaturePainter]]:
    names = [module.name for module in iter_modules(features.__path__)]
    return {name: import_module(f"{features.__name__}.{name}").PAINTER for name in names}
