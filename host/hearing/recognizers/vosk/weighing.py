"""Weigh Vosk's two decodes. One can hold only the grammar's words, so it is sure of wrong ones; the other is free."""

import re
from itertools import dropwhile, pairwise

from rapidfuzz.fuzz import partial_ratio_alignment

from grammars.format.grammar import Grammar, Intent
from grammars.format.hints import Hints
from grammars.format.words import likeness, plain, words
from grammars.matching.match import Match
from grammars.matching.parser import parser_for
from host.messages import STRAY, Text

SOUNDS_THE_SAME = 0.75
LEAST_ALIKE = 65
"""In percent of letters, between a command and the nearest part of a decode without the grammar."""
WORDS_OF_A_HEDGE = 4
GARBLED = 0.97
"""The odds of a command that the free decode only resembles."""


def weighed(bent: str, free: str, hints: Hints) -> list[Text]:
    grammar, parser = hints.grammar, parser_for(hints.grammar)
    commands = [match for match in parser.parse(bent, hints.live) if match.intent in grammar.intents]
    if not commands:
        return [
            Text(
                bent
                if parser.without_wake_word(words(bent))[0] and not parser.parse(free, hints.live)
                else free
            )
        ]
    command, intent = commands[0], grammar.intents[commands[0].intent]
    if intent.guarded:
        return [Text(bent)] if _bears_out(free, intent, grammar) else [Text(bent, 0.5), Text(STRAY, 0.5)]
    heard = " ".join(plain(free))
    alike = partial_ratio_alignment(" ".join(command.words), heard)
    if alike is None or alike.score < LEAST_ALIKE or _is_hedged(command, heard[: alike.dest_end], grammar):
        return [Text(free)]
    if parser.retraction(words(free)) and not intent.retracts:
        return [Text(free)]
    # Free words that are no command are likelier the same command garbled. Those that are another are a rival.
    in_its_place = heard[
        heard.rfind(" ", 0, alike.dest_start + 1) + 1 : f"{heard} ".find(" ", alike.dest_end - 1)
    ]
    for rival in (free, in_its_place):
        if any(
            not match.missing and match.intent in grammar.intents for match in parser.parse(rival, hints.live)
        ):
            return [Text(bent, 0.5), Text(rival, 0.5)]
    return [Text(bent, GARBLED)]


def _is_hedged(match: Match, heard: str, grammar: Grammar) -> bool:
    """`heard` is the free decode, up to the command's end. The grammar has no words for most hedges."""
    up_to_its_end = heard.split()[-len(match.words) - WORDS_OF_A_HEDGE :]
    decoys = parser_for(grammar).decoys(words(" ".join(up_to_its_end)))
    openings = {word for start, end in decoys for word in up_to_its_end[start:end]}
    return not openings.union(set(up_to_its_end).intersection(grammar.hedges)) <= set(match.words)


def _bears_out(transcript: str, intent: Intent, grammar: Grammar) -> bool:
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
    """With no grammar, Vosk spells an unexpected phrase by ear: "open the end for lope"."""
    # A "please" heard right must not make up for a phrase heard wrong.
    heard = tuple(dropwhile(lambda word: word in own and word not in wanted, statement))
    letters, wanted_letters = "".join(heard), "".join(wanted)
    whole = heard[:1] == wanted[:1] and 0 <= len(letters) - len(wanted_letters) <= 3
    return whole and likeness(letters, wanted_letters) >= SOUNDS_THE_SAME
