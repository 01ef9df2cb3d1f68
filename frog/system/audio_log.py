"""Turns down the sound libraries' own logs. Where there is no device they print a page of complaints."""

import ctypes
import os
from collections.abc import Iterator
from contextlib import contextmanager

_IGNORE = ctypes.CFUNCTYPE(None)(lambda: None)


@contextmanager
def quiet_audio_libraries() -> Iterator[None]:
    os.environ.setdefault("ALSOFT_LOGLEVEL", "0")
    try:
        alsa = ctypes.CDLL("libasound.so.2")
    except OSError:  # Only Linux has ALSA.
        alsa = None
    if alsa:
        alsa.snd_lib_error_set_handler(_IGNORE)
    try:
        yield
    finally:
        if alsa:
            alsa.snd_lib_error_set_handler(None)
