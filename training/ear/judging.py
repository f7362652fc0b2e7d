"""Windows that are never trained on, by which training is watched and stopped."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import ctranslate2
import numpy as np
from tokenizers import Tokenizer

from benchmarks.scenes import LEAD_IN, LEAD_OUT, Scenes, read, without_lulls
from grammars.format.hints import Hints
from grammars.format.words import plain
from host.audio import RATE
from host.hearing.recognizers.whisper.features import log_mel
from training.ear.clips import Clip
from training.ear.mixing import Mixer, Window
from training.ear.network import PREVIOUS, START
from training.ear.sentences import coffee


def orders(speech: Path, stock: Path) -> Iterator[Window]:
    """The real coffee orders that are for tuning, at the benchmarks' table. They come with slots and no words, so
    stock Whisper writes the words in quiet, and an order is kept if those hold its slots."""
    scenes, model = (
        Scenes(speech, "tune"),
        ctranslate2.models.Whisper(str(stock), compute_type="int8", intra_threads=1),
    )
    tokenizer: Any = Tokenizer.from_file(str(stock / "tokenizer.json")).compile()
    examples = Hints(coffee(), frozenset()).prompt
    prompt = [PREVIOUS, *tokenizer.encode(f" {examples}", add_special_tokens=False).ids, *START]
    for number, row in enumerate(scenes.real("orders")):
        audio = without_lulls(read(row["file"]))
        features = ctranslate2.StorageView.from_array(
            log_mel(np.pad(audio, (0, 10 * RATE - len(audio))))[None]
        )
        words = " ".join(
            plain(tokenizer.decode(model.generate(features, [prompt], beam_size=1)[0].sequences_ids[0]))
        )
        words = re.sub(r"\bi\b", "I", words.replace("i would", "i'd").capitalize())
        if re.match("Brew|Can I|I|Get|Give|Ma", words) and all(
            slot in words for slot in row["slots"].values()
        ):
            mixed = scenes.table(audio, np.random.default_rng(number))[
                int((LEAD_IN - 0.1) * RATE) : -int(LEAD_OUT * RATE)
            ]
            yield Window(mixed, mixed, examples, words + ("?" if " I " in words else "."))


def held_back(clips: Sequence[Clip], mixer: Mixer, count: int) -> list[Window]:
    rng = np.random.default_rng(0)
    return [mixer.of([clips[number]], rng) for number in rng.permutation(len(clips))[:count]]
