"""What views and scenes draw on. They say what is there each frame, and own no sprites."""

import contextlib
import math
from collections import deque
from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import Protocol

from PIL.Image import Image
from pyglet import gl

from frog.core.geometry import Circle, Inset, Point, Rgb
from frog.core.level import Level
from frog.core.messages import Message, shown
from frog.engine.art import palettes
from frog.engine.art.sprites import ART_SCALE
from frog.engine.render.atlas import Atlas, AtlasFullError, Region
from frog.engine.render.backdrop import Backdrop
from frog.engine.render.layers import SKIN_TEXELS, Layer, Layers
from frog.engine.render.painted_board import PaintBoard
from frog.engine.render.skin import PICTURE_ROLL, Finish, Skin
from frog.engine.render.tints import ball_look, premultiplied
from frog.engine.text import fonts
from frog.engine.text.typesetter import Typesetter
from frog.engine.ui.style import BODY, CREAM, WHITE

LEFT, CENTER, RIGHT = 0.0, 0.5, 1.0
ABOVE_ALL_COVERS = 255
_TOP, _WRAPPED = Layer.TOP, Finish.WRAPPED  # Looking up an enum's member is slow.
_MOST_CACHED = 256
_SMALLEST_FITTED = 12
_SMALLEST_GLOW = 0.65
_SHARPNESSES = 1, 0.5, 0.2  # Of text, tried in turn until a frame fits in the atlas.

Chores = deque[Callable[["Canvas"], object]]  # Each takes a few milliseconds, and none is urgent.
Copy = tuple[float, float, float, float]  # Of a sprite: its x, y, scale and opacity.


class ViewSettings(Protocol):
    reduced_motion: bool
    high_contrast: bool
    shot_guide: bool


class Ground(Protocol):
    """What fills the screen, under every layer."""

    open_water: tuple[Circle, ...]

    def draw(self, scale: float) -> None: ...

    def release(self) -> None:
        """Another has taken its place, so it may give up its pictures."""


class Canvas:
    def __init__(
        self,
        largest_scale: float,
        settings: ViewSettings,
        paint_board: PaintBoard,
        render_skin: Callable[[str, bool], Skin],
    ) -> None:
        """`render_skin` makes a ball's skin from its name, and whether it is in high contrast."""
        self._render_skin = render_skin
        self._skins: dict[tuple[str, bool], tuple[Region, Finish]] = {}
        self.settings = settings
        self.atlas = Atlas(largest_scale)
        self.is_under_a_dialog = False
        self.brightness = 1.0  # Dims what is drawn next, which is far cheaper than a veil over the screen.
        self.shake: Point = (0, 0)
        self.inset: Inset | None = None  # Where the board, and what is below the top layer, is drawn next.
        self.shimmer = 0.0  # How many times the hues of shimmering balls have gone round.
        self.texts: list[str] = []  # Every text in the last frame, for tests.
        self.scale = 1.0
        self.detail = 1.0  # The share of decoration that is drawn. It falls on a slow machine.
        self.in_software = False  # Whether there is no GPU.
        self.chores: Chores = deque()  # A view puts its own here, to be done between frames.
        self.layers = Layers(self.atlas)
        self.backdrop = Backdrop(paint_board, self.atlas.largest_scale)
        self.ground: Ground = self.backdrop  # A scene may put another here, for one frame.
        self._drawn_ground: Ground | None = None
        self.typesetter = Typesetter(self.atlas, self.layers.top)
        self._palette = ""
        self._adders = {layer: pool.add for layer, pool in self.layers.images.items()}
        self._cached: dict[Hashable, tuple[bytes, list[str]]] = {}
        self._crowded: list[str] | None = None  # The texts of a frame that was too much for the atlas.

    def render(self, scale: float, draw: Callable[["Canvas"], None]) -> None:
        """Draw a frame at `scale` screen pixels to a board pixel."""
        if scale != self.scale:
            self.scale = scale
            self._forget()
        last_ground, self._drawn_ground = self.ground, None
        try:
            self._fill(draw)
        except AtlasFullError:
            self._refill(draw)
        if self._crowded is not None and self.texts != self._crowded:
            self._refill(draw)
        if self.ground is not last_ground:
            last_ground.release()
        if self.ground is not self._drawn_ground:
            self._draw_ground()
        self.layers.draw(scale, self.backdrop.has_covers)

    def do_chore(self) -> None:
        try:
            self.chores.popleft()(self)
        except AtlasFullError:
            self.chores.clear()  # The atlas starts afresh when a frame needs the room.

    def use_palette(self, palette: str) -> None:
        """For every sprite that has other colors, and is drawn without naming one."""
        if palette != self._palette:
            self._palette = palette
            self.atlas.use_aliases(palettes.variants(palette))
            self._cached.clear()

    def forget_words(self) -> None:
        """For when the language has changed."""
        self._cached.clear()

    def flicker(self, phase: float) -> float:
        """A sine wave for throbbing and blinking. It is 0 with reduced motion."""
        return 0 if self.settings.reduced_motion else math.sin(phase)

    def board(self, level: Level, patient: bool = False) -> None:
        """With `patient`, the last board stays up while this one is painted on a thread."""
        self.backdrop.show(level, self.scale, self.brightness, self.shake, patient, self.inset)
        if self.in_software and not self.backdrop.expected:
            self._draw_ground()  # The renderer's threads get on with it while the rest is worked out.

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
        if layer is not _TOP:
            x += self.shake[0]
            y += self.shake[1]
            if self.inset:
                (x, y), scale = self.inset.to_screen((x, y)), scale * self.inset.zoom
        if self.detail < 1 and name == "glow":  # It may be a warning, so it only draws in.
            scale *= _SMALLEST_GLOW + (1 - _SMALLEST_GLOW) * self.detail
        scale /= ART_SCALE
        tint = premultiplied(color, int(255 * opacity), self.brightness, glow)
        self._adders[layer](
            self.atlas.sprites[name], x, y, scale * stretch[0], scale * stretch[1], tint, angle
        )

    def copies(self, name: str, copies: Iterable[Copy], scale: float = 1, color: Rgb = WHITE) -> None:
        """One sprite many times over, upright in the top layer, for less than a `sprite` each."""
        image, add, scale = self.atlas.sprites[name], self.layers.top.add, scale / ART_SCALE
        solid = premultiplied(color, 255, self.brightness)
        for x, y, size, opacity in copies:
            tint = solid if opacity >= 1 else premultiplied(color, int(255 * opacity), self.brightness)
            add(image, x, y, size * scale, size * scale, tint, 0)

    def region(self, image: Region, at: Point, scale: Point, color: Rgb = WHITE, opacity: float = 1) -> None:
        tint = premultiplied(color, int(255 * opacity), self.brightness)
        self.layers.top.add(image, *at, *scale, tint, 0)

    def picture(
        self, image: Image, corner: Point, width: float, color: Rgb = WHITE, opacity: float = 1
    ) -> None:
        """An image that was made while the game ran. It is shrunk to the screen's pixels, to stay sharp."""
        across = max(1, min(image.width, round(width * self.scale)))
        size = across, max(1, round(image.height * across / image.width))
        region = self.atlas.picture(image, size)
        x, y = (round(place * self.scale) / self.scale for place in corner)
        self.region(region, (x, y), (width / across,) * 2, color, opacity)

    def skin(self, name: str) -> tuple[Region, Finish]:
        key = name, self.settings.high_contrast
        if key not in self._skins:
            (image, finish), middle = self._render_skin(*key), SKIN_TEXELS / 2
            self._skins[key] = self.atlas.made(key, lambda: (image, middle, middle)), finish
        return self._skins[key]

    def ball(
        self,
        name: str,
        x: float,
        y: float,
        size: float,
        *,
        layer: Layer = Layer.BALLS,
        heading: float = 0,
        rolled: float = 0,
        elevation: int = ABOVE_ALL_COVERS,
        flash: float = 0,
        opacity: float = 1,
    ) -> None:
        """A lit sphere. Its symbol faces up whenever `rolled` is a whole number, or in high contrast.

        A skin that is a finished picture stays upright.
        """
        if self.is_under_a_dialog and layer is Layer.TOP_BALLS:  # It would show through.
            return
        skin, finish = self.skin(name)
        if finish is _WRAPPED:
            roll = 0 if self.settings.high_contrast else rolled % 1
        else:
            heading, roll = 0, PICTURE_ROLL + (self.shimmer % 1 if finish is Finish.SHIMMERING else 0)
        look = ball_look(elevation, self.brightness, int(255 * flash), int(255 * opacity))
        if self.inset:
            (x, y), size = self.inset.to_screen((x, y)), size * self.inset.zoom
        x, y, scale = x + self.shake[0], y + self.shake[1], size / skin.width
        self.layers.balls[layer].add(skin, x, y, scale, scale, look, heading, roll)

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
        if isinstance(text, Message) and fonts.width(text, size) > room:  # A translation may need less.
            size = max(fonts.size_to_fit(text, size, room), min(size, _SMALLEST_FITTED))
        text = fonts.shortened(text, size, room)
        self.texts.append(text)
        tint = premultiplied(color, int(255 * opacity), self.brightness)
        self.typesetter.put(self.typesetter.line(text, size), x, y, align, scale, tint)

    def fitted_text(
        self,
        text: str,
        x: float,
        y: float,
        size: float = BODY,
        color: Rgb = CREAM,
        *,
        room: float,
        align: float = CENTER,
        opacity: float = 1,
    ) -> None:
        """Like `text`, but any text shrinks by up to a third before it is cut short."""
        self.text(
            text, x, y, fonts.size_to_fit(text, size, room), color, align=align, room=room, opacity=opacity
        )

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
        text = shown(text)
        self.texts.append(text)
        tint = premultiplied(color, int(255 * opacity), self.brightness)
        self.typesetter.put(self.typesetter.line(text, size, piecemeal=True), x, y, align, scale, tint)

    @contextlib.contextmanager
    def dimmed(self, share: float) -> Iterator[None]:
        """What is drawn meanwhile has this share of its brightness."""
        before = self.brightness
        self.brightness *= share
        try:
            yield
        finally:
            self.brightness = before

    def draw_cached(self, draw: Callable[..., None], *arguments: Hashable) -> None:
        """`draw(self, *arguments)`, for top-layer images. A repeated call reuses the quads that it made."""
        key, quads = (draw, arguments, self.brightness), self.layers.top.quads
        if made := self._cached.get(key):
            quads.append(made[0])
            self.texts += made[1]
            return
        first_quad, first_text = len(quads), len(self.texts)
        draw(self, *arguments)
        if len(self._cached) >= _MOST_CACHED:
            self._cached.clear()
        self._cached[key] = b"".join(quads[first_quad:]), self.texts[first_text:]

    def _draw_ground(self) -> None:
        self._drawn_ground = self.ground
        self.ground.draw(self.scale)
        if self.in_software:
            gl.glFlush()  # By itself it is only copied. With the layers, it is shaded wherever they touch.

    def _refill(self, draw: Callable[["Canvas"], None]) -> None:
        """Start the atlas afresh. If even coarse text is too much for it, the frame is left unfinished."""
        for sharpness in _SHARPNESSES:
            self.atlas.clear()
            self._forget(sharpness)
            with contextlib.suppress(AtlasFullError):
                self._fill(draw)
                break
        self._crowded = None if sharpness == 1 else self.texts

    def _forget(self, sharpness: float = 1) -> None:
        self._cached.clear()
        self._skins.clear()
        self.typesetter.reset(self.scale, sharpness)

    def _fill(self, draw: Callable[["Canvas"], None]) -> None:
        self.texts, self.shake, self.inset, self.ground = [], (0, 0), None, self.backdrop
        self.layers.clear()
        draw(self)
