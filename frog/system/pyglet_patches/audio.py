"""The sound drivers."""

import sys
from typing import Any

import pyglet


def keep_pitch(audio_driver: Any) -> None:
    """On Windows a timer for 3D sound resets the pitch of every mono voice, 15 times a second."""
    xaudio: Any = getattr(audio_driver, "_xa2_driver", None)
    if hasattr(xaudio, "_calculate_3d_sources"):
        xaudio.allow_3d, xaudio._x3d_handle = False, None
        pyglet.clock.unschedule(xaudio._calculate_3d_sources)


def recycle_buffers() -> None:
    """With OpenAL, a voice that is deleted before it has ended would leak the sound that it had queued."""
    interface = sys.modules.get("pyglet.media.drivers.openal.interface")
    source_class: Any = getattr(interface, "OpenALSource", None)
    if all(hasattr(source_class, method) for method in ("stop", "clear", "delete")):
        delete = source_class.delete

        def empty_and_delete(source: Any) -> None:
            if getattr(source, "context", None) is not None:
                source.stop()
                source.clear()
            delete(source)

        source_class.delete = empty_and_delete


def has_lost_its_device(audio_driver: Any) -> bool:
    """On Windows, using a player fails from when the last output is unplugged until one is back."""
    xaudio = getattr(audio_driver, "_xa2_driver", None)
    return getattr(xaudio, "_xaudio2", True) is None
