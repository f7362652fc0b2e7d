"""The speaker, with a stand-in voice, on a stand-in loudspeaker that asks for blocks as a real one does."""

import errno
import threading
import time

import numpy as np
import pytest

from host.audio import RATE, devices
from host.speech import speaker as speakers
from host.speech.speaker import MOST_HUNG, Speaker
from host.speech.voices import VoiceError
from tests.support import ROOT, SCENARIO, SUGGEST, Running, wait_until

TONE = np.sin(np.arange(RATE // 10), dtype=np.float32)


class Voice:
    fault = None

    def render(self, text, speed):
        return self.fault() if self.fault else (TONE, RATE)


class Loudspeaker:
    samplerate = RATE

    def __init__(self):
        self.plugged_in, self.sounded, self.blocks, self._fill = True, 0, 0, None

    def open(self, _direction, _name, fill):
        if not self.plugged_in:
            raise devices.NoDevice("no loudspeaker was found")
        self._fill = fill
        return self

    def close(self):
        self._fill = None

    def unplug(self):
        self.plugged_in, self._fill = False, None

    def run(self, ended):
        while not ended.wait(0.002):
            if fill := self._fill:
                fill(block := np.empty(512, np.float32), RATE)
                self.sounded += np.count_nonzero(block)
                self.blocks += 1


class Table:
    def __init__(self):
        self.voice, self.loudspeaker, self.troubles = Voice(), Loudspeaker(), []
        self.tell = self.troubles.append

    def hears(self, text):
        """Whether any of the line sounded."""
        before = self.loudspeaker.sounded
        self.speaker.say(text)
        wait_until(lambda: not self.speaker.busy)
        blocks = self.loudspeaker.blocks
        wait_until(lambda: self.loudspeaker.blocks > blocks)
        return self.loudspeaker.sounded > before

    def timers_run(self):
        busy, blocks = self.speaker.seconds_busy, self.loudspeaker.blocks
        wait_until(lambda: self.loudspeaker.blocks > blocks + 5)
        return self.speaker.seconds_busy == busy


@pytest.fixture
def table(monkeypatch):
    table = Table()
    table.ended = threading.Event()
    monkeypatch.setattr(devices, "open_stream", table.loudspeaker.open)
    threading.Thread(target=table.loudspeaker.run, args=[table.ended], daemon=True).start()
    table.speaker = Speaker(table.voice, None, lambda trouble: table.tell(trouble))
    yield table
    table.speaker.close()
    table.ended.set()


def raising(error):
    def fault(*_):
        raise error

    return fault


@pytest.mark.parametrize("acknowledges", [True, False])
def test_a_reply_that_is_slow_to_come_gets_a_soft_sound_first(table, acknowledges):
    ready, played = threading.Event(), []
    table.speaker.acknowledges, table.speaker.play = acknowledges, lambda *sound: played.append(sound)
    table.voice.fault = lambda: ready.wait(10) and (TONE, RATE)
    table.speaker.say("Ann, your turn.")
    for timer in (thread for thread in threading.enumerate() if isinstance(thread, threading.Timer)):
        timer.join()
    ready.set()
    assert len(played) == acknowledges


def test_a_cue_is_played_before_its_line(table):
    table.speaker.say("Let us see.", sound="envelope")
    wait_until(lambda: not table.speaker.busy)
    assert table.loudspeaker.sounded > 4 * len(TONE)


def test_timers_wait_while_the_host_speaks_and_no_longer(table):
    assert table.hears("Ann, your turn.")
    assert table.speaker.seconds_busy >= len(TONE) / RATE
    assert (table.timers_run(), table.troubles) == (True, [])


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        (raising(VoiceError("the system's voice wrote no sound")), "the system's voice wrote no sound"),
        (raising(RuntimeError("Non-zero status\n  in Conv")), "RuntimeError: Non-zero status in Conv"),
        (raising(RuntimeError("x" * 5000)), "RuntimeError: xxx"),
        (raising(OSError(errno.ENOSPC, "No space left on device", "line.wav")), "No space left on device"),
        (raising(MemoryError()), "MemoryError"),
        (raising(SystemExit(1)), "SystemExit: 1"),
        (lambda: (TONE, 0), "ValueError"),  # it cannot be resampled
        (lambda: None, "TypeError"),
        (lambda: (TONE * 0, RATE), "the voice gave no sound"),  # and the cache does not keep it
    ],
)
def test_any_failure_of_the_voice_is_told_once_and_holds_nothing_up(table, fault, cause):
    table.voice.fault = fault
    assert not table.hears("Ann, your turn. Roll the dice.")
    assert not table.hears("Bob, your turn.")
    (trouble,) = table.troubles
    assert (trouble.startswith(cause), len(trouble) <= 120, table.timers_run()) == (True, True, True)
    table.voice.fault = None
    assert table.hears("Ann, your turn.")
    table.voice.fault = fault
    assert not table.hears("Cy, your turn.")
    assert table.troubles == [trouble] * 2


def test_a_piece_from_the_cache_is_not_taken_for_a_recovery(table):
    assert table.hears("Ann:")
    table.voice.fault = raising(RuntimeError())
    assert table.hears("Ann: Plum, rope, hall.")
    assert table.hears("Ann: Green, rope, hall.")
    assert table.troubles == ["RuntimeError"]


def test_a_failure_while_rendering_ahead_is_told_too(table):
    table.voice.fault = raising(RuntimeError())
    table.speaker.prepare(["Ann:", "Bob:"])
    wait_until(lambda: table.troubles)
    table.voice.fault = None
    assert (table.hears("Cy:"), table.troubles) == (True, ["RuntimeError"])


def test_a_report_that_fails_does_not_end_the_voice(table):
    table.tell, table.voice.fault = raising(BrokenPipeError()), raising(RuntimeError())
    assert not table.hears("Ann, your turn.")
    table.voice.fault = None
    assert table.hears("Bob, your turn.")


def test_a_voice_that_hangs_for_ever_is_left_behind(table, monkeypatch):
    table.voice.fault = table.ended.wait
    with monkeypatch.context() as patch:
        patch.setattr(speakers, "HUNG", 0.2)
        assert not table.hears("Ann, your turn.")
    table.voice.fault = None
    assert (table.hears("Bob, your turn."), table.troubles) == (True, ["the voice did not answer"])


def test_timers_do_not_wait_while_a_voice_that_has_failed_tries_again(table):
    table.voice.fault = raising(RuntimeError())
    assert not table.hears("Ann, your turn.")
    table.voice.fault = table.ended.wait
    table.speaker.say("Bob, your turn.")
    assert (table.timers_run(), table.speaker.busy) == (True, True)


def test_only_a_few_threads_get_stuck_in_a_voice_and_it_speaks_again_once_they_are_free(table, monkeypatch):
    stuck, freed = [], threading.Event()
    table.voice.fault = lambda: stuck.append(threading.current_thread()) or freed.wait()
    with monkeypatch.context() as patch:
        patch.setattr(speakers, "HUNG", 0.05)
        assert not any(table.hears(f"Line {number}.") for number in range(MOST_HUNG + 3))
    wait_until(lambda: len(stuck) == MOST_HUNG)
    table.voice.fault = None
    freed.set()
    wait_until(lambda: not any(thread.is_alive() for thread in stuck))
    assert (table.hears("Ann, your turn."), table.troubles) == (True, ["the voice did not answer"])


def test_a_stalled_loudspeaker_is_told_once_and_reopened_with_no_stale_lines(table):
    table.loudspeaker.unplug()
    table.speaker.say("Ann, your turn.")
    wait_until(lambda: table.troubles)
    busy = table.speaker.seconds_busy
    table.speaker.say("Bob, your turn.")
    time.sleep(speakers.STALLED / 2)  # several tries at reopening
    assert (table.speaker.busy, table.speaker.seconds_busy) == (False, busy)
    sounded, table.loudspeaker.plugged_in = table.loudspeaker.sounded, True
    assert (table.timers_run(), table.loudspeaker.sounded) == (True, sounded)
    assert (table.hears("Cy, your turn."), table.troubles) == (True, ["the loudspeaker takes no sound"])


HANDS = """hands:
  Ann: [scarlet, white, green, candlestick, hall, lounge]
  Bob: [peacock, pipe, revolver, study, ballroom, conservatory]
  Cy: [mustard, rope, wrench, kitchen, dining-room, billiard-room]
"""
BROKEN_PIPER = """
class PiperConfig:
    from_dict = dict
class PiperVoice:
    __init__ = lambda *_: None
    def synthesize(self, *_):
        raise RuntimeError("no such tensor")
SynthesisConfig = dict
"""


def test_the_games_deadline_fires_after_the_voice_has_failed(card, tmp_path):
    """Where it knows the hands, the host names the refuter once the moment for corrections has passed."""
    files = {"table.yaml": SCENARIO + HANDS, "piper.py": BROKEN_PIPER, "v.onnx.json": "{}"}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    (tmp_path / "v.onnx").symlink_to(next(ROOT.glob("host/hearing/silero/*.onnx")))  # any model that loads
    flags = ["--setup", tmp_path / "table.yaml", "--input", "keys", "--voice", f"piper:{tmp_path / 'v.onnx'}"]
    with Running("play", *flags, env=card.environment | {"PYTHONPATH": f"{tmp_path}:{ROOT}"}) as host:
        host.type(SUGGEST)
        wait_until(lambda: "refuted" in host.lines.types)
    assert host.process.stderr.read().count("No voice: RuntimeError: no such tensor.") == 1
