"""Turns a drawing made in another program into a level's tracks."""

from pathlib import Path
from typing import Any

from frog.content.levelfile.document import Document, file_error, read_text
from frog.marbles.levelfile.model import MarbleFile
from frog.tools.importers import jsonlines, svg
from frog.tools.importers.fitting import fit

_MAX_BYTES = 8_000_000  # An SVG may carry the picture that it was traced from.


def fitted_fields(path: Path, model: type[MarbleFile]) -> dict[str, Any]:
    """The frog and the tracks. Raises LevelError."""
    text = read_text(path, _MAX_BYTES)
    try:
        if text.lstrip().startswith("<"):
            return fit(svg.read(text, str(path)), model)
        return fit(jsonlines.read(Document(read_text(path), str(path))), model)
    except ValueError as error:
        raise file_error(path, str(error)) from None
