"""Vosk, with a runtime grammar for each state."""

import json
import os
from collections.abc import Iterator
from contextlib import chdir, contextmanager, nullcontext
from functools import lru_cache
from pathlib import Path

import numpy as np
import vosk

from engine.errors import InputError
from grammars.format.hints import Hints
from host.audio import RATE, Samples
from host.hearing.recognizers.vosk.vocabulary import Vocabulary
from host.hearing.recognizers.vosk.weighing import weighed
from host.messages import STRAY, Text

SENTENCE_GAP, COMMA_GAP = 0.3, 0.05
LEAST_CONFIDENCE = 0.3


class VoskRecognizer:
    def __init__(self, folder: Path) -> None:
        self.name = f"Vosk ({folder.name})"
        vosk.SetLogLevel(-2)
        if not (folder / "am" / "final.mdl").is_file():
            raise InputError(f"{folder} is not a Vosk model: it has no am/final.mdl")
        if (folder / "graph" / "HCLG.fst").exists():
            raise InputError(f"the Vosk model in {folder} cannot take a grammar; use a small model")
        try:
            # Vosk hands Windows the path in UTF-8, which reads it in another encoding.
            plain = str(folder).isascii()
            with _library_errors_hidden(), nullcontext() if plain else chdir(folder):
                self._model = vosk.Model(str(folder) if plain else ".")
                # With a broken graph this raises, where a recogniser with a grammar would kill the process.
                vosk.KaldiRecognizer(self._model, RATE)
        except Exception as error:  # the library raises nothing more particular
            raise InputError(
                f"the Vosk model in {folder} is damaged; delete it and fetch it again"
            ) from error
        # Vosk would drop the words that it lacks, and say nothing.
        self._vocabulary = Vocabulary(lambda word: self._model.vosk_model_find_word(word) >= 0)
        self._respelt = lru_cache(maxsize=8)(self._vocabulary.respell)

    def knows(self, word: str) -> bool:
        return bool(self._vocabulary.spellings(word))

    def texts(self, audio: Samples, hints: Hints, *, closely: bool = False) -> list[Text]:
        free = self._decode(audio)
        if hints.free_text:
            return [Text(free)]
        respelt = self._respelt(hints.phrases)
        grammar = json.dumps([*respelt.phrases, "[unk]"])  # without [unk], all talk would become commands
        return weighed(respelt.restore(self._decode(audio, grammar)), free, hints)

    def _decode(self, audio: Samples, *grammar: str) -> str:
        # A new one each time: SetGrammar leaks or is missing, and Reset keeps old audio.
        recognizer = vosk.KaldiRecognizer(self._model, RATE, *grammar)
        recognizer.SetWords(True)
        pcm = (np.pad(audio, RATE // 10) * 32767).astype("<i2").tobytes()
        results = [recognizer.Result()] if recognizer.AcceptWaveform(pcm) else []
        text, last_end = "", 0.0
        for word in (
            w for result in (*results, recognizer.FinalResult()) for w in json.loads(result).get("result", [])
        ):
            heard = STRAY if word["word"] == "[unk]" or word["conf"] < LEAST_CONFIDENCE else word["word"]
            gap = word["start"] - last_end if text else 0
            # Only without a grammar: it is how a list of names is told from talk.
            mark = "." if gap > SENTENCE_GAP else "," if gap > COMMA_GAP and not grammar else ""
            text += f"{mark} {heard}"
            last_end = word["end"]
        return text.strip()


@contextmanager
def _library_errors_hidden() -> Iterator[None]:
    """Kaldi and OpenFst write theirs straight to standard error, whatever the log level."""
    standard_error = os.dup(2)
    with open(os.devnull, "w") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(standard_error, 2)
        os.close(standard_error)
