"""Finds out whose each bundled native library is, and its license."""

import json
import re
import shutil
import subprocess
import sys
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import Any

# Python's license covers these, and on Windows its conditions for Microsoft's runtime do.
_PYTHONS_OWN = re.compile(r"(lib)?python|vcruntime|ucrtbase|api-ms-win-", re.IGNORECASE)
_PYTHONS_FOLDERS = "lib-dynload", "DLLs"
_ASKS_FOR_NO_NOTICE = {"blessing", "Unlicense"}  # SQLite's public domain, as conda-forge names it.
_NOT_PLAIN_TEXT = ".rtf", ".docx", ".pdf"


def licenses(libraries: Iterable[Path], python: Path, by_hand: Path) -> dict[str, list[Path]]:
    """License files by title, for libraries of no Python package. It exits if any has none.

    `python` is the folder that Python is installed in, and `by_hand` holds texts named after libraries.
    """
    found, missing, in_conda = {}, [], _conda_packages(python)
    for library in sorted(set(libraries)):
        if _text_for(library, by_hand).is_file():
            continue
        if package := in_conda.get(library.resolve()):
            if package["name"] in ("python", "libpython"):
                continue
            title, files = f"{package['name']} {package['version']}", _conda_licenses(package, python)
            if not files and package.get("license") in _ASKS_FOR_NO_NOTICE:
                continue
        elif _is_pythons(library, python):
            continue
        else:
            title, files = library.name, _debian_licenses(library)
        if files:
            found[title] = files
        else:
            missing.append(library)
    if missing:
        sys.exit(_refusal(missing, by_hand))
    return found


def _text_for(library: Path, folder: Path) -> Path:
    return folder / f"{library.name.partition('.')[0]}.txt"


def _refusal(missing: Collection[Path], by_hand: Path) -> str:
    lines = (f"  {library}: put its license in {_text_for(library, by_hand)}" for library in missing)
    return "\n".join(["No license was found for these libraries, so they can't be bundled:", *lines])


def _is_pythons(library: Path, python: Path) -> bool:
    is_inside = library.resolve().is_relative_to(python.resolve())
    return bool(_PYTHONS_OWN.match(library.name)) or (is_inside and library.parent.name in _PYTHONS_FOLDERS)


def _conda_packages(python: Path) -> dict[Path, dict[str, Any]]:
    """Conda's record of the package that each file came in. It is empty for any other Python."""
    packages = (json.loads(file.read_bytes()) for file in python.glob("conda-meta/*.json"))
    root = python.resolve()
    return {root / name: package for package in packages for name in package["files"]}


def _conda_licenses(package: dict[str, Any], python: Path) -> list[Path]:
    """They are not installed, and stay in conda's cache until that is cleaned."""
    if not (cached := package.get("extracted_package_dir")):
        return []
    folder = python / cached / "info" / "licenses"  # Under Wine, `python` gives the path its drive.
    files = filter(Path.is_file, sorted(folder.rglob("*")))
    return [file for file in files if file.suffix.lower() not in _NOT_PLAIN_TEXT]


def _debian_licenses(library: Path) -> list[Path]:
    if not shutil.which("dpkg-query"):
        return []
    path = library.resolve().as_posix()
    for name in (path, path.removeprefix("/usr")):  # /lib is a link to /usr/lib, and dpkg knows only one.
        found = subprocess.run(["dpkg-query", "--search", name], capture_output=True, text=True).stdout
        if found and (file := Path("/usr/share/doc", found.split(":")[0], "copyright")).is_file():
            return [file]
    return []
