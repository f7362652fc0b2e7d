"""Begin to hear an utterance at its first short pause, before it is known to have ended."""

from collections.abc import Iterator
from itertools import chain, islice

import numpy as np

from grammars.format.hints import Hints
from host.audio import Samples
from host.hearing.recognizers.protocol import Recognizer, Transcript


class EarlyDecoding:
    """A recogniser that can be given the sound early. Only the quick first hearing is worked out then: the
    pause may be a comma, and a slow one would still be under way when the sentence ended."""

    def __init__(self, recognizer: Recognizer) -> None:
        self._recognizer = recognizer
        self._begun: tuple[Samples, Hints, Iterator[Transcript]] | None = None

    def begin(self, audio: Samples, hints: Hints) -> None:
        transcripts = self.transcripts(audio, hints)
        self._begun = audio, hints, chain(list(islice(transcripts, 1)), transcripts)

    def transcripts(self, audio: Samples, hints: Hints) -> Iterator[Transcript]:
        begun, self._begun = self._begun, None
        if begun and begun[1] is hints and np.array_equal(begun[0], audio):
            return begun[2]
        return iter(self._recognizer.transcripts(audio, hints))

    def unprompted(self, audio: Samples) -> str:
        return self._recognizer.unprompted(audio)
