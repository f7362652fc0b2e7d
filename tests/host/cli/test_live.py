"""The real program, on a virtual sound card that plays its own voice back into its microphone."""

import json
import os
import re
import subprocess
import sys
import time

import numpy as np
import pytest

from audio_fixtures.virtual_card import only_acknowledges
from audio_fixtures.voices import synthesize
from engine.edition_file import load_edition
from grammars.en.clue import clue_grammar
from grammars.matching.parser import parser_for
from host.audio import RATE
from host.audio.recordings import read_blocks
from host.scenarios.scenario import load_scenario
from host.scenarios.script import ScriptLine
from tests.support import (
    FIXTURES,
    ROOT,
    SCENARIO,
    SUGGEST,
    TINY_VOSK,
    Reply,
    Running,
    cluehost,
    events,
    wait_until,
)

pytestmark = pytest.mark.live
TIME_TO_CUT_IN = 6
"""Seconds that the table leaves after a line to which the host has not replied."""


@pytest.fixture
def setup(tmp_path):
    (path := tmp_path / "table.yaml").write_text(SCENARIO)
    return path


def wait_for_the_host(loudspeaker, since):
    assert loudspeaker.wait_for_sound(since), "nothing came out of the loudspeaker"
    loudspeaker.wait_for_quiet(2)


def play_aloud(game, card, loudspeaker, host):
    """The table goes on whether or not it is called or answered. It only keeps from talking over the host."""
    seen, spoke = 0, 0
    for entry in load_scenario(game).script:
        if isinstance(entry, ScriptLine):
            while Reply(host.lines[seen:]).said:  # a line is printed before its sound is ready
                seen = len(host.lines)
                wait_for_the_host(loudspeaker, spoke)
            seen = len(host.lines)
            card.say(np.concatenate([*read_blocks(entry.audio)]))
            spoke = time.monotonic()
            while time.monotonic() < spoke + TIME_TO_CUT_IN and len(host.lines) == seen:
                time.sleep(0.02)
        else:
            wait_until(lambda entry=entry, seen=seen: any(map(entry.met_by, host.lines[seen:])))
        time.sleep(0.1)  # the reply is printed after its events


def test_a_table_that_runs_ahead_plays_to_its_verdict_and_no_sound_is_stored(card, whisper, home):
    game = FIXTURES / "games" / "demo" / "scenario.yaml"
    loudspeaker = card.listen(ignored=only_acknowledges)  # or the table would talk over a slow reply
    flags = ["--recognizer", "whisper", "--style", "theatre", "--voice", "system"]
    with Running("play", "--setup", game, *flags, env=card.environment) as host:
        play_aloud(game, card, loudspeaker, host)
        assert loudspeaker.wait_for_sound(time.monotonic())
    suggestions = [line for line in host.lines if line["type"] == "suggestion"]
    mended = {line.get("replaces") for line in suggestions}
    assert [
        (s["player"], s["suspect"], s["weapon"], s["room"]) for s in suggestions if s["seq"] not in mended
    ] == [
        ("Ann", "peacock", "revolver", "library"),
        ("Lucy", "plum", "knife", "hall"),
    ]
    assert (host.lines.one("accusation")["correct"], host.lines.one("game_over")["winner"]) == (True, "Lucy")
    assert {line.get("cue") for line in host.lines} >= {"thunder", "envelope"}
    assert {path.suffix for path in home.rglob("*.*")} <= {".json", ".jsonl", ".lock"}


def test_the_listed_sentences_play_a_game_with_vosk_and_its_recording_replays(card, tmp_path):
    game, loudspeaker = FIXTURES / "games" / "one-voice-game" / "scenario.yaml", card.listen()
    flags = ["--vosk-model", TINY_VOSK, "--style", "plain", "--voice", "system"]
    with Running(
        "record", tmp_path / "kept", "--game", "--setup", game, *flags, env=card.environment
    ) as host:
        play_aloud(game, card, loudspeaker, host)
        assert loudspeaker.wait_for_sound(time.monotonic())
    assert host.lines.types == [
        "started", "turn", "suggestion", "passed", "refuted", "turn", "turn", "accusation", "game_over",
    ]  # fmt: skip
    assert (
        events(cluehost("replay", tmp_path / "kept" / "scenario.yaml", "--json", *flags)).types
        == host.lines.types
    )
    assert list((tmp_path / "kept").rglob("*.flac"))


def test_play_stops_for_someone_who_talks_over_it_and_then_goes_on(card, whisper, setup, program):
    """Talk over the host is garbled differently in each run. With the wake word, its words do not matter."""
    program("flite")
    loudspeaker, flags = (
        card.listen(),
        ["--recognizer", "whisper", "--wake-word", "required", "--style", "plain"],
    )
    talk = synthesize("Hold on a moment while I go and put the kettle on for all of us.", "flite:rms") * 1.8
    with Running("play", "--setup", setup, *flags, env=card.environment) as host:
        wait_for_the_host(loudspeaker, 0)
        host.type("Butler, how do I move?")  # the answer is a long one
        assert loudspeaker.wait_for_sound(time.monotonic())
        time.sleep(1.5)
        said = host.lines.said
        card.say(talk)
        finished = time.monotonic()
        assert not [moment for moment in loudspeaker.moments if finished - 2 < moment < finished]
        assert loudspeaker.wait_for_sound(finished)
        assert host.lines.said == said  # so that sound is the rest of the same line


@pytest.mark.parametrize("fault", ["unplugged", "frozen"])
def test_a_lost_microphone_is_announced_and_reopened(card, setup, program, fault):
    program("flite")
    flags = ["--vosk-model", TINY_VOSK, "--style", "plain", "--voice", "system"]
    with Running("play", "--setup", setup, *flags, env=card.environment) as host:
        host.type("Whose turn is it")
        time.sleep(1)
        card.unplug() if fault == "unplugged" else card.freeze()
        wait_until(lambda: "lost the microphone" in host.lines.said)
        host.type("End my turn")
        wait_until(lambda: "Bob, your turn" in host.lines.said)
        card.plug_in() if fault == "unplugged" else card.thaw()
        loudspeaker = card.listen()
        wait_until(lambda: "microphone is back" in host.lines.said)
        wait_for_the_host(loudspeaker, time.monotonic())
        card.say(np.pad(synthesize(SUGGEST, "flite:rms"), RATE // 4))
        wait_until(lambda: "suggestion" in host.lines.types)
    assert host.lines.one("suggestion")["player"] == "Bob"
    assert "failed" not in host.process.stderr.read()  # PortAudio's own complaint at each try


def read_aloud(card, *arguments, speed=1.0):
    """Say each sentence that the command asks for."""
    command = [sys.executable, "-m", "host", *map(str, arguments)]
    with subprocess.Popen(
        command, cwd=ROOT, env=os.environ | card.environment, stdout=subprocess.PIPE, text=True
    ) as process:
        printed = []
        for line in process.stdout:
            printed.append(line)
            if "say: " in line.lower():
                card.say(np.pad(synthesize(line.split(": ")[1], "flite:rms", speed), RATE // 3))
    return process.returncode, "".join(printed)


def test_the_doctor_scores_each_recogniser(card, whisper, program):
    program("flite")
    # At other speeds, Whisper is often in doubt between this voice's "none" and "one".
    status, report = read_aloud(card, "doctor", "--vosk-model", TINY_VOSK, speed=0.9)
    assert "Whisper base understood 4 of 4" in report
    assert re.search(
        r"Vosk \(tiny_vosk\) understood [34] of 4", report
    )  # a toy model, at the doctor's pass mark
    assert (status, "FIX" in report) == (0, False), report


def test_the_doctor_says_what_to_change(whisper):
    done = cluehost("doctor")
    assert (done.returncode, "FIX  Microphone" in done.stdout, "FIX  Loudspeaker" in done.stdout) == (
        1,
        True,
        True,
    )


def test_record_saves_each_sentence_whole_with_its_right_answer(card, tmp_path, program):
    """The cards are drawn at random, so the sound is compared with what was said, and not recognised."""
    program("flite")
    status, printed = read_aloud(card, "record", tmp_path, "--sentences", 2)
    rows = [json.loads(row) for row in (tmp_path / "manifest.jsonl").read_text().splitlines()]
    assert (status, [row["intent"] for row in rows]) == (0, ["suggest", "pass"])
    assert [row["text"] for row in rows] == re.findall("Say: (.*)", printed)
    parse = parser_for(grammar := clue_grammar(load_edition("clue"), ())).parse
    for row in rows:
        (reading,) = parse(row["text"], grammar.usual_intents | {"pass"})
        assert (reading.intent, reading.slots) == (row["intent"], row["slots"])
        kept, said = (
            np.concatenate([*read_blocks(tmp_path / row["file"])]),
            synthesize(row["text"], "flite:rms"),
        )
        assert (kept**2).sum() == pytest.approx((said**2).sum(), rel=0.05)
