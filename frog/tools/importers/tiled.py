"""The lines in a Tiled map. Its tile sets and templates, which are other files, are never opened."""

import math
from collections.abc import Iterator, Sequence
from xml.etree.ElementTree import Element

import numpy as np

from frog.content.levelfile.findings import quoted
from frog.content.levelfile.model import MAX_POINTS
from frog.core.geometry import BOARD_SIZE, Floats
from frog.tools.importers.drawing import TOO_MANY_POINTS, Drawing
from frog.tools.importers.xmltree import MAX_DEPTH, TOO_DEEP

SHAPES = "polyline", "polygon"
MAP_SIZE = "width", "tilewidth", "height", "tileheight"


def placed(points: Floats, shape: str, degrees: float, place: Floats) -> Floats:
    """Points are relative to their object, which turns clockwise about its own place."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    line = np.vstack([points, points[:1]]) if shape == "polygon" else points
    return np.asarray(line @ np.array([[cos, sin], [-sin, cos]]) + place)


def page_of(map_size: Sequence[float]) -> tuple[float, float]:
    """From the numbers of MAP_SIZE. A map that has none is taken to be in the board's pixels."""
    across, tile_width, down, tile_height = map_size
    return (across * tile_width, down * tile_height) if all(map_size) else BOARD_SIZE


def read_tmx(root: Element) -> Drawing:
    """Raises ValueError."""
    if sum(element.get("points", "").count(",") for element in root.iter()) > MAX_POINTS:
        raise ValueError(TOO_MANY_POINTS)
    return Drawing(list(_lines(root, np.zeros(2), 0)), page_of(_numbers(root, *MAP_SIZE)))


def _lines(layer: Element, offset: Floats, depth: int) -> Iterator[Floats]:
    if depth > MAX_DEPTH:
        raise ValueError(TOO_DEEP)
    offset = offset + _numbers(layer, "offsetx", "offsety")
    for child in (child for child in layer if child.get("visible") not in ("0", "false")):
        if child.tag in ("group", "objectgroup"):
            yield from _lines(child, offset, depth + 1)
        elif child.tag == "object":
            degrees, *place = _numbers(child, "rotation", "x", "y")
            for shape in (shape for shape in child if shape.tag in SHAPES):
                yield placed(_points(shape), shape.tag, degrees, offset + place)


def _points(shape: Element) -> Floats:
    pairs = [pair.partition(",")[::2] for pair in shape.get("points", "").split()]
    return np.array([[_number(text, "points") for text in pair] for pair in pairs]).reshape(-1, 2)


def _numbers(element: Element, *names: str) -> list[float]:
    return [_number(element.get(name, "0"), name) for name in names]


def _number(text: str, name: str) -> float:
    try:
        if math.isfinite(float(text)):
            return float(text)
    except ValueError:
        pass
    raise ValueError(
        f'this map has {quoted(text)} in "{name}", where a number belongs; save it again in Tiled'
    )
