"""Pillow images into OpenGL. Row 0 stays the top, which suits a board whose y runs down."""

from PIL import Image
from pyglet import gl
from pyglet.image import Texture


def create(width: int, height: int, mipmaps: int = 0) -> Texture:
    texture = Texture.create(width, height, blank_data=False)
    for level in range(mipmaps + 1):
        size = width >> level, height >> level
        gl.glTexImage2D(texture.target, level, gl.GL_RGBA8, *size, 0, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, None)
    for parameter, value in (
        (gl.GL_TEXTURE_MAX_LEVEL, mipmaps),
        (gl.GL_TEXTURE_MIN_FILTER, gl.GL_LINEAR_MIPMAP_NEAREST if mipmaps else gl.GL_LINEAR),
        (gl.GL_TEXTURE_WRAP_S, gl.GL_CLAMP_TO_EDGE),
        (gl.GL_TEXTURE_WRAP_T, gl.GL_CLAMP_TO_EDGE),
    ):
        gl.glTexParameteri(texture.target, parameter, value)
    return texture


def upload(texture: Texture, image: Image.Image, x: int = 0, y: int = 0, level: int = 0) -> None:
    pixels = image.tobytes("raw", "RGBX" if image.mode == "RGB" else image.mode)
    gl.glBindTexture(texture.target, texture.id)
    gl.glTexSubImage2D(texture.target, level, x, y, *image.size, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, pixels)


def replace(texture: Texture, image: Image.Image) -> None:
    """Give a texture new contents of any size. Its sprites are unaffected, as its id stays the same."""
    gl.glBindTexture(texture.target, texture.id)
    gl.glTexImage2D(texture.target, 0, gl.GL_RGBA8, *image.size, 0, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, None)
    upload(texture, image)
