"""Write a game to its file as it is played, and read games back."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from transitions import MachineError

from engine.errors import InputError
from engine.game import Game
from engine.state import State
from host.store import home, private_folder
from host.store.records import HEADER, Record, decode, encode, marked

MAX_BYTES = 50_000_000


@dataclass(frozen=True, repr=False)
class SavedGame:
    path: Path
    game: Game
    records: list[Record]
    intact: bytes

    @property
    def started(self) -> datetime:
        return datetime.fromisoformat(self.records[0].time)

    @property
    def phones(self) -> dict[str, Any]:
        return {name: value for record in self.records for name, value in record.phones.items()}

    @property
    def dismissed(self) -> frozenset[tuple[str, str]] | None:
        """None for a save that does not say."""
        return next((frozenset(r.dismissed) for r in reversed(self.records) if r.dismissed is not None), None)


def games_folder() -> Path:
    return home() / "games"


def saved_paths() -> list[Path]:
    """Oldest first: the names are dates."""
    try:  # glob would take a folder that cannot be read for an empty one
        paths = [path for path in games_folder().iterdir() if path.suffix == ".jsonl"]
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        raise InputError(f"cannot read the saved games in {games_folder()}: {error.strerror}") from None
    return sorted(paths, key=lambda path: path.stem)


def find(name: str) -> Path:
    """`name` is a file, a game's name, or its number in `cluehost history`."""
    is_a_file = os.path.isfile(name)  # noqa: PTH113 (Path.is_file raises on a name that is too long)
    paths = [] if is_a_file and Path(name).suffix else saved_paths()
    numbered = {str(number): path for number, path in enumerate(paths, 1)}
    known = numbered | {path.stem: path for path in paths} | ({"last": paths[-1]} if paths else {})
    if name in known:
        return known[name]
    if is_a_file:
        return Path(name)
    raise InputError(f"there is no saved game {name[:60]!r}; 'cluehost history' lists them")


def load(path: Path) -> SavedGame | None:
    """Raises InputError for a damaged file. Returns None for one cut short before its game began."""
    try:
        if path.stat().st_size > MAX_BYTES:
            raise InputError(f"{path} is larger than the limit of {MAX_BYTES:,} bytes for a save")
        records, intact = decode(path.read_bytes(), str(path))
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None
    steps = [step for record in records for step in record.steps]
    in_order = [record.number for record in records] == list(range(len(records)))
    try:
        if in_order:
            return SavedGame(path, Game(steps), records, intact) if steps else None
    except (MachineError, ValueError, LookupError):
        pass
    raise InputError(
        f"{path}: the save is damaged, as records are missing or out of order; it has been left as it is"
    )


def past_games() -> Iterator[State]:
    """The latest first, without any that cannot be read."""
    with suppress(InputError):
        for path in reversed(saved_paths()):
            with suppress(InputError):
                if saved := load(path):
                    yield saved.game.state


def in_use(path: Path) -> bool:
    try:
        with _lock(path):
            return False
    except Timeout:
        return True
    except OSError:  # a folder that cannot be written to, from which a game is still resumed
        return False


def _lock(path: Path) -> FileLock:
    return FileLock(path.with_suffix(".lock"), blocking=False, mode=0o600, thread_local=False)


class Save:
    """One game's file, held by this process alone. What cannot be written is kept and tried again."""

    def __init__(self) -> None:
        self.path: Path | None = None
        self.records = 0
        self._lock: FileLock | None = None
        self._size = 0
        self._unwritten = HEADER
        self._new_header = b""
        """To be written over that of an older version."""

    @classmethod
    def reopen(cls, path: Path) -> tuple[Save, SavedGame]:
        save = cls()
        try:
            save._lock = _lock(path)
            save._lock.acquire()
        except Timeout:
            raise InputError(f"another cluehost is hosting the game {path.stem}") from None
        except OSError:  # a folder that cannot be written to, which the first move will announce
            save._lock = None
        try:
            saved = load(path)
            if saved is None:
                raise InputError(f"{path} holds no game")
        except InputError:
            save.close()
            raise
        # The last newline is written again, as it may be all that a cut took off.
        save.path, save.records = path, len(saved.records)
        save._size, save._unwritten = len(saved.intact) - 1, b"\n"
        header = saved.intact.partition(b"\n")[0]
        if marked(header) != header:
            save._new_header = marked(header)
        return save, saved

    def append(self, record: Record) -> bool:
        """Return whether everything so far is on the disk."""
        self._unwritten += encode(record)
        self.records += 1
        return self.flush()

    def flush(self) -> bool:
        if not self._unwritten:
            return True
        try:
            self.path = self.path or self._create()
            with self.path.open("r+b") as file:
                file.write(self._new_header)
                file.seek(self._size)
                file.truncate(self._size + self._unwritten.startswith(b"\n"))
                file.write(self._unwritten)
                file.flush()
                os.fsync(file.fileno())
        except OSError:
            return False
        self._size, self._unwritten, self._new_header = self._size + len(self._unwritten), b"", b""
        return True

    def close(self) -> None:
        if self._lock:
            self._lock.release()

    def discard(self) -> None:
        """For a game that is taken back before its first move."""
        self.close()
        self._unwritten = b""
        if self.path:
            with suppress(OSError):
                self.path.unlink()
                self.path.with_suffix(".lock").unlink()

    def _create(self) -> Path:
        folder, stamp = private_folder(games_folder()), datetime.now().strftime("%Y-%m-%d-%H%M%S")
        for number in count(1):
            path = folder / (f"{stamp}-{number}.jsonl" if number > 1 else f"{stamp}.jsonl")
            with suppress(FileExistsError, Timeout):
                self._lock = _lock(path)
                self._lock.acquire()
                path.touch(mode=0o600, exist_ok=False)
                break
            self.close()
        with suppress(OSError):  # so that the name survives a power cut; Windows cannot open a folder
            descriptor = os.open(folder, os.O_RDONLY)
            os.fsync(descriptor)
            os.close(descriptor)
        return path
