"""Say the training sentences in synthetic voices. None of them is one that the benchmarks report on."""

import json
import subprocess
import tarfile
import tempfile
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
import soxr

from audio_fixtures.voices import synthesize
from host.audio import RATE, Samples
from host.speech.voices import pronounceable, trimmed
from host.system.native import load
from training.ear.clips import Clip, clip
from training.ear.sentences import Script

KOKORO, KOKORO_RATE, KOKORO_VOICES = "onnx-community/Kokoro-82M-v1.0-ONNX", 24000, "kokoro-js@1.2.1"
ENGLISH = """af_alloy af_bella af_heart af_kore af_nova af_sky am_adam am_echo am_fenrir am_onyx am_santa
bf_isabella bm_fable""".split()
ABROAD = "ef_dora em_alex ff_siwis hf_alpha hm_omega hm_psi if_sara im_nicola pf_dora pm_alex".split()
"""Blended in, for their accents."""
HELD_BACK = "af_sarah am_michael bf_emma bm_george".split()
"""Kokoro's other ten English voices are kept for judging the product. Neither train nor tune on them."""
_ESPEAK = [f"en-us+{variant}" for variant in "m1 m2 m3 m4 m7 f1 f2 f3 f4 f5 klatt".split()]


def fetch_kokoro_voices(work: Path) -> None:
    """Its makers publish them only in their npm package."""
    if not (work / "kokoro").is_dir():
        with tempfile.TemporaryDirectory(dir=work) as folder:
            subprocess.run(["npm", "pack", "--silent", KOKORO_VOICES], cwd=folder, check=True)
            with tarfile.open(next(Path(folder).glob("*.tgz"))) as archive:
                archive.extractall(folder, filter="data")
            Path(folder, "package/voices").rename(work / "kokoro")


def spoken(maker: str, work: Path, first: int, last: int) -> Iterator[Clip]:
    """`maker` is kokoro, piper, flite, espeak, or held-back for the Kokoro voices that are never trained on."""
    for number in range(first, last):
        rng = Random(f"{maker} {number}")
        line, words = Script(rng, all_topics=maker in ("piper", "flite", "espeak")).line()
        speed = rng.uniform(0.88, 1.25)
        if maker in ("kokoro", "held-back"):
            own = rng.choice(ENGLISH if maker == "kokoro" else HELD_BACK)
            other, share = rng.choice(ENGLISH + ABROAD) if maker == "kokoro" else own, rng.uniform(0, 0.6)
            voice = f"kokoro:{own}"
            audio = _kokoro(words, work / "kokoro", [(own, 1 - share), (other, share)], speed)
        else:
            voice = rng.choice(
                {
                    "piper": ["piper:en_US-ljspeech-medium"],
                    "flite": ["flite:slt", "flite:awb", "flite:awb"],
                    "espeak": [f"espeak:{own}" for own in _ESPEAK],
                }[maker]
            )
            # Played faster or slower, one voice is a child's or a man's.
            size = rng.uniform(0.86, 1.25) if "awb" in voice or maker == "espeak" else rng.uniform(0.74, 1.2)
            audio = soxr.resample(synthesize(words, voice, speed / size), RATE * size, RATE)
        yield clip(line, voice, audio, held_back=maker == "held-back")


def _kokoro(text: str, voices: Path, blend: list[tuple[str, float]], speed: float) -> Samples:
    session, vocabulary, phonemizer = _open_kokoro()
    sentences = phonemizer.phonemize("en" if blend[0][0].startswith("b") else "en-us", pronounceable(text))
    ids = [vocabulary[sound] for sound in " ".join(map("".join, sentences)) if sound in vocabulary]
    style = sum(
        share * np.fromfile(voices / f"{name}.bin", np.float32).reshape(-1, 1, 256)[len(ids)]
        for name, share in blend
    )
    inputs = {"input_ids": np.array([[0, *ids, 0]]), "style": style, "speed": np.array([speed], np.float32)}
    return trimmed(soxr.resample(session.run(None, inputs)[0][0], KOKORO_RATE, RATE), RATE)


@cache
def _open_kokoro() -> tuple[Any, dict[str, int], Any]:
    onnxruntime = load("onnxruntime")
    from huggingface_hub import hf_hub_download
    from piper.phonemize_espeak import EspeakPhonemizer

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(hf_hub_download(KOKORO, "onnx/model.onnx"), options)
    vocabulary = json.loads(Path(hf_hub_download(KOKORO, "tokenizer.json")).read_bytes())["model"]["vocab"]
    return session, vocabulary, EspeakPhonemizer()
