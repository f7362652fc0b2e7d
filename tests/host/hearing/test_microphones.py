"""Several microphones at once, in a room that is made of decaying noise. All of the speech is synthetic."""

import threading
from dataclasses import replace

import numpy as np
import pytest
import soundfile

from host.audio import RATE
from host.audio.recordings import read_blocks
from host.hearing.channel import Frame
from host.hearing.ear import Ear
from host.hearing.microphones import Microphones
from host.messages import PhoneSound
from host.scenarios.recorder import Recorder
from host.scenarios.replay import Replay
from host.scenarios.scenario import load_scenario
from tests.support import (
    FIXTURES,
    OPEN,
    SCENARIO,
    SUGGEST,
    Evening,
    PerfectEar,
    acts_in,
    make_game,
    sorter,
    wait_until,
)

COMMAND, TALK = (
    np.concatenate([*read_blocks(FIXTURES / "clips" / name)])
    for name in ("i-suggest-colonel-mustard-with.flac", "who-wants-another-cup-of.flac")
)
SEATS = (None, "Ann", "Bob", "Cy")
TURN = Evening(make_game()).session.listening()


class Counting(PerfectEar):
    decodes = 0

    def texts(self, audio, hints, **how):
        self.decodes += 1
        return super().texts(audio, hints, **how)


def heard_by(seat, speaker, speech):
    """The echo is alike everywhere, and the direct sound is 9 dB stronger at the speaker's own phone."""
    rng, size = np.random.default_rng(SEATS.index(seat)), RATE // 3
    response = rng.normal(0, 0.012, size) * np.exp(-np.arange(size) / (0.05 * RATE))
    response[0] = 1 if seat == speaker else 0.35
    sound = np.convolve(np.pad(speech, (2 * RATE, RATE)), response)
    return (0.1 * sound + rng.normal(0, 3e-4, len(sound))).astype(np.float32)


def voices(heard):
    return [(act.intent, act.source.voice) for act in acts_in(heard, TURN)]


def at_once(streams, recognizer):
    return list(Microphones(recognizer, lambda: TURN).hear_all({s: [a] for s, a in streams.items()}))


def stamp(audio, _):
    return Frame(audio, TURN.prompt, False)


@pytest.mark.parametrize("speaker", SEATS[1:])
def test_one_utterance_is_one_command_from_the_nearest_phone_whatever_the_gains(speaker):
    recognizer = Counting(SUGGEST)
    streams = {s: heard_by(s, speaker, COMMAND) * np.float32(0.3 if s == speaker else 3) for s in SEATS}
    assert voices(at_once(streams, recognizer)) == [("suggest", speaker)]
    assert recognizer.decodes == 1


@pytest.mark.parametrize(("words", "acknowledged"), [(OPEN, True), ("Who wants some tea", False)])
def test_a_command_that_is_slow_to_be_checked_is_acknowledged_but_talk_is_not(
    words, acknowledged, monkeypatch
):
    class Slow(PerfectEar):
        def texts(self, audio, hints, **how):
            for timer in (thread for thread in threading.enumerate() if isinstance(thread, threading.Timer)):
                timer.join()
            return super().texts(audio, hints, **how)

    monkeypatch.setattr("host.hearing.listener.LATE", 0)
    late = []
    list(Microphones(Slow(words), lambda: TURN, lambda: late.append(1)).hear_all({None: [COMMAND]}))
    assert bool(late) == acknowledged


def test_someone_who_is_near_no_phone_is_not_named():
    streams = {seat: heard_by(seat, "nobody", COMMAND) for seat in SEATS[:3]}
    assert voices(at_once(streams, PerfectEar(SUGGEST))) == [("suggest", None)]


@pytest.mark.parametrize("dropped", [0, 0.05])
def test_jitter_and_dropouts_change_nothing(dropped):
    rng, room, block, arrivals = (
        np.random.default_rng(0),
        Microphones(PerfectEar(SUGGEST), lambda: TURN),
        RATE // 10,
        [],
    )
    for seat in SEATS:
        audio, arrived = np.pad(heard_by(seat, "Cy", COMMAND), (0, 2 * RATE)), 0
        for start in range(0, len(audio), block):
            arrived = max(arrived, (start + block) / RATE + (rng.uniform(0, 0.3) if seat else 0))
            if not (seat and rng.random() < dropped):
                arrivals.append((arrived, seat, audio[start : start + block]))
    heard = []
    for arrived, seat, audio in sorted(arrivals, key=lambda arrival: arrival[0]):
        room.add(seat, audio, arrived, stamp)
        heard += room.hear(lambda arrived=arrived: arrived)
    assert voices(heard) == [("suggest", "Cy")]


def test_a_phone_that_is_locked_in_mid_sentence_leaves_it_to_the_others():
    room, block, heard = Microphones(PerfectEar(SUGGEST), lambda: TURN), RATE // 10, []
    streams = {seat: np.pad(heard_by(seat, "Cy", COMMAND), (0, 3 * RATE)) for seat in (None, "Cy")}
    for start in range(0, len(streams[None]), block):
        now = (start + block) / RATE
        for seat in (None, "Cy") if now < 2.4 else (None,):
            room.add(seat, streams[seat][start : start + block], now, stamp)
        heard += room.hear(lambda now=now: now)
    assert [intent for intent, _ in voices(heard)] == ["suggest"]
    assert not room.has_phones


@pytest.mark.parametrize(("seat", "decodes"), [("Ann", 1), ("Cy", 0)])
def test_a_host_that_has_fallen_behind_passes_over_all_but_the_awaited_player(seat, decodes):
    recognizer, audio = Counting(SUGGEST), heard_by(seat, seat, COMMAND)
    room = Microphones(recognizer, lambda: TURN)
    room.add(seat, audio, len(audio) / RATE, stamp)
    list(room.hear(lambda: len(audio) / RATE + 6))
    assert recognizer.decodes == decodes


@pytest.mark.parametrize(("host_spoke", "commands"), [(False, [("suggest", "Cy")]), (True, [])])
def test_a_phone_does_not_hear_the_hosts_own_voice(host_spoke, commands):
    class Loudspeaker:
        def sounded(self, start, end):
            return host_spoke

        def go_on(self):
            done.append(True)

    heard, done = [], []
    ear = Ear(None, lambda: PerfectEar(SUGGEST), Loudspeaker())
    ear.expect(replace(TURN, awaited=frozenset(["Cy"])))
    ear.from_a_phone(PhoneSound("Cy", COMMAND, RATE, last=True))
    ear.start(heard.append, heard.append)
    wait_until(lambda: done)
    ear.stop()
    assert voices(heard) == commands


def test_a_scenario_plays_phones_beside_the_laptop_and_a_recording_keeps_the_speaker(whisper, tmp_path):
    for seat in SEATS:
        talk = np.resize(
            heard_by(seat, "Bob", np.tile(TALK, 3)), len(command := heard_by(seat, "Cy", COMMAND))
        )
        soundfile.write(tmp_path / f"{seat}.flac", command + 0.25 * talk, RATE)
    line = "script:\n  - audio: None.flac\n    phones: {ann: Ann.flac, Bob: Bob.flac, Cy: Cy.flac}\n"
    (tmp_path / "game.yaml").write_text(SCENARIO + line)

    def suggesters(path, record=False):
        replay, lines = Replay(load_scenario(path), whisper, sorter()), []
        world = replay.session.world
        world.printers.append(lines.append)
        if record:
            (tmp_path / "kept").mkdir()
            recorder = Recorder(tmp_path / "kept", lambda: replay.session.game, world)
            world.witnesses.append(recorder.heard)
            world.printers.append(recorder.printed)
        assert replay.run() is None
        return [(line["player"], line["room"]) for line in lines if line["type"] == "suggestion"]

    assert suggesters(tmp_path / "game.yaml", record=True) == [("Cy", "library")]
    assert suggesters(tmp_path / "kept" / "scenario.yaml") == [("Cy", "library")]
