"""Train the network to name its speakers, and find the projection under which a voice keeps closest to itself."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from scipy.linalg import eigh
from torch import nn
from torch.nn import functional

from host.audio import Samples
from host.audio.mel import BANDS
from host.hearing.voices.network import REACHES
from host.messages import VOICE_NUMBERS
from training.ear.network import PRECISION
from training.voices.speakers import Pool

STEPS, BATCH, WIDTH = 9000, 64, 192
SCALE, MARGIN = 20, 0.15
SHRINKAGE = 1.0
Tensor = Any


class Network(nn.Module):  # type: ignore[misc]
    """host/hearing/voices/network.py does the same in numpy, up to the statistics."""

    def __init__(self, voices: int) -> None:
        super().__init__()
        middle = {f"middle{reach}": (3 * WIDTH, WIDTH) for reach in REACHES}
        sizes = {"first": (4 * BANDS, WIDTH), **middle, "last": (WIDTH, 2 * WIDTH)}
        self.layers = nn.ModuleDict({name: nn.Linear(*size) for name, size in sizes.items()})
        self.norms = nn.ModuleDict({name: nn.BatchNorm1d(size[1]) for name, size in sizes.items()})
        self.heed = nn.Linear(2 * WIDTH, 1)
        self.head = nn.Sequential(nn.BatchNorm1d(4 * WIDTH), nn.Dropout(0.15), nn.Linear(4 * WIDTH, 128))
        self.voices = nn.Parameter(torch.randn(voices, 128) / 10)

    def forward(self, x: Tensor) -> Tensor:
        """The cosine of each example with each voice."""
        with torch.autocast("cpu", enabled=torch.bfloat16 == PRECISION):
            x = self._layer("first", x)
            for reach in REACHES:
                padded = functional.pad(x, (0, 0, reach, reach))
                around = torch.cat([padded[:, : -2 * reach], x, padded[:, 2 * reach :]], -1)
                x = x + self._layer(f"middle{reach}", around)
            x = self._layer("last", x)
            shares = self.heed(x).float().softmax(1).transpose(1, 2)
            mean, square = ((shares @ own).float()[:, 0] for own in (x, x * x))
        statistics = torch.cat([mean, (square - mean * mean).clamp(min=1e-3).sqrt()], 1)
        return functional.normalize(self.head(statistics)) @ functional.normalize(self.voices).T

    def _layer(self, name: str, x: Tensor) -> Tensor:
        y = self.layers[name](x)
        return functional.relu(self.norms[name](y.flatten(0, 1))).view(y.shape)

    def for_numpy(self) -> dict[str, Samples]:
        self.eval()
        fused = {
            name: nn.utils.fuse_linear_bn_eval(self.layers[name], self.norms[name]) for name in self.layers
        }
        return {
            f"{name}.{part}": own.detach().numpy()
            for name, layer in {**fused, "heed": self.heed}.items()
            for part, own in layer.named_parameters()
        }


def train(pool: Pool, checkpoint: Path) -> dict[str, Samples]:
    torch.manual_seed(0)
    network = Network(len(pool))
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.1)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 3e-3, total_steps=STEPS, pct_start=0.1)
    parts = network, optimiser, schedule
    for part, state in zip(parts, torch.load(checkpoint) if checkpoint.exists() else (), strict=False):
        part.load_state_dict(state)
    for step in range(schedule.last_epoch, STEPS):
        rng = np.random.default_rng(step)
        frames, voices = int(rng.choice([60, 100, 160])), rng.integers(len(pool), size=BATCH)
        cosines = network(torch.from_numpy(np.stack([pool.example(voice, frames, rng) for voice in voices])))
        wanted = torch.from_numpy(voices)
        loss = functional.cross_entropy(
            SCALE * (cosines - MARGIN * functional.one_hot(wanted, len(pool))), wanted
        )
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        if (step + 1) % 500 == 0:
            torch.save([part.state_dict() for part in parts], draft := checkpoint.with_suffix(".part"))
            draft.replace(checkpoint)
            print(f"step {step + 1} of {STEPS}: loss {loss.item():.2f}", flush=True)
    return network.for_numpy()


def projection(groups: Sequence[Samples]) -> dict[str, Samples]:
    """Linear discriminant analysis. Each group holds the statistics of one voice's lines in one evening."""
    everything = np.concatenate(groups)
    centre, spread = everything.mean(axis=0), everything.std(axis=0) + everything.std() / 1000
    within = np.cov((np.concatenate([own - own.mean(axis=0) for own in groups]) / spread).T)
    between = np.cov((np.array([own.mean(axis=0) for own in groups]) / spread).T)
    count = len(within)
    axes = eigh(
        between, within + SHRINKAGE * np.eye(count), subset_by_index=(count - VOICE_NUMBERS, count - 1)
    )[1]
    return {"centre": centre, "axes": axes / spread[:, None]}
