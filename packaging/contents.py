"""What goes into the bundle, and what stays out."""

import re
from importlib import metadata, util
from pathlib import Path

from packaging.utils import canonicalize_name
from project import NAME, ROOT, SYSTEM, VERSION, WORK, data_files, dependencies, modules_in

# Pillow reads a JPEG's EXIF with its TIFF plugin, and takes some cameras' JPEGs for MPO.
_PICTURE_FORMATS = {"Gif", "Jpeg", "Mpo", "Png", "Tiff", "WebP"}
_UNUSED = (
    *("tkinter", "curses", "readline", "unittest", "doctest", "pdb", "pydoc", "ssl", "_ssl", "_hashlib"),
    *("PIL.ImageCms", "PIL.ImageQt", "PIL.ImageShow", "PIL.ImageTk", "PIL._avif", "PIL._imagingtk"),
    *("numpy.f2py", "numpy.testing", "pydantic.mypy", "pydantic.v1", "cffi._shimmed_dist_utils", "_uuid"),
)
# Python needs these, and not every Linux has them under these names.
KEPT_SYSTEM_LIBRARIES = ["libffi*", "libsqlite3*", "libbz2*", "libmpdec*"]
# A graphics driver loads these too, and fails if it finds an older copy of ours in their place.
_DRIVERS_LIBRARY = re.compile(r"lib(stdc\+\+|gcc_s|z|lzma|expat|GL\w*|X\w+|xcb)\.so")


def _modules_of(package: str) -> list[str]:
    spec = util.find_spec(package)
    assert spec
    assert spec.origin
    return modules_in(Path(spec.origin).parent)


def hidden_imports() -> list[str]:
    """The game and pyglet import modules by name, so all of theirs go in."""
    return [*modules_in(ROOT / "frog"), *_modules_of("pyglet")]


def excluded_modules() -> list[str]:
    """Whatever else is installed here stays out, even if a library would import it when it could."""
    needed = {*dependencies(), NAME}
    others = [
        module
        for module, owners in metadata.packages_distributions().items()
        if module.isidentifier() and not needed & set(map(canonicalize_name, owners))
    ]
    plugins = (re.fullmatch(r"PIL\.(\w+)ImagePlugin", module) for module in _modules_of("PIL"))
    return [*others, *_UNUSED, *(found[0] for found in plugins if found and found[1] not in _PICTURE_FORMATS)]


def data() -> list[tuple[str, str]]:
    """Pairs of a file and its folder in the bundle."""
    font = dependencies()["font-fredoka-one"]
    fonts = [(file.locate(), file.parent) for file in font.files or [] if file.suffix == ".ttf"]
    return [(str(file), str(folder)) for file, folder in (*data_files(), *fonts, *_versions())]


def _versions() -> list[tuple[Path, Path]]:
    """For --version and the crash log. The real metadata would also say where the build was made."""
    versions = {NAME: VERSION} | {name: package.version for name, package in dependencies().items()}
    files = []
    for name, version in versions.items():
        folder = Path(f"{name.replace('-', '_')}-{version}.dist-info")
        file = WORK / "metadata" / folder / "METADATA"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n", encoding="utf-8")
        files.append((file, folder))
    return files


def is_left_to_the_system(library: str) -> bool:
    return SYSTEM == "linux" and bool(_DRIVERS_LIBRARY.match(library))
