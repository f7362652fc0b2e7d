"""Sound is scripted as stretches of frames that each carry a number, by which the recogniser looks up their words."""

import numpy as np
import pytest

from grammars.en.clue import clue_grammar
from host.hearing import endpointer
from host.hearing.endpointer import BRIEF_PAUSE, FRAME, FULL_PAUSE
from host.hearing.listener import Listener
from host.messages import Text
from host.scenarios.dry_run import listening_for
from tests.host.hearing.test_endpointer import SignDetector
from tests.support import make_table

TABLE = make_table()
TURN = listening_for(clue_grammar(TABLE.edition, TABLE.seats), "turn")
BEGUN, ROOM = "I suggest Plum with the rope", "in the hall"
PLAYER, SOFTLY, OTHERS = -20, -31, -36


@pytest.fixture(autouse=True)
def scripted_speech(monkeypatch):
    monkeypatch.setattr(endpointer, "SpeechDetector", SignDetector)


class Script:
    """Each stretch is its frames, level and words. With no words, it is the room's noise."""

    def __init__(self, *stretches):
        self._stretches = [(60, OTHERS, ""), *stretches, (90, OTHERS, "")]

    def frames(self):
        for number, (length, level, words) in enumerate(self._stretches):
            frame = np.full(FRAME, 10 ** (level / 20) * (1 if words else -1), np.float32)
            frame[1] *= number / 100
            yield from [frame] * length

    def texts(self, audio, hints, *, closely=False):
        frames = audio.reshape(-1, FRAME)
        numbers = list(np.rint(100 * frames[:, 1] / frames[:, 0]))
        whole = (words for n, (length, _, words) in enumerate(self._stretches) if numbers.count(n) == length)
        return [Text(" ".join(filter(None, whole)) + ".")]


def heard(*stretches):
    """Each utterance, with the frames between the end of the script and its delivery."""
    script, end = Script(*stretches), 60 + sum(length for length, *_ in stretches)
    listener = Listener(script, lambda: TURN)
    return [
        (said.decoded.texts[0].words, count - end)
        for count, frame in enumerate(script.frames(), 1)
        for said in listener.utterances(frame, 0, False)
    ]


def words_heard(*stretches):
    return [words for words, _ in heard(*stretches)]


def test_a_whole_command_is_handed_on_sooner_than_other_words():
    assert heard((70, PLAYER, f"{BEGUN} {ROOM}")) == [(f"{BEGUN} {ROOM}.", BRIEF_PAUSE)]
    assert heard((70, PLAYER, "More tea")) == [("More tea.", FULL_PAUSE)]


def test_a_pause_for_thought_splits_no_sentence():
    assert words_heard((50, PLAYER, BEGUN), (25, OTHERS, ""), (20, PLAYER, ROOM)) == [f"{BEGUN} {ROOM}."]


def test_a_last_word_that_trails_off_into_the_noise_is_heard():
    assert words_heard((50, PLAYER, BEGUN), (20, SOFTLY, ROOM)) == [f"{BEGUN} {ROOM}."]


def test_a_card_in_the_talk_that_follows_finishes_no_sentence():
    assert words_heard((50, PLAYER, BEGUN), (30, OTHERS, ""), (20, SOFTLY, ROOM))[0] == f"{BEGUN}."


def test_words_that_were_handed_on_are_not_heard_again_with_the_talk_after_them():
    talk = [(2, -33, ""), (11, -29, "tea"), (14, -33, ""), (12, -29, "cake")]
    assert sum(BEGUN in words for words in words_heard((50, PLAYER, BEGUN), *talk)) == 1
