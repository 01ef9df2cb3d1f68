"""The fields of pack.json."""

from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field, ValidationError

from frog.content import files
from frog.content.archives import MAX_ENTRIES
from frog.content.levelfile.document import Document, read_document
from frog.content.levelfile.fields import MAX_PROBLEMS, AtMost, Keyword, OneOf, Section, Text
from frog.content.levelfile.findings import Finding
from frog.content.levelfile.messages import describe
from frog.content.levelfile.problems import LevelError
from frog.content.levelfile.read import locate
from frog.content.themes import theme_names

MANIFEST = "pack.json"
MAX_LEVELS = MAX_ENTRIES
_EXAMPLE = '{"worlds": [{"levels": ["brook.json"]}]}'


def _one_name(text: str) -> str:
    if "/" in text or "\\" in text:
        raise ValueError('must be a name without slashes, as in "river-tales"')
    return text


class WorldFile(Section):
    name: Text = ""
    """Shown on the map."""
    theme: Annotated[str, OneOf(theme_names("channel")), Keyword] | None = None
    """The map's scenery. By default, that of the world's first level."""
    levels: Annotated[
        list[Annotated[str, Field(max_length=500)]], Field(min_length=1), AtMost(MAX_LEVELS, "levels")
    ]
    """Its level files in order, as in ["brook.json", "falls.json"]."""


class EndingFile(Section):
    title: Text = ""
    """Shown after the last level."""
    text: Text = ""
    """A line under it."""


class PackFile(Section):
    id: Annotated[Text, AfterValidator(_one_name)] = ""
    """What its records are kept under. By default, the name of the folder or zip that holds this file."""
    name: Text = ""
    """Shown to the player. By default, its id."""
    author: Text = ""
    """Who made the pack."""
    description: Text = ""
    """A few lines about it."""
    unlock: Annotated[Literal["in_order", "all"], Keyword] = "in_order"
    """With in_order, a win opens the next level."""
    worlds: Annotated[list[WorldFile], Field(min_length=1), AtMost(200, "worlds")]
    """The levels in groups, as in [{"name": "Upstream", "levels": ["brook.json"]}]."""
    ending: EndingFile = Field(default_factory=EndingFile)
    """What the screen after the last level says."""


def is_manifest(path: Path) -> bool:
    """A file of that name that has a mode is a level."""
    if path.name.lower() != MANIFEST or not files.stamp(path):
        return False
    try:
        value: Any = read_document(path).value
    except LevelError:
        return True
    return not (isinstance(value, dict) and "mode" in value)


def fields_of(document: Document) -> PackFile:
    """Raises LevelError."""
    if not isinstance(document.value, dict):
        raise LevelError(locate(document, [Finding((), f"{MANIFEST} is one JSON object, as in {_EXAMPLE}")]))
    try:
        return PackFile.model_validate(document.value)
    except ValidationError as failure:
        errors = failure.errors(include_url=False)[: MAX_PROBLEMS + 1]
        raise LevelError(locate(document, [describe(error, PackFile, {}) for error in errors])) from None
