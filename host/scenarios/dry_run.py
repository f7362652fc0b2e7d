"""List the whole commands in a recording, with no game behind them."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from grammars.format.grammar import Grammar
from grammars.matching.sorting import Sorter
from host.audio import Samples
from host.following.requests import surely
from host.hearing.microphones import Microphones
from host.hearing.recognizers.protocol import Recognizer
from host.messages import SPEAKER, Act, Listening
from host.understanding.lines import understand

FOLLOW_UP_SECONDS = 5.0
_EXPECTED = {
    "turn": ("suggest", "accuse", "pass", "show", "showed", "nobody", "end_turn"),
    "question": ("suggest", "open", "yes", "no"),
}
_ALSO_INFERABLE = {"turn": ("turn_of", "undo"), "question": ("accuse",)}


class Command(NamedTuple):
    intent: str
    slots: dict[str, str]
    text: str


def listening_for(grammar: Grammar, when: str, sorter: Sorter | None = None) -> Listening:
    expected = tuple(intent for intent in _EXPECTED[when] if intent in grammar.intents)
    return Listening(grammar, grammar.usual_intents | set(expected), expected, sorter=sorter)


def commands_in(blocks: Iterable[Samples], recognizer: Recognizer, listening: Listening) -> list[Command]:
    """As at the table, the rest of a sentence or "no, the hall" may follow a pause."""
    intents = listening.grammar.intents
    found: list[tuple[Act, str]] = []
    last_at = float("-inf")

    def whole(act: Act) -> bool:
        return not act.doubts and set(intents[act.intent].required) <= set(act.slots)

    def now() -> Listening:
        if microphones.seconds - last_at > FOLLOW_UP_SECONDS:
            return listening
        follow_ups = {"correct"} if whole(found[-1][0]) else {"correct", "fragment"}
        return replace(listening, live=listening.live | follow_ups.intersection(intents))

    microphones = Microphones(recognizer, now)
    inferable = {
        *listening.expected,
        *_ALSO_INFERABLE["question" if "open" in listening.expected else "turn"],
    } - {"open"}
    for utterance in microphones.hear_all({None: blocks}):
        heard = understand(utterance, current := now())
        for act in surely(heard, current.live, inferable, invited=()):
            if act.intent in ("correct", "fragment") and act.intent not in listening.live and found:
                wanted = intents[act.intent].slots  # and not the card that it denies
                slots = {slot: value for slot, value in act.slots.items() if slot in wanted}
                earlier, text = found[-1]
                found[-1] = earlier.amended(replace(act, slots=slots)), f"{text} {heard.text}"
            elif act.intent in intents:
                found.append(
                    (
                        replace(act, doubts={s: v for s, v in act.doubts.items() if SPEAKER not in v}),
                        heard.text,
                    )
                )
            if found and intents[found[-1][0].intent].slots:
                last_at = microphones.seconds
    return [Command(act.intent, dict(act.slots), text) for act, text in found if whole(act)]
