"""The sentence that stands for a tapped command."""

from collections.abc import Mapping
from pathlib import Path

from engine import yamlfile
from grammars.en.replies import fill
from grammars.format.grammar import SLOT

TAPS = {
    intent.text(): {frozenset(slot for slot, _ in SLOT.findall(form)): form for form in forms.texts()}
    for intent, forms in yamlfile.read(Path(__file__).with_name("taps.yaml")).pairs()
}
"""By intent, and then by the slots that are given."""


def sentence_for(intent: str, phrases: Mapping[str, str]) -> str:
    return fill(TAPS[intent][frozenset(phrases)], phrases)
