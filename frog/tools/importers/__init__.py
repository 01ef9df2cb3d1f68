"""Turns a drawing made in another program into a level's tracks."""

from pathlib import Path
from typing import Any

from frog.content.levelfile.document import Document, decoded, file_error, read_bytes
from frog.tools.importers import jsonlines, svg
from frog.tools.importers.fitting import fit

_MAX_BYTES = 8_000_000  # An SVG may carry the picture that it was traced from.


def fitted_fields(path: Path, mode: str) -> dict[str, Any]:
    """The frog and the tracks. Raises LevelError."""
    text = decoded(read_bytes(path, _MAX_BYTES))
    try:
        if text.lstrip().startswith("<"):
            return fit(svg.read(text, str(path)), mode)
        return fit(jsonlines.read(Document(decoded(read_bytes(path)), str(path))), mode)
    except ValueError as error:
        raise file_error(path, str(error)) from None
