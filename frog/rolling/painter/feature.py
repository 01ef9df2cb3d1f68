"""What a feature adds to pictures of a level: PAINTER, in a module of the same name in painter/features."""

from collections.abc import Iterable
from functools import cache
from importlib import import_module
from importlib.util import find_spec

from frog.content.painter.pen import Pen
from frog.engine.art.cutouts import Still
from frog.marbles.painter.fittings import Fittings
from frog.rolling.rules.feature import features_of
from frog.rolling.rules.level import RollingLevel


class FeaturePainter:
    def __init__(self, level: RollingLevel) -> None:
        self.level = level

    def fittings(self) -> Fittings:
        """What is painted into the board."""
        return Fittings()

    def stills(self) -> Iterable[Still]:
        """What its view animates, as thumbnails, previews and the editor show it."""
        return ()

    def mark_up(self, pen: Pen) -> None:
        """For `frog preview`."""


def painters_of(level: RollingLevel) -> list[FeaturePainter]:
    return [
        painter(side)
        for player, side in enumerate(level.sides)
        for feature in features_of(side)
        if (painter := _painter_class(feature.__module__)) and not (player and feature.is_shared)
    ]


def painters_of_whole(level: RollingLevel) -> list[FeaturePainter]:
    """For the whole level, so that pads are numbered as in its file and not side by side."""
    return [
        painter(level) for feature in features_of(level) if (painter := _painter_class(feature.__module__))
    ]


@cache
def _painter_class(rules: str) -> type[FeaturePainter] | None:
    package, name = rules.split(".features.")
    module = f"{package}.painter.features.{name.split('.')[0]}"
    return import_module(module).PAINTER if find_spec(module) else None
