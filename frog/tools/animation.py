"""Writes frames to a GIF or a WebP as they come, so that a long clip needs little memory."""

from collections.abc import Iterator
from typing import BinaryIO

import numpy as np
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image

Pixels = NDArray[np.int16]

# How wrong a pixel may stay, in its worst channel: while it is changing, and once it has come to rest.
_WHILE_MOVING, _AT_REST = 20, 10
_BUSY = 0.6  # The share of pixels that change in a cut. Such a frame gets a full palette, and dithering.
_FEW_COLORS, _ALL_COLORS = 127, 255  # One more is kept for transparency.
_LEAVE_IN_PLACE = 1  # A GIF frame's disposal.


def write_gif(file: BinaryIO, frames: Iterator[Image.Image], rate: float) -> None:
    """Each frame holds only the pixels that have visibly changed, in a palette of its own.

    Pillow's `save_all` keeps every frame in memory, and takes a pixel for changed whenever its palette is.
    """
    shown: Pixels | None = None
    last = np.empty(0, np.int16)
    for number, frame in enumerate(frames):
        wanted = np.asarray(frame).astype(np.int16)
        if shown is None:
            changed, shown = np.ones(wanted.shape[:2], bool), wanted.copy()
        else:
            allowed = np.where(_difference(wanted, last) > 1, _WHILE_MOVING, _AT_REST)
            changed = _difference(wanted, shown) > allowed
        patch, clear = _patch(frame, changed)
        if not number:
            file.writelines(GifImagePlugin.getheader(patch.copy(), info={"loop": 0, "optimize": False})[0])
        shown[changed], last = np.asarray(patch.convert("RGB"))[changed], wanted
        # A GIF counts in hundredths of a second. The rounding is carried over, so that the pace is true.
        duration = 10 * (round(100 * (number + 1) / rate) - round(100 * number / rate))
        options = {"transparency": clear, "disposal": _LEAVE_IN_PLACE, "include_color_table": True}
        file.writelines(GifImagePlugin.getdata(patch, (0, 0), duration=duration, **options))
    file.write(b";")


def write_webp(file: BinaryIO, frames: Iterator[Image.Image], rate: float, count: int) -> None:
    _Reel(frames, count).save(file, "WEBP", save_all=True, duration=1000 / rate, quality=80, method=2)


def _difference(one: Pixels, other: Pixels) -> Pixels:
    red, green, blue = np.moveaxis(np.abs(one - other), 2, 0)
    worst: Pixels = np.maximum(np.maximum(red, green), blue)
    return worst


def _patch(frame: Image.Image, changed: NDArray[np.bool_]) -> tuple[Image.Image, int]:
    """The changed pixels in a paletted image, and the index that all the others have."""
    is_busy = changed.mean() > _BUSY
    clear = _ALL_COLORS if is_busy else _FEW_COLORS
    indices = np.full(changed.shape, clear, np.uint8)
    colors: list[int] = []
    if changed.any():
        strip = Image.fromarray(np.asarray(frame)[changed][None])
        palette = strip.quantize(clear, Image.Quantize.MAXCOVERAGE, kmeans=strip.width // 20)
        colors = palette.getpalette() or []
        indices[changed] = np.asarray(palette)[0]
    patch = Image.fromarray(indices)
    patch.putpalette((colors + [0] * 768)[: 3 * (clear + 1)])
    return patch, clear


class _Reel(Image.Image):
    """An animation whose frames are made as the encoder seeks to them, and then let go."""

    def __init__(self, frames: Iterator[Image.Image], count: int) -> None:
        super().__init__()
        self.n_frames, self._frames, self._at = count, frames, -1
        self.seek(0)

    def tell(self) -> int:
        return self._at

    def seek(self, frame: int) -> None:
        while self._at < frame:
            image = next(self._frames)
            self.im, self._mode, self._size, self._at = image.im, image.mode, image.size, self._at + 1
