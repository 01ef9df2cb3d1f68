"""What the build knows of the project, read from the files that pip reads."""

import configparser
import platform
import sys
import tomllib
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
TITLE = "Spitty Frog"
NAME: str = PROJECT["name"]
VERSION: str = PROJECT["version"]

SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
DOWNLOAD = f"{NAME}-{VERSION}-{SYSTEM}-{platform.machine().lower().replace('amd64', 'x86_64')}"
WORK = ROOT / "build" / SYSTEM
DIST = ROOT / "dist"
BUNDLED_LIBRARIES = WORK / "libraries.json"  # Where PyInstaller took each native library from.

# Our dependencies bring these, for colored source code and Markdown, which the game never prints.
_UNUSED = {"pygments", "markdown-it-py"}


def dependencies() -> dict[str, metadata.Distribution]:
    """All that the game needs, directly or not, by canonical name."""
    found: dict[str, metadata.Distribution] = {}
    wanted = list(PROJECT["dependencies"])
    while wanted:
        requirement = Requirement(wanted.pop())
        name = canonicalize_name(requirement.name)
        applies = not requirement.marker or requirement.marker.evaluate({"extra": ""})
        if applies and name not in found and name not in _UNUSED:
            found[name] = metadata.distribution(name)
            wanted += found[name].requires or []
    return dict(sorted(found.items()))


def data_files() -> Iterator[tuple[Path, Path]]:
    """Each data file, with the folder in which an installed copy has it."""
    setup = configparser.ConfigParser()
    setup.read(ROOT / "setup.cfg", encoding="utf-8")
    folders = dict(line.split(" = ") for line in setup["options"]["package_dir"].strip().splitlines())
    for package, patterns in setup["options.package_data"].items():
        folder = ROOT / folders[package]
        for pattern in patterns.split(", "):
            for file in filter(Path.is_file, sorted(folder.glob(pattern))):
                yield file, Path(*package.split("."), file.parent.relative_to(folder))


def modules_in(package: Path) -> list[str]:
    """Found without importing any, since some open a display or are for another system."""
    files = (file.relative_to(package.parent) for file in package.rglob("*.py") if file.stem != "__main__")
    return sorted(".".join(file.with_suffix("").parts).removesuffix(".__init__") for file in files)
