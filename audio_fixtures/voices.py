"""Synthetic voices for fixtures and benchmarks, named as `flite:rms`, `espeak:en-gb` or `piper:NAME`."""

import subprocess
import tempfile
from pathlib import Path

import numpy as np
import soundfile
import soxr

from host.audio import RATE, Samples
from host.speech.voices import PiperVoice, pronounceable, trimmed


def synthesize(text: str, voice: str, speed: float = 1.0) -> Samples:
    """Speak `text` at RATE, with no silence round it and a peak of 0.5."""
    maker, name = voice.split(":")
    text = pronounceable(text)
    if maker == "piper":
        audio, rate = PiperVoice(name).render(text, speed)
    else:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "speech.wav"
            command = {
                "flite": [
                    "flite",
                    "-voice",
                    name,
                    "--setf",
                    f"duration_stretch={1 / speed}",
                    "-o",
                    path,
                    "-t",
                ],
                "espeak": ["espeak-ng", "-v", name, "-s", str(round(160 * speed)), "-w", path, "--"],
            }[maker]
            subprocess.run([*map(str, command), text], check=True, timeout=60)
            audio, rate = soundfile.read(path, dtype="float32")
    audio = trimmed(soxr.resample(audio, rate, RATE), RATE)
    return np.asarray(audio * 0.5 / np.abs(audio).max(), np.float32)
