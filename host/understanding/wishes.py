"""Pick out of a line of the set-up the clauses that ask for a time limit, a head start or a team."""

from dataclasses import replace

from grammars.en.talk import clauses_in, says, with_a_pronoun
from grammars.matching.parser import MAX_WORDS, parser_for
from host.messages import LAST_NAMED, Act, Candidate, Heard, Listening, Text
from host.understanding.texts import Reader

WISHES = frozenset("time_limit time_given no_limit head_start no_head_start child team no_team".split())
LIKELY, SURE = 0.6, 0.85
MOST_CLAUSES = 8


def wishes_in(reader: Reader, listening: Listening) -> tuple[tuple[Act, ...], str]:
    """With the words that are left. A child may be named for the first time, so that clause is left too."""
    text, source = " ".join(reader.words.split()[:MAX_WORDS]), reader.talk.source
    clauses = clauses_in(text)
    if len(clauses) > MOST_CLAUSES or not reader.odds:
        return (), text
    found = [
        _wish(Reader(Text(with_a_pronoun(own, text)), source, listening), listening, own) for own in clauses
    ]
    if not any(found) and clauses[1:] and (whole := _wish(reader, listening, text)) and not reader.talk.names:
        clauses, found = [text], [whole]
    rest = (clause for clause, act in zip(clauses, found, strict=True) if not act or act.intent == "child")
    return tuple(filter(None, found)), "".join(rest).strip(" ,")


def _wish(reader: Reader, listening: Listening, words: str) -> Act | None:
    candidates, _ = reader.candidates()
    (act, *_), odds = max(candidates, key=lambda own: own.odds, default=Candidate((reader.talk,), 0))
    if act.intent not in WISHES - {"time_given"} or odds < (LIKELY if act.addressed else SURE):
        return None
    if act.intent == "team" and not act.listed:
        # "Me against the computer" adds one to the list, and "Ann and Bob are a team" shares a seat.
        if not (says(words, "as_a_team") or says(words, "alone")) or (
            act.names and not says(words, "computers")
        ):
            return None
        levels = parser_for(listening.grammar).mentions(words, "level")
        return act.filled(level=min(levels)) if len(levels) == 1 else act
    if says(words, "one_other") and not act.players:
        act = act.filled(player=LAST_NAMED)
    return replace(act, entries=tuple(words.split()))


def with_wishes(heard: Heard, wishes: tuple[Act, ...], text: str) -> Heard:
    """They come after the line's other facts, which may seat the player whom they are for."""
    best = heard.candidates[0].acts if heard.candidates and heard.candidates[0].odds > 0.5 else ()
    facts = tuple(act for act in best if act.intent not in WISHES)
    if any(act.computers for act in facts) and not says(
        text, "as_a_team"
    ):  # "I'm alone, so add two computers"
        wishes = tuple(wish for wish in wishes if wish.intent != "team")
    return replace(heard, candidates=(Candidate((*facts, *wishes), 1.0),), text=text, blur=0)
