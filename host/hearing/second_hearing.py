"""Judge whether an unprompted transcript bears out a guarded phrase, such as "open the envelope"."""

import re
from itertools import dropwhile, pairwise

from grammars.format.grammar import Grammar, Intent
from grammars.format.words import likeness, plain, words
from grammars.matching.parser import parser_for

SOUNDS_THE_SAME = 0.75


def bears_out(transcript: str, intent: Intent, grammar: Grammar) -> bool:
    phrases = _bare_phrases(intent)
    own = {word for phrase in (*intent.sentences, *grammar.wake_words) for word in plain(phrase)}
    if not _stands_clear(transcript, {phrase[0] for phrase in phrases}, own, grammar):
        return False
    if any(match.intent == intent.name for match in parser_for(grammar).parse(transcript, [intent.name])):
        return True
    statements = map(plain, re.findall(r"[^.!?]+(?=[.!]|$)", transcript))
    return any(_sounds_like(statement, phrase, own) for statement in statements for phrase in phrases)


def _bare_phrases(intent: Intent) -> set[tuple[str, ...]]:
    """Its sentences, less those that only put words in front of another."""
    phrases = set(filter(None, map(plain, intent.sentences)))
    return {p for p in phrases if not any(p[start:] in phrases for start in range(1, len(p)))}


def _stands_clear(transcript: str, openers: set[str], own: set[str], grammar: Grammar) -> bool:
    """A blurred "don't" is written as a filler that runs into the phrase, or as a sentence of its own."""
    others = [word for word in words(transcript) if word.text in openers or word.text not in own]
    return all(
        before.text in openers or (before.mark and before.text not in grammar.never_stray)
        for before, word in pairwise(others)
        if word.text in openers
    )


def _sounds_like(statement: tuple[str, ...], wanted: tuple[str, ...], own: set[str]) -> bool:
    """With no prompt, a recogniser spells an unexpected phrase by ear: "open the end for lope"."""
    # A "please" heard right must not make up for a phrase heard wrong.
    heard = tuple(dropwhile(lambda word: word in own and word not in wanted, statement))
    letters, wanted_letters = "".join(heard), "".join(wanted)
    whole = heard[:1] == wanted[:1] and 0 <= len(letters) - len(wanted_letters) <= 3
    return whole and likeness(letters, wanted_letters) >= SOUNDS_THE_SAME
