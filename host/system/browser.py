"""Open a page in this machine's own browser."""

import os
import subprocess
import sys
from contextlib import suppress


def has_a_browser() -> bool:
    if any(map(os.environ.get, ("BROWSER", "DISPLAY", "WAYLAND_DISPLAY"))):
        return True
    return sys.platform in ("win32", "darwin") and not os.environ.get("SSH_CONNECTION")


def open_page(url: str) -> None:
    """In a process of its own, as a browser may block, print, or with `TERM` set be one that takes the terminal."""
    environment = {name: value for name, value in os.environ.items() if name != "TERM"}
    with suppress(OSError):
        subprocess.Popen(
            [sys.executable, "-I", "-m", "webbrowser", url], env=environment, start_new_session=True,
            stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL,
        )  # fmt: skip
