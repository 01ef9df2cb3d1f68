"""Renders each SVG here to a PNG at the same place under resources/. One SVG unit is one board pixel."""

import io
from pathlib import Path

import font_fredoka_one
import resvg_py
from PIL import Image

SOURCES = Path(__file__).resolve().parent
SCALE = 2


def render(source: Path, target: Path) -> None:
    png = resvg_py.svg_to_bytes(
        svg_path=str(source),
        zoom=SCALE,
        skip_system_fonts=True,
        font_files=[font_fredoka_one.FredokaOne],
    )
    target.parent.mkdir(parents=True, exist_ok=True)
    Image.open(io.BytesIO(png)).save(target, optimize=True)


def build(folder: Path, pattern: str = "**/*.svg") -> None:
    for source in sorted(SOURCES.glob(pattern)):
        render(source, folder / source.relative_to(SOURCES).with_suffix(".png"))
