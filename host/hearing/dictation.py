"""Have a person read sentences whose right answers are known."""

import time
from collections.abc import Iterator
from itertools import cycle
from random import Random
from typing import NamedTuple

import numpy as np

from engine.edition import KINDS, Edition
from grammars.en.taps import sentence_for
from host.audio import RATE, Samples
from host.audio.microphone import Microphone
from host.hearing.endpointer import FRAME, Endpointer

SECONDS_TO_SPEAK = 12.0
FRAMES_OF_QUIET = 35
_PHRASES = ("pass", "end_turn", "show", "open", "nobody", "undo")


class Sentence(NamedTuple):
    text: str
    intent: str
    slots: dict[str, str]


def sentences_to_read(edition: Edition, rng: Random) -> Iterator[Sentence]:
    for verb, intent in zip(cycle(("suggest", "accuse")), cycle(_PHRASES)):
        slots: dict[str, str] = {kind: rng.choice(edition.ids(kind)) for kind in KINDS}
        names = {kind: edition.card(card).name for kind, card in slots.items()}
        yield Sentence(f"{sentence_for(verb, names)}.", verb, slots)
        yield Sentence(f"{sentence_for(intent, {})}.", intent, {})


def take_sentence(microphone: Microphone) -> Samples | None:
    """Record until the speaker has finished. None if nobody speaks."""
    while microphone.backlog:
        microphone.read(timeout=0)
    endpointer, audio = Endpointer(), np.zeros(0, np.float32)
    first, last, level = None, 0, -100.0
    deadline = time.monotonic() + SECONDS_TO_SPEAK
    while time.monotonic() < deadline:
        if block := microphone.read(timeout=0.5):
            audio = np.concatenate([audio, block.heard])
        while len(audio) >= (endpointer.count + 1) * FRAME:
            pause = endpointer.feed(audio[endpointer.count * FRAME :][:FRAME])
            if pause and pause.level > level - 10:
                first, last, level = (
                    pause.start if first is None else first,
                    pause.end,
                    max(level, pause.level),
                )
        quiet = endpointer.voiced(last, endpointer.count, level - 7) < 3
        if first is not None and quiet and endpointer.count - last > FRAMES_OF_QUIET:
            break
    return None if first is None else audio[max(0, first * FRAME - RATE // 2) :]
