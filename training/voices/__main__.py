"""Make the model that tells voices apart: `python -m training.voices --speech FOLDER`. See docs/voices.md."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np
import torch
from safetensors.numpy import save_file

from benchmarks.dining_room import SEATS, DiningRoom, recoloured
from benchmarks.readers import loudest
from benchmarks.scenes import Scenes
from host.audio import Samples
from host.hearing.voices import network
from host.system import heap
from training.ear import rooms
from training.ear.options import options_for
from training.voices import speakers
from training.voices.fitting import projection, train

ROOMS, DINING_ROOMS = 80, range(100, 112)


def main() -> None:
    options = options_for("python -m training.voices", __doc__).parse_args()
    scenes, people = Scenes(options.speech, "tune"), speakers.gather(options.speech, options.work)
    heap.keep_fast()
    torch.set_num_threads(1)
    pool = speakers.Pool(people, [rooms.room(np.random.default_rng(n)) for n in range(ROOMS)], scenes)
    layers = train(pool, options.work / "voices-checkpoint")
    _write(layers)
    _write(layers | projection(list(_evenings(people, scenes.chatter))))
    print(f"{network.WEIGHTS}: {network.WEIGHTS.stat().st_size} bytes. Now run training.voices.odds.")


def _write(weights: Mapping[str, Samples]) -> None:
    save_file({name: np.ascontiguousarray(own, np.float16) for name, own in weights.items()}, network.WEIGHTS)


def _evenings(people: Sequence[speakers.Speaker], chatter: Samples) -> Iterator[Samples]:
    """A seat colours a voice, which is a fair clue to lean on a little. But people also get up and lean over."""
    rng, dining_rooms = np.random.default_rng(0), [DiningRoom(number) for number in DINING_ROOMS]
    for person in people:
        for size in speakers.SIZES[1:-1]:
            room, seat, lines = dining_rooms[rng.integers(len(dining_rooms))], rng.integers(SEATS), []
            for clip in speakers.resized(person, size):
                said = recoloured(loudest(clip, rng.uniform(0.7, 3)), rng)
                heard = room.heard(said, int(seat if rng.random() < 0.6 else rng.integers(SEATS)), rng)
                frames = network.Frames(
                    room.amid_talk(heard[: len(said) + 3000], chatter, rng.uniform(8, 30), rng)
                )
                lines.append(frames.statistics(np.ones(len(frames), bool)))
            yield np.array(lines)


if __name__ == "__main__":
    main()
