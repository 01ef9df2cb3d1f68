"""Gathers the licenses of the game and of all that is bundled with it."""

import json
import re
import shutil
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

import libraries
from project import BUNDLED_LIBRARIES, HERE, ROOT, TITLE, VERSION, dependencies

_LICENSE_FILE = re.compile(r"LICEN[CS]E|COPYING|NOTICE|OFL|AUTHORS", re.IGNORECASE)
_BY_HAND = HERE / "licenses"
_CODE = ".py", ".pyc", ".pyi"


def write(download: Path) -> None:
    shutil.copyfile(ROOT / "LICENSE", download / "LICENSE.txt")
    texts = {f"Python {sys.version.split()[0]}": [_pythons_license()]}
    # Of PyInstaller, the executables hold the part that starts Python.
    for package in (*dependencies().values(), metadata.distribution("pyinstaller")):
        texts[f"{package.name} {package.version}"] = _licenses_of(package)
    # Libraries inside Python and those packages, of which their license files say too little.
    texts |= {file.stem: [_read(file)] for file in sorted(_BY_HAND.glob("*.txt"))}
    others = libraries.licenses(_outside_the_packages(), Path(sys.base_prefix), _BY_HAND)
    texts |= {title: list(map(_read, files)) for title, files in others.items()}
    rule = "=" * 79
    parts = [
        f"{TITLE} {VERSION} is under the license in LICENSE.txt. It comes with the work of\n"
        "others, whose licenses follow in this order:\n\n" + "\n".join(f"  {name}" for name in texts),
        *(f"{rule}\n{name}\n{rule}\n\n" + "\n\n".join(found) for name, found in texts.items()),
    ]
    (download / "THIRD-PARTY-LICENSES.txt").write_text("\n\n\n".join(parts) + "\n", encoding="utf-8")


def _read(file: Path) -> str:
    return file.read_text(encoding="utf-8", errors="replace").strip("\n")


def _licenses_of(package: metadata.Distribution) -> list[str]:
    files = [
        file for file in package.files or [] if _LICENSE_FILE.match(file.name) and file.suffix not in _CODE
    ]
    if not files:
        sys.exit(f"{package.name} {package.version} comes with no license file, so it can't be bundled.")
    return list(dict.fromkeys(_read(Path(file.locate())) for file in files))


def _pythons_license() -> str:
    for folder in (sys.base_prefix, sysconfig.get_path("stdlib")):
        for file in sorted(Path(folder).glob("LICENSE*.txt")):
            return _read(file)
    sys.exit(f"This Python has no LICENSE.txt in {sys.base_prefix}; build with one that has.")


def _outside_the_packages() -> set[Path]:
    """The bundled libraries that came with no Python package, and so are not under its license."""
    bundled = map(Path, json.loads(BUNDLED_LIBRARIES.read_bytes()))
    packaged = {
        Path(file.locate()).resolve() for each in dependencies().values() for file in each.files or []
    }
    return {library for library in bundled if library.resolve() not in packaged}
