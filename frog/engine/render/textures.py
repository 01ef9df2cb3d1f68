"""Pillow images into OpenGL. Row 0 stays the top, which suits a board whose y runs down."""

from PIL import Image
from pyglet import gl
from pyglet.image import Texture

# With the screen's own byte order, a software renderer copies the board where it would otherwise shade it.
_FORMAT = gl.GL_BGRA, gl.GL_UNSIGNED_BYTE
_RAW_MODES = {"RGB": "BGRX", "RGBa": "BGRa"}


def create(width: int, height: int, wrap: int = gl.GL_CLAMP_TO_EDGE) -> Texture:
    texture = Texture.create(width, height, internalformat=None)
    for parameter, value in (
        (gl.GL_TEXTURE_MAX_LEVEL, 0),
        (gl.GL_TEXTURE_WRAP_S, wrap),
        (gl.GL_TEXTURE_WRAP_T, wrap),
    ):
        gl.glTexParameteri(texture.target, parameter, value)
    set_filter(texture, gl.GL_LINEAR)
    gl.glTexImage2D(texture.target, 0, gl.GL_RGBA, width, height, 0, *_FORMAT, None)
    return texture


def set_filter(texture: Texture, mode: int) -> None:
    gl.glBindTexture(texture.target, texture.id)
    for parameter in (gl.GL_TEXTURE_MIN_FILTER, gl.GL_TEXTURE_MAG_FILTER):
        gl.glTexParameteri(texture.target, parameter, mode)


def upload(texture: Texture, image: Image.Image, x: int = 0, y: int = 0) -> None:
    pixels = image.tobytes("raw", _RAW_MODES[image.mode])
    gl.glBindTexture(texture.target, texture.id)
    gl.glTexSubImage2D(texture.target, 0, x, y, *image.size, *_FORMAT, pixels)


def replace(texture: Texture, image: Image.Image) -> None:
    """Give a texture new contents of any size. Its sprites are unaffected, as its id stays the same."""
    gl.glBindTexture(texture.target, texture.id)
    gl.glTexImage2D(texture.target, 0, gl.GL_RGBA, *image.size, 0, *_FORMAT, None)
    upload(texture, image)
