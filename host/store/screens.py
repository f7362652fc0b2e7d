"""Keep the screens' address from one evening to the next, so that one that is left open finds the next game."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from engine.errors import InputError
from host.store import home, jsonfile, replace_file
from host.system.progress import note

_NAME = "screens.json"


@dataclass(frozen=True, repr=False)
class Access:
    code: Annotated[str, Field(pattern=r"^[a-z0-9]{8,64}$")]
    """It is in every address."""
    key: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{32,200}$")]
    """Only the laptop's own browser has it."""
    version: Literal[1] = 1


def kept_or(new: Access) -> Access:
    """If `new` cannot be kept, it serves for this evening."""
    try:
        if kept := jsonfile.read(_NAME, Access):
            return kept
    except InputError as error:
        note(f"{error}. The screens get a new address each time until the file is mended or deleted.")
        return new
    with suppress(OSError):
        replace_file(home() / _NAME, TypeAdapter(Access).dump_json(new))
    return new
