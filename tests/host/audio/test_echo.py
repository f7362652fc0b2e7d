import numpy as np
import pytest

from audio_fixtures.voices import synthesize
from host.audio import RATE
from host.audio.echo import EchoGate


def through_the_gate(echo_gain, delay, person_at=None, played_by=lambda at: at, gaps=()):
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
    echo = np.roll(played, int(delay * RATE))
    for at, seconds in gaps:
        echo = np.insert(echo, int(at * RATE), np.zeros(int(seconds * RATE)))[: len(played)]
    heard = echo * echo_gain + person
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


@pytest.mark.parametrize("at", [4.8, 5.42, 6.05])
def test_nor_when_a_busy_machine_leaves_gaps_in_its_speech(program, at):
    """Each gap delays the echo further, so no one delay explains all of it."""
    program("espeak-ng")
    gaps = [(at, 0.058), (at + 0.27, 0.008), (at + 0.66, 0.0145)]
    passed, _, interruptions = through_the_gate(1.0, 0.09, gaps=gaps)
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
