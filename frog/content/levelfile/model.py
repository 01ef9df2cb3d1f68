"""The fields that every level has. Each mode adds its own, with their defaults, ranges and meanings."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import Annotated, Any, ClassVar

from pydantic import ConfigDict, Field

from frog.content.levelfile.fields import FileName, Numeric, Section, Text, file_of
from frog.content.levelfile.findings import Finding
from frog.core.level import Level

FORMAT = 1
MAX_POINTS = 20_000
MAX_TRACK_PIXELS = 200_000
# A level keeps its records when only these change.
_NOT_PLAYED = {"format", "name", "author", "description", "hint", "theme", "targets"}
_NOT_PLAYED |= {"background", "music", "channel", "challenge"}


def _put_in_order(schema: dict[str, Any], model: type["LevelFile"]) -> None:
    names = list(fields := schema["properties"])
    for name, before in model.listed_after.items():
        if name in names:
            names.remove(name)
            names.insert(names.index(before) + 1, name)
    schema["properties"] = {name: fields[name] for name in names}


class LevelFile(Section):
    model_config = ConfigDict(json_schema_extra=_put_in_order)
    # The schema, and so the editor, lists a base class's fields first, but for these.
    listed_after: ClassVar[dict[str, str]] = {"mode": "format"}
    # With a fault in one of these fields, nothing more can be checked.
    essential: ClassVar[frozenset[str]] = frozenset()

    format: Annotated[int, Field(ge=1, le=FORMAT), Numeric] = FORMAT
    """The version of the level format."""
    name: Text = ""
    """Shown to the player. Without one, the file's name is used."""
    author: Text = ""
    """Who made the level."""
    description: Text = ""
    """A line about the level."""
    hint: Text = ""
    """Shown as the level opens."""
    background: Annotated[FileName, file_of(".png", ".jpg", ".jpeg")] = ""
    """A PNG or JPEG that fills the board, up to 8,192 px a side. Its path is from the level's folder."""
    music: Annotated[FileName, file_of(".ogg", ".mp3", ".wav")] = ""
    """An Ogg, MP3 or WAV that loops, up to 10 minutes long. Its path is from the level's folder."""

    @abstractmethod
    def build(self, stem: str, findings: list[Finding]) -> Level | None:
        """Check what no single field can tell. Either add to `findings`, or give the level."""

    def warnings(self, level: Any) -> list[Finding]:
        """What won't stop the level that `build` gave from being played, but is probably a mistake."""
        return []

    def playing_fields(self) -> dict[str, Any]:
        """Those that differ from their defaults, so that a new field changes no level's fingerprint."""
        return self.model_dump(exclude=_NOT_PLAYED, exclude_defaults=True)

    def texts(self, stem: str) -> dict[str, Any]:
        """The fields of any Level but its theme. `stem` is the file's name."""
        return {"name": self.name or stem} | self.model_dump(include={"author", "description", "hint"})


FileModels = Mapping[str, type[LevelFile]]  # By mode.
