"""Kokoro's voices: the most lifelike synthetic ones, and ten times as slow as any other."""

import json
import subprocess
import tarfile
import tempfile
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import platformdirs
import soxr
from filelock import FileLock

from host.audio import RATE, Samples
from host.speech.voices import pronounceable, trimmed
from host.system.native import load

MODEL, MODEL_RATE, VOICES = "onnx-community/Kokoro-82M-v1.0-ONNX", 24000, "kokoro-js@1.2.1"


def kokoro(text: str, blend: Sequence[tuple[str, float]], speed: float) -> Samples:
    """`blend` gives each voice's share. The first one's accent is used."""
    session, vocabulary, phonemizer = _open()
    sentences = phonemizer.phonemize("en" if blend[0][0].startswith("b") else "en-us", pronounceable(text))
    ids = [vocabulary[sound] for sound in " ".join(map("".join, sentences)) if sound in vocabulary]
    style = sum(
        share * np.fromfile(_voices() / f"{name}.bin", np.float32).reshape(-1, 1, 256)[len(ids)]
        for name, share in blend
    )
    inputs = {"input_ids": np.array([[0, *ids, 0]]), "style": style, "speed": np.array([speed], np.float32)}
    return trimmed(soxr.resample(session.run(None, inputs)[0][0], MODEL_RATE, RATE), RATE)


@cache
def _voices() -> Path:
    """Its makers publish them only in their npm package."""
    kept = platformdirs.user_cache_path("cluehost-benchmarks", ensure_exists=True) / "kokoro"
    with FileLock(kept.with_suffix(".lock")):
        if not kept.is_dir():
            with tempfile.TemporaryDirectory(dir=kept.parent) as folder:
                subprocess.run(
                    ["npm", "pack", "--silent", VOICES], cwd=folder, check=True, stdout=subprocess.DEVNULL
                )
                with tarfile.open(next(Path(folder).glob("*.tgz"))) as archive:
                    archive.extractall(folder, filter="data")
                Path(folder, "package/voices").rename(kept)
    return kept


@cache
def _open() -> tuple[Any, dict[str, int], Any]:
    onnxruntime = load("onnxruntime")
    from huggingface_hub import hf_hub_download
    from piper.phonemize_espeak import EspeakPhonemizer

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(hf_hub_download(MODEL, "onnx/model.onnx"), options)
    vocabulary = json.loads(Path(hf_hub_download(MODEL, "tokenizer.json")).read_bytes())["model"]["vocab"]
    return session, vocabulary, EspeakPhonemizer()
