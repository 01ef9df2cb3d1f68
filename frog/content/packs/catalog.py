"""Which level files there are, and the ids that their records are kept under."""

from pathlib import Path

from frog.content.packs.campaign import shipped_campaign
from frog.system.paths import LEVELS


def shipped(folder: str) -> list[Path]:
    """The levels in one of the folders that come with the game, by name."""
    return level_files(LEVELS / folder)


def first_level(mode: str) -> Path:
    """Where a new player of a mode begins."""
    campaign = shipped_campaign()
    return (campaign.levels if campaign.mode == mode else shipped(mode))[0]


def is_schema(path: Path) -> bool:
    """`frog new` leaves one beside the levels that it writes."""
    return path.name.lower().endswith(".schema.json")


def without_schemas(paths: list[Path]) -> list[Path]:
    """A shell's `*.json` names the schema along with the levels."""
    return [path for path in paths if not is_schema(path)] or paths


def level_files(folder: Path) -> list[Path]:
    """The level files in a folder and below it, without schemas and hidden files."""
    return sorted(
        path
        for path in folder.rglob("*")
        if path.suffix.lower() == ".json"
        and not is_schema(path)
        and not any(part.startswith(".") for part in path.relative_to(folder).parts)
        and path.is_file()
    )


def level_id(path: Path) -> str:
    """Like `classic/1-first-pond` for a shipped level, wherever the game is installed; else the full path."""
    path = path.resolve()
    if path.is_relative_to(shipped_levels := LEVELS.resolve()):
        return path.relative_to(shipped_levels).with_suffix("").as_posix()
    return str(path).encode(errors="backslashreplace").decode()  # A file name need not be Unicode.
