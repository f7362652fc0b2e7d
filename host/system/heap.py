"""Keep glibc's allocator from hoarding memory. On other systems these do nothing."""

import ctypes
from contextlib import suppress

M_ARENA_MAX = -8


def share_between_threads() -> None:
    """Each thread would get a heap of its own, which costs 30 MB here."""
    with suppress(OSError, AttributeError):
        ctypes.CDLL("libc.so.6").mallopt(M_ARENA_MAX, 1)


def release_gaps() -> None:
    """Decodes of every length leave gaps in the heap, which would add up over an evening."""
    with suppress(OSError, AttributeError):
        ctypes.CDLL("libc.so.6").malloc_trim(0)
