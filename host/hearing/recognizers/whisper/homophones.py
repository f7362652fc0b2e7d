"""The words of Whisper's vocabulary that sound like a name: those that it writes in the name's place."""

import json
import re
from functools import cached_property
from pathlib import Path

from grammars.format.words import pronounced

MOST = 10
_WHOLE_WORD = re.compile("\u0120[A-Za-z]{1,9}")
"""The first character is how the vocabulary writes a space."""


class Homophones:
    def __init__(self, folder: Path) -> None:
        self._file = folder / "vocabulary.json"

    def of(self, word: str) -> list[str]:
        """The commonest first, which is the vocabulary's own order."""
        return self._by_sound.get(pronounced(word), [])[:MOST]

    @cached_property
    def _by_sound(self) -> dict[str, list[str]]:
        tokens = json.loads(self._file.read_bytes())
        words = dict.fromkeys(token[1:].lower() for token in tokens if _WHOLE_WORD.fullmatch(token))
        found: dict[str, list[str]] = {}
        # All in one text, which is several times faster than a word at a time.
        for word, sounds in zip(words, pronounced(" ".join(words)).split(" "), strict=True):
            found.setdefault(sounds, []).append(word)
        return found
