"""Say some of the sorter's examples at the table, and keep what the recogniser makes of them:
`python -m training.heard --speech FOLDER`. See docs/understanding.md."""

from argparse import Namespace
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from random import Random

import numpy as np

from benchmarks.phrases import VOICES, Line
from benchmarks.scenes import Scenes, spoken, window_of
from grammars.en.examples import examples
from grammars.en.meanings import example_grammar
from grammars.format.hints import Hints
from grammars.format.words import plain
from host.hearing.recognizers.registry import open_recognizer
from training.ear.options import options_for
from training.labels import HEARD

LINES, LONGEST, LIKELY = 1200, 50, 0.08


def main() -> None:
    options = options_for("python -m training.heard", __doc__, clips=False).parse_args()
    with ProcessPoolExecutor(options.jobs, get_context("spawn")) as pool:
        rows = sorted(
            row for share in pool.map(partial(_share, options), range(options.jobs)) for row in share
        )
    HEARD.write_text("".join(f"{said}\t{heard}\n" for said, heard in rows), encoding="utf-8")
    print(f"{HEARD}: {len(rows)} lines. Now run training.sorter.")


def _share(options: Namespace, job: int) -> list[tuple[str, str]]:
    """Short lines, as in those one word decides."""
    recognizer, scenes = open_recognizer("whisper", None, threads=1), Scenes(options.speech, "tune")
    lines = Random(0).sample(sorted({own.text for own in examples() if len(own.text) <= LONGEST}), LINES)
    hints = Hints(example_grammar(), example_grammar().usual_intents)

    def mishearings(number: int) -> Iterator[tuple[str, str]]:
        said, rng = lines[number], np.random.default_rng(number)
        speech = spoken(Line(said, rng.choice(VOICES["tune"]), rng.choice((1.0, 1.15)), None))
        for heard, odds in recognizer.texts(window_of(scenes.table(speech, rng), rng), hints):
            if odds > LIKELY and plain(heard) != plain(said):
                yield said, heard

    return [row for number in range(job, LINES, options.jobs) for row in mishearings(number)]


if __name__ == "__main__":
    main()
