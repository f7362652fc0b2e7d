"""Sound is scripted as stretches of frames at one level, so that each boundary is known to the frame."""

import numpy as np
import pytest

from audio_fixtures.voices import synthesize
from host.audio import RATE
from host.hearing import endpointer as endpointers
from host.hearing.endpointer import (
    BRIEF_PAUSE,
    FRAME,
    FULL_PAUSE,
    KEPT,
    LOOK_BACK,
    PRE_ROLL,
    SHORT_PAUSE,
    Endpointer,
)
from tests.support import SUGGEST


def speech(frames, level=-20):
    return np.full((frames, FRAME), 10 ** (level / 20), np.float32)


def noise(frames, level=-70):
    return -speech(frames, level)


class SignDetector:
    def odds(self, frame):
        return float(frame[0] > 0)


@pytest.fixture
def endpointer(monkeypatch):
    monkeypatch.setattr(endpointers, "SpeechDetector", SignDetector)
    return Endpointer()


def pauses(endpointer, *stretches):
    """Each with the frame at which it was reported."""
    return [(endpointer.count, p) for frame in np.concatenate(stretches) if (p := endpointer.feed(frame))]


def utterances(endpointer, *stretches):
    """Less their margins."""
    return [(p.start + PRE_ROLL, p.end - SHORT_PAUSE) for _, p in pauses(endpointer, *stretches) if p.full]


@pytest.mark.parametrize("begins", [60, 3 * KEPT])
def test_an_utterance_is_reported_at_each_length_of_pause(endpointer, begins):
    ends = begins + 40
    (early_at, early), (brief_at, _), (late_at, late) = pauses(
        endpointer, noise(begins), speech(40), noise(60)
    )
    assert (early_at, early.full, late_at, late.full) == (ends + SHORT_PAUSE, False, ends + FULL_PAUSE, True)
    assert brief_at == ends + BRIEF_PAUSE
    # The same frames both times, or the early decode could not be used.
    assert (early.start, early.end) == (late.start, late.end) == (begins - PRE_ROLL, ends + SHORT_PAUSE)
    assert late.level == pytest.approx(-20, abs=0.01)
    whole = np.concatenate([noise(PRE_ROLL), speech(40), noise(SHORT_PAUSE)])
    assert np.array_equal(endpointer.audio(late.start, late.end), whole.ravel())


def test_an_utterance_may_begin_with_the_stream(endpointer):
    assert [(p.start, p.end) for _, p in pauses(endpointer, speech(20), noise(30))] == [(0, 26)] * 3


@pytest.mark.parametrize("sound", [noise(40), noise(40, -10), speech(1)], ids=["silence", "clatter", "blip"])
def test_what_is_not_speech_is_no_utterance(endpointer, sound):
    assert pauses(endpointer, noise(60), sound, noise(60)) == []


@pytest.mark.parametrize(
    ("gap", "reports"),
    [
        (SHORT_PAUSE - 1, []),
        (SHORT_PAUSE, [SHORT_PAUSE]),
        (FULL_PAUSE - 1, [SHORT_PAUSE, BRIEF_PAUSE]),
        (FULL_PAUSE, [SHORT_PAUSE, BRIEF_PAUSE, FULL_PAUSE]),
    ],
)
def test_the_length_of_a_gap_decides_whether_it_is_a_short_pause_or_a_full_one(endpointer, gap, reports):
    found = pauses(endpointer, noise(60), speech(20), noise(gap), speech(20), noise(30))
    assert [pause.frames for _, pause in found] == [*reports, SHORT_PAUSE, BRIEF_PAUSE, FULL_PAUSE]


@pytest.mark.parametrize(("gap", "found"), [(10, [(60, 110)]), (30, [(60, 80), (110, 130)])])
def test_a_breath_joins_two_phrases_and_a_long_gap_parts_them(endpointer, gap, found):
    assert utterances(endpointer, noise(60), speech(20), noise(gap), speech(20), noise(30)) == found


@pytest.mark.parametrize(("talk", "found"), [(-40, [(100, 140)]), (-28, [(100, 140)]), (-25, [])])
def test_an_utterance_ends_while_others_talk_on_if_they_are_well_below_it(endpointer, talk, found):
    assert utterances(endpointer, speech(100, talk), speech(40), speech(100, talk)) == found


def test_in_a_quiet_room_a_voice_that_trails_off_has_not_stopped(endpointer):
    assert utterances(endpointer, noise(100), speech(30), speech(20, -30), noise(30)) == [(100, 150)]


def test_an_utterance_dying_away_is_not_a_second_one(endpointer):
    assert utterances(endpointer, noise(100), speech(30), speech(12, -45), noise(60)) == [(100, 130)]


def test_a_faint_voice_that_answers_a_loud_one_is_an_utterance(endpointer):
    found = utterances(endpointer, noise(100), speech(30), noise(30), speech(20, -45), noise(30))
    assert found == [(100, 130), (160, 180)]


@pytest.mark.parametrize(
    ("room", "word", "gap", "begins"),
    [(-70, -40, 2, 100), (-41, -40, 2, 110), (-70, -50, 2, 110), (-70, -40, 6, 114)],
    ids=["stands out", "no louder than the room", "far too faint", "stands apart"],
)
def test_a_soft_first_word_is_kept_where_it_stands_out_and_leads_in(endpointer, room, word, gap, begins):
    sound = noise(100, room), speech(8, word), noise(gap, room), speech(30), noise(30, room)
    assert utterances(endpointer, *sound)[-1] == (begins, 138 + gap)


def test_the_beginning_is_kept_when_the_detector_wakes_up_late(endpointer):
    assert utterances(endpointer, noise(60), noise(25, -20), speech(15), noise(30)) == [(60, 100)]


@pytest.mark.parametrize(("settled", "start"), [(0, 60 - PRE_ROLL), (86, 94 - PRE_ROLL), (92, 92)])
def test_an_utterance_takes_in_the_one_just_before_unless_that_is_settled(endpointer, settled, start):
    assert utterances(endpointer, noise(60), speech(20), noise(14)) == [(60, 80)]
    endpointer.settled = settled
    assert pauses(endpointer, speech(20), noise(30))[-1][1].start == start


def test_of_a_long_speech_only_the_end_is_taken(endpointer):
    _, pause = pauses(endpointer, speech(2 * KEPT), noise(30))[-1]
    assert (pause.start, pause.end) == (2 * KEPT - LOOK_BACK, 2 * KEPT + SHORT_PAUSE)


def test_only_speech_that_is_loud_enough_counts_as_voiced(endpointer):
    pauses(endpointer, noise(KEPT), speech(10), noise(5, -20), speech(7, -40))
    assert [endpointer.voiced(KEPT, KEPT + 22, level) for level in (-10, -30, -50)] == [0, 10, 17]
    assert endpointer.voiced(KEPT + 4, KEPT + 17, -50) == 8


@pytest.mark.parametrize("gain", [1, 0.0005])
def test_the_real_detector_finds_a_synthetic_sentence_however_faint(program, gain):
    program("flite")
    words = synthesize(SUGGEST, "flite:rms") * np.float32(gain)
    sound = np.pad(words, (30 * FRAME, RATE))
    ((start, end),) = utterances(Endpointer(), sound[: len(sound) // FRAME * FRAME].reshape(-1, FRAME))
    assert start == pytest.approx(30, abs=2)
    assert end == pytest.approx(30 + len(words) / FRAME, abs=SHORT_PAUSE)
