"""List the whole commands in a recording, with no game behind them."""

from collections.abc import Iterable
from dataclasses import replace

from grammars.format.grammar import Grammar
from grammars.matching.parser import UNKNOWN
from grammars.matching.reading import Reading
from host.audio import Samples
from host.hearing.listener import Listener
from host.hearing.recognizers.protocol import Recognizer
from host.messages import Listening

FOLLOW_UP_SECONDS = 5.0
_EXPECTED = {
    "turn": ("suggest", "accuse", "pass", "show", "showed", "nobody", "end_turn"),
    "question": ("suggest", "open", "yes", "no"),
}


def listening_for(grammar: Grammar, when: str) -> Listening:
    expected = tuple(intent for intent in _EXPECTED[when] if intent in grammar.intents)
    return Listening(grammar, grammar.usual_intents | set(expected), expected)


def commands_in(blocks: Iterable[Samples], recognizer: Recognizer, listening: Listening) -> list[Reading]:
    """As at the table, the rest of a sentence or "no, the hall" may follow a pause."""
    found: list[Reading] = []
    last_at = float("-inf")

    def follow_ups() -> set[str]:
        if listener.seconds - last_at > FOLLOW_UP_SECONDS:
            return set()
        return ({"correct", "fragment"} if found[-1].missing else {"correct"}) & set(
            listening.grammar.intents
        )

    def now() -> Listening:
        return Listening(listening.grammar, listening.live | follow_ups(), listening.expected)

    listener = Listener(recognizer, now)
    for heard in listener.hear_all(blocks):
        for reading in heard.readings:
            if reading.intent in ("correct", "fragment") and reading.intent not in listening.live and found:
                wanted = listening.grammar.intents[reading.intent].slots  # and not the card that it denies
                slots = {slot: value for slot, value in reading.slots.items() if slot in wanted}
                found[-1] = found[-1].amended(replace(reading, slots=slots))
            elif reading.intent != UNKNOWN:
                found.append(reading)
            if found and listening.grammar.intents[found[-1].intent].slots:
                last_at = listener.seconds
    return [reading for reading in found if not reading.missing]
