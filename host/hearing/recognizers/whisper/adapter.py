"""Merge the adapter, which `training.ear` makes, into a converted model."""

import re
import struct
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file

ADAPTER = Path(__file__).with_name("adapter.safetensors")
_PARTS = {
    "self_attention/linear_0": "self_attn.q_proj self_attn.k_proj self_attn.v_proj",
    "self_attention/linear_1": "self_attn.out_proj",
    "attention/linear_0": "encoder_attn.q_proj",
    "attention/linear_1": "encoder_attn.k_proj encoder_attn.v_proj",
    "attention/linear_2": "encoder_attn.out_proj",
    "ffn/linear_0": "fc1",
    "ffn/linear_1": "fc2",
}
"""The published matrices that each of CTranslate2's holds, one under another."""


def merge(adapter: Path, model: Path) -> None:
    """In place, and from int8, so that a model which was converted without it needs no new download."""
    changes, data = load_file(adapter), bytearray(model.read_bytes())
    variables = _variables(data)
    for name, (shape, content) in variables.items():
        if found := re.fullmatch(r"(\w+)/layer_(\d+)/(\w+/linear_\d)/weight", name):
            steps = np.frombuffer(content, np.int8).reshape(shape)
            scales = np.frombuffer(variables[f"{name}_scale"][1], np.float32)
            parts = (f"{found[1]}.layers.{found[2]}.{part}.weight" for part in _PARTS[found[3]].split())
            change = [changes[f"{part}.up"].astype(np.float32) @ changes[f"{part}.down"] for part in parts]
            weights = steps / scales[:, None] + np.concatenate(change)
            scales[:] = 127 / np.abs(weights).max(axis=1)
            steps[:] = np.rint(weights * scales[:, None])
    model.write_bytes(data)


def _variables(data: bytearray) -> dict[str, tuple[tuple[int, ...], memoryview]]:
    """Each one's shape and bytes, in the layout that `ModelSpec._serialize` writes."""
    view, at, variables = memoryview(data), 4, {}

    def take(layout: str) -> tuple[int, ...]:
        nonlocal at
        at += struct.calcsize(f"={layout}")
        return struct.unpack_from(f"={layout}", data, at - struct.calcsize(f"={layout}"))

    def content(length: int) -> memoryview:
        nonlocal at
        at += length
        return view[at - length : at]

    content(*take("H"))
    for _ in range(take("II")[1]):
        name = bytes(content(*take("H"))[:-1]).decode()
        shape = take("I" * take("B")[0])
        variables[name] = shape, content(take("BI")[1])
    return variables
