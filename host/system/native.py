"""Import a compiled library, and name what it lacks if it will not load."""

import sys
from importlib import import_module
from typing import Any

from engine.errors import InputError


def load(name: str) -> Any:
    try:
        return import_module(name)
    except (ImportError, OSError) as error:  # CTranslate2 loads its own DLLs, and so raises the second
        if sys.platform != "win32":
            raise InputError(f"cannot load {name}: {error}") from None
        raise InputError(
            f"{name} needs Microsoft's Visual C++ runtime; install it from https://aka.ms/vs/17/release/vc_redist.x64.exe"
        ) from None
