"""A synthetic voice for each person of a written evening."""

from random import Random

from benchmarks import phrases
from benchmarks.evenings import Evening, evenings
from benchmarks.scenes import spoken
from host.audio import Samples

VOICES = {
    "tune": [f"kokoro:{name}" for name in "af_bella af_sky am_adam am_fenrir bf_isabella bm_fable".split()],
    "report": [
        *(f"kokoro:{name}" for name in "af_sarah am_michael bf_emma bm_george".split()),
        "piper:en_US-john-medium",
        "piper:en_GB-cori-high",
    ],
}
"""The voice model learns from none of them, and Whisper's adapter from none that is reported on."""
ONE_MORE = {"tune": "flite:awb", "report": "flite:rms"}
"""For an onlooker at a full table."""
EVERY = {"tune": 5, "report": 3}
"""To speak and hear an evening takes minutes, so only every so many are."""


def spoken_evenings(split: str) -> list[Evening]:
    return evenings(split)[:: EVERY[split]]


class Cast:
    def __init__(self, evening: Evening, split: str) -> None:
        rng, self._table = Random(evening.name), evening.table
        self.people = list(dict.fromkeys([*evening.table.players, *(line.by for line in evening.lines)]))
        voices = [*rng.sample(VOICES[split], len(VOICES[split])), ONE_MORE[split]]
        self._voices = {
            person: (voice, round(rng.uniform(0.95, 1.15), 2))
            for person, voice in zip(self.people, voices, strict=False)
        }

    def says(self, person: str, text: str) -> Samples:
        return spoken(phrases.Line(text, *self._voices[person], None))

    def answers_the_roll(self, player: str) -> Samples:
        character = self._table.edition.card(self._table.character(player) or "")
        return self.says(player, f"I'm {player}, and I'm {character.name}.")
