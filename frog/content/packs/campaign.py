"""The campaign: its worlds, and their levels in order."""

import json
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from frog.system.paths import LEVELS, RESOURCES

CAMPAIGN_FILE = RESOURCES / "campaign.json"


@dataclass(frozen=True)
class World:
    name: str
    theme: str
    levels: tuple[Path, ...]


@dataclass(frozen=True)
class Campaign:
    mode: str
    worlds: tuple[World, ...]
    ending_title: str
    ending_text: str

    @cached_property
    def levels(self) -> list[Path]:
        return [path for world in self.worlds for path in world.levels]

    def number(self, path: Path) -> str:
        """Like `1-3` for a level of the campaign, and empty for any other."""
        path = path.resolve()
        for number, world in enumerate(self.worlds, 1):
            if path in world.levels:
                return f"{number}-{world.levels.index(path) + 1}"
        return ""

    def after(self, path: Path) -> Path | None:
        return next(iter(self.levels[self.levels.index(path) + 1 :]), None)


def shipped_campaign() -> Campaign:
    return _read(CAMPAIGN_FILE)


@cache
def _read(file: Path) -> Campaign:
    data = json.loads(file.read_bytes())
    worlds = tuple(
        World(world["name"], world["theme"], tuple((LEVELS / name).resolve() for name in world["levels"]))
        for world in data["worlds"]
    )
    return Campaign(data["mode"], worlds, data["ending"]["title"], data["ending"]["text"])
