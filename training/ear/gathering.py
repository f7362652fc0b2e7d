"""Make every clip that is not yet in the work folder."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path

from host.hearing.recognizers.whisper.conversion import convert
from host.hearing.recognizers.whisper.model import published_whisper
from host.system import heap
from training.ear import recordings, synthesis
from training.ear.clips import Clip, keep

ACTED = {"flight-of-the-amazon-queen": 2600, "beneath-a-steel-sky": 4000}
"""Lines that are tried. Those that are too long, or whose words are in doubt, are left out."""
SYNTHETIC = {"flite": 3600, "espeak": 1200, "piper": 4000, "held-back": 160, "kokoro": 1000}


def gather(speech: Path, work: Path, jobs: int) -> None:
    work.mkdir(parents=True, exist_ok=True)
    for package in ACTED:
        recordings.fetch_game(package, work)
    if not (work / "stock/tokenizer.json").exists():  # the last file that is written
        convert(published_whisper(), work / "stock")
    lacking = {
        path: make for name, make in _parts(speech, work) if not (path := work / f"{name}.clips").exists()
    }
    with ProcessPoolExecutor(jobs, get_context("spawn")) as pool:
        for done, name in enumerate(pool.map(_make, lacking, lacking.values()), 1):
            print(f"clips: {name}, {done} of {len(lacking)}", flush=True)


def _parts(speech: Path, work: Path) -> Iterator[tuple[str, Callable[[], Iterable[Clip]]]]:
    yield "readers", partial(recordings.readers, speech)
    for counts, make in ((ACTED, partial(recordings.actors, work)), (SYNTHETIC, synthesis.spoken)):
        for name, count in counts.items():
            size = 40 if name in ("held-back", "kokoro") else 200
            for first in range(0, count, size):
                yield f"{name}-{first:04}", partial(make, name, first, first + size)


def _make(path: Path, make: Callable[[], Iterable[Clip]]) -> str:
    heap.keep_fast()
    keep(path, make())
    return path.stem
