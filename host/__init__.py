"""The program round the rules: dialogue, audio, saves and screens. Internal: use the command line."""

import os

from host.system import heap

# Libraries read these once, when they are first imported.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
os.environ.setdefault("HF_HUB_DISABLE_SYMLINKS_WARNING", "1")  # on Windows it copies, which is as good
os.environ.setdefault("OPENBLAS_NUM_THREADS", "2")
os.environ.setdefault("OPENBLAS_THREAD_TIMEOUT", "18")  # or its idle threads spin, and starve the recogniser
os.environ.setdefault("MKL_DISABLE_FAST_MM", "1")  # it would keep every buffer that a decode has used
# It would keep code for each length of sound, and so grow with each decode.
os.environ.setdefault("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "16")
os.environ.setdefault("NUMPY_MADVISE_HUGEPAGE", "0")  # a half-used buffer would take up all of its room

heap.keep_small()
