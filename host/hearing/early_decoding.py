"""Begin to hear an utterance at its first short pause, before it is known to have ended."""

from collections.abc import Sequence

import numpy as np

from grammars.format.hints import Hints
from host.audio import Samples
from host.hearing.recognizers.protocol import Transcriber
from host.messages import Text


class EarlyDecoding:
    """A recogniser that remembers its last quick hearing, and so can be given the sound early."""

    def __init__(self, recognizer: Transcriber) -> None:
        self._recognizer = recognizer
        self._last: tuple[Samples, Hints, Sequence[Text]] | None = None

    def texts(self, audio: Samples, hints: Hints, *, closely: bool = False) -> Sequence[Text]:
        if closely:
            return self._recognizer.texts(audio, hints, closely=True)
        if not (self._last and self._last[1] is hints and np.array_equal(self._last[0], audio)):
            self._last = audio, hints, self._recognizer.texts(audio, hints)
        return self._last[2]
