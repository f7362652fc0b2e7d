"""Fetch and open the small model that sorts free talk by its meaning."""

import hashlib
import shutil
from pathlib import Path

import numpy as np

from engine.errors import InputError
from grammars.en.meanings import WEIGHTS, meanings
from grammars.matching.encoder import Encoder
from grammars.matching.sorting import Sorter
from host.system import heap
from host.system.models import from_hub, models_folder, staging
from host.system.native import load

REPO, REVISION = "Xenova/all-MiniLM-L6-v2", "751bff37182d3f1213fa05d7196b954e230abad9"
FILES = {
    "onnx/model_quantized.onnx": "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
    "tokenizer.json": "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
}
"""With their SHA-256. The weights were fitted to this very model, and would mean nothing on another."""


def language_folder() -> Path:
    return models_folder() / "all-MiniLM-L6-v2"


def fetch_language_model() -> Path:
    target = language_folder()
    with staging(target) as stage:
        if stage:
            advice = f"put {' and '.join(FILES)} from https://huggingface.co/{REPO} in {target}"
            source = from_hub(REPO, list(FILES), f"cannot fetch the language model; {advice}", REVISION)
            for name in FILES:
                (stage / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(source / name, stage / name)
    if not all(_is_whole(target / name, digest) for name, digest in FILES.items()):
        raise InputError(f"the language model is damaged; delete {target} and it will be fetched again")
    return target


def _is_whole(path: Path, digest: str) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest() == digest


def open_encoder() -> Encoder:
    load("onnxruntime")
    folder = fetch_language_model()
    return Encoder(*(folder / name for name in FILES))


def open_sorter() -> Sorter:
    with np.load(WEIGHTS) as arrays:
        sorter = Sorter(open_encoder(), meanings(), arrays)
    heap.release_gaps()
    return sorter


def sorter_if_any() -> Sorter | None:
    """Play goes on without one. `cluehost models` tells what is wrong."""
    try:
        return open_sorter()
    except (InputError, OSError):
        return None
