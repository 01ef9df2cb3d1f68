"""Layers of quads in bulk, for things too many or too changeable to be Sprites."""

import math
import struct
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import numpy as np
from pyglet import gl
from pyglet.graphics.shader import ShaderProgram
from pyglet.graphics.vertexarray import VertexArray
from pyglet.graphics.vertexbuffer import BufferObject

from frog.core.geometry import Point
from frog.engine.render.atlas import Region

# A vertex of each kind of layer, with its fields named as the shader's attributes are.
IMAGE_VERTEX = np.dtype(
    [
        ("corner", "4f"),  # Its place beside the anchor, in texels, and in the atlas.
        ("pose", "4f"),  # The anchor's x and y, and the scale across and down.
        ("colors", "4B"),
        # The angle. For a particle also its age, 1 / its lifetime, and the scale that it loses.
        ("life", "4f"),
        ("motion", "4f"),  # For a particle: its first speed across and down, its fall, and its spin.
    ]
)
BALL_VERTEX = np.dtype(
    [
        *(("position", "2f"), ("tex_coords", "2f"), ("translate", "3f")),
        *(("scale", "f"), ("rotation", "f"), ("colors", "4f")),
    ]
)
_FEWEST_QUADS = 1024  # Enough for a big combo, whose frames have no time to grow a buffer.
_pack_corner = struct.Struct("4f").pack
_pack_still = struct.Struct("4f4sf28x").pack  # All of a still image's vertex but the corner.
_pack_ball = struct.Struct("9f").pack  # The same for a ball.


class QuadPool:
    """A vertex array of our own. Its attributes share one buffer, where pyglet would upload one for each."""

    def __init__(self, program: ShaderProgram, vertex: np.dtype[np.void]) -> None:
        self.quads: list[Any] = []  # Bytes or contiguous arrays of vertices, clockwise from each top left.
        self.program, self._vertex = program, vertex
        self._array = VertexArray()
        self._allocate(_FEWEST_QUADS)

    def clear(self) -> None:
        self.quads.clear()

    def upload(self) -> int:
        """Make ready to draw, and give the number of quads."""
        content = b"".join(self.quads)
        count = len(content) // (4 * self._vertex.itemsize)
        if count > self._capacity:
            self._allocate(1 << count.bit_length())
        self._vertices.set_data_region(content, 0, len(content))
        self._array.bind()
        return count

    def draw(self) -> None:
        if self.quads:
            self.program.use()
            gl.glDrawElements(gl.GL_TRIANGLES, 6 * self.upload(), gl.GL_UNSIGNED_INT, 0)

    def _allocate(self, count: int) -> None:
        indices = (4 * np.arange(count)[:, None] + (0, 1, 2, 0, 2, 3)).astype(np.uint32).tobytes()
        self._capacity = count
        self._array.bind()
        self._indices = BufferObject(len(indices), gl.GL_STATIC_DRAW)
        self._indices.set_data(indices)
        self._indices.bind_to_index_buffer()
        self._vertices = BufferObject(4 * count * self._vertex.itemsize)
        self._vertices.bind()
        for name, (field, offset, *_) in (self._vertex.fields or {}).items():
            kind = (gl.GL_FLOAT, False) if field.base == np.float32 else (gl.GL_UNSIGNED_BYTE, True)
            location = self.program.attributes[name]["location"]
            gl.glEnableVertexAttribArray(location)
            gl.glVertexAttribPointer(location, math.prod(field.shape), *kind, self._vertex.itemsize, offset)
        self._array.unbind()


class ImagePool(QuadPool):
    """Plain images. Unlike Sprites, they cost no more when their order changes from frame to frame."""

    def __init__(self, program: ShaderProgram) -> None:
        super().__init__(program, IMAGE_VERTEX)

    def add_strip(self, image: Region, edges: Sequence[tuple[Point, Point]], color: bytes) -> None:
        """Bend an image along a line. `edges` are where its top and bottom go, evenly from left to right."""
        u0, v0, u1, v1 = image.texels
        us = np.linspace(u0, u1, len(edges)).tolist()
        for (near, (a, d)), (far, (b, c)) in pairwise(zip(us, edges, strict=True)):
            scale = math.dist(a, d) / image.height  # It only chooses the mipmap.
            corners = (a, near, v0), (b, far, v0), (c, far, v1), (d, near, v1)
            self.quads += (
                _pack_corner(0, 0, u, v) + _pack_still(*at, scale, scale, color, 0) for at, u, v in corners
            )

    def add(
        self, image: Region, x: float, y: float, across: float, down: float, color: bytes, angle: float
    ) -> None:
        """`across` and `down` are its scale."""
        self.quads.append(_pack_still(x, y, across, down, color, angle).join(image.packed_corners))


class BallPool(QuadPool):
    def __init__(self, program: ShaderProgram) -> None:
        super().__init__(program, BALL_VERTEX)

    def add(
        self,
        image: Region,
        x: float,
        y: float,
        across: float,
        _down: float,
        look: bytes,
        angle: float,
        z: float,
    ) -> None:
        """It takes what a `SpritePool` does."""
        elevation, brightness, flash, opacity = look
        rest = _pack_ball(
            x,
            y,
            z,
            across,
            -math.degrees(angle),
            elevation / 255,
            brightness / 255,
            flash / 255,
            opacity / 255,
        )
        self.quads.append(rest.join(image.packed_corners))
