"""Whisper's text decoder in numpy. CTranslate2 cannot be steered a token at a time, and a grammar must."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np

from host.audio import Samples

HEAD_SIZE = 64
COMMON_TOKENS = 8000


class Decoder:
    """It scores only the commonest tokens and those that it is asked for: a sixth of the work and memory."""

    def __init__(self, folder: Path) -> None:
        with np.load(folder / "decoder.npz") as stored:
            self.weights: dict[str, Samples] = {name: stored[name].astype(np.float32) for name in stored}
        self.layers = sum(name.endswith("fc1.weight") for name in self.weights)
        self._embeddings = folder / "embeddings.npy"
        self._rows: dict[int, int] = {}
        self._loaded = 0
        self.rows(range(COMMON_TOKENS))

    def rows(self, token_ids: Iterable[int]) -> tuple[int, ...]:
        """The numbers by which this decoder knows the tokens. They can be used after the next `load_rows`."""
        return tuple(self._rows.setdefault(token, len(self._rows)) for token in token_ids)

    def load_rows(self) -> None:
        if self._loaded < len(self._rows):
            stored = np.load(self._embeddings, mmap_mode="r")
            self.weights["embed_tokens.weight"] = np.asarray(stored[list(self._rows)], np.float32)
            self._loaded = len(self._rows)

    def linear(self, name: str, x: Samples) -> Samples:
        flat = x.reshape(-1, x.shape[-1])
        product = (self.weights[f"{name}.weight"] @ flat.T).T + self.weights.get(
            f"{name}.bias", np.float32(0)
        )
        return product.reshape(*x.shape[:-1], -1)

    def norm(self, name: str, x: Samples) -> Samples:
        x = np.asarray(x - x.mean(-1, keepdims=True), np.float32)
        x /= np.sqrt((x * x).mean(-1, keepdims=True) + 1e-5)
        x *= self.weights[f"{name}.weight"]
        x += self.weights[f"{name}.bias"]
        return x


class Decoding:
    """The decoder listening to one utterance. Tokens form a tree, so hypotheses share their past."""

    def __init__(self, decoder: Decoder, encoded: Samples, capacity: int) -> None:
        self._decoder = decoder
        decoder.load_rows()
        self._audio = [
            [
                np.ascontiguousarray(_heads(decoder.linear(f"layers.{n}.encoder_attn.{p}_proj", encoded)))
                for p in "kv"
            ]
            for n in range(decoder.layers)
        ]
        self._text = np.empty(
            (decoder.layers, 2, encoded.shape[1] // HEAD_SIZE, capacity, HEAD_SIZE), np.float32
        )
        self._ancestors = np.zeros((capacity, capacity), bool)
        self.size = 0

    def extend(self, tokens: Sequence[int], parents: Sequence[int], wanted: int | None = None) -> Samples:
        """Add tokens as the nodes from `size` on, each after its parent node (-1 for none).

        Returns the log-probabilities of what follows each of them, or each of the last `wanted`.
        """
        decoder, first = self._decoder, self.size
        self.size = end = first + len(tokens)
        for node, parent in enumerate(parents, first):
            self._ancestors[node] = self._ancestors[parent] if parent >= 0 else False
            self._ancestors[node, node] = True
        visible = self._ancestors[first:end, :end]
        mask = np.where(visible, np.float32(0), np.float32(-1e9))
        embeddings = decoder.weights["embed_tokens.weight"]
        x = embeddings[list(tokens)] + decoder.weights["embed_positions.weight"][visible.sum(1) - 1]
        for n, (text, audio) in enumerate(zip(self._text, self._audio, strict=True)):
            name = f"layers.{n}"
            normed = decoder.norm(f"{name}.self_attn_layer_norm", x)
            for store, part in zip(text, "kv", strict=True):
                store[:, first:end] = _heads(decoder.linear(f"{name}.self_attn.{part}_proj", normed))
            x += self._attend(f"{name}.self_attn", normed, text[0, :, :end], text[1, :, :end], mask)
            normed = decoder.norm(f"{name}.encoder_attn_layer_norm", x)
            x += self._attend(f"{name}.encoder_attn", normed, audio[0], audio[1], None)
            hidden = decoder.linear(f"{name}.fc1", decoder.norm(f"{name}.final_layer_norm", x))
            x += decoder.linear(f"{name}.fc2", _gelu(hidden))
        logits = decoder.linear("embed_tokens", decoder.norm("layer_norm", x[-(wanted or len(x)) :]))
        logits = np.ascontiguousarray(logits)
        logits -= logits.max(-1, keepdims=True)
        logits -= np.log(np.exp(logits).sum(-1, keepdims=True))
        return logits

    def _attend(self, name: str, x: Samples, keys: Samples, values: Samples, mask: Samples | None) -> Samples:
        queries = np.ascontiguousarray(_heads(self._decoder.linear(f"{name}.q_proj", x) * HEAD_SIZE**-0.5))
        scores = queries @ keys.transpose(0, 2, 1)
        if mask is not None:
            scores += mask
        scores -= scores.max(-1, keepdims=True)
        weights = np.exp(np.maximum(scores, -30, out=scores), out=scores)  # lower would be denormal, and slow
        mixed = weights @ values / weights.sum(-1, keepdims=True)
        return self._decoder.linear(f"{name}.out_proj", mixed.transpose(1, 0, 2).reshape(len(x), -1))


class Panel:
    """Several hearings of one utterance, each after a prompt of its own, that take every token together.

    One alone is sure of whatever its prompt suggests. They share the work, which is mostly fetching weights.
    """

    def __init__(
        self, decoder: Decoder, encoded: Samples, prompts: Sequence[Sequence[int]], tokens: int
    ) -> None:
        rows = [decoder.rows(prompt) for prompt in prompts]
        self._decoding = decoding = Decoding(decoder, encoded, sum(map(len, rows)) + len(rows) * tokens)
        self._nodes: list[list[int]] = [[]]
        """For each of the panel's nodes, that of each hearing. The first stands for the prompts."""
        odds = []
        for prompt in rows:
            parents = [-1, *range(decoding.size, decoding.size + len(prompt) - 1)]
            odds.append(decoding.extend(prompt, parents, wanted=1))
            self._nodes[0].append(decoding.size - 1)
        self.odds: Samples = np.stack(odds, axis=1)
        """The log-probabilities of what follows: by newest node, by hearing and by token."""

    @property
    def size(self) -> int:
        return len(self._nodes)

    def extend(self, tokens: Sequence[int], parents: Sequence[int]) -> None:
        hearings, first = len(self._nodes[0]), self._decoding.size
        odds = self._decoding.extend(
            np.repeat(tokens, hearings).tolist(), [node for parent in parents for node in self._nodes[parent]]
        )
        self._nodes += np.arange(first, self._decoding.size).reshape(-1, hearings).tolist()
        self.odds = odds.reshape(len(tokens), hearings, -1)


def _heads(x: Samples) -> Samples:
    return x.reshape(len(x), -1, HEAD_SIZE).transpose(1, 0, 2)


def _gelu(x: Samples) -> Samples:
    return np.asarray(0.5 * x * (1 + np.tanh(0.7978846 * x * (1 + 0.044715 * x * x))), np.float32)
