"""One mipmapped texture for every sprite, with room below them for whatever text is on screen."""

import math
from collections.abc import Callable, Hashable

from PIL import Image
from pyglet.image import TextureRegion

from frog.paths import RESOURCES
from frog.rules.balls import RGB
from frog.view import textures

ART_SCALE = 2  # Texels to a board pixel.
_MIPMAPS = 3
_GRID = 1 << _MIPMAPS  # Images sit on this grid with a clear rim, so that no mipmap mixes two of them.
_SCRATCH_TEXELS = 1_200_000  # A screenful of text at 1280x720, several times over.

Anchored = tuple[Image.Image, float, float]


class AtlasFullError(Exception):
    pass


class _Shelves:
    """Packs rectangles left to right, each on the first shelf of about its height."""

    def __init__(self, width: int, top: int, bottom: float) -> None:
        self._width, self._bottom = width, bottom
        self.top = top
        self._shelves: list[list[int]] = []

    def place(self, width: int, height: int) -> tuple[int, int]:
        for shelf in self._shelves:
            x, y, shelf_height = shelf
            if shelf_height / 2 <= height <= shelf_height and x + width <= self._width:
                shelf[0] += width
                return x, y
        if width > self._width or self.top + height > self._bottom:
            raise AtlasFullError
        self._shelves.append([width, self.top, height])
        self.top += height
        return 0, self.top - height


class Atlas:
    def __init__(self, largest_scale: float) -> None:
        """`largest_scale` is the most screen pixels to a board pixel that text will be drawn at."""
        self.largest_scale = min(3.0, largest_scale)
        self.canvases: dict[str, tuple[float, float]] = {}  # Each sprite's size before it was trimmed.
        art = self._load_art()
        width = 2048 if self.largest_scale <= 1.5 else 4096
        shelves = _Shelves(width, 0, math.inf)
        tallest_first = sorted(art, key=lambda name: -art[name][0].height)
        places = {name: shelves.place(*_padded(art[name][0].size)) for name in tallest_first}

        self._scratch_top = shelves.top
        _, scratch_height = _padded((0, int(_SCRATCH_TEXELS * self.largest_scale**2 / width)))
        self.texture = textures.create(width, shelves.top + scratch_height, _MIPMAPS)
        self._sprites = {name: self._put(art[name], *places[name]) for name in art}
        self._scratch: dict[Hashable, TextureRegion] = {}
        self._slices: dict[tuple[str, int, int, int, int], TextureRegion] = {}
        self.clear_scratch()

    def __getitem__(self, name: str) -> TextureRegion:
        return self._sprites[name]

    def part(self, name: str, left: int, top: int, width: int, height: int) -> TextureRegion:
        """A rectangle of a sprite, in texels, anchored at its top left."""
        key = name, left, top, width, height
        if key not in self._slices:
            whole = self._sprites[name]
            self._slices[key] = self.texture.get_region(whole.x + left, whole.y + top, width, height)
        return self._slices[key]

    def scratch(self, key: Hashable, render: Callable[[], Anchored]) -> TextureRegion:
        """An image that is rendered when first asked for, and kept until room runs out."""
        if key not in self._scratch:
            anchored = render()
            self._scratch[key] = self._put(anchored, *self._shelves.place(*_padded(anchored[0].size)))
        return self._scratch[key]

    def clear_scratch(self) -> None:
        self._scratch.clear()
        self._shelves = _Shelves(self.texture.width, self._scratch_top, self.texture.height)

    def _load_art(self) -> dict[str, Anchored]:
        art: dict[str, Anchored] = {}
        for path in sorted((RESOURCES / "art" / "sprites").glob("*.png")):
            name, image = path.stem, Image.open(path).convert("RGBA")
            self.canvases[name] = image.width / ART_SCALE, image.height / ART_SCALE
            if name.startswith("symbol-"):
                color = next(rgb for color, rgb in RGB.items() if name == f"symbol-{color}")
                image = Image.alpha_composite(Image.new("RGBA", image.size, color), image)
            left, top, right, bottom = image.getbbox() or (0, 0, 1, 1)
            left, top = max(0, left - 2) & ~1, max(0, top - 2) & ~1
            box = left, top, min(image.width, right + 2), min(image.height, bottom + 2)
            art[name] = image.crop(box), image.width / 2 - left, image.height / 2 - top
        return art

    def _put(self, anchored: Anchored, x: int, y: int) -> TextureRegion:
        image, anchor_x, anchor_y = anchored
        # Premultiplied alpha leaves no fringes, and lets one blend mode do both paint and light.
        tile = Image.new("RGBa", _padded(image.size))
        tile.paste(image.convert("RGBa"), (_GRID // 2, _GRID // 2))
        for level in range(_MIPMAPS + 1):
            textures.upload(self.texture, tile.reduce(1 << level), x >> level, y >> level, level)
        region = self.texture.get_region(x + _GRID // 2, y + _GRID // 2, *image.size)
        region.anchor_x, region.anchor_y = anchor_x, anchor_y  # type: ignore[assignment]
        return region


def _padded(size: tuple[int, int]) -> tuple[int, int]:
    width, height = (math.ceil(side / _GRID + 1) * _GRID for side in size)
    return width, height
