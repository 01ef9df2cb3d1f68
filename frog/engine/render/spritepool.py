"""A layer of Sprites in one Batch, which is refilled every frame in drawing order."""

import math
from typing import Any

from pyglet.graphics import Batch
from pyglet.graphics.shader import ShaderProgram
from pyglet.image import Texture
from pyglet.sprite import Sprite, SpriteGroup


class _ProgramGroup(SpriteGroup):
    """Sets only the shader, since the atlas and the blending are the same for every layer."""

    def set_state(self) -> None:
        self.program.use()

    def unset_state(self) -> None:
        """The next layer sets its own shader."""


class _PooledSprite(Sprite):
    group_class = _ProgramGroup


class SpritePool:
    """Sprites are kept from frame to frame, and only what has changed is written to them."""

    def __init__(self, program: ShaderProgram) -> None:
        self.sprites: list[Sprite] = []
        self._batch, self._program = Batch(), program
        self._states: list[list[Any]] = []
        self._shown = self._used = 0

    def clear(self) -> None:
        self._used = 0

    def add(
        self,
        image: Texture,
        x: float,
        y: float,
        across: float,
        down: float,
        color: bytes,
        angle: float,
        z: float = 0,
    ) -> None:
        """`across` and `down` are its scale."""
        position, scale = (x, y, z), (across, down)
        if self._used == len(self.sprites):
            self.sprites.append(_PooledSprite(image, batch=self._batch, subpixel=True, program=self._program))
            self._states.append([image, None, None, None, None])
        sprite, state = self.sprites[self._used], self._states[self._used]
        self._used += 1
        if image is not state[0]:
            sprite.image = state[0] = image
        if position != state[1]:
            sprite.position = state[1] = position
        if scale != state[2]:
            state[2] = scale
            sprite.update(scale_x=across, scale_y=down)
        if angle != state[3]:
            state[3] = angle
            sprite.rotation = -math.degrees(angle)  # pyglet turns for a y that runs up.
        if color != state[4]:
            state[4] = color
            sprite.color = color[0], color[1], color[2], color[3]

    def hide_unused(self) -> None:
        for sprite in self.sprites[min(self._shown, self._used) : max(self._shown, self._used)]:
            sprite.visible = self._used > self._shown
        self._shown = self._used

    def draw(self) -> None:
        if self._used:
            if self._used != self._shown:
                self.hide_unused()
            self._batch.draw()
