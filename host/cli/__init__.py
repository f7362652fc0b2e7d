"""The `cluehost` command: the only place where the parts are wired together."""

import io
import os
import sys
import traceback
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from typing import NoReturn

from engine.errors import InputError
from host.cli.arguments import parse_arguments
from host.system.progress import note

_MODULES = {
    "play": "hosting", "check": "hosting", "resume": "hosting", "replay": "replaying", "demo": "replaying",
    "hear": "replaying", "record": "recording", "doctor": "doctor", "models": "fetching", "history": "history",
}  # fmt: skip


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        arguments = parse_arguments(sys.argv[1:] if argv is None else argv)
        # Imported late, so that a command pays only for the libraries that it uses.
        status: int = getattr(import_module(f"host.cli.{_MODULES[arguments.command]}"), arguments.command)(
            arguments
        )
    except InputError as error:
        note(f"cluehost: {error}")
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        return 0
    except OSError as error:
        note(f"cluehost: {error.filename or 'error'}: {error.strerror or error}")
        return 2
    except Exception as error:
        # An exception's own text can quote a hidden card, so only its kind and place are told.
        traceback.print_tb(error.__traceback__)
        note(
            f"cluehost: internal error ({type(error).__name__}); a game in play is saved: run 'cluehost resume'"
        )
        return 70
    return status


def run() -> NoReturn:
    """Exit without Python's clean-up, in which a frozen sound device hangs and audio libraries print leaks."""
    status = main()
    with suppress(OSError):
        sys.stdout.flush()
    os._exit(status)
