"""The fields of pack.json."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field, ValidationError

from frog.content.archives import MAX_ENTRIES
from frog.content.levelfile.document import Document
from frog.content.levelfile.fields import MAX_PROBLEMS, AtMost, Keyword, OneOf, Section, Text
from frog.content.levelfile.findings import Finding
from frog.content.levelfile.messages import describe
from frog.content.levelfile.problems import LevelError
from frog.content.levelfile.read import locate
from frog.content.packs.listing import MANIFEST
from frog.content.packs.pack import Line, Story
from frog.content.themes import theme_names

MAX_LEVELS = MAX_ENTRIES
MAX_LINES, MAX_SPEECH = 12, 160
_EXAMPLE = '{"worlds": [{"levels": ["brook.json"]}]}'


def _one_name(text: str) -> str:
    if "/" in text or "\\" in text:
        raise ValueError('must be a name without slashes, as in "river-tales"')
    return text


def _short(text: str) -> str:
    if len(text) > MAX_SPEECH:
        raise ValueError(
            f"is over the limit of {MAX_SPEECH} characters; shorten it, or split it into two lines"
        )
    return text


def _not_empty(text: str) -> str:
    if not text:
        raise ValueError("is empty; write what is said, or leave the line out")
    return text


Speech = Annotated[Text, AfterValidator(_short)]
MapTheme = Annotated[str, OneOf(theme_names("channel")), Keyword]


class LineFile(Section):
    who: Annotated[Literal["narrator", "frog", "boss"], Keyword] = "narrator"
    """Who speaks."""
    says: Annotated[Speech, AfterValidator(_not_empty)]
    """The words."""


class StoryFile(Section):
    opening: Annotated[list[LineFile], AtMost(MAX_LINES, "lines")] = Field(default_factory=list)
    """Told before the world's first level."""
    before: Annotated[list[LineFile], AtMost(MAX_LINES, "lines")] = Field(default_factory=list)
    """Told before the world's last level, as in [{"who": "frog", "says": "Hello!"}]."""
    after: Annotated[list[LineFile], AtMost(MAX_LINES, "lines")] = Field(default_factory=list)
    """Told once that level is won."""
    farewell: Speech = ""
    """What its boss says at the ending."""

    def build(self) -> Story:
        opening, before, after = (
            tuple(Line(line.who, line.says) for line in lines)
            for lines in (self.opening, self.before, self.after)
        )
        return Story(before, after, self.farewell, opening)


class WorldFile(Section):
    name: Text = ""
    """Shown on the map."""
    theme: MapTheme | None = None
    """The map's scenery. By default, that of the world's first level."""
    levels: Annotated[
        list[Annotated[str, Field(max_length=500)]], Field(min_length=1), AtMost(MAX_LEVELS, "levels")
    ]
    """Its level files in order, as in ["brook.json", "falls.json"]."""
    story: StoryFile = Field(default_factory=StoryFile)
    """A few lines before its first level, and around its last."""


class EndingFile(Section):
    title: Text = ""
    """Shown after the last level."""
    text: Text = ""
    """A line under it."""
    theme: MapTheme | None = None
    """Its scenery and music. By default, those of the last level."""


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


def fields_of(document: Document) -> PackFile:
    """Raises LevelError."""
    if not isinstance(document.value, dict):
        raise LevelError(locate(document, [Finding((), f"{MANIFEST} is one JSON object, as in {_EXAMPLE}")]))
    try:
        return PackFile.model_validate(document.value)
    except ValidationError as failure:
        errors = failure.errors(include_url=False)[: MAX_PROBLEMS + 1]
        raise LevelError(locate(document, [describe(error, PackFile, {}) for error in errors])) from None
