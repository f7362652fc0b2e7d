"""Keep glibc's allocator from hoarding memory. On other systems these do nothing."""

import ctypes
from contextlib import suppress

_OPTIONS = {
    -8: 1,  # M_ARENA_MAX: a heap for each thread would cost 30 MB
    -3: 4_000_000,  # M_MMAP_THRESHOLD: it would rise by itself, and a decode's large buffers stay in the heap
    -1: 16_000_000,  # M_TRIM_THRESHOLD: it no longer follows the last, and its default is too eager
}
_FOR_TRAINING = {-4: 0, -1: 2_000_000_000}  # M_MMAP_MAX and M_TRIM_THRESHOLD


def keep_small() -> None:
    _set(_OPTIONS)


def keep_fast() -> None:
    """Nothing is given back. Training would else spend a third of its time asking the system for the same pages."""
    _set(_FOR_TRAINING)


def _set(options: dict[int, int]) -> None:
    with suppress(OSError, AttributeError):
        for option, value in options.items():
            ctypes.CDLL("libc.so.6").mallopt(option, value)


def release_gaps() -> None:
    """Decodes of every length leave gaps in the heap, which would add up over an evening."""
    with suppress(OSError, AttributeError):
        ctypes.CDLL("libc.so.6").malloc_trim(0)
