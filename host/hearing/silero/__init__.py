"""Tell speech from other sound. The model is Silero VAD 6.2 (MIT), from `silero-vad`, which needs torch."""

from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from host.audio import RATE, Samples
from host.system.native import load

CONTEXT = 64
"""Samples of the frame before, which the model expects in front of each."""


class SpeechDetector:
    def __init__(self) -> None:
        self._state, self._before = np.zeros((2, 1, 128), np.float32), np.zeros(CONTEXT, np.float32)

    def odds(self, frame: Samples) -> float:
        """That this next frame of 512 samples is speech."""
        inputs = {
            "input": np.concatenate([self._before, frame])[None],
            "state": self._state,
            "sr": np.array(RATE, np.int64),
        }
        (odds, self._state), self._before = _model().run(None, inputs), frame[-CONTEXT:]
        return float(odds[0, 0])


@cache
def _model() -> Any:
    onnxruntime = load("onnxruntime")
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads, options.log_severity_level = 1, 3
    model = Path(__file__).with_name("silero_vad.onnx").read_bytes()
    return onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
