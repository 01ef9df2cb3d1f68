"""Renders each SVG here to a PNG at the same place under resources/. One SVG unit is one board pixel."""

import io
from pathlib import Path

import font_fredoka_one
import imagequant
import oxipng
import resvg_py
from PIL import Image

SOURCES = Path(__file__).resolve().parent
SCALE = 2
_SMALL = 6000  # Bytes. Glows and plates this small are drawn stretched, which would show a palette's grain.


def render(source: Path, target: Path) -> None:
    png = resvg_py.svg_to_bytes(
        svg_path=str(source),
        resources_dir=str(source.parent),
        zoom=SCALE,
        skip_system_fonts=True,
        font_files=[font_fredoka_one.FredokaOne],
    )
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(_shrunk(bytes(png)))


def _shrunk(png: bytes) -> bytes:
    """A dithered palette makes a picture a third of the size."""
    exact: bytes = oxipng.optimize_from_memory(png, level=1)
    if len(exact) <= _SMALL:
        return exact
    imagequant.quantize_pil_image(Image.open(io.BytesIO(png))).save(paletted := io.BytesIO(), "PNG")
    dithered: bytes = oxipng.optimize_from_memory(paletted.getvalue())
    return min(exact, dithered, key=len)


def build(folder: Path, pattern: str = "**/*.svg") -> None:
    for source in sorted(SOURCES.glob(pattern)):
        render(source, folder / source.relative_to(SOURCES).with_suffix(".png"))
