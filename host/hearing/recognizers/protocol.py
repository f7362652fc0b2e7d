"""What the rest of the host needs from a speech recogniser."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Protocol

from grammars.format.hints import Hints
from host.audio import Samples


@dataclass(frozen=True)
class Transcript:
    text: str
    sure: bool = True
    """If this makes a whole command, nothing speaks against it."""
    clear: bool = True
    """A command in it can be believed, if no better hearing follows."""
    guided: bool = False
    """It was forced into the grammar."""
    bent: bool = False
    """It is the first hearing, yet could hold only the grammar's words. `unprompted` gives a free one."""
    rivals: tuple[str, ...] = ()
    """Other readings that were nearly as likely."""
    odds: Mapping[str, float] = field(default_factory=dict)
    """For each word, how likely a slot that it fills is to be right."""


class Transcriber(Protocol):
    def transcripts(self, audio: Samples, hints: Hints) -> Iterator[Transcript]:
        """The quickest hearing first. A later one is only worked out if it is asked for."""

    def unprompted(self, audio: Samples) -> str:
        """What it hears when it expects nothing."""


class Recognizer(Transcriber, Protocol):
    name: str

    def knows(self, word: str) -> bool: ...
