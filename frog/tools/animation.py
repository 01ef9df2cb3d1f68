"""Writes frames to a GIF or a WebP as they come, so that a long clip needs little memory."""

from collections.abc import Iterator
from typing import BinaryIO

import numpy as np
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image

Pixels = NDArray[np.int16]

# In a pixel's worst channel: how much better it must get to be sent, while it changes and once it is at rest.
_WHILE_MOVING, _AT_REST = 18, 5
_CUT = 0.5  # The share of pixels that change at a cut to another scene. Such a frame gets a full palette.
_FEW_COLORS, _ALL_COLORS = 127, 255  # One more is kept for transparency.
_LEAVE_IN_PLACE = 1  # A GIF frame's disposal.


def write_gif(file: BinaryIO, frames: Iterator[Image.Image], rate: float) -> None:
    """Each frame holds only the pixels that have visibly changed, in a palette of its own.

    Pillow's `save_all` keeps every frame in memory, and takes a pixel for changed whenever its palette is.
    """
    shown = last = np.empty(0, np.int16)
    for number, frame in enumerate(frames):
        wanted = np.asarray(frame).astype(np.int16)
        if not number:
            shown = last = np.full_like(wanted, -1000)  # Unlike any color.
        least_gain = np.where(_difference(wanted, last) > 1, _WHILE_MOVING, _AT_REST).astype(np.int16)
        patch, clear = _patch(wanted, shown, _difference(wanted, shown) - least_gain)
        if not number:
            file.writelines(GifImagePlugin.getheader(patch.copy(), info={"loop": 0, "optimize": False})[0])
        last = wanted
        # A GIF counts in hundredths of a second. The rounding is carried over, so that the pace is true.
        duration = 10 * (round(100 * (number + 1) / rate) - round(100 * number / rate))
        options = {"transparency": clear, "disposal": _LEAVE_IN_PLACE, "include_color_table": True}
        file.writelines(GifImagePlugin.getdata(patch, (0, 0), duration=duration, **options))
    file.write(b";")


def write_webp(file: BinaryIO, frames: Iterator[Image.Image], rate: float, count: int) -> None:
    """With no key frames, since each would hold the whole board again."""
    _Reel(frames, count).save(file, "WEBP", save_all=True, duration=1000 / rate, quality=80, method=2, kmax=0)


def _difference(one: Pixels, other: Pixels) -> Pixels:
    red, green, blue = np.moveaxis(np.abs(one - other), -1, 0)
    worst: Pixels = np.maximum(np.maximum(red, green), blue)
    return worst


def _patch(wanted: Pixels, shown: Pixels, to_beat: Pixels) -> tuple[Image.Image, int]:
    """A paletted image of the pixels whose error can be brought under `to_beat`, and the others' index.

    It brings `shown` up to date.
    """
    changed = to_beat > 0
    is_cut = changed.mean() > _CUT
    changed |= is_cut
    clear = _ALL_COLORS if is_cut else _FEW_COLORS
    indices, palette = np.full(changed.shape, clear, np.uint8), np.zeros((clear + 1, 3), np.int16)
    if changed.any():
        pixels = wanted[changed]
        strip = Image.fromarray(pixels[None].astype(np.uint8))
        strip = strip.quantize(clear, Image.Quantize.MAXCOVERAGE, kmeans=len(pixels) // 20)
        colors = np.reshape(strip.getpalette() or [], (-1, 3))[:clear]
        palette[: len(colors)], nearest = colors, np.asarray(strip)[0]
        is_better = is_cut | (_difference(pixels, palette[nearest]) < to_beat[changed])
        indices[changed] = np.where(is_better, nearest, clear)
        shown[indices != clear] = palette[indices[indices != clear]]
    patch = Image.fromarray(indices)
    patch.putpalette(palette.astype(np.uint8).tobytes())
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
