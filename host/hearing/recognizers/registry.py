"""Every recogniser, by the name that `--recognizer` takes. Each imports its library only when it is opened."""

from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from engine.errors import InputError
from host.hearing.recognizers.protocol import Recognizer
from host.hearing.recognizers.vosk.model import VOSK_URLS, damaged_files, fetch_vosk, vosk_folder
from host.hearing.recognizers.whisper.model import fetch_whisper, has_whisper
from host.system.models import DamagedModel, models_folder


@dataclass(frozen=True)
class Options:
    vosk_model: Path | None = None
    vosk_url: str | None = None
    threads: int | None = None


class Maker(Protocol):
    label: str
    summary: str
    """For `--help`."""

    def installed(self, options: Options) -> bool: ...
    def fetch(self, options: Options) -> Path: ...
    def open(self, options: Options) -> Recognizer: ...


class _Whisper:
    label, summary = "Whisper", "fetches its model on first use"

    def installed(self, options: Options) -> bool:
        return has_whisper()

    def fetch(self, options: Options) -> Path:
        return fetch_whisper()

    def open(self, options: Options) -> Recognizer:
        folder = self.fetch(options)
        from host.hearing.recognizers.whisper.recognizer import THREADS, WhisperRecognizer

        return WhisperRecognizer(folder, options.threads or THREADS)


class _Vosk:
    label, summary = "Vosk", "needs 'cluehost models vosk' first"

    def installed(self, options: Options) -> bool:
        return bool(options.vosk_model) or vosk_folder().is_dir()

    def fetch(self, options: Options) -> Path:
        return fetch_vosk([options.vosk_url] if options.vosk_url else VOSK_URLS)

    def open(self, options: Options) -> Recognizer:
        from host.hearing.recognizers.vosk.recognizer import VoskRecognizer

        if not self.installed(options):
            raise InputError(
                f"no Vosk model is installed; run 'cluehost models vosk', or unzip {VOSK_URLS[0]} "
                f"in {models_folder()}"
            )
        if not options.vosk_model and (files := damaged_files(vosk_folder())):
            raise DamagedModel(vosk_folder(), files, "run 'cluehost models vosk'")
        return VoskRecognizer(options.vosk_model or vosk_folder())


RECOGNIZERS: dict[str, Maker] = {"whisper": _Whisper(), "vosk": _Vosk()}


def chosen(choice: str, options: Options) -> str:
    """Vosk is not measured, so `auto` takes it only if its model is named, or it is the only one there."""
    if choice != "auto":
        return choice
    installed = {name for name, maker in RECOGNIZERS.items() if maker.installed(options)}
    return "vosk" if options.vosk_model or installed == {"vosk"} else "whisper"


def open_recognizer(
    choice: str = "auto", vosk_model: Path | None = None, threads: int | None = None
) -> Recognizer:
    options = Options(vosk_model, threads=threads)
    return RECOGNIZERS[chosen(choice, options)].open(options)
