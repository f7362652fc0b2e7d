"""Whisper base with the adapter, on CTranslate2: one beam search, in a window as long as the sound."""

import json
import os
from math import exp
from pathlib import Path
from typing import Any

import ctranslate2
from tokenizers import Tokenizer

from engine.errors import InputError
from grammars.format.hints import Hints
from host.audio import RATE, Samples
from host.hearing.recognizers.whisper.features import log_mel
from host.hearing.recognizers.whisper.odds import WEIGHTS, Hypothesis, facts_of, odds
from host.messages import Text

THREADS = min(4, os.cpu_count() or 1)
BEAM, CLOSER_BEAM = 4, 8
MOST_PROMPT_TOKENS = 120


class WhisperRecognizer:
    name = "Whisper base"

    def __init__(self, folder: Path, threads: int = THREADS) -> None:
        try:
            self._model = ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=threads)
            self._tokenizer: Any = Tokenizer.from_file(str(folder / "tokenizer.json")).compile()
        except Exception as error:  # each library has errors of its own for a broken file
            raise InputError(
                f"the Whisper model is damaged; delete {folder} and it will be made again"
            ) from error
        self._previous, *self._start = (
            int(self._tokenizer.token_to_id(f"<|{token}|>") or 0)
            for token in ("startofprev", "startoftranscript", "notimestamps")
        )
        self._weights = json.loads(WEIGHTS.read_bytes())

    def knows(self, word: str) -> bool:
        return True

    def texts(self, audio: Samples, hints: Hints, *, closely: bool = False) -> list[Text]:
        if closely:
            return [Text(own.words, exp(own.score)) for own in self.hypotheses(audio, "", CLOSER_BEAM)]
        found = self.hypotheses(audio, hints.prompt)
        shares = odds(facts_of(found, hints), found[0].tokens, self._weights)
        texts = (Text(own.words, float(share)) for own, share in zip(found, shares, strict=True))
        return sorted(texts, key=lambda text: -text.odds)

    def hypotheses(self, audio: Samples, prompt: str, beam: int = BEAM) -> list[Hypothesis]:
        # Special tokens are written <|so|>: a name must not be able to spell one.
        told = self._tokenizer.encode(f" {prompt}".replace("|", " "), add_special_tokens=False).ids
        start = [self._previous, *told[:MOST_PROMPT_TOKENS], *self._start] if prompt else self._start
        most_tokens = min(60, round(6 + 7 * len(audio) / RATE))
        (result,) = self._model.generate(
            ctranslate2.StorageView.from_array(log_mel(audio)[None]), [start], beam_size=beam, num_hypotheses=beam,
            length_penalty=0, return_scores=True, suppress_blank=False,
            max_length=max(2 * most_tokens, len(start) + most_tokens),  # it stops at half of this, or at this
        )  # fmt: skip
        return [
            Hypothesis(self._tokenizer.decode(ids).strip(), score, len(ids) + 1)
            for ids, score in zip(result.sequences_ids, result.scores, strict=True)
        ]
