"""What the rest of the host needs from a speech recogniser, and the choice between the two."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from engine.errors import InputError
from grammars.hints import Hints
from host.audio import Samples, models


@dataclass(frozen=True)
class Transcript:
    text: str
    sure: bool = True
    """If this makes a whole command, nothing speaks against it."""
    clear: bool = True
    """A command in it can be believed, if no better hearing follows."""
    guided: bool = False
    """It was forced into the grammar."""
    rivals: tuple[str, ...] = ()
    """Other readings that were nearly as likely."""


class Recognizer(Protocol):
    name: str

    def transcripts(self, audio: Samples, hints: Hints) -> Iterator[Transcript]:
        """The quickest hearing first. A later one is only worked out if it is asked for."""

    def unprompted(self, audio: Samples) -> str:
        """What it hears when it expects nothing."""

    def knows(self, word: str) -> bool: ...


def open_recognizer(choice: str = "auto", vosk_model: Path | None = None) -> Recognizer:
    """`auto` takes Vosk where the user has a model for it."""
    if choice == "vosk" or (choice == "auto" and (vosk_model or models.vosk_folder().is_dir())):
        from host.audio.vosk_recognizer import VoskRecognizer

        if vosk_model is None and not models.vosk_folder().is_dir():
            raise InputError(
                f"no Vosk model is installed; run 'cluehost models vosk', or unzip {models.VOSK_URLS[0]} "
                f"in {models.models_folder()}"
            )
        return VoskRecognizer(vosk_model or models.vosk_folder())
    from host.audio.whisper_recognizer import WhisperRecognizer

    size = models.WHISPER_SIZES.get(choice, "base")
    return WhisperRecognizer(models.fetch_whisper(size), name=f"Whisper {size}")
