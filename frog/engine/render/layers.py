"""The stack of layers over the board. Each that has anything in it is one draw call."""

from enum import IntEnum

from pyglet import gl

from frog.engine.render import shaders
from frog.engine.render.atlas import Atlas
from frog.engine.render.backdrop import COVERS_UNIT
from frog.engine.render.quads import BallPool, ImagePool, QuadPool
from frog.engine.render.spritepool import SpritePool

SKIN_TEXELS = 128  # The side of every ball's skin.


class Layer(IntEnum):
    """Bottom first, over the board. Within a layer, what is drawn later is on top."""

    GROUND = 0
    BODIES = 1
    SPRITE_BALLS = 2  # Each is a Sprite, as are the HELD_BALLS.
    BALLS = 3
    CREATURES = 4
    HELD_BALLS = 5
    TOP = 6
    TOP_BALLS = 7


class Layers:
    def __init__(self, atlas: Atlas) -> None:
        self._atlas = whole = atlas.texture
        for_balls, for_bare_balls = self._ball_programs = (
            shaders.ball_program(True),
            shaders.ball_program(False),
        )
        for_sprites, for_images = shaders.sprite_program(), shaders.image_program()
        self._programs = for_balls, for_bare_balls, for_sprites, for_images
        for program in self._ball_programs:
            program["skin_half"] = SKIN_TEXELS / whole.width / 2, SKIN_TEXELS / whole.height / 2
        for_balls["covers"] = COVERS_UNIT
        self.top = ImagePool(for_images)
        self.chains = BallPool(for_balls)
        self.balls: dict[Layer, SpritePool | BallPool] = {
            Layer.SPRITE_BALLS: SpritePool(for_balls),
            Layer.BALLS: self.chains,
            Layer.HELD_BALLS: SpritePool(for_balls),
            Layer.TOP_BALLS: BallPool(for_balls),
        }
        self.images: dict[Layer, SpritePool | ImagePool] = {
            Layer.GROUND: ImagePool(for_images),
            Layer.BODIES: SpritePool(for_sprites),
            Layer.CREATURES: SpritePool(for_sprites),
            Layer.TOP: self.top,
        }
        pools: dict[Layer, SpritePool | QuadPool] = {**self.images, **self.balls}
        self.in_order = [pools[layer] for layer in Layer]
        self._scale = 0.0

    def clear(self) -> None:
        for pool in self.in_order:
            pool.clear()

    def set_state(self) -> None:
        """What every layer shares: the atlas, and blending for premultiplied alpha."""
        gl.glBindTexture(self._atlas.target, self._atlas.id)
        gl.glEnable(gl.GL_BLEND)
        gl.glBlendFunc(gl.GL_ONE, gl.GL_ONE_MINUS_SRC_ALPHA)

    def draw(self, scale: float, has_covers: bool) -> None:
        self.chains.program = self._ball_programs[not has_covers]
        if scale != self._scale:
            self._scale = scale
            for program in self._programs:
                program["pixels_per_unit"] = scale
        self.set_state()
        for pool in self.in_order:
            pool.draw()
