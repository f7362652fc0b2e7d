"""From a speaker's last word to the first sound of the reply, on the virtual sound card.

Run as a script, this is the stock pipeline that the host is timed against.
"""

import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from itertools import islice
from os import environ
from pathlib import Path

import numpy as np

from audio_fixtures.virtual_card import Sounds, VirtualCard, only_acknowledges
from benchmarks import phrases
from benchmarks.hosting import SCREEN, hosting
from benchmarks.microphones import PLAYERS, TABLE, Microphones
from benchmarks.scenes import spoken
from host.audio import RATE, Samples

STOCK_SILENCE = 0.8


def measure(flags: list[str], clips: int, chatter: Samples | None) -> str:
    """Suggestions and answers alternate, as in a game."""
    commands = (
        line
        for line in phrases.lines("commands", "report")
        if line.intent == "suggest" and "player" not in line.slots
    )
    answers = (
        line for line in phrases.lines("answers", "report") if line.intent in ("pass", "show", "nobody")
    )
    speech = [
        spoken(line) for pair in islice(zip(commands, answers, strict=True), clips // 2) for line in pair
    ]
    with VirtualCard() as card:
        room, loudspeaker = card.listen("room"), card.listen("speaker", only_acknowledges)

        def timed(phones: Microphones | None) -> list[float | None]:
            with hosting([*flags, *SCREEN], card.environment, TABLE) as host, ExitStack() as stack:
                if phones:
                    stack.enter_context(phones.streaming(host))
                loudspeaker.wait_for_sound(time.monotonic(), 3)
                loudspeaker.wait_for_quiet(
                    8
                )  # it renders its likely lines meanwhile, as it would during a deal
                delays = []
                for number, audio in enumerate(speech):
                    if phones:
                        phones.hear_next(audio, (number + 1) // 2 % len(PLAYERS))
                    delays.append(_delay(card, room, loudspeaker, audio))
                return delays

        runs = {"no phones": timed(None), "six phones": timed(Microphones(room, None))}
        if chatter is not None:
            runs["six phones, two of them chatting"] = timed(Microphones(room, chatter))
        stock_process = subprocess.Popen(
            [sys.executable, "-m", __name__], env={**environ, **card.environment}, stdout=subprocess.PIPE
        )
        try:
            assert stock_process.stdout
            stock_process.stdout.readline()
            runs["stock"] = [_delay(card, room, loudspeaker, audio) for audio in speech]
        finally:
            stock_process.kill()
    times = {name: np.percentile([d for d in delays if d], [50, 95]) for name, delays in runs.items()}
    return "median and 95th percentile" + "".join(
        f"\n    {name}: {own.round(2)} s, {runs[name].count(None)} of {len(speech)} unanswered; "
        f"{(own / times['stock']).round(2)} of stock, {(own / times['no phones']).round(2)} of no phones"
        for name, own in times.items()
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
    from host.hearing.recognizers.whisper.conversion import convert
    from host.hearing.recognizers.whisper.features import log_mel
    from host.hearing.recognizers.whisper.model import published_whisper
    from host.hearing.recognizers.whisper.recognizer import THREADS
    from host.speech.voices import SystemVoice, trimmed

    with tempfile.TemporaryDirectory() as folder:
        convert(published_whisper(), Path(folder))
        model = ctranslate2.models.Whisper(folder, compute_type="int8", intra_threads=THREADS)
    microphone, blocks, silence = Microphone(None), list[Samples](), 0.0
    print("ready", flush=True)
    while block := microphone.read(timeout=10):
        silence = 0 if decibels(block.heard) > -45 else silence + len(block.heard) / RATE
        if blocks or not silence:
            blocks.append(block.heard)
        if blocks and silence >= STOCK_SILENCE:
            window = np.pad(sound := np.concatenate(blocks), (0, 30 * RATE - len(sound)))
            features = ctranslate2.StorageView.from_array(log_mel(window)[None, :, :3000].copy())
            model.generate(
                features, [["<|startoftranscript|>", "<|notimestamps|>"]], beam_size=1, max_length=80
            )
            reply, rate = SystemVoice().render("Ann: Plum, rope, hall.", 1)
            sounddevice.play(trimmed(reply, rate), rate, latency=0.06, blocking=True)
            blocks = []
            time.sleep(0.1)


if __name__ == "__main__":
    _stock_pipeline()
