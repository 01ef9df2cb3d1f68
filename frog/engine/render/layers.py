"""The one Batch, as a stack of layers. Each that has anything in it is one draw call."""

from enum import IntEnum

from pyglet.graphics import Batch

from frog.engine.render import shaders
from frog.engine.render.atlas import Atlas
from frog.engine.render.backdrop import COVERS_UNIT
from frog.engine.render.groups import AtlasGroup
from frog.engine.render.quads import BALL_VERTEX, ImagePool, QuadPool
from frog.engine.render.spritepool import SpritePool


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
        self.batch = Batch()
        self._ball_program, image_program = shaders.ball_program(), shaders.image_program()
        skin, whole = atlas["symbol-red"], atlas.texture
        self._ball_program["skin_half"] = skin.width / whole.width / 2, skin.height / whole.height / 2
        self._ball_program["covers"] = COVERS_UNIT

        place = self.batch, AtlasGroup(whole)
        self.top = ImagePool(*place, Layer.TOP, image_program)
        self.chains = QuadPool(*place, Layer.CHAINS, self._ball_program, BALL_VERTEX)
        self.pools: dict[Layer, SpritePool | ImagePool] = {
            Layer.GROUND: ImagePool(*place, Layer.GROUND, image_program),
            Layer.TOP: self.top,
        }
        for layer in Layer.BODIES, Layer.CREATURES:
            self.pools[layer] = SpritePool(*place, layer)
        for layer in Layer.BALLS, Layer.HELD_BALLS, Layer.TOP_BALLS:
            self.pools[layer] = SpritePool(*place, layer, self._ball_program)
        self._all: list[SpritePool | QuadPool] = [*self.pools.values(), self.chains]
        self._scale = 0.0

    def clear(self) -> None:
        for pool in self._all:
            pool.clear()

    def draw(self, scale: float) -> None:
        if scale != self._scale:
            self._ball_program["pixels_per_unit"] = self._scale = scale
        for pool in self._all:
            pool.finish()
        self.batch.draw()
