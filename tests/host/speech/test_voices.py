import os
import shutil
import sys
from types import SimpleNamespace

import numpy as np
import pytest

from engine.errors import InputError
from host.speech import voices
from host.speech.speaker import pieces
from host.speech.voices import SystemVoice, VoiceError, choose_voice, pronounceable


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("Dr Orchid and Mrs. White, lead pipe", "Doctor Orchid and Missus White, led pipe"),
        ("Lead piping, in the lead", "led piping, in the lead"),
        ("[red]Bob, --help, [[h@l'oU]] <break/>", "red Bob, help, h l'oU break"),
        ("Ann+Bob", "Ann and Bob"),
        ("Ms Rose", "Miz Rose"),
    ],
)
def test_pronunciation(written, spoken):
    assert pronounceable(written) == spoken


def test_a_line_is_cut_at_its_stops_but_not_at_a_title():
    assert pieces("Ann: Mrs. White, rope, hall. Bob?") == ["Ann:", "Missus White, rope, hall.", "Bob?"]


def test_a_long_sentence_is_cut_at_commas_and_loses_no_word():
    clauses = ["After a wrong accusation you are out, take no turns,", f"and {'wait ' * 12}long,", "I fear."]
    assert pieces(" ".join(clauses)) == clauses


def test_voices_can_be_chosen_and_sped_up(program):
    program("espeak-ng")
    usual, fast, scottish = (
        voice.render("Bob, your turn.", speed)[0]
        for voice, speed in ((SystemVoice(), 1), (SystemVoice(), 1.5), (choose_voice("scotland"), 1))
    )
    assert np.abs(usual).max() > 0.1
    assert len(fast) < 0.85 * len(usual)
    assert len(scottish) != len(usual)


def test_each_computer_has_a_voice_of_its_own(program):
    program("espeak-ng")
    voices = SystemVoice(), *map(SystemVoice().other, (1, 2, 3))
    sounds = [voice.render("I suggest Plum, rope, hall.", 1)[0] for voice in voices]
    assert all(np.abs(sound).max() > 0.1 for sound in sounds)
    assert len({sound.tobytes() for sound in sounds}) == 4


@pytest.mark.skipif(not hasattr(os, "sched_setaffinity"), reason="only Linux can keep a process to one core")
def test_the_speed_holds_when_the_voice_has_to_share_a_core(program):
    program("espeak-ng")
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {max(cores)})
    try:
        lengths = {len(SystemVoice().render("Bob, your turn.", 1.5)[0]) for _ in range(15)}
    finally:
        os.sched_setaffinity(0, cores)
    assert len(lengths) == 1
    assert lengths.pop() < 0.85 * len(SystemVoice().render("Bob, your turn.", 1)[0])


def test_a_hung_voice_is_timed_out(tmp_path, monkeypatch):
    (tmp_path / "hang.py").write_text("import time; time.sleep(60)")
    monkeypatch.setattr(voices, "_RENDER_ONCE", tmp_path / "hang.py")
    monkeypatch.setattr(voices, "TIMEOUT", 0.3)
    with pytest.raises(VoiceError, match="did not answer"):
        SystemVoice().render("Hello", 1)


def test_a_full_disk_is_named_as_the_cause(tmp_path, monkeypatch):
    (tmp_path / "write-nothing.py").write_text("""print('{"voice": "en"}')""")
    monkeypatch.setattr(voices, "_RENDER_ONCE", tmp_path / "write-nothing.py")
    with pytest.raises(VoiceError, match="wrote no sound"):
        SystemVoice().render("Hello", 1)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=0))
    with pytest.raises(VoiceError, match="temporary folder is full"):
        SystemVoice().render("Hello", 1)


def test_a_piper_voice_that_will_not_load_is_refused_by_name(tmp_path, monkeypatch):
    """Piper is an extra, so this stands in for it."""
    piper = SimpleNamespace(PiperVoice=lambda *_: None, PiperConfig=SimpleNamespace(from_dict=dict))
    monkeypatch.setitem(sys.modules, "piper", piper)
    (tmp_path / "cut.onnx").touch(), (tmp_path / "cut.onnx.json").write_text("{}")
    with pytest.raises(InputError, match=r"^the Piper voice is damaged; delete .*cut\.onnx and its"):
        choose_voice(f"piper:{tmp_path / 'cut.onnx'}")


@pytest.mark.parametrize(
    ("platform", "installed", "fetched", "wanted"),
    [("linux", True, True, "PiperVoice"), ("linux", True, False, "SystemVoice"), ("linux", False, True, "SystemVoice"),
     ("darwin", True, True, "SystemVoice"), ("win32", True, True, "SystemVoice")],
)  # fmt: skip
def test_piper_is_the_default_only_where_the_system_has_just_espeak(
    monkeypatch, platform, installed, fetched, wanted
):
    def load(_):
        if not fetched:
            raise InputError("cannot fetch the Piper voice")

    notes = []
    monkeypatch.setattr(voices, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(voices, "find_spec", lambda _: installed)
    monkeypatch.setattr(voices, "_load_piper", load)
    assert (type(voices.default_voice(notes.append)).__name__, bool(notes)) == (wanted, not fetched)


def test_a_long_pause_within_a_line_is_shortened_and_no_sound_is_lost():
    word, rate = np.ones(300, np.float32), 1000
    line = np.concatenate([word, np.zeros(900, np.float32), word, np.zeros(100, np.float32), word])
    shortened = voices.with_short_pauses(line, rate, 0.2)
    assert (len(shortened), shortened.sum()) == (pytest.approx(1200, abs=2), 900)
