"""What pictures and scenes draw on. They say what is there each frame, and own no sprites."""

import math
from collections.abc import Callable, Hashable
from enum import IntEnum

from PIL.Image import Image
from pyglet.graphics import Batch
from pyglet.image import Texture

from frog.rules.balls import Color
from frog.rules.geometry import Point
from frog.rules.level import Level
from frog.settings import Settings
from frog.view import lettering, shaders
from frog.view.atlas import ART_SCALE, Atlas, AtlasFullError
from frog.view.backdrop import COVERS_UNIT, Backdrop
from frog.view.pools import QuadPool, Rgba, SpritePool
from frog.view.theme import BODY, CREAM, WHITE, Rgb

LEFT, CENTER, RIGHT = 0.0, 0.5, 1.0
ABOVE_ALL_COVERS = 255


class Layer(IntEnum):
    """Bottom first, over the board. Within a layer, what is drawn later is on top."""

    GROUND = 0
    CHAINS = 1
    BALLS = 2
    CREATURES = 3
    HELD_BALLS = 4
    PARTICLES = 5
    TOP = 6
    TOP_BALLS = 7


class Canvas:
    def __init__(self, largest_scale: float, settings: Settings) -> None:
        self.settings = settings
        self.atlas = Atlas(largest_scale)
        self.brightness = 1.0  # Dims what is drawn next, which is far cheaper than a veil over the screen.
        self.shake: Point = (0, 0)
        self.texts: list[str] = []  # What the last frame said.
        self.scale = 1.0
        self._batch = Batch()
        self.backdrop = Backdrop(self._batch)
        self._ball_program = shaders.ball_program()
        skin, whole = self.atlas["symbol-red"], self.atlas.texture
        self._ball_program["skin_half"] = skin.width / whole.width / 2, skin.height / whole.height / 2
        self._ball_program["covers"] = COVERS_UNIT
        self._pools: dict[Layer, SpritePool] = {
            layer: SpritePool(self._batch, layer, self._ball_program if "BALLS" in layer.name else None)
            for layer in Layer
            if layer not in (Layer.CHAINS, Layer.PARTICLES)
        }
        self.chains = QuadPool(self._batch, Layer.CHAINS, self._ball_program, whole)
        self.particles = QuadPool(self._batch, Layer.PARTICLES, shaders.particle_program(), whole)
        self._all_pools: list[SpritePool | QuadPool] = [*self._pools.values(), self.chains, self.particles]

    def render(self, scale: float, draw: Callable[["Canvas"], None]) -> None:
        """Draw a frame at `scale` screen pixels to a board pixel."""
        self.scale = scale
        self._ball_program["pixels_per_unit"] = scale
        try:
            self._fill(draw)
        except AtlasFullError:
            self.atlas.clear()
            self._fill(draw)
        for pool in self._all_pools:
            pool.finish()
        self._batch.draw()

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

    def region(
        self, layer: Layer, image: Texture, at: Point, scale: Point, color: Rgb = WHITE, opacity: float = 1
    ) -> None:
        self._pools[layer].add(image, (*at, 0), scale, 0, self._tint(color, opacity))

    def picture(
        self, key: Hashable, image: Image, left: float, top: float, width: float, color: Rgb = WHITE
    ) -> None:
        """An image that was made while the game ran."""
        region = self.atlas.made(key, lambda: (image.convert("RGBA"), 0, 0))
        self.region(Layer.TOP, region, (left, top), (width / image.width,) * 2, color)

    def skin(self, color: Color) -> Texture:
        return self.atlas[f"{'bold' if self.settings.high_contrast else 'symbol'}-{color}"]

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
        sharpness = min(self.scale, self.atlas.largest_scale)
        pixels = max(4.0, size * sharpness)
        image = self.atlas.made((text, pixels), lambda: lettering.render(text, pixels))
        if scale == 1:
            x, y = round(x * self.scale) / self.scale, round(y * self.scale) / self.scale
        self.region(Layer.TOP, image, (x, y), (scale * size / pixels,) * 2, color, opacity)

    def _tint(self, color: Rgb, opacity: float, glow: bool = False) -> Rgba:
        opacity = min(1.0, max(0.0, opacity))
        gain = opacity * self.brightness
        return (
            round(color[0] * gain),
            round(color[1] * gain),
            round(color[2] * gain),
            0 if glow else round(255 * opacity),
        )

    def _fill(self, draw: Callable[["Canvas"], None]) -> None:
        self.texts, self.shake = [], (0, 0)
        for pool in self._all_pools:
            pool.clear()
        draw(self)
