"""Keep the players' voices in a file beside their game's, for as long as that game is unfinished."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

import numpy as np
from pydantic import Field, FiniteFloat, TypeAdapter, ValidationError

from host.messages import VOICE_NUMBERS, How, KnownLine, Voiceprint
from host.store import replace_file
from host.store.saves import games_folder

SUFFIX = ".voices"
Lines = Mapping[str, Sequence[Sequence[KnownLine]]]
"""By player, and then by member of a team."""


@dataclass(frozen=True, repr=False)
class _Line:
    numbers: Annotated[list[FiniteFloat], Field(min_length=VOICE_NUMBERS, max_length=VOICE_NUMBERS)]
    seconds: Annotated[FiniteFloat, Field(gt=0)]
    how: How
    turn: int


@dataclass(frozen=True, repr=False)
class _File:
    players: dict[str, list[list[_Line]]]
    version: Literal[1] = 1
    """The numbers mean something only to the network that made them."""


_FORMAT = TypeAdapter(_File)


def keep(game: Path, lines: Lines) -> None:
    """They can be learnt again, so a full disk is left for the save to announce."""

    def stored(line: KnownLine) -> _Line:
        numbers = line.voiceprint.numbers.astype(float).round(4).tolist()
        return _Line(numbers, line.voiceprint.seconds, line.how, line.turn)

    players = {player: [list(map(stored, own)) for own in voices] for player, voices in lines.items()}
    with suppress(OSError):
        replace_file(game.with_suffix(SUFFIX), _FORMAT.dump_json(_File(players)))


def load(game: Path) -> Lines | None:
    """None if they cannot be read."""

    def known(line: _Line) -> KnownLine:
        return KnownLine(Voiceprint(np.array(line.numbers, np.float32), line.seconds), line.how, line.turn)

    try:
        players = _FORMAT.validate_json(game.with_suffix(SUFFIX).read_bytes()).players
    except FileNotFoundError:
        return {}
    except (OSError, ValidationError):
        return None
    return {player: [list(map(known, own)) for own in voices] for player, voices in players.items()}


def delete(game: Path) -> None:
    with suppress(OSError):
        game.with_suffix(SUFFIX).unlink()


def delete_orphans() -> None:
    """Those whose games have been deleted by hand."""
    for path in games_folder().glob(f"*{SUFFIX}"):
        with suppress(OSError):
            if not path.with_suffix(".jsonl").exists():
                path.unlink()
