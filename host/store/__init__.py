"""What is kept on disk between evenings: saved games and settings."""

import os
from pathlib import Path

import platformdirs


def home() -> Path:
    return Path(os.environ.get("CLUEHOST_HOME") or platformdirs.user_data_path("cluehost")).expanduser()


def private_folder(path: Path) -> Path:
    """Make `path`, which is `home()` or a folder in it, readable only by its owner."""
    for folder in dict.fromkeys((home(), path)):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return path
