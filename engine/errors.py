"""The one error that means "the user gave us something wrong"."""

from collections.abc import Iterable
from difflib import get_close_matches


class InputError(ValueError):
    """Bad input. The message is one plain line that names the cause."""


def unknown(what: str, given: str, known: Iterable[str]) -> str:
    """Word the complaint about a name that is not among `known`."""
    choices = list(known)
    close = get_close_matches(given.casefold(), choices, n=1)
    advice = f"did you mean {close[0]!r}?" if close else f"choose from {', '.join(choices)}"
    return f"unknown {what} {given[:60]!r}; {advice}"
