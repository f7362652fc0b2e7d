"""From a speaker's last word to the first sound of the reply, on the virtual sound card.

Run as a script, this is the stock pipeline that the host is timed against.
"""

import subprocess
import sys
import time
from itertools import islice
from os import environ

import numpy as np

from audio_fixtures.virtual_card import Sounds, VirtualCard
from benchmarks import phrases
from benchmarks.hosting import hosting
from benchmarks.scenes import spoken
from host.audio import RATE, Samples

STOCK_SILENCE = 0.8


def measure(flags: list[str], clips: int) -> str:
    """Suggestions and answers alternate, as in a game."""
    commands = (line for line in phrases.lines("commands", "report") if line.intent == "suggest")
    answers = (
        line for line in phrases.lines("answers", "report") if line.intent in ("pass", "show", "nobody")
    )
    speech = [
        spoken(line) for pair in islice(zip(commands, answers, strict=True), clips // 2) for line in pair
    ]
    with VirtualCard() as card:
        room, loudspeaker = card.listen("room"), card.listen("speaker")
        with hosting(flags, card.environment):
            loudspeaker.wait_for_sound(0)
            loudspeaker.wait_for_quiet(5)  # it renders its likely lines meanwhile, as it would during a deal
            ours = [_delay(card, room, loudspeaker, audio) for audio in speech]
        stock_process = subprocess.Popen(
            [sys.executable, "-m", __name__], env={**environ, **card.environment}, stdout=subprocess.PIPE
        )
        try:
            assert stock_process.stdout
            stock_process.stdout.readline()
            stock = [_delay(card, room, loudspeaker, audio) for audio in speech]
        finally:
            stock_process.kill()
    (median, slow), (stock_median, stock_slow) = (
        np.percentile([delay for delay in delays if delay], [50, 95]) for delays in (ours, stock)
    )
    return (
        f"median {median:.2f} s, 95th percentile {slow:.2f} s, {ours.count(None)} of {len(ours)} unanswered; "
        f"stock {stock_median:.2f} s, {stock_slow:.2f} s; ratios {median / stock_median:.2f}, {slow / stock_slow:.2f}"
    )


def _delay(card: VirtualCard, room: Sounds, loudspeaker: Sounds, audio: Samples) -> float | None:
    card.say(np.pad(audio, (RATE // 5, RATE // 10)))
    last_word = room.moments[-1]
    reply = loudspeaker.wait_for_sound(last_word, timeout=6)
    loudspeaker.wait_for_quiet(1.0)
    return reply - last_word if reply else None


def _stock_pipeline() -> None:
    """Wait for silence, run Whisper base on its usual 30 s window, and have pyttsx3 render a short reply."""
    import ctranslate2
    import sounddevice

    from host.audio import decibels
    from host.audio.microphone import Microphone
    from host.hearing.recognizers.whisper.model import fetch_whisper
    from host.hearing.recognizers.whisper.recognizer import THREADS, log_mel
    from host.speech.voices import SystemVoice, trimmed

    model = ctranslate2.models.Whisper(str(fetch_whisper()), compute_type="int8", intra_threads=THREADS)
    microphone, blocks, silence = Microphone(None), list[Samples](), 0.0
    print("ready", flush=True)
    while block := microphone.read(timeout=10):
        silence = 0 if decibels(block.heard) > -45 else silence + len(block.heard) / RATE
        if blocks or not silence:
            blocks.append(block.heard)
        if blocks and silence >= STOCK_SILENCE:
            features = ctranslate2.StorageView.from_array(log_mel(np.concatenate(blocks), 30))
            model.generate(
                features, [["<|startoftranscript|>", "<|notimestamps|>"]], beam_size=1, max_length=80
            )
            reply, rate = SystemVoice().render("Ann: Plum, rope, hall.", 1)
            sounddevice.play(trimmed(reply, rate), rate, latency=0.06, blocking=True)
            blocks = []
            time.sleep(0.1)


if __name__ == "__main__":
    _stock_pipeline()
