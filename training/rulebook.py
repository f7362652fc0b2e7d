"""Fit the finding of rules to the rulebook's asks: `python -m training.rulebook`. See docs/rules.md."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np

from grammars.en.meanings import RULE_WEIGHTS, ask_encoder, rulebook_asks
from grammars.matching.features import Question
from grammars.matching.lookup import Ask, in_bytes, placed
from host.understanding.language_model import open_sorter
from training.sorter import Sample, fit_linear


def main() -> None:
    asks = list(rulebook_asks())
    encode = ask_encoder(open_sorter())
    np.savez_compressed(RULE_WEIGHTS, **fitted(asks, [encode(ask.text) for ask in asks]))
    print(f"{RULE_WEIGHTS}: {RULE_WEIGHTS.stat().st_size} bytes")


def fitted(asks: Sequence[Ask], lines: Sequence[Question]) -> dict[str, Any]:
    counts = Counter(ask.topic for ask in asks)
    usual = len(asks) / len(counts)
    # An entry with many asks is not asked for so much more often.
    samples = [
        Sample(line.features, frozenset([ask.topic]), (usual / counts[ask.topic]) ** 0.5, "")
        for ask, line in zip(asks, lines, strict=True)
    ]
    centre = np.mean([line.gist for line in lines], 0)
    return fit_linear(samples, 0.25, 30).arrays("topics") | {
        "centre": centre,
        "checksums": np.array([ask.checksum for ask in asks], np.uint32),
        "vectors": in_bytes(placed(line, centre) for line in lines),
    }


if __name__ == "__main__":
    main()
