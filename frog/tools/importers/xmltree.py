"""XML from a stranger, parsed so that it can open no other file and grow to no great size."""

import re
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from frog.content.levelfile.problems import LevelError, Problem

MAX_SHAPES = 2_000
MAX_DEPTH = 40
TOO_MANY_SHAPES = f"this drawing is over the limit of {MAX_SHAPES:,} shapes; copy the track to a new file"
TOO_DEEP = f"this drawing nests deeper than the limit of {MAX_DEPTH}; ungroup its shapes"
_MAX_ENTITY_TEXT = 100_000


def parse(text: str, file: str) -> Element:
    """Its tags are without their namespaces. Raises ValueError or LevelError."""
    entities = re.findall(r"<!ENTITY[^>]*+", text)
    expanded = max(map(len, entities), default=0) * text.count("&")
    simple = r"<!ENTITY\s+[\w.-]+\s+\"[^\"&%<]*\"\s*"
    if expanded > _MAX_ENTITY_TEXT or not all(re.fullmatch(simple, entity) for entity in entities):
        raise ValueError(
            "this file has XML entities that name other files or each other; save it as plain SVG"
        )
    if text.count("<") > 20 * MAX_SHAPES or text.count("=") > 100 * MAX_SHAPES:
        raise ValueError(TOO_MANY_SHAPES)
    try:
        root = ElementTree.fromstring(re.sub(r"^\s*<\?xml[^>]*>", "", text, count=1))
    except ElementTree.ParseError as error:
        line, column = error.position
        message = f"this is not well-formed XML ({str(error).partition(':')[0]}); save it again"
        raise LevelError([Problem(file, line, column + 1, "error", message)]) from None
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    return root
