"""A level's background: a PNG or a JPEG, cropped and scaled to fill the board."""

import math
import struct
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from PIL import ExifTags, Image
from PIL.JpegImagePlugin import JpegImageFile
from PIL.PngImagePlugin import PngImageFile

from frog.content.media.assets import damaged, reading, refusal
from frog.core.level import Asset

MAX_SIDE = 8192
MAX_BYTES = 100_000_000

# Chosen here, since Image.open has a size limit of its own, whose message doesn't name ours.
_DECODERS = {b"\x89PN": PngImageFile, b"\xff\xd8\xff": JpegImageFile}
_DAMAGE = SyntaxError, ValueError, IndexError, struct.error
_BAND = 128  # Rows.
_UPRIGHT = {  # By EXIF orientation. From 5 on, the picture lies on its side.
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_ONE_AT_A_TIME = threading.Lock()  # The largest PNG takes 270 MB while it is decoded.

warnings.filterwarnings("ignore", module="PIL.TiffImagePlugin")  # It complains of any camera's odd EXIF.


def check_picture(asset: Asset, thorough: bool) -> None:
    """Only a thorough check decodes it. Raises AssetError."""
    with _opened(asset) as picture:
        if thorough:
            picture.draft(None, (1, 1))
            picture.load()


def load_picture(asset: Asset, size: tuple[int, int]) -> Image.Image:
    """RGB, or RGBA if it may be see-through. It is the caller's to paint on. Raises AssetError."""
    with _ONE_AT_A_TIME:
        return _fitted(asset, size).copy()


@contextmanager
def _opened(asset: Asset) -> Iterator[Image.Image]:
    with reading(asset, MAX_BYTES) as stream, stream:
        if not (decoder := _DECODERS.get(stream.read(3))):
            raise refusal(asset, "is not a PNG or a JPEG, whatever its name says; save it as one")
        stream.seek(0)
        try:
            picture = decoder(stream)
            if max(picture.size) > MAX_SIDE:
                size = f"{picture.width:,} by {picture.height:,} px"
                raise refusal(asset, f"is {size}, over the limit of {MAX_SIDE:,} px a side; scale it down")
            yield picture
        except _DAMAGE:
            raise damaged(asset) from None


@lru_cache(maxsize=3)  # The editor repaints at every change, and a pack's levels often share a picture.
def _fitted(asset: Asset, size: tuple[int, int]) -> Image.Image:
    with _opened(asset) as picture:
        orientation = _orientation(picture)
        if orientation >= 5:
            size = size[1], size[0]
        picture.draft(None, size)  # A JPEG can be decoded at a fraction of its size.
        fitted = _filled(picture, size)
    return fitted.transpose(_UPRIGHT[orientation]) if orientation else fitted


def _orientation(picture: Image.Image) -> int:
    """0 if it is upright. A picture with broken EXIF is as good as one with none."""
    try:
        orientation = picture.getexif().get(ExifTags.Base.Orientation) if "exif" in picture.info else 0
    except _DAMAGE:
        return 0
    return int(orientation) if orientation in _UPRIGHT else 0


def _filled(picture: Image.Image, size: tuple[int, int]) -> Image.Image:
    """As ImageOps.fit, but narrowed a band at a time, so that a large picture is never held twice."""
    mode = "RGBA" if picture.has_transparency_data else "RGB"
    zoom = max(size[0] / picture.width, size[1] / picture.height)
    left = max(0, picture.width - size[0] / zoom) / 2
    top = max(0, picture.height - size[1] / zoom) / 2
    first = math.floor(top)
    narrow = Image.new(mode, (size[0], picture.height - 2 * first))
    for row in range(0, narrow.height, _BAND):
        band = picture.crop((0, first + row, picture.width, first + row + _BAND))
        if band.mode.startswith("I"):  # 16-bit gray, which convert would clip.
            band = band.point(lambda value: value / 257).convert("L")
        box = left, 0, picture.width - left, _BAND
        narrow.paste(band.convert(mode).resize((size[0], _BAND), Image.Resampling.BICUBIC, box), (0, row))
    return narrow.resize(
        size, Image.Resampling.BICUBIC, (0, top - first, size[0], narrow.height - top + first)
    )
