"""Remember the box, the players and the voice from one evening to the next."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import TypeAdapter, ValidationError

from engine.table import Table
from host.messages import Style
from host.store import home, replace_file
from host.system.progress import note


@dataclass(frozen=True)
class Settings:
    version: Literal[1] = 1
    table: Table | None = None
    volume: float = 1.0
    speed: float = 1.0
    recognizer: str | None = None
    """The one that `doctor` scored better than the default."""
    style: Style = "theatre"


class Memory:
    """The settings file. One that cannot be read is left alone, as a newer version may have written it."""

    def __init__(self, *, quietly: bool = False) -> None:
        self._path: Path | None = home() / "settings.json"
        self.settings = Settings()
        try:
            self.settings = TypeAdapter(Settings).validate_json(self._path.read_bytes())
        except (FileNotFoundError, NotADirectoryError):
            pass
        except (OSError, ValidationError):
            trouble = "is damaged or from a newer cluehost, so nothing is remembered; delete it to mend this."
            if not quietly:
                note(f"{self._path} {trouble}")
            self._path = None

    def keep(self, settings: Settings) -> None:
        """Settings are a convenience, so a full disk is left for the save to announce."""
        self.settings = settings
        if self._path is None:
            return
        with suppress(OSError):
            replace_file(self._path, TypeAdapter(Settings).dump_json(settings, indent=1))
