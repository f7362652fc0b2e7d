"""List the whole commands in a recording, with no game behind them."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from grammars.format.grammar import Grammar
from grammars.matching.sorting import Sorter
from host.audio import Samples
from host.hearing.microphones import Microphones
from host.hearing.recognizers.protocol import Recognizer
from host.messages import Listening, Reading

FOLLOW_UP_SECONDS = 5.0
_EXPECTED = {
    "turn": ("suggest", "accuse", "pass", "show", "showed", "nobody", "end_turn"),
    "question": ("suggest", "open", "yes", "no"),
}
_INFERABLE = {
    "turn": ("turn", ("turn_of", "undo")),
    "question": ("asked", ("accuse",)),
}
"""The moment that free talk is sorted at, and what else it may be taken for."""


class Command(NamedTuple):
    intent: str
    slots: dict[str, str]
    text: str


def listening_for(grammar: Grammar, when: str, sorter: Sorter | None = None) -> Listening:
    expected = tuple(intent for intent in _EXPECTED[when] if intent in grammar.intents)
    moment, also = _INFERABLE[when]
    return Listening(
        grammar, grammar.usual_intents | set(expected), expected,
        moment=moment, inferable=frozenset((*expected, *also)) - {"open"}, sorter=sorter,
    )  # fmt: skip


def commands_in(blocks: Iterable[Samples], recognizer: Recognizer, listening: Listening) -> list[Command]:
    """As at the table, the rest of a sentence or "no, the hall" may follow a pause."""
    intents = listening.grammar.intents
    found: list[tuple[Reading, str]] = []
    last_at = float("-inf")

    def whole(reading: Reading) -> bool:
        return not reading.doubts and set(intents[reading.intent].required) <= set(reading.slots)

    def now() -> Listening:
        if microphones.seconds - last_at > FOLLOW_UP_SECONDS:
            return listening
        follow_ups = {"correct"} if whole(found[-1][0]) else {"correct", "fragment"}
        return replace(listening, live=listening.live | follow_ups.intersection(intents))

    microphones = Microphones(recognizer, now)
    for heard in microphones.hear_all({None: blocks}):
        for reading in heard.readings:
            if reading.intent in ("correct", "fragment") and reading.intent not in listening.live and found:
                wanted = intents[reading.intent].slots  # and not the card that it denies
                slots = {slot: value for slot, value in reading.slots.items() if slot in wanted}
                earlier, text = found[-1]
                found[-1] = earlier.amended(replace(reading, slots=slots)), f"{text} {heard.text}"
            elif reading.intent in intents and reading.confidence and not reading.unsure:
                found.append((reading, heard.text))
            if found and intents[found[-1][0].intent].slots:
                last_at = microphones.seconds
    return [Command(reading.intent, dict(reading.slots), text) for reading, text in found if whole(reading)]
