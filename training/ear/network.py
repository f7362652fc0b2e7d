"""Whisper base in torch, frozen, with a low-rank adapter on each matrix of its layers."""

from collections.abc import Sequence
from copy import copy
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file
from tokenizers import Tokenizer
from torch.nn import functional

from host.audio import Samples
from host.hearing.recognizers.whisper.features import log_mel
from training.ear.mixing import Window

Tensor = Any
RANKS = {"encoder": 32, "decoder": 8}
"""The decoder gets little, so that it keeps its English."""
HEADS, LAYERS = 8, 6
MATCHED_LAYERS = (1, 3)
PREVIOUS, START, END = 50360, (50257, 50362), 50256
PRECISION = torch.bfloat16 if torch.cpu.get_capabilities().get("avx512_bf16") else torch.float32
"""Of the large products. bfloat16 is much the faster on a processor that has it, and much the slower on any other."""


def _is_linear(name: str) -> bool:
    return name.rpartition(".")[0].endswith(("proj", "fc1", "fc2"))


class Network:
    """A batch is laid end to end with no padding, and is only parted for attention."""

    def __init__(self, published: Path) -> None:
        weights = load_file(published / "model.safetensors")
        self._weights = {
            name.removeprefix("model."): own.to(PRECISION if _is_linear(name) else torch.float32)
            for name, own in weights.items()
        }
        self._tokenizer: Any = Tokenizer.from_file(str(published / "tokenizer.json")).compile()
        self._output = self._weights["decoder.embed_tokens.weight"].to(PRECISION)
        self.adapter: dict[str, Tensor] = {}
        generator = torch.Generator().manual_seed(0)
        for name, weight in self._weights.items():
            if _is_linear(name) and name.endswith(".weight"):
                (rows, columns), rank = weight.shape, RANKS[name.split(".")[0]]
                down = torch.randn(rank, columns, generator=generator) / columns**0.5
                self.adapter[f"{name}.down"] = down.requires_grad_()
                self.adapter[f"{name}.up"] = torch.zeros(rows, rank, requires_grad=True)
        self._stock = copy(self)
        self._stock.adapter = {}

    def losses(self, windows: Sequence[Window], *, matched: bool = False) -> tuple[list[Tensor], Tensor]:
        """Each window's loss on each token of its text. If `matched`, also how far the encoder's early layers are from
        what the stock model makes of the dry speech: that teaches every frame, where the text teaches only words."""
        layers, frames = self._encoded([window.audio for window in windows], LAYERS)
        texts = [[*self._tokens(window.text), END] for window in windows]
        prompts = [[PREVIOUS, *self._tokens(window.prompt)] if window.prompt else [] for window in windows]
        inputs = [[*prompt, *START, *text[:-1]] for prompt, text in zip(prompts, texts, strict=True)]
        states = self._decoded(inputs, self._norm(layers[-1], "encoder.layer_norm"), frames)
        own = torch.cat([state[-len(text) :] for state, text in zip(states, texts, strict=True)])
        logits = functional.linear(self._norm(own, "decoder.layer_norm").to(PRECISION), self._output).float()
        losses = functional.cross_entropy(
            logits, torch.tensor([t for text in texts for t in text]), reduction="none"
        )
        distance = self._distance(layers, [window.dry for window in windows]) if matched else torch.zeros(())
        return list(losses.split([len(text) for text in texts])), distance

    def _distance(self, layers: Sequence[Tensor], dry: Sequence[Samples]) -> Tensor:
        with torch.no_grad():
            wanted, _ = self._stock._encoded(dry, MATCHED_LAYERS[-1] + 1)
        total = torch.zeros(())
        for layer in MATCHED_LAYERS:
            own, other = (
                self._norm(x[layer], f"encoder.layers.{layer + 1}.self_attn_layer_norm")
                for x in (layers, wanted)
            )
            total = total + ((own - other) / other.std(0)).abs().mean() / len(MATCHED_LAYERS)
        return total

    def _tokens(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(f" {text}", add_special_tokens=False).ids) if text else []

    def _encoded(self, sounds: Sequence[Samples], depth: int) -> tuple[list[Tensor], list[int]]:
        """What each layer gives, and each sound's number of frames."""
        weights, inputs = self._weights, []
        for sound in sounds:
            x = torch.from_numpy(log_mel(sound))
            for number in (1, 2):
                weight, bias = (weights[f"encoder.conv{number}.{part}"] for part in ("weight", "bias"))
                x = functional.gelu(functional.conv1d(x, weight, bias, stride=number, padding=1))
            inputs.append(x.T + weights["encoder.embed_positions.weight"][: x.shape[1]])
        x, frames, layers = torch.cat(inputs), [len(own) for own in inputs], []
        for name in (f"encoder.layers.{number}" for number in range(depth)):
            x = x + self._attention(x, frames, f"{name}.self_attn")
            x = x + self._feed(x, name)
            layers.append(x)
        return layers, frames

    def _decoded(self, inputs: Sequence[list[int]], sound: Tensor, frames: list[int]) -> Sequence[Tensor]:
        words, places = (self._weights[f"decoder.embed_{part}.weight"] for part in ("tokens", "positions"))
        x, lengths = (
            torch.cat([words[own] + places[: len(own)] for own in inputs]),
            [len(own) for own in inputs],
        )
        for name in (f"decoder.layers.{number}" for number in range(LAYERS)):
            x = x + self._attention(x, lengths, f"{name}.self_attn", causal=True)
            x = x + self._attention(x, lengths, f"{name}.encoder_attn", (sound, frames))
            x = x + self._feed(x, name)
        return list(x.split(lengths))

    def _attention(
        self,
        x: Tensor,
        lengths: list[int],
        name: str,
        to: tuple[Tensor, list[int]] | None = None,
        *,
        causal: bool = False,
    ) -> Tensor:
        own = self._norm(x, f"{name}_layer_norm"), lengths
        parts = (
            self._linear(source, f"{name}.{part}_proj")
            .float()
            .view(1, len(source), HEADS, -1)
            .transpose(1, 2)
            .split(sizes, 2)
            for part, (source, sizes) in zip("qkv", (own, to or own, to or own), strict=True)
        )
        heard = [
            functional.scaled_dot_product_attention(*part, is_causal=causal)[0].transpose(0, 1)
            for part in zip(*parts, strict=True)
        ]
        return self._linear(torch.cat(heard).flatten(1), f"{name}.out_proj")

    def _feed(self, x: Tensor, name: str) -> Tensor:
        wide = self._linear(self._norm(x, f"{name}.final_layer_norm"), f"{name}.fc1")
        return self._linear(functional.gelu(wide), f"{name}.fc2")

    def _linear(self, x: Tensor, name: str) -> Tensor:
        x = x.to(PRECISION)
        stock = functional.linear(x, self._weights[f"{name}.weight"], self._weights.get(f"{name}.bias"))
        if not self.adapter:
            return stock
        down, up = (self.adapter[f"{name}.weight.{part}"].to(PRECISION) for part in ("down", "up"))
        return stock.addmm_(x @ down.T, up.T)

    def _norm(self, x: Tensor, name: str) -> Tensor:
        return functional.layer_norm(
            x, x.shape[-1:], self._weights[f"{name}.weight"], self._weights[f"{name}.bias"]
        )
