"""What pyglet 2.1 does differently on each system, put right by reading its source."""

import ctypes
import sys
from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, Any

import pyglet

if TYPE_CHECKING:
    from pyglet.window import BaseWindow

_TITLE_BAR = 48
_VERSIONS = {"X11": 6, "Xext": 6, "Xrandr": 2} | dict.fromkeys(
    ("GL", "Xxf86vm", "Xinerama", "Xrender", "openal"), 1
)


def set_options() -> None:
    if sys.platform == "darwin":
        # Sizes are then in points throughout. Otherwise leaving fullscreen doubles a Retina window.
        pyglet.options.dpi_scaling = "stretch"


def find_libraries_by_name() -> None:
    """On Linux pyglet runs ldconfig for each, to learn a name that has been the same for decades."""
    if sys.platform == "linux":
        loader: Any = import_module("pyglet.lib").loader
        search = loader.find_library

        def find(library: str) -> Any:
            try:
                return ctypes.CDLL(f"lib{library}.so.{_VERSIONS[library]}")._name
            except (KeyError, OSError):
                return search(library)

        loader.find_library = find


def consider_only_the_best_config() -> None:
    """On X11 pyglet reads every attribute of the hundreds that match, and then takes the first."""
    if sys.platform == "linux":
        glx: Any = import_module("pyglet.gl.glx")
        choose = glx.glXChooseFBConfig

        def choose_one(display: Any, screen: int, wanted: Any, count: Any) -> Any:
            configs = choose(display, screen, wanted, count)
            count._obj.value = min(1, count._obj.value)
            return configs

        glx.glXChooseFBConfig = choose_one


def place(window: "BaseWindow") -> None:
    if sys.platform == "win32":  # It cascades new windows, which puts a large one partly off the screen.
        screen = window.screen
        across, down = (screen.width - window.width) // 2, (screen.height - window.height) // 2
        window.set_location(screen.x + max(0, across), screen.y + max(_TITLE_BAR, down))


def keep_current(window: "BaseWindow") -> None:
    """On X11 our one context stays current by itself, and asking again costs a call to the driver."""
    if sys.platform != "linux":
        window.switch_to()


def keep_vsync(window: "BaseWindow") -> None:
    if sys.platform == "win32":  # pyglet turns it off whenever the window is not fullscreen.
        context: Any = window.context
        context.set_vsync(True)


def adapt_event_loop(may_terminate: Callable[[], bool]) -> None:
    """`may_terminate` is asked about Cmd+Q, after which Cocoa ends the process with no clean-up."""
    if sys.platform == "darwin":
        from pyglet.app import cocoa

        loop: Any = pyglet.app.platform_event_loop
        step, start = loop.step, loop.nsapp_start

        def step_until_idle(timeout: float | None = None) -> None:
            """A step takes one event, and with one step a frame the mouse would lag."""
            while not step(timeout):
                timeout = 0

        loop.step = step_until_idle
        loop.nsapp_start = lambda _interval: start(0.001)  # The loop for M1 chips would poll at 10 kHz.

        def should_terminate(_delegate: object, _sender: object) -> int:
            return int(may_terminate())

        should_terminate.__name__ = "applicationShouldTerminate_"
        delegate: Any = cocoa._AppDelegate_Implementation._AppDelegate
        delegate.method("Q@")(should_terminate)


def keep_pitch(audio_driver: Any) -> None:
    """On Windows a timer for 3D sound resets the pitch of every mono voice, 15 times a second."""
    if xaudio := getattr(audio_driver, "_xa2_driver", None):
        xaudio.allow_3d, xaudio._x3d_handle = False, None
        pyglet.clock.unschedule(xaudio._calculate_3d_sources)


def recycle_buffers(audio_driver: Any) -> None:
    """With OpenAL, a voice that is deleted before it has ended would leak the sound that it had queued."""
    if "openal" in type(audio_driver).__module__:
        source_class: Any = import_module("pyglet.media.drivers.openal.interface").OpenALSource
        delete = source_class.delete

        def empty_and_delete(source: Any) -> None:
            if source.context is not None:
                source.stop()
                source.clear()
            delete(source)

        source_class.delete = empty_and_delete


def has_lost_its_device(audio_driver: Any) -> bool:
    """On Windows, using a player fails from when the last output is unplugged until one is back."""
    xaudio = getattr(audio_driver, "_xa2_driver", None)
    return xaudio is not None and xaudio._xaudio2 is None
