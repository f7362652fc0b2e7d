"""What the rest of the host needs from a speech recogniser."""

from collections.abc import Sequence
from typing import Protocol

from grammars.format.hints import Hints
from host.audio import Samples
from host.messages import Text


class Transcriber(Protocol):
    def texts(self, audio: Samples, hints: Hints, *, closely: bool = False) -> Sequence[Text]:
        """What was said, the likeliest first. Asked to listen `closely`, it favours nothing that it expects."""


class Recognizer(Transcriber, Protocol):
    name: str

    def knows(self, word: str) -> bool: ...
