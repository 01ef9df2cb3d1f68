"""What pictures and scenes draw on. They say what is there each frame, and own no sprites."""

import math
from collections.abc import Callable, Hashable
from functools import lru_cache

from PIL.Image import Image

from frog.rules.balls import Color
from frog.rules.geometry import Point
from frog.rules.level import Level
from frog.settings import Settings
from frog.view import lettering
from frog.view.atlas import ART_SCALE, Atlas, AtlasFullError, Region
from frog.view.backdrop import Backdrop
from frog.view.layers import Layer, Layers
from frog.view.pools import Quads, Rgba
from frog.view.theme import BODY, CREAM, WHITE, Rgb

LEFT, CENTER, RIGHT = 0.0, 0.5, 1.0
ABOVE_ALL_COVERS = 255
_SKINS = [{color: f"{kind}-{color}" for color in Color} for kind in ("symbol", "bold")]


class Canvas:
    def __init__(self, largest_scale: float, settings: Settings) -> None:
        self.settings = settings
        self.atlas = Atlas(largest_scale)
        self.brightness = 1.0  # Dims what is drawn next, which is far cheaper than a veil over the screen.
        self.shake: Point = (0, 0)
        self.texts: list[str] = []  # What the last frame said.
        self.scale = 1.0
        self.layers = Layers(self.atlas)
        self.backdrop = Backdrop(self.layers.batch)
        self._pools = self.layers.pools
        self._kept: dict[Hashable, tuple[list[Quads], list[str]]] = {}
        self._kept_before = self._kept

    def render(self, scale: float, draw: Callable[["Canvas"], None]) -> None:
        """Draw a frame at `scale` screen pixels to a board pixel."""
        self.scale = scale
        try:
            self._fill(draw)
        except AtlasFullError:
            self.atlas.clear()
            self._kept.clear()
            self._fill(draw)
        self.backdrop.finish(scale)
        self.layers.draw(scale)

    def flicker(self, phase: float) -> float:
        """A sine for what throbs or blinks, which stands still for a player who wants less motion."""
        return 0 if self.settings.reduced_motion else math.sin(phase)

    def board(self, level: Level, patient: bool = False) -> None:
        """A `patient` caller goes on seeing the last board until this one has been painted."""
        self.backdrop.show(level, self.scale, self.brightness, self.shake, patient)

    def sprite(
        self,
        layer: Layer,
        name: str,
        x: float,
        y: float,
        scale: float = 1,
        *,
        angle: float = 0,
        stretch: Point = (1, 1),
        color: Rgb = WHITE,
        opacity: float = 1,
        glow: bool = False,
    ) -> None:
        """Art, centered on a point. With `glow` it adds light and hides nothing."""
        if layer is not Layer.TOP:
            x, y = x + self.shake[0], y + self.shake[1]
        size = scale * stretch[0] / ART_SCALE, scale * stretch[1] / ART_SCALE
        self._pools[layer].add(self.atlas[name], (x, y, 0), size, angle, self._tint(color, opacity, glow))

    def region(self, image: Region, at: Point, scale: Point, color: Rgb = WHITE, opacity: float = 1) -> None:
        self.layers.top.add(image, (*at, 0), scale, 0, self._tint(color, opacity))

    def picture(
        self, key: Hashable, image: Image, left: float, top: float, width: float, color: Rgb = WHITE
    ) -> None:
        """An image that was made while the game ran."""
        region = self.atlas.made(key, lambda: (image.convert("RGBA"), 0, 0))
        self.region(region, (left, top), (width / image.width,) * 2, color)

    def skin(self, color: Color) -> Region:
        return self.atlas[_SKINS[self.settings.high_contrast][color]]

    def ball(
        self,
        color: Color,
        x: float,
        y: float,
        size: float,
        *,
        layer: Layer = Layer.BALLS,
        heading: float = 0,
        rolled: float = 0,
        storey: int = ABOVE_ALL_COVERS,
        flash: float = 0,
        opacity: float = 1,
    ) -> None:
        """A lit sphere. Its symbol faces up whenever `rolled` is a whole number."""
        skin = self.skin(color)
        look = min(storey, 255), round(255 * self.brightness), round(255 * flash), round(255 * opacity)
        place = x + self.shake[0], y + self.shake[1], rolled % 1
        self._pools[layer].add(skin, place, (size / skin.width, size / skin.width), heading, look)

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float = BODY,
        color: Rgb = CREAM,
        *,
        align: float = CENTER,
        room: float = 1240,
        scale: float = 1,
        opacity: float = 1,
    ) -> None:
        """One line, centered on `y` and cut short to fit `room`. To animate it, vary `scale`, not `size`."""
        text = lettering.shortened(text, size, room)
        self.texts.append(text)
        self._letters(text, x - align * scale * lettering.width(text, size), y, size, color, scale, opacity)

    def number(
        self,
        text: str,
        x: float,
        y: float,
        size: float = BODY,
        color: Rgb = CREAM,
        *,
        align: float = CENTER,
        scale: float = 1,
        opacity: float = 1,
    ) -> None:
        """Like `text`, but a character at a time, so that a figure can change each frame at no cost."""
        self.texts.append(text)
        self.kept(Canvas._digits, text, x, y, size, color, align, scale, opacity)

    def kept(self, draw: Callable[..., None], *arguments: Hashable) -> None:
        """`draw(self, *arguments)`, for top-layer images. The same call a frame ago stands in for it."""
        key, quads = (draw, arguments, self.brightness, self.scale), self.layers.top.quads
        if made := self._kept_before.get(key):
            quads += made[0]
            self.texts += made[1]
        else:
            first_quad, first_text = len(quads), len(self.texts)
            draw(self, *arguments)
            made = quads[first_quad:], self.texts[first_text:]
        self._kept[key] = made

    def lettered(self, text: str, size: float) -> tuple[Region, float]:
        """The text's image, and the size in pixels that it was rendered at."""
        pixels = max(4.0, size * min(self.scale, self.atlas.largest_scale))
        return self.atlas.made((text, pixels), lambda: lettering.render(text, pixels)), pixels

    def _digits(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        color: Rgb,
        align: float,
        scale: float,
        opacity: float,
    ) -> None:
        advances = [(lettering.width(character, size) + size * 0.04) * scale for character in text]
        x -= align * sum(advances)
        for character, advance in zip(text, advances, strict=True):
            self._letters(character, x, y, size, color, scale, opacity)
            x += advance

    def _letters(
        self, text: str, x: float, y: float, size: float, color: Rgb, scale: float, opacity: float
    ) -> None:
        if not text.strip():
            return
        image, pixels = self.lettered(text, size)
        if scale == 1:
            x, y = round(x * self.scale) / self.scale, round(y * self.scale) / self.scale
        self.region(image, (x, y), (scale * size / pixels,) * 2, color, opacity)

    def _tint(self, color: Rgb, opacity: float, glow: bool = False) -> Rgba:
        level = 255 if opacity >= 1 else int(255 * opacity) if opacity > 0 else 0
        return _premultiplied(color, level, self.brightness, glow)

    def _fill(self, draw: Callable[["Canvas"], None]) -> None:
        self.texts, self.shake = [], (0, 0)
        self._kept_before, self._kept = self._kept, {}
        self.layers.clear()
        draw(self)


@lru_cache(maxsize=2048)
def _premultiplied(color: Rgb, opacity: int, brightness: float, glow: bool) -> Rgba:
    gain = opacity / 255 * brightness
    return round(color[0] * gain), round(color[1] * gain), round(color[2] * gain), 0 if glow else opacity
