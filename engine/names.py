"""Compare and check names as people type them."""

import re
import unicodedata

from anyascii import anyascii

from engine.errors import InputError

MAX_NAME_LENGTH = 40


def key(name: str) -> str:
    """Reduce a name to what stays the same across letter case, accents and punctuation."""
    return "-".join(re.findall(r"[a-z0-9]+", anyascii(name).lower().replace("'", "")))


def tidy(name: str) -> str:
    """Return the name with ordinary spacing, or refuse one that cannot be shown or spoken."""
    name = unicodedata.normalize("NFC", " ".join(name.split()))
    if len(name) > MAX_NAME_LENGTH:
        raise InputError(f"the name {name[:20]!r}... is longer than {MAX_NAME_LENGTH} characters")
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
        raise InputError(f"the name {name!r} holds a control character or is not valid text")
    if not key(name):
        raise InputError(f"the name {name!r} has no letter or digit")
    return name
