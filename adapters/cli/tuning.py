"""Settings of the process itself, for a server that stays up for months."""

import ctypes
import gc
import platform
from typing import Final

_M_ARENA_MAX: Final = -8  # from glibc's malloc.h


def share_one_heap() -> None:
    """Call it before any thread starts.

    glibc gives each thread a heap, and each keeps the room for the largest picture that it drew.
    """
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def collect_seldom() -> None:
    """Call it once the libraries are imported. A full collection stops every table."""
    gc.freeze()
    gc.set_threshold(10_000)
