"""The OpenGL state that the layers set, with nothing set twice and nothing unset."""

from pyglet import gl
from pyglet.graphics import Group
from pyglet.image import Texture
from pyglet.sprite import SpriteGroup

PREMULTIPLIED = gl.GL_ONE, gl.GL_ONE_MINUS_SRC_ALPHA


class AtlasGroup(Group):
    """The parent of every layer, which binds the atlas and sets the blending once for them all."""

    def __init__(self, texture: Texture) -> None:
        super().__init__()
        self.texture = texture

    def set_state(self) -> None:
        gl.glBindTexture(self.texture.target, self.texture.id)
        gl.glEnable(gl.GL_BLEND)
        gl.glBlendFunc(*PREMULTIPLIED)


class LayerGroup(Group):
    def show(self, visible: bool) -> None:
        """An empty layer would still cost its draw call, and each change has the Batch sort itself again."""
        if self._visible != visible:
            self.visible = visible


class ProgramGroup(SpriteGroup):
    def set_state(self) -> None:
        self.program.use()

    def unset_state(self) -> None:
        """The next group replaces all that it set."""
