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
_FEWEST_QUADS = 256


class SpritePool:
    """Sprites are kept from frame to frame, and only what has changed is written to them."""

    def __init__(self, batch: Batch, order: int, program: ShaderProgram | None = None) -> None:
        self._options: dict[str, Any] = {"batch": batch, "group": Group(order), "program": program}
        self._sprites: list[Sprite] = []
        self._states: list[list[Any]] = []
        self._shown = self.used = 0

    def add(
        self,
        image: Texture,
        position: tuple[float, float, float],
        scale: tuple[float, float],
        angle: float,
        color: Rgba,
    ) -> None:
        if self.used == len(self._sprites):
            self._sprites.append(Sprite(image, 0, 0, 0, *_PREMULTIPLIED, subpixel=True, **self._options))
            self._states.append([image, None, None, None, None])
        sprite, state = self._sprites[self.used], self._states[self.used]
        self.used += 1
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
        for sprite in self._sprites[min(self._shown, self.used) : max(self._shown, self.used)]:
            sprite.visible = self.used > self._shown
        self._shown, self.used = self.used, 0


class QuadPool:
    """One vertex list filled from numpy, for things too many to be Sprites."""

    def __init__(self, batch: Batch, order: int, program: ShaderProgram, texture: Texture) -> None:
        self._batch, self._program = batch, program
        self._group = SpriteGroup(texture, *_PREMULTIPLIED, program, Group(order))
        self._capacity = self._shown = 0
        self._vertices: Any = None
        self.pending: list[tuple[NDArray[np.float32], ...]] = []
        self._resize(_FEWEST_QUADS)

    def finish(self) -> None:
        """Each pending item is the positions, texture coordinates and colors of some quads' corners."""
        count = sum(len(item[0]) for item in self.pending)
        if count > self._capacity or (count == 0 and self._capacity > _FEWEST_QUADS):
            self._resize(max(_FEWEST_QUADS, 1 << count.bit_length()))
        if count or self._shown:
            for index, name in enumerate(("position", "tex_coords", "colors")):
                # pyglet uploads an attribute only if it was fetched again.
                target = np.frombuffer(getattr(self._vertices, name), np.float32).reshape(
                    self._capacity, 4, -1
                )
                start = 0
                for item in self.pending:
                    target[start : start + len(item[index])] = item[index]
                    start += len(item[index])
                target[count : self._shown] = 0
        self._shown, self.pending = count, []

    def _resize(self, quads: int) -> None:
        if self._vertices:
            self._vertices.delete()
        indices = [4 * quad + corner for quad in range(quads) for corner in (0, 1, 2, 0, 2, 3)]
        self._vertices = self._program.vertex_list_indexed(
            quads * 4,
            gl.GL_TRIANGLES,
            indices,
            self._batch,
            self._group,
            position="f",
            tex_coords="f",
            colors="f",
        )
        self._capacity = self._shown = quads
