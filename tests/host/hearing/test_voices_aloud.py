"""Synthetic voices, through the real voice model."""

import json
import sys
from functools import cache

import numpy as np
import pytest
import soundfile
import yaml

from audio_fixtures.voices import synthesize
from engine.edition_file import load_edition
from host.audio import RATE
from host.dialogue.setup.steps import Plan
from host.hearing.microphones import Microphones
from host.hearing.voices.parting import changes_of_voice
from host.hearing.voices.prints import voiceprint
from host.scenarios.recorder import Recorder
from tests.support import (
    OPEN,
    RIGHT,
    SCENARIO,
    SUGGEST,
    TINY_VOSK,
    PerfectEar,
    Reply,
    assert_refused,
    events,
    in_process,
    make_game,
    make_table,
)
from tests.voices import CHARACTERS, Table

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the voices are flite's")
VOICES = {"Ann": "flite:slt", "Bob": "flite:rms", "Cy": "flite:awb"}
TALK = "Would anybody like another cup of tea before we go on"


@pytest.fixture(autouse=True)
def _flite(program):
    program("flite")


@cache
def says(person, text):
    return synthesize(text, VOICES[person])


def introduction(person):
    return says(person, f"I'm {person}, and I'm {CHARACTERS[person]}.")


def one_after_another(*clips, gap=1.5):
    sound = np.concatenate([np.pad(clip, (0, int(gap * RATE))) for clip in clips])
    return np.pad(sound, RATE) + np.random.default_rng(0).normal(0, 1e-4, len(sound) + 2 * RATE).astype("f")


def hear(table, recognizer, sound):
    seen = len(table.lines)
    for utterance in Microphones(recognizer, table.session.listening).hear_all({None: [sound]}):
        table.session.hear(utterance)
    return Reply(table.lines[seen:])


def scenario(folder, *script, voices=VOICES):
    for person in VOICES:
        soundfile.write(folder / f"{person}.flac", one_after_another(introduction(person)), RATE)
    for number, (person, text) in enumerate(script):
        soundfile.write(folder / f"{number}.flac", one_after_another(says(person, text)), RATE)
    lines = [{"audio": f"{number}.flac"} for number in range(len(script))]
    files = {person: f"{person}.flac" for person in voices}
    (path := folder / "game.yaml").write_text(
        f"{SCENARIO}voices: {json.dumps(files)}\nscript: {json.dumps(lines)}\n"
    )
    return path


def test_a_voice_is_the_same_however_loud_and_whatever_it_says():
    known = {person: voiceprint(introduction(person)).numbers for person in VOICES}
    for person in VOICES:
        loud, faint = (voiceprint(says(person, TALK) * np.float32(gain)).numbers for gain in (1, 0.01))
        assert loud @ faint > 0.999
        assert max(known, key=lambda other: known[other] @ loud) == person


def test_a_scrap_of_sound_or_silence_has_no_voice():
    assert voiceprint(says("Ann", TALK)[:1000]) is None
    assert voiceprint(np.zeros(RATE, np.float32)) is None


@pytest.mark.parametrize("people", [("Ann",), ("Ann", "Bob"), ("Cy", "Ann", "Cy"), ("Bob", "Cy", "Ann")])
def test_a_change_of_voice_is_found_where_it_is(people):
    clips, known = [says(person, TALK) for person in people], [voiceprint(introduction(p)) for p in VOICES]
    ends = np.cumsum([len(clip) / RATE for clip in clips[:-1]])
    assert changes_of_voice(np.concatenate(clips), known) == pytest.approx(list(ends), abs=0.25)


def test_the_roll_call_gives_names_characters_seats_and_voices_though_nobody_waits(whisper):
    table = Table(has_private_screen=True)
    table.session.set_up(Plan(edition=load_edition("classic")))
    hear(table, whisper, one_after_another(*map(introduction, VOICES), gap=0.25))
    seats = table.session.snapshot.seats
    assert [seat.character for seat in seats] == ["scarlet", "mustard", "plum"]
    assert seats[1].name == "Bob"
    assert "lays out the cards" in table.say("Yes").said


def test_a_pause_after_the_name_does_not_make_two_players(whisper):
    table = Table(has_private_screen=True)
    table.session.set_up(Plan(edition=load_edition("classic")))
    sound = one_after_another(says("Bob", "I'm Bob"), says("Bob", "and I'm Colonel Mustard"), gap=0.55)
    assert hear(table, whisper, sound).said == "Bob as Mustard. Who else?"


@pytest.mark.parametrize("quieter", [1, 0.33])
def test_an_answer_on_the_heels_of_a_suggestion_is_another_players(whisper, quieter):
    table = Table(make_game())
    for person in VOICES:
        table.speak(voiceprint(introduction(person)), f"I'm {person}, and I'm {CHARACTERS[person]}.")
    sound = one_after_another(
        says("Cy", SUGGEST) * np.float32(quieter), says("Ann", "I have one of those."), gap=0.1
    )
    reply = hear(table, whisper, sound)
    assert (reply.one("suggestion")["player"], reply.one("refuted")["player"]) == ("Cy", "Ann")


def test_a_piece_of_an_utterance_never_opens_the_envelope():
    class ByLength:
        def texts(self, audio, hints, *, closely=False):
            return PerfectEar(OPEN if len(audio) < 4 * RATE else f"{TALK} and {TALK}").texts(audio, hints)

    table = Table(make_game())
    for person in VOICES:
        table.speak(voiceprint(introduction(person)), f"I'm {person}, and I'm {CHARACTERS[person]}.")
    table.say(RIGHT, gap=1)
    assert (
        hear(table, ByLength(), one_after_another(says("Bob", TALK), says("Ann", TALK), gap=0.1)).types == []
    )


def test_a_scenarios_voices_put_a_suggestion_down_to_its_speaker(whisper, tmp_path):
    lines = events(in_process("replay", scenario(tmp_path, ("Cy", SUGGEST)), "--json"))
    assert lines.one("suggestion")["player"] == "Cy"


def test_voices_are_told_apart_with_vosk_too(tmp_path):
    path = scenario(tmp_path, ("Bob", SUGGEST))
    assert (
        events(in_process("replay", path, "--json", "--vosk-model", TINY_VOSK)).one("suggestion")["player"]
        == "Bob"
    )


def test_a_recorded_game_keeps_its_roll_call_and_replays_by_voice(whisper, tmp_path):
    table = Table(has_private_screen=True)
    table.session.set_up(Plan(table=make_table(deal="digital")))
    recorder, world = Recorder(tmp_path, lambda: table.session.game, table.session.world), table.session.world
    world.witnesses.append(recorder.heard), world.printers.append(recorder.printed)
    world.introductions.append(recorder.introduced)
    hear(table, whisper, one_after_another(*map(introduction, VOICES)))
    while table.views:
        table.answer(table.views[0])
    table.say("Ann starts")
    hear(table, whisper, one_after_another(says("Cy", SUGGEST)))
    written = yaml.safe_load((tmp_path / "scenario.yaml").read_text())
    assert list(written["voices"]) == ["Ann", "Bob", "Cy"]
    assert not any("phones" in line for line in written["script"])
    assert (
        events(in_process("replay", tmp_path / "scenario.yaml", "--json")).one("suggestion")["player"] == "Cy"
    )


@pytest.mark.parametrize(
    ("sound", "complaint"),
    [(np.zeros(RATE), "there is no speech in"), (np.zeros(62 * RATE), "limit of 60 seconds")],
)
def test_a_voice_that_cannot_be_used_is_refused(tmp_path, sound, complaint):
    path = scenario(tmp_path)
    soundfile.write(tmp_path / "Bob.flac", sound, RATE)
    assert_refused(in_process("replay", path), complaint, "Bob.flac")


@pytest.mark.parametrize(
    ("voices", "complaint"),
    [
        ("{Zed: Ann.flac}", "unknown player"),
        ("{Ann: nowhere.flac}", "there is no audio file"),
        ("{Ann: Ann.flac, scarlet: Bob.flac}", "given a voice already"),
        ("{Cy: Cy.flac}\ncomputers: {Cy: easy}", "is a computer"),
    ],
)
def test_voices_that_do_not_fit_the_table_are_refused(tmp_path, voices, complaint):
    (path := scenario(tmp_path)).write_text(f"{SCENARIO}voices: {voices}\n")
    assert_refused(in_process("replay", path), complaint)
