"""The lines in an SVG file. Only shapes reach the SVG library, so that it can open no other file."""

import io
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import numpy as np

from frog.content.levelfile import svgpath
from frog.content.levelfile.model import MAX_POINTS
from frog.core.geometry import Floats
from frog.tools.importers.drawing import TOO_MANY_POINTS, Drawing
from frog.tools.importers.xmltree import MAX_DEPTH, MAX_SHAPES, TOO_DEEP, TOO_MANY_SHAPES

_MAX_ATTRIBUTE_TEXT = 1_000_000
_MAX_STYLE_TEXT = 5_000
_LONGEST_TRANSFORM = 300
_LINES = {"path", "polyline", "line", "polygon", "circle", "ellipse"}
_KEPT = _LINES | {"svg", "g", "defs", "symbol", "use", "style"}
_UNDRAWN = {"clipPath", "mask", "marker", "pattern", "metadata", "font", "glyph", "foreignObject", "text"}
_HREFS = "href", "{http://www.w3.org/1999/xlink}href"
_SAMPLES, _MOST_SAMPLES_A_CURVE = 8 * MAX_POINTS, 64


def read(root: Element) -> Drawing:
    """Raises ValueError."""
    import svgelements  # Slow to import.

    _prune(root)
    (budget := _Budget(root)).spend(root, 0)
    samples = min(_MOST_SAMPLES_A_CURVE, _SAMPLES // max(1, budget.points))
    try:
        drawing = svgelements.SVG.parse(io.BytesIO(ElementTree.tostring(root)), reify=False)
        lines = [
            line
            for shape in drawing.elements()
            if isinstance(shape, svgelements.Shape) and shape.values.get("visibility") != "hidden"
            for line in _lines_of(shape, samples)
        ]
        return Drawing(lines, (float(drawing.width), float(drawing.height)))
    except Exception as error:  # The library meets a malformed attribute with whatever exception comes first.
        raise ValueError(
            "a shape or transform in this SVG is malformed; save it again as plain SVG"
        ) from error


def _prune(root: Element) -> None:
    """Whatever wraps shapes is a group, unless it keeps them from being drawn."""
    for element in root.iter():
        element[:] = [
            child for child in element if child.tag in _KEPT or (len(child) and child.tag not in _UNDRAWN)
        ]
        if element.tag == "switch":  # It shows its first choice that needs no other program.
            element[:] = [child for child in element if "requiredExtensions" not in child.attrib][:1]
        if element.tag not in _KEPT:
            element.tag = "g"


class _Budget:
    """Counts what the tree comes to once every `use` in it has been replaced by what it names."""

    def __init__(self, root: Element) -> None:
        self._by_id = {element.get("id"): element for element in root.iter()}
        self._elements = self.points = self._text = self._style = 0

    def spend(self, element: Element, depth: int) -> None:
        self._elements += 1
        self._text += sum(map(len, element.attrib.values()))
        self._style += len(element.text or "") if element.tag == "style" else 0
        self.points += svgpath.weight(element.get("d") or element.get("points") or "")
        if depth > MAX_DEPTH:
            raise ValueError(TOO_DEEP)
        if self._elements > MAX_SHAPES:
            raise ValueError(TOO_MANY_SHAPES)
        if self.points > MAX_POINTS or self._text > _MAX_ATTRIBUTE_TEXT:
            raise ValueError(TOO_MANY_POINTS)
        if self._style > _MAX_STYLE_TEXT or len(element.get("transform", "")) > _LONGEST_TRANSFORM:
            raise ValueError(
                "this SVG's styles or transforms are over the limit; copy the track to a new file"
            )
        named = [self._by_id.get(element.get(href, " ")[1:]) for href in _HREFS if element.tag == "use"]
        for child in (*element, *named):
            if child is not None:
                self.spend(child, depth + 1)


def _lines_of(shape: Any, samples: int) -> list[Floats]:
    """Sampled before they are transformed, which is right for arcs under any skew."""
    lines: list[list[Any]] = []
    for piece in shape.segments(transformed=False):
        if type(piece).__name__ == "Move" or not lines:
            lines.append([])
        elif hasattr(piece, "sweep") or len(piece) > 2:
            lines[-1] += list(piece.npoint(np.linspace(0, 1, samples + 1)[1:-1]))
        lines[-1].append(piece.end)
    m = shape.transform
    return [
        np.array([(x, y) for x, y in line], float) @ np.array([[m.a, m.b], [m.c, m.d]], float) + (m.e, m.f)
        for line in lines
    ]
