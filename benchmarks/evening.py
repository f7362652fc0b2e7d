"""Does the host keep up with a whole evening of talk, in steady memory, and rest when all is quiet?"""

import time
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import psutil

from audio_fixtures.virtual_card import VirtualCard
from benchmarks import phrases
from benchmarks.hosting import Host, hosting
from benchmarks.scenes import Scenes, spoken
from host.audio import RATE
from host.session.event_lines import Line

SILENCE = 30
NO_MOVES = ("said", "refused", "turn")
"""Each suggestion begins a turn."""
PROBE = phrases.Line("I suggest Colonel Mustard with the rope in the library.", "flite:rms", 1.0, "suggest")
PROBED = {"suspect": "mustard", "weapon": "rope", "room": "library"}.items()


def measure(flags: list[str], scenes: Scenes, hours: float) -> str:
    """In real time, on the virtual sound card. Two people talk without a break, and each minute ends with a
    suggestion: if the host were falling behind, it would answer later and later."""
    rng, minutes = np.random.default_rng(0), max(4, round(hours * 60))
    with VirtualCard(echo=True) as card, hosting(flags, card.environment) as host:
        loudspeaker, process = card.listen(), psutil.Process(host.process.pid)
        loudspeaker.wait_for_sound(0)
        loudspeaker.wait_for_quiet(8)
        process.cpu_percent()
        time.sleep(SILENCE)
        resting = process.cpu_percent()
        memory, delays, opening = [], [], len(host.events)
        for _ in range(minutes):
            card.say(
                np.concatenate(
                    [scenes.two_talkers(55, rng) * 0.3, spoken(PROBE), np.zeros(RATE // 50, np.float32)]
                )
            )
            delays.append(_time_to_suggestion(host))
            memory.append(process.memory_info().rss / 1e6)
        talking = process.cpu_percent()
        peak = int(Path(f"/proc/{process.pid}/status").read_text().split("VmHWM:")[1].split()[0]) * 1024 / 1e6
    answered, quarter = [delay for delay in delays if delay is not None], minutes // 4
    return (
        f"{minutes} minutes of talk: {len(answered)} suggestions answered, median {np.median(answered):.1f} s, worst "
        f"{max(answered):.1f} s; {talking:.0f}% of a core; memory {np.mean(memory[quarter : 2 * quarter]):.0f} MB in "
        f"the second quarter, {np.mean(memory[-quarter:]):.0f} MB in the last, peak {peak:.0f} MB; "
        f"in silence {resting:.1f}% of a core; {set_off(host.events[opening:])}"
    )


def set_off(events: Sequence[Line]) -> str:
    """What the host did, apart from taking the probe."""
    moves = Counter(
        own["type"] for own in events if own["type"] not in NO_MOVES and not own.items() >= PROBED
    )
    questions = sum(own["type"] == "said" and own["text"].endswith("?") for own in events)
    return f"the talk set off {dict(moves) or 'no move'} and {questions} questions"


def _time_to_suggestion(host: Host) -> float | None:
    seen, began = len(host.events), time.monotonic()
    while time.monotonic() - began < 10:
        if any(event["type"] == "suggestion" for event in host.events[seen:]):
            return time.monotonic() - began
        time.sleep(0.01)
    return None
