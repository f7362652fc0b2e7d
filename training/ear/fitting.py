"""Fit the adapter. Each step's windows follow from its number, so a stopped run goes on as it would have."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import save_file

from training.ear.mixing import Mixer, Window
from training.ear.network import Network

BATCH, USUAL_TOKENS = 12, 10
WARM_UP = 20
MATCHING, MATCHING_AFTER = 2.0, 80
"""The weight of the encoder's distance from the dry speech. The first steps only teach short windows."""
STEPS_A_SAVE, STEPS_A_CHECK = 10, 200


def fit(
    network: Network,
    mixer: Mixer,
    judges: Mapping[str, Sequence[Window]],
    steps: range,
    rate_of_learning: float,
    checkpoint: Path,
    adapter: Path,
) -> None:
    """`adapter` is written whenever the first of the `judges` finds it the best so far."""
    parameters = list(network.adapter.values())
    optimizer = torch.optim.AdamW(parameters, betas=(0.9, 0.98), weight_decay=0.05)
    done, best = steps[0] - 1, float("inf")
    if checkpoint.exists():
        done, best, weights, state = torch.load(checkpoint)
        optimizer.load_state_dict(state)
        for name, weight in weights.items():
            network.adapter[name].data = weight
    recent = []
    for step in range(done + 1, steps.stop):
        rng = np.random.default_rng(step)
        losses, distance = network.losses(
            [mixer.window(rng) for _ in range(BATCH)], matched=step > MATCHING_AFTER
        )
        loss = torch.cat(losses).sum() / (USUAL_TOKENS * BATCH)
        (loss + MATCHING * distance).backward()
        torch.nn.utils.clip_grad_norm_(parameters, 1)
        before = steps.index(step)
        optimizer.param_groups[0]["lr"] = rate_of_learning * min(
            (before + 1) / WARM_UP, 1, 1.25 * (1 - before / len(steps))
        )
        optimizer.step()
        optimizer.zero_grad()
        recent.append(loss.item())
        if step % STEPS_A_CHECK == 0 or step == steps[-1]:
            found = {name: _loss_a_window(network, windows) for name, windows in judges.items()}
            print(", ".join(f"{name} {own:.2f}" for name, own in found.items()), flush=True)
            if (first := next(iter(found.values()))) < best:
                best = first
                save_file({name: own.detach().half() for name, own in network.adapter.items()}, adapter)
        if step % STEPS_A_SAVE == 0 or step == steps[-1]:
            weights = {name: own.data for name, own in network.adapter.items()}
            torch.save(
                (step, best, weights, optimizer.state_dict()), draft := checkpoint.with_suffix(".part")
            )
            draft.replace(checkpoint)
            print(f"step {step} of {steps[-1]}: loss {np.mean(recent[-STEPS_A_SAVE:]):.3f}", flush=True)


def _loss_a_window(network: Network, windows: Sequence[Window]) -> float:
    with torch.no_grad():
        batches = (
            network.losses(windows[first : first + BATCH])[0] for first in range(0, len(windows), BATCH)
        )
        return float(np.mean([own.sum().item() for batch in batches for own in batch]))
