"""The lines in a JSON file: the polylines of a Tiled map, a list of points, or a list of such lists."""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np

from frog.content.levelfile.document import Document
from frog.content.levelfile.findings import Finding, Where
from frog.content.levelfile.model import MAX_POINTS
from frog.content.levelfile.problems import LevelError
from frog.core.geometry import HEIGHT, WIDTH, Floats
from frog.tools.importers import tiled
from frog.tools.importers.drawing import TOO_MANY_POINTS, Drawing


def read(document: Document) -> Drawing:
    """Raises ValueError or LevelError."""
    reader, value = _Reader(document), document.value
    if isinstance(value, dict) and isinstance(value.get("tracks"), list):
        return reader.listed(value["tracks"], ("tracks",))
    if isinstance(value, list) and value and _is_line(value[0]):
        return reader.listed(value, ())
    if isinstance(value, dict) and "layers" in value:
        return Drawing(list(reader.polylines(value, (), np.zeros(2))), reader.page(value))
    if isinstance(value, list) or _is_line(value):
        return Drawing([reader.line(value, ())], (WIDTH, HEIGHT))
    raise ValueError("this is no SVG, Tiled map or list of points like [[0, 200], [640, 300]]")


def _is_line(value: Any) -> bool:
    """As against a point, which holds numbers."""
    if isinstance(value, dict):
        return "points" in value
    return isinstance(value, list) and bool(value) and isinstance(value[0], list | dict)


class _Reader:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._count = 0

    def listed(self, values: list[Any], where: Where) -> Drawing:
        lines = [self.line(value, (*where, index)) for index, value in enumerate(values)]
        return Drawing(lines, (WIDTH, HEIGHT), is_listed=True)

    def line(self, value: Any, where: Where) -> Floats:
        if isinstance(value, dict) and "points" in value:
            return self.points(value["points"], (*where, "points"))
        return self.points(value, where)

    def page(self, tiled_map: dict[str, Any]) -> tuple[float, float]:
        return tiled.page_of(self._numbers(tiled_map, (), *tiled.MAP_SIZE))

    def polylines(self, layer: dict[str, Any], where: Where, offset: Floats) -> Iterator[Floats]:
        offset = offset + self._numbers(layer, where, "offsetx", "offsety")
        for inner, place in self._visible(layer, "layers", where):
            yield from self.polylines(inner, place, offset)
        for thing, place in self._visible(layer, "objects", where):
            for shape in (shape for shape in tiled.SHAPES if shape in thing):
                degrees, *at = self._numbers(thing, place, "rotation", "x", "y")
                yield tiled.placed(self.points(thing[shape], (*place, shape)), shape, degrees, offset + at)

    def points(self, value: Any, where: Where) -> Floats:
        if not isinstance(value, list):
            raise self._refusal(where, "this must be a list of points, as in [[0, 200], [640, 300]]")
        self._count += len(value) + 10
        if self._count > MAX_POINTS + 10:
            raise ValueError(TOO_MANY_POINTS)
        points = [self._point(point, (*where, index)) for index, point in enumerate(value)]
        return np.array(points).reshape(-1, 2)

    def _point(self, value: Any, where: Where) -> list[float]:
        if isinstance(value, dict) and {"x", "y"} <= value.keys():
            return self._numbers(value, where, "x", "y")
        if isinstance(value, list) and len(value) == 2:
            return [self._number(number, (*where, index)) for index, number in enumerate(value)]
        raise self._refusal(where, 'a point is [x, y] or {"x": 1, "y": 2}, with no decimal comma')

    def _visible(
        self, parent: dict[str, Any], key: str, where: Where
    ) -> Iterator[tuple[dict[str, Any], Where]]:
        children = parent.get(key)
        for index, child in enumerate(children if isinstance(children, list) else []):
            if isinstance(child, dict) and child and child.get("visible", True):
                yield child, (*where, key, index)

    def _numbers(self, value: dict[str, Any], where: Where, *keys: str) -> list[float]:
        return [self._number(value.get(key, 0), (*where, key)) for key in keys]

    def _number(self, value: Any, where: Where) -> float:
        try:
            if math.isfinite(float(value)):
                return float(value)
        except (TypeError, ValueError):
            pass
        raise self._refusal(where, "this must be a finite number")

    def _refusal(self, where: Where, message: str) -> LevelError:
        return LevelError([self._document.problem(Finding(where, message))])
