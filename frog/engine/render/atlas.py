"""One texture for every sprite and every piece of text. Each goes in when it is first needed.

The images fill its upper two thirds. Their mipmaps lie side by side below, where the shaders find them.
"""

import math
import struct
import weakref
from collections.abc import Callable, Hashable

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image
from pyglet import gl
from pyglet.image import Texture, TextureRegion

from frog.core.geometry import Point
from frog.engine.art import sprites
from frog.engine.art.sprites import ART_SCALE
from frog.engine.render import textures

_MIPMAPS = 3
_GRID = 1 << _MIPMAPS  # Images sit on this grid with a clear rim, so that no mipmap mixes two of them.
_ART_TEXELS = 3_200_000  # The sprites of the busiest screen, with room to spare.
_TEXT_TEXELS = 1_000_000  # A screenful of text and thumbnails at 1280x720, about twice over.

Anchored = tuple[Image.Image, float, float]


class AtlasFullError(Exception):
    """Clear the atlas, and draw the frame again."""


class Region(TextureRegion):
    """An image in the atlas, with its corners ready for a vertex list."""

    def __init__(self, owner: Texture, x: int, y: int, size: tuple[int, int], anchor: Point = (0, 0)) -> None:
        super().__init__(x, y, 0, *size, owner)
        self.anchor_x, self.anchor_y = anchor  # type: ignore[assignment]
        self.outline = -anchor[0], -anchor[1], size[0] - anchor[0], size[1] - anchor[1]
        self.texels = *self.tex_coords[:2], *self.tex_coords[6:8]
        # Joined by the rest of a vertex, these make a whole quad.
        self.packed_corners = *(struct.pack("4f", *corner) for corner in self.corners), b""

    @property
    def corners(self) -> list[tuple[float, float, float, float]]:
        """Clockwise from the top left: each one's place beside the anchor, and in the atlas."""
        (left, top, right, bottom), (u0, v0, u1, v1) = self.outline, self.texels
        return [(left, top, u0, v0), (right, top, u1, v0), (right, bottom, u1, v1), (left, bottom, u0, v1)]


class _Skyline:
    """Packs each rectangle as near the top as it will go."""

    def __init__(self, width: int, height: int) -> None:
        self._filled = np.zeros(width // _GRID, int)
        self._height = height

    def place(self, width: int, height: int) -> tuple[int, int]:
        columns = width // _GRID
        if columns > len(self._filled):
            raise AtlasFullError
        tops = sliding_window_view(self._filled, columns).max(axis=1)
        column = int(tops.argmin())
        top = int(tops[column])
        if top + height > self._height:
            raise AtlasFullError
        self._filled[column : column + columns] = top + height
        return column * _GRID, top


class _Sprites(dict[str, Region]):
    def __init__(self, load: Callable[[str], Region]) -> None:
        self._load = load

    def __missing__(self, name: str) -> Region:
        self[name] = region = self._load(name)
        return region


class Atlas:
    def __init__(self, largest_scale: float) -> None:
        """`largest_scale` is the most screen pixels to a board pixel that text will be drawn at."""
        self.largest_scale = min(3.0, largest_scale)
        width = 2048 if self.largest_scale <= 1.5 else 4096
        _, self._height = _padded((0, int((_ART_TEXELS + _TEXT_TEXELS * self.largest_scale**2) / width)))
        # Nothing is read beyond its edges, and repeating is the least work for a software renderer.
        self.texture = textures.create(width, self._height * 3 // 2, gl.GL_REPEAT)
        self.sprites = _Sprites(self._sprite)  # By name. One that is missing is loaded.
        self._aliases: dict[str, str] = {}
        self._sizes: dict[str, tuple[float, float]] = {}
        self._regions: dict[Hashable, Region] = {}
        self._tokens: dict[int, object] = {}  # By the id of each picture that is still alive.
        self.clear()

    def __contains__(self, name: str) -> bool:
        return name.partition("@")[0] in sprites.files()

    def __getitem__(self, name: str) -> Region:
        return self.sprites[name]

    def use_aliases(self, aliases: dict[str, str]) -> None:
        """Sprites to use in place of those that are asked for."""
        self._aliases = aliases
        self.sprites.clear()

    def size(self, name: str) -> tuple[float, float]:
        """In board pixels, before it was trimmed."""
        self[name]
        return self._sizes[self._aliases.get(name, name)]

    def part(self, name: str, left: int, top: int, width: int, height: int) -> Region:
        """A rectangle of a sprite, in texels, anchored at its top left."""
        key = name, left, top, width, height
        if key not in self._regions:
            whole = self[name]
            self._regions[key] = Region(self.texture, whole.x + left, whole.y + top, (width, height))
        return self._regions[key]

    def made(self, key: Hashable, render: Callable[[], Anchored]) -> Region:
        """An image that is rendered on first use, and cached until the atlas is cleared."""
        if key not in self._regions:
            self._regions[key] = self._put(*render())
        return self._regions[key]

    def picture(self, image: Image.Image, size: tuple[int, int]) -> Region:
        """Shrunk to `size`. It is known by a token, so that the atlas keeps no picture alive."""
        if id(image) not in self._tokens:
            self._tokens[id(image)] = object()
            weakref.finalize(image, self._tokens.pop, id(image))
        key = self._tokens[id(image)], size
        return self.made(key, lambda: (image.convert("RGBA").resize(size, Image.Resampling.LANCZOS), 0, 0))

    def clear(self) -> None:
        self._regions.clear()
        self.sprites.clear()
        self._skyline = _Skyline(self.texture.width, self._height)

    def _sprite(self, name: str) -> Region:
        name = self._aliases.get(name, name)
        return self.made(name, lambda: self._trimmed(name))

    def _trimmed(self, name: str) -> Anchored:
        image = sprites.load(name)
        self._sizes[name] = image.width / ART_SCALE, image.height / ART_SCALE
        left, top, right, bottom = image.getbbox() or (0, 0, 1, 1)
        left, top = max(0, left - 2) & ~1, max(0, top - 2) & ~1
        box = left, top, min(image.width, right + 2), min(image.height, bottom + 2)
        return image.crop(box), image.width / 2 - left, image.height / 2 - top

    def _put(self, image: Image.Image, anchor_x: float, anchor_y: float) -> Region:
        x, y = self._skyline.place(*_padded(image.size))
        # Premultiplied alpha leaves no fringes, and lets one blend mode do both paint and light.
        tile = Image.new("RGBa", _padded(image.size))
        tile.paste(image.convert("RGBa"), (_GRID // 2, _GRID // 2))
        textures.upload(self.texture, tile, x, y)
        for level in range(1, _MIPMAPS + 1):
            tile, left = tile.reduce(2), self.texture.width - (2 * self.texture.width >> level)
            textures.upload(self.texture, tile, left + (x >> level), self._height + (y >> level))
        return Region(self.texture, x + _GRID // 2, y + _GRID // 2, image.size, (anchor_x, anchor_y))


def _padded(size: tuple[int, int]) -> tuple[int, int]:
    width, height = (math.ceil(side / _GRID + 1) * _GRID for side in size)
    return width, height
