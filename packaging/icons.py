"""The window's icon, in the form that each system wants."""

import io
from pathlib import Path

import resvg_py
from PIL import Image
from project import ROOT

_SOURCE = ROOT / "resources" / "source" / "sprites" / "icon.svg"


def _drawn(side: int) -> Image.Image:
    png = resvg_py.svg_to_bytes(
        svg_path=str(_SOURCE), resources_dir=str(_SOURCE.parent), width=side, height=side
    )
    return Image.open(io.BytesIO(bytes(png)))


def write(folder: Path) -> None:
    _drawn(256).save(folder / "icon.png")
    _drawn(256).save(folder / "icon.ico")  # Pillow adds the smaller sizes.
    _drawn(1024).save(folder / "icon.icns")
