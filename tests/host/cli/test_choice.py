"""Which recogniser `auto` takes."""

from argparse import Namespace
from dataclasses import replace
from itertools import islice
from random import Random

import numpy as np
import pytest

from engine.edition_file import load_edition
from host.audio.recordings import read_blocks
from host.cli import doctor
from host.cli.sound import chosen_recognizer
from host.hearing.dictation import sentences_to_read
from host.hearing.recognizers.registry import RECOGNIZERS
from host.store.settings import Memory
from tests.support import FIXTURES, TINY_VOSK, PerfectEar


@pytest.fixture
def choice(monkeypatch):
    def choice(installed, recognizer="auto", vosk_model=None):
        for name, maker in RECOGNIZERS.items():
            monkeypatch.setattr(maker, "installed", lambda _, name=name: name in installed)
            monkeypatch.setattr(maker, "open", lambda _, name=name: name)
        return chosen_recognizer(Namespace(recognizer=recognizer, vosk_model=vosk_model))

    return choice


def test_vosk_is_taken_only_when_it_was_chosen_or_is_the_only_one(choice):
    both = ("vosk", "whisper")
    assert [choice(both), choice(()), choice(("whisper",))] == ["whisper"] * 3
    assert [choice(both, "vosk"), choice(both, vosk_model=TINY_VOSK), choice(("vosk",))] == ["vosk"] * 3


@pytest.mark.parametrize(("whisper_hears", "wanted"), [(False, "vosk"), (True, "whisper")])
def test_the_doctor_makes_vosk_the_default_only_if_it_scores_better(choice, whisper_hears, wanted):
    (sentence,) = islice(sentences_to_read(load_edition("clue"), Random(0)), 1)
    audio = np.concatenate([*read_blocks(FIXTURES / "clips" / "i-suggest-colonel-mustard-with.flac")])
    ears = {
        "vosk": PerfectEar(sentence.text),
        "whisper": PerfectEar(sentence.text if whisper_hears else "Eh?"),
    }
    for name, ear in ears.items():
        ear.name = name
    doctor._score(ears, "whisper", [(sentence, audio)], doctor._Report())
    assert choice(ears) == wanted
    assert choice(ears, "whisper") == "whisper"


def test_a_remembered_recogniser_that_has_gone_is_passed_over(choice):
    Memory().keep(replace(Memory().settings, recognizer="vosk"))
    assert choice(("whisper",)) == "whisper"
