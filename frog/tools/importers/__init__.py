"""Turns a drawing made in another program into a level's tracks."""

from pathlib import Path
from typing import Any

import numpy as np

from frog.content.levelfile.document import Document, file_error, read_text
from frog.marbles.levelfile.model import MarbleFile
from frog.tools.importers import json_drawing, svg, tiled, xmltree
from frog.tools.importers.drawing import Drawing, ImportOptions
from frog.tools.importers.fitting import fit

_MAX_BYTES = 8_000_000  # An SVG may carry the picture that it was traced from.


def fitted_fields(path: Path, mode: str, model: type[MarbleFile], options: ImportOptions) -> dict[str, Any]:
    """The frog and the tracks. Raises LevelError."""
    try:
        return fit(read_drawing(path), mode, model, options)
    except ValueError as error:
        raise file_error(path, str(error)) from None


@np.errstate(over="ignore", invalid="ignore")  # A coordinate that overflows is refused later, in words.
def read_drawing(path: Path) -> Drawing:
    """By what is in the file, whatever it is called. Raises ValueError or LevelError."""
    text = read_text(path, _MAX_BYTES)
    if not text.strip():
        raise ValueError("the file is empty; save the drawing again")
    if not text.lstrip().startswith("<"):
        return json_drawing.read(Document(read_text(path), str(path)))
    root = xmltree.parse(text, str(path))
    if root.tag == "map":
        return tiled.read_tmx(root)
    if (picture := next(root.iter("svg"), None)) is None:
        raise ValueError("this XML file is no SVG or Tiled map; save the drawing as one")
    return svg.read(picture)
