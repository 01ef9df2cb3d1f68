"""The contents of the one Batch. Each pool is one draw call, refilled every frame in drawing order."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pyglet import gl
from pyglet.graphics import Batch, Group
from pyglet.graphics.shader import ShaderProgram
from pyglet.image import Texture
from pyglet.sprite import Sprite, SpriteGroup

Rgba = tuple[int, int, int, int]
_PREMULTIPLIED = gl.GL_ONE, gl.GL_ONE_MINUS_SRC_ALPHA
_FEWEST_QUADS = 1024
CORNERS = np.array([[0, 0], [1, 0], [1, 1], [0, 1]], np.float32)  # Of a quad, in the order of a Sprite's.


class SpritePool:
    """Sprites are kept from frame to frame, and only what has changed is written to them."""

    def __init__(self, batch: Batch, order: int, program: ShaderProgram | None = None) -> None:
        self._layer = Group(order)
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
            self._sprites.append(Sprite(image, 0, 0, 0, *_PREMULTIPLIED, subpixel=True, **self._options))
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
    """One vertex list filled from numpy, for things too many to be Sprites."""

    def __init__(self, batch: Batch, order: int, program: ShaderProgram, texture: Texture) -> None:
        self._batch, self._program = batch, program
        self._layer = Group(order)
        self._group = SpriteGroup(texture, *_PREMULTIPLIED, program, self._layer)
        self._pending: list[tuple[int, dict[str, NDArray[Any]]]] = []
        self._capacity = self._drawn = 0
        self._allocate(_FEWEST_QUADS)

    def clear(self) -> None:
        self._pending.clear()

    def add(self, count: int, **attributes: NDArray[Any]) -> None:
        """Each attribute of the shader, as an array that broadcasts to (quad, corner, component)."""
        self._pending.append((count, attributes))

    def finish(self) -> None:
        total = sum(count for count, _ in self._pending)
        _show(self._layer, total > 0)
        if not total:
            return
        if total > self._capacity:
            self._draw_only(self._capacity)
            self._vertices.delete()
            self._allocate(1 << total.bit_length())
        start = 0
        for count, attributes in self._pending:
            for name, values in attributes.items():
                self._arrays[name][start : start + count] = values
            start += count
        for buffer in self._vertices.domain.attrib_name_buffers.values():
            buffer.invalidate_region(0, 4 * total)
        self._draw_only(total)

    def _draw_only(self, quads: int) -> None:
        """pyglet draws whatever indices are allocated, and this list has its domain to itself."""
        if quads != self._drawn:
            self._vertices.domain.index_allocator.dealloc(0, 6 * self._drawn)
            self._vertices.domain.index_allocator.alloc(6 * quads)
            self._drawn = quads

    def _allocate(self, quads: int) -> None:
        indices = (4 * np.arange(quads)[:, None] + (0, 1, 2, 0, 2, 3)).ravel().tolist()
        formats = dict.fromkeys(self._program.attributes, "f") | {"colors": "Bn"}
        self._vertices: Any = self._program.vertex_list_indexed(
            4 * quads, gl.GL_TRIANGLES, indices, self._batch, self._group, **formats
        )
        self._arrays = {
            name: np.ctypeslib.as_array(buffer.data).reshape(-1, 4, buffer.count)
            for name, buffer in self._vertices.domain.attrib_name_buffers.items()
        }
        self._capacity = self._drawn = quads


def _show(layer: Group, visible: bool) -> None:
    """An empty layer would still cost its draw call."""
    if layer.visible != visible:
        layer.visible = visible
