"""The lines in an SVG file. Only shapes reach the SVG library, so that it can open no other file."""

import io
import re
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import numpy as np

from frog.content.levelfile import svgpath
from frog.content.levelfile.model import MAX_POINTS
from frog.content.levelfile.problems import LevelError, Problem
from frog.core.geometry import Floats
from frog.tools.importers.fitting import TOO_MANY_POINTS, Drawing

_MAX_ELEMENTS = 2_000
_MAX_DEPTH = 40
_MAX_ATTRIBUTE_TEXT = 1_000_000
_MAX_ENTITY_TEXT = 100_000
_MAX_STYLE_TEXT = 5_000
_LONGEST_TRANSFORM = 300
_LINES = {"path", "polyline", "line", "polygon", "circle", "ellipse"}
_KEPT = _LINES | {"svg", "g", "a", "defs", "symbol", "use", "style"}
_HREFS = "href", "{http://www.w3.org/1999/xlink}href"
_SAMPLES_A_CURVE = 16


def read(text: str, file: str) -> Drawing:
    """Raises ValueError or LevelError."""
    import svgelements  # Slow to import.

    root = _parse(text, file)
    _Budget(root).spend(root, 0)
    try:
        drawing = svgelements.SVG.parse(io.BytesIO(ElementTree.tostring(root)), reify=False)
        lines = [
            line
            for shape in drawing.elements()
            if isinstance(shape, svgelements.Shape) and shape.values.get("visibility") != "hidden"
            for line in _lines_of(shape)
        ]
        return Drawing(lines, (float(drawing.width), float(drawing.height)))
    except Exception as error:  # The library meets a malformed attribute with whatever exception comes first.
        raise ValueError(
            "a shape or transform in this SVG is malformed; save it again as plain SVG"
        ) from error


def _parse(text: str, file: str) -> Element:
    """The tree of what is kept."""
    entities = re.findall(r"<!ENTITY[^>]*+", text)
    expanded = max(map(len, entities), default=0) * text.count("&")
    simple = r"<!ENTITY\s+[\w.-]+\s+\"[^\"&%<]*\"\s*"
    if expanded > _MAX_ENTITY_TEXT or not all(re.fullmatch(simple, entity) for entity in entities):
        raise ValueError(
            "this SVG has XML entities that name other files or each other; save it as plain SVG"
        )
    if text.count("<") > 20 * _MAX_ELEMENTS or text.count("=") > 100 * _MAX_ELEMENTS:
        raise _too_many_elements()
    try:
        root = ElementTree.fromstring(re.sub(r"^\s*<\?xml[^>]*>", "", text, count=1))
    except ElementTree.ParseError as error:
        line, column = error.position
        message = f"this is not well-formed SVG ({str(error).partition(':')[0]}); save it again"
        raise LevelError([Problem(file, line, column + 1, "error", message)]) from None
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    if root.tag != "svg":
        raise ValueError("this XML file is no SVG; from Tiled, export the map as JSON")
    for element in root.iter():
        element[:] = [child for child in element if child.tag in _KEPT]
    return root


class _Budget:
    """Counts what the tree comes to once every `use` in it has been replaced by what it names."""

    def __init__(self, root: Element) -> None:
        self._by_id = {element.get("id"): element for element in root.iter()}
        self._elements = self._points = self._text = self._style = 0

    def spend(self, element: Element, depth: int) -> None:
        self._elements += 1
        self._text += sum(map(len, element.attrib.values()))
        self._style += len(element.text or "") if element.tag == "style" else 0
        self._points += svgpath.weight(element.get("d") or element.get("points") or "")
        if depth > _MAX_DEPTH:
            raise ValueError(f"this SVG nests deeper than the limit of {_MAX_DEPTH}; ungroup its shapes")
        if self._elements > _MAX_ELEMENTS:
            raise _too_many_elements()
        if self._points > MAX_POINTS or self._text > _MAX_ATTRIBUTE_TEXT:
            raise ValueError(TOO_MANY_POINTS)
        if self._style > _MAX_STYLE_TEXT or len(element.get("transform", "")) > _LONGEST_TRANSFORM:
            raise ValueError(
                "this SVG's styles or transforms are over the limit; copy the track to a new file"
            )
        named = [self._by_id.get(element.get(href, " ")[1:]) for href in _HREFS if element.tag == "use"]
        for child in (*element, *named):
            if child is not None:
                self.spend(child, depth + 1)


def _too_many_elements() -> ValueError:
    return ValueError(f"this SVG is over the limit of {_MAX_ELEMENTS:,} shapes; copy the track to a new file")


def _lines_of(shape: Any) -> list[Floats]:
    """Sampled before they are transformed, which is right for arcs under any skew."""
    lines: list[list[Any]] = []
    for piece in shape.segments(transformed=False):
        if type(piece).__name__ == "Move" or not lines:
            lines.append([])
        elif hasattr(piece, "sweep") or len(piece) > 2:
            lines[-1] += list(piece.npoint(np.linspace(0, 1, _SAMPLES_A_CURVE + 1)[1:-1]))
        lines[-1].append(piece.end)
    m = shape.transform
    return [
        np.array([(x, y) for x, y in line], float) @ np.array([[m.a, m.b], [m.c, m.d]], float) + (m.e, m.f)
        for line in lines
    ]
