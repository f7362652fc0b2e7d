import os

import numpy as np
import pytest

from audio_fixtures.voices import synthesize
from host.audio import RATE, voices
from host.audio.echo import EchoGate
from host.audio.speaker import pieces
from host.audio.voices import SystemVoice, VoiceError, choose_voice, pronounceable


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("Dr Orchid and Mrs. White, lead pipe", "Doctor Orchid and Missus White, led pipe"),
        ("Lead piping, in the lead", "led piping, in the lead"),
        ("[red]Bob, --help, [[h@l'oU]] <break/>", "red Bob, help, h l'oU break"),
        ("Ann+Bob", "Ann and Bob"),
    ],
)
def test_pronunciation(written, spoken):
    assert pronounceable(written) == spoken


def test_a_line_is_cut_at_its_stops_but_not_at_a_title():
    assert pieces("Ann: Mrs. White, rope, hall. Bob?") == ["Ann:", "Missus White, rope, hall.", "Bob?"]


def test_voices_can_be_chosen_and_sped_up(program):
    program("espeak-ng")
    usual, fast, scottish = (
        voice.render("Bob, your turn.", speed)[0]
        for voice, speed in ((SystemVoice(), 1), (SystemVoice(), 1.5), (choose_voice("scotland"), 1))
    )
    assert np.abs(usual).max() > 0.1
    assert len(fast) < 0.85 * len(usual)
    assert len(scottish) != len(usual)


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


def test_a_hung_voice_is_timed_out(tmp_path, monkeypatch):
    (tmp_path / "hang.py").write_text("import time; time.sleep(60)")
    monkeypatch.setattr(voices, "_RENDER_ONCE", tmp_path / "hang.py")
    monkeypatch.setattr(voices, "TIMEOUT", 0.3)
    with pytest.raises(VoiceError, match="did not answer"):
        SystemVoice().render("Hello", 1)


def through_the_gate(echo_gain, delay, person_at=None, played_by=lambda at: at):
    """The host speaks from 1 s for about 7 s. Returns what got through, the person's speech, and the interruptions."""
    line = synthesize(
        "Ann accuses Plum, dagger, library. You must be in a room. If that is final, say open the envelope.",
        "espeak:en-gb",
    )
    played = np.pad(line, (RATE, 3 * RATE + int(max(0, delay) * RATE)))
    person = np.zeros_like(played)
    if person_at is not None:
        speech = synthesize("No, cancel that please.", "flite:rms")
        person[RATE + len(line) + int(person_at * RATE) :][: len(speech)] = speech
    heard = np.roll(played, int(delay * RATE)) * echo_gain + person
    heard = (heard + np.random.default_rng(0).normal(0, 3e-4, len(heard))).astype(np.float32)
    interruptions = []
    gate = EchoGate(lambda: interruptions.append(1))
    steps = [
        s
        for at in range(0, len(heard), 512)
        for s in gate.feed(heard[at : at + 512], played[played_by(at) : played_by(at + 512)], 0)
    ]
    return np.concatenate([step.audio for step in steps]), person, interruptions


@pytest.mark.parametrize("echo_gain", [0.1, 1.0])
@pytest.mark.parametrize("delay", [0.05, 0.15, 0.3, 0.5, 1.0, 2.2])
def test_the_host_neither_hears_nor_interrupts_itself(program, echo_gain, delay):
    program("espeak-ng")
    passed, _, interruptions = through_the_gate(echo_gain, delay)
    assert (np.abs(passed).max() < 0.01, interruptions) == (True, [])


@pytest.mark.parametrize("burst", [2560, 4096])
def test_nor_when_the_loudspeaker_takes_its_sound_in_bursts(program, burst):
    program("espeak-ng")
    passed, _, interruptions = through_the_gate(1.0, 0.1, played_by=lambda at: -(-at // burst) * burst)
    assert (np.abs(passed).max() < 0.01, interruptions) == (True, [])


@pytest.mark.parametrize("slip", [-0.05, 0.1])
def test_nor_when_the_delay_of_its_echo_changes(program, slip):
    program("espeak-ng")
    passed, _, interruptions = through_the_gate(
        1.0, 0.15, played_by=lambda at: at + int(slip * RATE) * (at > 5 * RATE)
    )
    assert (np.abs(passed).max() < 0.01, interruptions) == (True, [])


def test_nor_when_the_loudspeaker_was_opened_before_the_microphone(program):
    program("espeak-ng")
    passed, _, interruptions = through_the_gate(1.0, -0.2, played_by=lambda at: at and at + int(0.3 * RATE))
    assert (np.abs(passed).max() < 0.01, interruptions) == (True, [])


@pytest.mark.parametrize("echo_gain", [0, 0.3])
def test_someone_who_talks_over_the_host_is_noticed(program, echo_gain):
    program("espeak-ng"), program("flite")
    assert through_the_gate(echo_gain, 0.1, person_at=-2.5)[2]


@pytest.mark.parametrize("begins", [-0.15, 0, 0.15])
@pytest.mark.parametrize("delay", [0.1, 1.5])
def test_a_command_begun_as_the_line_ends_is_kept(program, begins, delay):
    program("espeak-ng"), program("flite")
    passed, person, _ = through_the_gate(0.5, delay, person_at=begins + delay - 0.1)
    assert (passed**2).sum() > 0.75 * (person**2).sum()
