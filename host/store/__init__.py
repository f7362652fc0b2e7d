"""What is kept on disk between evenings: saved games and settings."""

import os
import tempfile
from pathlib import Path

import platformdirs


def home() -> Path:
    return Path(os.environ.get("CLUEHOST_HOME") or platformdirs.user_data_path("cluehost")).expanduser()


def private_folder(path: Path) -> Path:
    """Make `path`, which is `home()` or a folder in it, readable only by its owner."""
    for folder in dict.fromkeys((home(), path)):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return path


def replace_file(path: Path, content: bytes) -> None:
    """For a file in `home()`. It is replaced whole, or not at all."""
    with tempfile.TemporaryDirectory(dir=private_folder(home())) as folder:
        draft = Path(folder) / path.name
        draft.touch(mode=0o600)
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
