"""Make Whisper's adapter: `python -m training.ear --speech FOLDER`. See docs/hearing.md."""

import os
import pickle
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import numpy as np
import torch
from safetensors.numpy import load_file, save_file

from benchmarks.scenes import Scenes
from host.hearing.recognizers.whisper.adapter import ADAPTER
from host.hearing.recognizers.whisper.model import published_whisper
from host.system import heap
from training.ear import judging, rooms
from training.ear.clips import keep, kept_clips
from training.ear.fitting import PARTS, fit
from training.ear.gathering import gather
from training.ear.mixing import Mixer
from training.ear.network import Network
from training.ear.options import options_for

ROOMS = 80
STRENGTH = 0.85
"""The share of the change that is shipped. In full, it hears the game's words in everyday talk too."""


def main() -> None:
    options = options_for("python -m training.ear", __doc__).parse_args()
    work = options.work
    gather(options.speech, work, options.jobs)
    clips = kept_clips(work)
    all_rooms = _kept(work / "rooms", lambda: map(rooms.room, map(np.random.default_rng, range(ROOMS))))
    kitchen = Scenes(options.speech, "tune").kitchen_noise
    mixer = Mixer([clip for clip in clips if not clip.held_back], all_rooms, kitchen)
    real, synthetic = ([c for c in clips if c.held_back and c.synthetic == kind] for kind in (False, True))
    judges = {
        "real orders": _kept(work / "orders", lambda: judging.orders(options.speech, work / "stock")),
        "real readers": judging.held_back(real, mixer, 48),
        "synthetic Clue": judging.held_back(synthetic, mixer, 60),
    }
    heap.keep_fast()
    os.environ["ONEDNN_PRIMITIVE_CACHE_CAPACITY"] = "256"  # the host's limit is less than one step needs
    torch.set_num_threads(max(1, options.jobs // PARTS))
    adapter = work / ADAPTER.name
    fit(Network(published_whisper()), mixer, judges, work / "checkpoint", adapter)
    changes = load_file(adapter).items()
    save_file({name: own * STRENGTH if name.endswith(".up") else own for name, own in changes}, ADAPTER)
    print(f"{ADAPTER}: {ADAPTER.stat().st_size} bytes. Now run training.odds.")


def _kept(path: Path, make: Callable[[], Iterable[Any]]) -> list[Any]:
    if not path.exists():
        keep(path, make())
    return list(pickle.loads(path.read_bytes()))


if __name__ == "__main__":
    main()
