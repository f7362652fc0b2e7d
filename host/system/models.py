"""Find models in the user's cache, and fetch them into it."""

import errno
import logging
import os
import tempfile
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import platformdirs
from filelock import FileLock

from engine.errors import InputError


def models_folder() -> Path:
    return platformdirs.user_cache_path("cluehost") / "models"


def is_a_full_disk(error: Exception) -> bool:
    """Libraries in Rust give the system's error only as text: 28 on Unix, and 112 on Windows."""
    in_words = any(f"(os error {number})" in str(error) for number in (errno.ENOSPC, 112))
    return in_words or getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT)


def from_hub(repo: str, files: Sequence[str], failure: str, revision: str) -> Path:
    """Return the folder that holds `files`. Those already in the hub's cache need no network."""
    from huggingface_hub import get_hf_file_metadata, hf_hub_download, hf_hub_url, try_to_load_from_cache

    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    warnings.filterwarnings("ignore", "Not enough free disk space")  # the error below says so
    for file in files:
        path = try_to_load_from_cache(repo, file, revision=revision)
        if not isinstance(path, str):
            try:
                # With no network this fails at once, where the download would keep trying for 25 seconds.
                get_hf_file_metadata(hf_hub_url(repo, file, revision=revision), token=False)
                path = hf_hub_download(repo, file, revision=revision, token=False)
            except Exception as error:  # the hub's client raises those of whichever HTTP library it uses
                if is_a_full_disk(error):
                    raise InputError(f"cannot fetch {repo}: the disk is full") from error
                raise InputError(failure) from error
    return Path(str(path)).parents[files[-1].count("/")]


@contextmanager
def staging(target: Path) -> Iterator[Path | None]:
    """Yield a folder to fill, which becomes `target` only when whole; None if `target` exists."""
    if target.is_dir():
        yield None
        return
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with (
            FileLock(target.parent / ".lock"),
            tempfile.TemporaryDirectory(prefix=".part", dir=target.parent) as work,
        ):
            if target.is_dir():  # another process made it while we waited
                yield None
                return
            yield Path(work) / target.name
            os.replace(Path(work) / target.name, target)  # noqa: PTH105
    except OSError as error:
        # numpy reports a short write with no number.
        if is_a_full_disk(error) or (error.errno is None and " written" in str(error)):
            raise InputError(f"cannot make {target}: the disk is full") from None
        raise
