"""What this process holds of all that a game could leak."""

import ctypes
import gc
import sys
import threading
import traceback

import pyglet
from PIL import Image

from benchmarks.probe import megabytes

# What `mallinfo2` fills in.
_HEAP_FIELDS = "arena ordblks smblks hblks hblkhd usmblks fsmblks uordblks fordblks keepcost"


class _HeapInfo(ctypes.Structure):
    _fields_ = [(name, ctypes.c_size_t) for name in _HEAP_FIELDS.split()]


def _heap_megabytes():
    """What is allocated. The resident size also counts freed memory that glibc keeps for each thread."""
    if not (mallinfo := getattr(ctypes.CDLL(None), "mallinfo2", None)):
        return megabytes()
    mallinfo.restype = _HeapInfo
    heap = mallinfo()
    return (heap.uordblks + heap.hblkhd) / 2**20


def _picture_megabytes():
    pictures = (thing for thing in gc.get_objects() if type(thing) is Image.Image)
    return sum(each.width * each.height * (1 if each.mode == "L" else 4) for each in pictures) / 2**20


def memory():
    """Cached pictures have their own limit, as their size is that of the window when they were painted."""
    size = _picture_megabytes()
    return {"pictures MB": round(size, 1), "heap MB": round(_heap_megabytes() - size, 1)}


def is_painting():
    """Whether any thread is in the middle of a job for an executor."""
    stacks = (traceback.walk_stack(frame) for frame in sys._current_frames().values())
    return any(frame.f_code.co_qualname == "_WorkItem.run" for stack in stacks for frame, _ in stack)


def sound_buffers():
    from pyglet.media.drivers.openal import lib_openal

    return sum(bool(lib_openal.alIsBuffer(name)) for name in range(1, 500))


def resources():
    from pyglet import gl, media

    gc.collect()
    # glibc keeps tens of megabytes that painting has freed, and this gives back some of them.
    getattr(ctypes.CDLL(None), "malloc_trim", int)(0)
    clock = pyglet.clock.get_default()
    return {
        "resident MB": int(megabytes()),
        "threads": threading.active_count(),
        "textures": sum(map(gl.glIsTexture, range(1, 2000))),
        "voices": sum(type(thing) is media.Player for thing in gc.get_objects()),
        "sound buffers": sound_buffers(),
        "callbacks": len(clock._schedule_items) + len(clock._schedule_interval_items),
    }
