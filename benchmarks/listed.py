"""Any of the grammar's listed sentences, the rare ones too, written as a person would say it."""

import re
from collections.abc import Callable
from random import Random

from benchmarks.phrases import EDITION, SEATS
from grammars.en.clue import clue_grammar
from grammars.format.grammar import SLOT

_GRAMMAR = clue_grammar(EDITION, SEATS)
_INTENTS = [own for own in _GRAMMAR.intents.values() if not own.slots and own.name != "choice"]
_QUESTION = r"\b(who|whose|what|where|how|can you|could you)\b"
_SET_APART = (
    r"^(butler|yes|yep|yup|no(?! one| clue| bonus| extra)|nope|sorry|wait|oops|actually|hang on|hold on) "
)


def sentence(rng: Random, name: Callable[[], str]) -> tuple[str, str]:
    """With its intent first. `name` gives a player's."""
    (intent,) = rng.choices(_INTENTS, [min(len(own.sentences), 16) ** 0.5 for own in _INTENTS])

    def value(slot: re.Match[str]) -> str:
        source = slot[2] or slot[1]
        if source in _GRAMMAR.name_lists:
            return name()
        values = list(_GRAMMAR.lists[source].values())[: 20 if source == "number" else None]
        return rng.choice(rng.choice(values)[:2])

    text = SLOT.sub(value, rng.choice(intent.sentences).replace("} {", "}, {"))
    mark = "?" if re.search(_QUESTION, text) and not intent.statement else "."
    text = re.sub(r" (sorry|butler|please)$", r", \1", re.sub(_SET_APART, r"\1, ", text))
    text = re.sub(r"\b(Mrs|Mr|Dr) ", r"\1. ", text).replace("butler", "Butler")
    text = re.sub(r"\ban? (\w)", lambda found: f"a{'n' * (found[1] in 'aeiou')} {found[1]}", text)
    return intent.name, text[0].upper() + text[1:] + mark
