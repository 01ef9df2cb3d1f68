"""The stack of layers over the board. Each that has anything in it is one draw call."""

from enum import IntEnum

from pyglet import gl

from frog.engine.render import shaders
from frog.engine.render.atlas import Atlas
from frog.engine.render.backdrop import COVERS_UNIT
from frog.engine.render.quads import BALL_VERTEX, ImagePool, QuadPool
from frog.engine.render.spritepool import SpritePool

SKIN_TEXELS = 128  # The side of every ball's skin.


class Layer(IntEnum):
    """Bottom first, over the board. Within a layer, what is drawn later is on top."""

    GROUND = 0
    BODIES = 1
    CHAINS = 2
    BALLS = 3
    CREATURES = 4
    HELD_BALLS = 5
    TOP = 6
    TOP_BALLS = 7


class Layers:
    def __init__(self, atlas: Atlas) -> None:
        self._atlas = whole = atlas.texture
        self._ball_program, image_program = shaders.ball_program(), shaders.image_program()
        self._ball_program["skin_half"] = SKIN_TEXELS / whole.width / 2, SKIN_TEXELS / whole.height / 2
        self._ball_program["covers"] = COVERS_UNIT
        self.top = ImagePool(image_program)
        self.chains = QuadPool(self._ball_program, BALL_VERTEX)
        self.pools: dict[Layer, SpritePool | ImagePool] = {
            Layer.GROUND: ImagePool(image_program),
            Layer.BODIES: SpritePool(),
            Layer.BALLS: SpritePool(self._ball_program),
            Layer.CREATURES: SpritePool(),
            Layer.HELD_BALLS: SpritePool(self._ball_program),
            Layer.TOP: self.top,
            Layer.TOP_BALLS: SpritePool(self._ball_program),
        }
        self.in_order: list[SpritePool | QuadPool] = [self.pools.get(layer, self.chains) for layer in Layer]
        self._scale = 0.0

    def clear(self) -> None:
        for pool in self.in_order:
            pool.clear()

    def set_state(self) -> None:
        """What every layer shares: the atlas, and blending for premultiplied alpha."""
        gl.glBindTexture(self._atlas.target, self._atlas.id)
        gl.glEnable(gl.GL_BLEND)
        gl.glBlendFunc(gl.GL_ONE, gl.GL_ONE_MINUS_SRC_ALPHA)

    def draw(self, scale: float) -> None:
        if scale != self._scale:
            self._ball_program["pixels_per_unit"] = self._scale = scale
        self.set_state()
        for pool in self.in_order:
            pool.draw()
