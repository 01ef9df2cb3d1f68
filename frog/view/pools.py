"""What a layer holds: Sprites, or quads in bulk. Each pool is refilled every frame in drawing order."""

import ctypes
import math
import struct
from collections.abc import Sequence
from typing import Any

from pyglet import gl
from pyglet.graphics import Batch, Group
from pyglet.graphics.shader import ShaderProgram
from pyglet.image import Texture
from pyglet.sprite import Sprite, SpriteGroup

from frog.rules.geometry import Point
from frog.view.atlas import Region

Rgba = tuple[int, int, int, int]
# Some quads: each attribute's value at every corner, clockwise from the top left.
Quads = tuple[Any, ...]  # Of bytes or contiguous arrays.
_PREMULTIPLIED = gl.GL_ONE, gl.GL_ONE_MINUS_SRC_ALPHA
_FEWEST_QUADS = 512
_pack = struct.Struct("8f").pack


class AtlasGroup(Group):
    """The parent of every pool, which binds the atlas and sets the blending once for them all."""

    def __init__(self, texture: Texture) -> None:
        super().__init__()
        self.texture = texture

    def set_state(self) -> None:
        gl.glBindTexture(self.texture.target, self.texture.id)
        gl.glEnable(gl.GL_BLEND)
        gl.glBlendFunc(*_PREMULTIPLIED)


class _ProgramGroup(SpriteGroup):
    def set_state(self) -> None:
        self.program.use()

    def unset_state(self) -> None:
        """The next group replaces all that it set."""


class _PooledSprite(Sprite):
    group_class = _ProgramGroup


class SpritePool:
    """Sprites are kept from frame to frame, and only what has changed is written to them."""

    def __init__(
        self, batch: Batch, atlas: AtlasGroup, order: int, program: ShaderProgram | None = None
    ) -> None:
        self._layer = Group(order, atlas)
        self._options: dict[str, Any] = {"batch": batch, "group": self._layer, "program": program}
        self._sprites: list[Sprite] = []
        self._states: list[list[Any]] = []
        self._shown = self._used = 0

    def clear(self) -> None:
        self._used = 0

    def add(
        self,
        image: Texture,
        position: tuple[float, float, float],
        scale: tuple[float, float],
        angle: float,
        color: Rgba,
    ) -> None:
        if self._used == len(self._sprites):
            self._sprites.append(_PooledSprite(image, subpixel=True, **self._options))
            self._states.append([image, None, None, None, None])
        sprite, state = self._sprites[self._used], self._states[self._used]
        self._used += 1
        if image is not state[0]:
            sprite.image = state[0] = image
        if position != state[1]:
            sprite.position = state[1] = position
        if scale != state[2]:
            state[2] = scale
            sprite.update(scale_x=scale[0], scale_y=scale[1])
        if angle != state[3]:
            state[3] = angle
            sprite.rotation = -math.degrees(angle)  # pyglet turns for a y that runs up.
        if color != state[4]:
            sprite.color = state[4] = color

    def finish(self) -> None:
        for sprite in self._sprites[min(self._shown, self._used) : max(self._shown, self._used)]:
            sprite.visible = self._used > self._shown
        self._shown = self._used
        _show(self._layer, self._used > 0)


class QuadPool:
    """One vertex list filled from bytes, for things too many or too changeable to be Sprites."""

    def __init__(
        self, batch: Batch, atlas: AtlasGroup, order: int, program: ShaderProgram, attributes: Sequence[str]
    ) -> None:
        """`colors` is four bytes a corner, and every other attribute is 32-bit floats."""
        self.quads: list[Quads] = []
        self._batch, self._program = batch, program
        self._formats = {name: "Bn" if name == "colors" else "f" for name in attributes}
        self._layer = Group(order, atlas)
        self._group = _ProgramGroup(atlas.texture, *_PREMULTIPLIED, program, self._layer)
        self._capacity = self._drawn = 0
        self._contents: list[bytes] = []
        self._allocate(_FEWEST_QUADS)

    def clear(self) -> None:
        self.quads.clear()

    def finish(self) -> None:
        _show(self._layer, bool(self.quads))
        if not self.quads:
            return
        contents = list(map(b"".join, zip(*self.quads, strict=True)))
        count = len(contents[0]) // self._buffers[0].stride // 4
        if count > self._capacity:
            self._draw_only(self._capacity)
            self._vertices.delete()
            self._allocate(1 << count.bit_length())
        for buffer, content, before in zip(self._buffers, contents, self._contents, strict=True):
            if content != before:
                assert len(content) == 4 * count * buffer.stride
                ctypes.memmove(buffer.data_ptr, content, len(content))
                buffer.invalidate_region(0, 4 * count)
        self._contents = contents
        self._draw_only(count)

    def _draw_only(self, count: int) -> None:
        """pyglet draws whatever indices are allocated, and this list has its domain to itself."""
        if count != self._drawn:
            self._vertices.domain.index_allocator.dealloc(0, 6 * self._drawn)
            self._vertices.domain.index_allocator.alloc(6 * count)
            self._drawn = count

    def _allocate(self, count: int) -> None:
        indices = [4 * quad + corner for quad in range(count) for corner in (0, 1, 2, 0, 2, 3)]
        self._vertices: Any = self._program.vertex_list_indexed(
            4 * count, gl.GL_TRIANGLES, indices, self._batch, self._group, **self._formats
        )
        self._buffers = [self._vertices.domain.attrib_name_buffers[name] for name in self._formats]
        self._contents = [b""] * len(self._buffers)
        self._capacity = self._drawn = count


class ImagePool(QuadPool):
    """Takes what a SpritePool takes, and costs no more when one image shifts all those after it."""

    def __init__(self, batch: Batch, atlas: AtlasGroup, order: int, program: ShaderProgram) -> None:
        super().__init__(batch, atlas, order, program, ("position", "tex_coords", "colors"))

    def add(
        self, image: Region, position: tuple[float, float, float], scale: Point, angle: float, color: Rgba
    ) -> None:
        (x, y, _), (left, top, right, bottom) = position, image.outline
        left, top, right, bottom = left * scale[0], top * scale[1], right * scale[0], bottom * scale[1]
        if angle:
            cos, sin = math.cos(angle), math.sin(angle)
            x0, y0, x1, y1 = x + left * cos, y + left * sin, x + right * cos, y + right * sin
            dx0, dy0, dx1, dy1 = -top * sin, top * cos, -bottom * sin, bottom * cos
            corners = _pack(x0 + dx0, y0 + dy0, x1 + dx0, y1 + dy0, x1 + dx1, y1 + dy1, x0 + dx1, y0 + dy1)
        else:
            x0, y0, x1, y1 = x + left, y + top, x + right, y + bottom
            corners = _pack(x0, y0, x1, y0, x1, y1, x0, y1)
        self.quads.append((corners, image.texels, bytes(color) * 4))


def _show(layer: Group, visible: bool) -> None:
    """An empty layer would still cost its draw call."""
    if layer.visible != visible:
        layer.visible = visible
