"""A pretrained sentence encoder, which gives each word a vector for what it means there."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

Vectors = NDArray[np.float32]
MOST_TOKENS = 160


class Encoder:
    def __init__(self, model: Path, tokenizer: Path) -> None:
        import onnxruntime
        from tokenizers import Tokenizer

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads, options.enable_cpu_mem_arena = 1, False
        options.log_severity_level = 3
        self._session = onnxruntime.InferenceSession(str(model), options, ["CPUExecutionProvider"])
        self._tokenizer: Any = Tokenizer.from_file(str(tokenizer)).compile()

    def encode(self, pieces: Sequence[str]) -> tuple[Vectors, Vectors]:
        """A vector for the whole, and one for each piece."""
        encodings = [self._tokenizer.encode(piece).ids for piece in pieces]
        # Each comes wrapped in the marks for a sentence's start and end, and padded with zeros.
        first, *_, last = filter(None, encodings[0])
        own = [[*filter(None, ids)][1:-1][: max(1, MOST_TOKENS // len(pieces))] for ids in encodings]
        ids = np.array([[first, *(token for tokens in own for token in tokens), last]], np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        vectors = self._session.run(None, inputs)[0][0]
        starts = np.cumsum([1, *map(len, own)])[:-1]
        return vectors.mean(0), vectors[starts]
