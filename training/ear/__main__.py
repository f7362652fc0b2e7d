"""Make Whisper's adapter: `python -m training.ear --speech FOLDER`. See docs/hearing.md."""

import pickle
import shutil
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import numpy as np
import torch

from benchmarks.scenes import Scenes
from host.hearing.recognizers.whisper.adapter import ADAPTER
from host.hearing.recognizers.whisper.model import published_whisper
from host.system import heap
from training.ear import judging, rooms
from training.ear.clips import keep, kept_clips
from training.ear.fitting import fit
from training.ear.gathering import gather
from training.ear.mixing import Mixer
from training.ear.network import Network
from training.ear.options import options_for

ROOMS = 80


def main() -> None:
    parser = options_for("python -m training.ear", __doc__)
    parser.add_argument("--steps", type=int, default=1200)
    options = parser.parse_args()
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
    torch.set_num_threads(options.jobs)
    fit(Network(published_whisper()), mixer, judges, options.steps, work / "checkpoint", work / ADAPTER.name)
    shutil.copyfile(work / ADAPTER.name, ADAPTER)
    print(f"{ADAPTER}: {ADAPTER.stat().st_size} bytes. Now run training.odds.")


def _kept(path: Path, make: Callable[[], Iterable[Any]]) -> list[Any]:
    if not path.exists():
        keep(path, make())
    return list(pickle.loads(path.read_bytes()))


if __name__ == "__main__":
    main()
