"""Convert a published English Whisper model, without torch, to int8 CTranslate2."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from safetensors import safe_open

from host.audio import Samples


def convert(source: Path, target: Path) -> None:
    config, generation, tokenizer = (
        json.loads((source / f"{name}.json").read_text(encoding="utf-8"))
        for name in ("config", "generation_config", "tokenizer")
    )
    ids = tokenizer["model"]["vocab"] | {token["content"]: token["id"] for token in tokenizer["added_tokens"]}
    tokens = sorted(ids, key=ids.__getitem__)
    tokens += [f"<|{step * 0.02:.2f}|>" for step in range(config["vocab_size"] - len(tokens))]

    spec = WhisperSpec(
        config["encoder_layers"], config["encoder_attention_heads"],
        config["decoder_layers"], config["decoder_attention_heads"],
    )  # fmt: skip
    with safe_open(source / "model.safetensors", "numpy") as file:
        _Weights(file).fill(spec)
    spec.register_vocabulary(tokens)
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.lang_ids = []
    spec.config.alignment_heads = generation["alignment_heads"]
    spec.validate()
    spec.optimize(quantization="int8")
    target.mkdir(exist_ok=True)
    spec.save(str(target))
    shutil.copyfile(source / "tokenizer.json", target / "tokenizer.json")


class _Weights:
    """Copies tensors from their Hugging Face names to their places in a CTranslate2 spec."""

    def __init__(self, file: Any) -> None:
        self._file = file

    def fill(self, spec: Any) -> None:
        self._linear(spec.encoder.conv1, "encoder.conv1")
        self._linear(spec.encoder.conv2, "encoder.conv2")
        spec.decoder.embeddings.weight = self._get("decoder.embed_tokens.weight")
        spec.decoder.projection.weight = spec.decoder.embeddings.weight.copy()
        for side, stack in (("encoder", spec.encoder), ("decoder", spec.decoder)):
            stack.position_encodings.encodings = self._get(f"{side}.embed_positions.weight")
            self._norm(stack.layer_norm, f"{side}.layer_norm")
            for number, layer in enumerate(stack.layer):
                name = f"{side}.layers.{number}"
                self._attention(layer.self_attention, f"{name}.self_attn", ("q k v", "out"))
                if side == "decoder":
                    self._attention(layer.attention, f"{name}.encoder_attn", ("q", "k v", "out"))
                self._norm(layer.ffn.layer_norm, f"{name}.final_layer_norm")
                self._linear(layer.ffn.linear_0, f"{name}.fc1")
                self._linear(layer.ffn.linear_1, f"{name}.fc2")

    def _get(self, name: str) -> Samples:
        return np.asarray(self._file.get_tensor(f"model.{name}"), np.float32)

    def _linear(self, spec: Any, *names: str) -> None:
        """Fuse the named projections. Whisper's key projection has no bias."""
        weights = [self._get(f"{name}.weight") for name in names]
        biases = [
            np.zeros(len(weight), np.float32) if name.endswith("k_proj") else self._get(f"{name}.bias")
            for name, weight in zip(names, weights, strict=True)
        ]
        spec.weight, spec.bias = np.concatenate(weights), np.concatenate(biases)

    def _norm(self, spec: Any, name: str) -> None:
        spec.gamma, spec.beta = self._get(f"{name}.weight"), self._get(f"{name}.bias")

    def _attention(self, spec: Any, name: str, groups: tuple[str, ...]) -> None:
        self._norm(spec.layer_norm, f"{name}_layer_norm")
        for linear, group in zip(spec.linear, groups, strict=True):
            self._linear(linear, *(f"{name}.{part}_proj" for part in group.split()))
