"""Opens the window, or says in one sentence why it can't."""

import sys
from importlib import import_module
from typing import TYPE_CHECKING

import numpy as np
import pyglet

from frog.system import pyglet_patches
from frog.system.paths import RESOURCES

if TYPE_CHECKING:
    from pyglet.display.base import Screen
    from pyglet.window import BaseWindow

PixelSize = tuple[int, int]

TITLE = "Spitty Frog"
SMALLEST = 320, 180
_PACKAGES = {"GL": "libgl1", "X11": "libx11-6", "Xrender": "libxrender1", "fontconfig": "libfontconfig1"}
_NO_DISPLAY = "Spitty Frog found no display to open its window on; run it from a desktop, or set DISPLAY."
_NO_OPENGL = "Spitty Frog needs OpenGL 3.3; update your graphics driver (on Debian: libgl1-mesa-dri)."


class NoWindowError(Exception):
    pass


def find_screen() -> "Screen":
    """Call it, or `open_window`, before importing anything that draws: pyglet reads options on import."""
    pyglet.options.shadow_window = False
    pyglet.options.debug_gl = False
    pyglet_patches.set_options()
    try:
        from pyglet.display import get_display

        import_module("pyglet.window")
    except ImportError as error:
        raise NoWindowError(_missing_library(error)) from error
    try:
        screen = get_display().get_default_screen()
    except Exception as error:  # Each platform has an exception of its own.
        raise NoWindowError(_NO_DISPLAY) from error
    pyglet_patches.accept_any_dpi()
    return screen


def opening_pixels(
    screen: "Screen", size: PixelSize | None, fullscreen: bool, content: PixelSize
) -> PixelSize:
    """The screen's own pixels that `open_window` is going to take."""
    width, height = (screen.width, screen.height) if fullscreen else size or _default_size(screen, content)
    ratio = screen.get_scale() if sys.platform == "darwin" else 1  # macOS measures in points.
    return round(width * ratio), round(height * ratio)


def open_window(
    size: PixelSize | None, fullscreen: bool, content: PixelSize, visible: bool = True
) -> "BaseWindow":
    """`content` is the size of what it will show, which it takes if given none."""
    screen = find_screen()
    from pyglet.gl import Config, ConfigException, ContextException
    from pyglet.gl.lib import MissingFunctionException
    from pyglet.window import NoSuchConfigException, Window

    pyglet_patches.import_input_early()
    width, height = size or _default_size(screen, content)
    config = Config(double_buffer=True, depth_size=0, major_version=3, minor_version=3)  # type: ignore[abstract]
    try:
        window: BaseWindow = Window(
            width, height, TITLE, resizable=True, config=config, visible=False, file_drops=True
        )
    except (
        NoSuchConfigException,
        ContextException,
        ConfigException,
        MissingFunctionException,
    ) as error:
        raise NoWindowError(_NO_OPENGL) from error
    if not window.context.get_info().have_version(3, 3):
        window.close()
        raise NoWindowError(_NO_OPENGL)
    window.set_minimum_size(*SMALLEST)
    pyglet_patches.place(window)
    pyglet_patches.center_on_any_screen(window)
    pyglet_patches.accept_any_drag(window)
    if visible:
        window.set_visible()
    if fullscreen:
        window.set_fullscreen()
    pyglet_patches.keep_vsync(window)
    return window


def largest_scale(window: "BaseWindow", content: PixelSize) -> float:
    """The most screen pixels to a pixel of the content that this window can come to show."""
    ratio = window.get_pixel_ratio() if sys.platform == "darwin" else 1  # macOS measures screens in points.
    sizes = [(screen.width * ratio, screen.height * ratio) for screen in window.display.get_screens()]
    return max(
        1,
        *(
            min(width / content[0], height / content[1])
            for width, height in [*sizes, window.get_framebuffer_size()]
        ),
    )


def refresh_rate(window: "BaseWindow") -> float:
    rate = getattr(pyglet_patches.screen_of(window).get_mode(), "rate", None)
    return rate if rate and 30 <= rate <= 500 else 60


def draws_in_software(window: "BaseWindow") -> bool:
    renderer = window.context.get_info().get_renderer().lower()
    return any(name in renderer for name in ("llvmpipe", "softpipe", "software", "basic render"))


def set_icon(window: "BaseWindow") -> None:
    from PIL import Image
    from pyglet.image import ImageData

    icon = Image.open(RESOURCES / "sprites" / "icon.png").convert("RGBA")
    sizes = [icon.resize((side, side), Image.Resampling.LANCZOS) for side in (16, 32, 128)]
    # X11 wants each pixel in eight bytes, and pyglet is slow to rearrange them.
    order = "BGRAAAAA" if sys.platform == "linux" else "RGBA"
    channels = ["RGBA".index(letter) for letter in order]
    pixels = [(image.width, np.asarray(image)[:, :, channels].tobytes()) for image in sizes]
    window.set_icon(*(ImageData(side, side, order, data, -len(order) * side) for side, data in pixels))


def _default_size(screen: "Screen", content: PixelSize) -> PixelSize:
    """The content at the desktop's own scale, which macOS applies by itself."""
    wanted = 1 if sys.platform == "darwin" else screen.get_scale()
    room = 0.85 if sys.platform == "win32" else 1  # Windows alone lets a window run under the task bar.
    scale = min(wanted, room * screen.width / content[0], room * screen.height / content[1])
    return round(content[0] * scale), round(content[1] * scale)


def _missing_library(error: ImportError) -> str:
    name = str(error).split('"')[1] if '"' in str(error) else str(error)
    package = f" (on Debian or Ubuntu: sudo apt install {_PACKAGES[name]})" if name in _PACKAGES else ""
    return f"Spitty Frog needs the system library {name}; install it{package} and start again."
