"""Fit the adapter. Each step's windows follow from its number, so a stopped run goes on as it would have."""

from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import save_file

from training.ear.mixing import Mixer, Window
from training.ear.network import Network, Tensor

BATCH, PARTS, USUAL_TOKENS = 12, 2, 10
"""The parts of a batch are mixed and learnt from side by side, which is quicker than sharing out each product."""
STEPS, WARM_UP, RATE_OF_LEARNING = 3200, 20, 1e-3
MATCHING, MATCHING_AFTER = 2.0, 80
"""The weight of the encoder's distance from the dry speech. The first steps only teach short windows."""
STEPS_A_SAVE, STEPS_A_CHECK = 20, 400
AS_GOOD = 1.05
"""The judge has few windows, and a tie goes to the longer training."""
_THREADS = ThreadPoolExecutor(PARTS)


def fit(
    network: Network, mixer: Mixer, judges: Mapping[str, Sequence[Window]], checkpoint: Path, adapter: Path
) -> None:
    """`adapter` is written whenever the first of the `judges` finds it as good as the best so far."""
    parameters = list(network.adapter.values())
    optimizer = torch.optim.AdamW(parameters, betas=(0.9, 0.98), weight_decay=0.05, fused=True)
    done, best = 0, float("inf")
    if checkpoint.exists():
        done, best, weights, state = torch.load(checkpoint)
        optimizer.load_state_dict(state)
        for name, weight in weights.items():
            network.adapter[name].data = weight
    recent = []
    for step in range(done + 1, STEPS + 1):
        recent.append(_find_gradients(network, mixer, step))
        torch.nn.utils.clip_grad_norm_(parameters, 1)
        share = min(step / WARM_UP, 1, 1.25 * (1 - (step - 1) / STEPS))
        optimizer.param_groups[0]["lr"] = RATE_OF_LEARNING * share
        optimizer.step()
        if step % STEPS_A_CHECK == 0:
            found = {name: _loss_a_window(network, windows) for name, windows in judges.items()}
            print(", ".join(f"{name} {own:.2f}" for name, own in found.items()), flush=True)
            if (first := next(iter(found.values()))) < best * AS_GOOD:
                best = min(best, first)
                save_file({name: own.detach().half() for name, own in network.adapter.items()}, adapter)
        if step % STEPS_A_SAVE == 0:
            weights = {name: own.data for name, own in network.adapter.items()}
            torch.save(
                (step, best, weights, optimizer.state_dict()), draft := checkpoint.with_suffix(".part")
            )
            draft.replace(checkpoint)
            print(f"step {step} of {STEPS}: loss {np.mean(recent[-STEPS_A_SAVE:]):.3f}", flush=True)


def _find_gradients(network: Network, mixer: Mixer, step: int) -> float:
    """Returns the loss on the words."""
    parameters = list(network.adapter.values())

    def of_a_part(part: int) -> tuple[float, Sequence[Tensor]]:
        rng = np.random.default_rng([step, part])
        windows = [mixer.window(rng) for _ in range(BATCH // PARTS)]
        losses, distance = network.losses(windows, matched=step > MATCHING_AFTER)
        loss = torch.cat(losses).sum() / (USUAL_TOKENS * BATCH)
        return loss.item(), torch.autograd.grad(loss + MATCHING * distance / PARTS, parameters)

    losses, gradients = zip(*_THREADS.map(of_a_part, range(PARTS)), strict=True)
    for parameter, *own in zip(parameters, *gradients, strict=True):
        parameter.grad = sum(own)
    return float(sum(losses))


def _loss_a_window(network: Network, windows: Sequence[Window]) -> float:
    with torch.no_grad():
        batches = (
            network.losses(windows[first : first + BATCH])[0] for first in range(0, len(windows), BATCH)
        )
        return float(np.mean([own.sum().item() for batch in batches for own in batch]))
