"""Have a person read sentences whose right answers are known."""

import time
from collections.abc import Iterator
from itertools import cycle
from random import Random
from typing import NamedTuple

import numpy as np

from engine.edition import KINDS, Edition
from host.audio import RATE, Samples
from host.audio.microphone import Microphone
from host.hearing.endpointer import FRAME, Endpointer

PATIENCE = 12.0
FRAMES_OF_QUIET = 35
_PHRASES = (
    ("I have none of those.", "pass"), ("End my turn.", "end_turn"), ("I can show a card.", "show"),
    ("Open the envelope.", "open"), ("Nobody showed a card.", "nobody"), ("Take that back.", "undo"),
)  # fmt: skip


class Sentence(NamedTuple):
    text: str
    intent: str
    slots: dict[str, str]


def sentences_to_read(edition: Edition, rng: Random) -> Iterator[Sentence]:
    for verb, (phrase, intent) in zip(cycle(("suggest", "accuse")), cycle(_PHRASES)):
        slots: dict[str, str] = {kind: rng.choice(edition.ids(kind)) for kind in KINDS}
        suspect, weapon, room = (edition.card(card).name for card in slots.values())
        yield Sentence(f"I {verb} {suspect} with the {weapon} in the {room}.", verb, slots)
        yield Sentence(phrase, intent, {})


def take_sentence(microphone: Microphone) -> Samples | None:
    """Record until the speaker has finished. None if nobody speaks."""
    while microphone.backlog:
        microphone.read(timeout=0)
    endpointer, audio = Endpointer(), np.zeros(0, np.float32)
    first, last, level = None, 0, -100.0
    deadline = time.monotonic() + PATIENCE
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
