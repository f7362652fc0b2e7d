"""How likely two stretches of speech are to be one voice. training/voices/odds.py fits the weights."""

import json
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from host.messages import Voiceprint

WEIGHTS = Path(__file__).with_name("odds.json")


def facts_of(cosine: ArrayLike, seconds: ArrayLike, known_seconds: ArrayLike) -> np.ndarray:
    """The less there is of either, the less alike they are, and the less that says."""
    cosine, brief, new = np.broadcast_arrays(cosine, 1 / np.add(seconds, 0.7), 1 / np.add(known_seconds, 1))
    plain = np.stack([np.ones_like(cosine), brief, new], axis=-1)
    return np.concatenate([plain, plain * cosine[..., None]], axis=-1)


def evidence(cosine: ArrayLike, seconds: ArrayLike, known_seconds: ArrayLike) -> np.ndarray:
    """The logarithm of how much likelier it is the known voice than one that has never been heard."""
    return np.asarray(facts_of(cosine, seconds, known_seconds) @ fitted()["evidence"])


def likeness(one: Voiceprint, other: Voiceprint) -> float:
    """The cosine of two voices, as it would be if there were no end of either."""
    blur = fitted()["blur"]
    return float(one.numbers @ other.numbers * np.sqrt((1 + blur / one.seconds) * (1 + blur / other.seconds)))


@cache
def fitted() -> dict[str, Any]:
    return dict(json.loads(WEIGHTS.read_bytes()))
