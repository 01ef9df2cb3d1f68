"""Keeps glibc's allocator from holding on to what painting boards has freed. Elsewhere it does nothing."""

import ctypes
import sys

_LIBC = ctypes.CDLL(None) if sys.platform == "linux" else None
_M_ARENA_MAX = -8


def share_between_threads() -> None:
    """Otherwise each thread that paints has a heap of its own, which stays at its largest."""
    if mallopt := getattr(_LIBC, "mallopt", None):
        mallopt(_M_ARENA_MAX, 1)


def give_back() -> None:
    if malloc_trim := getattr(_LIBC, "malloc_trim", None):
        malloc_trim(0)
