"""Add what a line may tell of the table to its candidates, while a game is set up."""

from collections.abc import Iterable
from dataclasses import replace

from grammars.en.clue import SPEAKER
from grammars.en.set_up import clause_sorter
from grammars.en.set_up.lists import is_only_written
from grammars.en.set_up.mentions import finder_for
from grammars.en.set_up.names import is_kin
from grammars.matching.parser import MAX_WORDS
from grammars.matching.written import written
from host.messages import STRAY, UNCLEAR, Act, Candidate, Cue, Heard, Listening
from host.understanding.facts import facts_in, with_a_kept_box
from host.understanding.plain_lists import listed_seating
from host.understanding.texts import Reader
from host.understanding.wishes import WISHES

_SORTED_TOO = frozenset(
    "yes no everyone choice other_box change_players variant use_deal add_computer set_level unseat teach "
    "ask_table ask_players ask_box ask_me ask_rules ask_deal ask_beginners read_cards".split()
)
"""Amid other words, their listed sentences leave the whole line to be sorted."""
_BEFORE_FACTS = frozenset(("undo", "start_over"))
DESPITE_A_RULE = 0.9
A_ROW_OF_NAMES = 3
"""So many words with capitals, and commas between them, are names however odd they are."""


def with_facts(heard: Heard, reader: Reader, listening: Listening) -> Heard:
    """The listed sentences come first, as they do in play. Facts take their odds from the other candidates."""
    kept = (own for own in heard.candidates if own.acts[0].listed or own.intent not in WISHES)
    heard = _with(heard, (Candidate(tuple(map(_of_the_speaker, acts)), odds) for acts, odds in kept))
    listed = [
        act for acts, _ in heard.candidates[:1] for act in acts if act.listed and act.intent in listening.live
    ]
    is_unheard = heard.source.spoken and (STRAY in reader.words or not reader.odds)
    is_a_command = {act.intent for act in listed} - _SORTED_TOO - _BEFORE_FACTS
    if is_unheard:
        return _with(heard, (own for own in heard.candidates if own.intent != "teach"))
    if is_a_command or (listed and reader.is_all_listed):
        return heard
    found = _facts(heard, reader, listening, None if listed else listed_seating(reader, listening))
    if heard.talk.shows(Cue.QUESTION) and heard.likeliest.intent == "rule" and heard.candidates[0].odds > 0.5:
        found = [own for own in found if own.odds > DESPITE_A_RULE and not any(map(_may_be_a_rule, own.acts))]
    first, rest = [act for act in listed if act.intent in _BEFORE_FACTS], 1 - sum(odds for _, odds in found)
    # The sorter of play would take "Priya has never played" to be of everyone.
    others = (own for own in heard.candidates if own.intent != "teach" or own.acts[0].listed)
    candidates = (
        *(Candidate((*first, *acts), odds) for acts, odds in found),
        *(Candidate(acts, odds * rest) for acts, odds in others if rest > 0),
    )
    return replace(_with(heard, candidates), blur=heard.blur * rest)


def _facts(heard: Heard, reader: Reader, listening: Listening, plain: Act | None) -> list[Candidate]:
    # Whoever types a semicolon has ended a clause.
    line, sorter = written(reader.words.replace(";", "."), MAX_WORDS), listening.sorter
    as_listed = [Candidate((plain,), 1.0)] if plain else []
    if not (sorter and line.words) or (plain and is_only_written(plain.entries, reader.words)):
        return as_listed
    heard = replace(heard, talk=reader.talk)
    if found := with_a_kept_box(line, heard, listening, sorter.encoder):
        return found
    found = facts_in(line, heard, listening, sorter.encoder)
    is_a_row = (
        plain and len(plain.entries) >= A_ROW_OF_NAMES and all(name[0].isupper() for name in plain.entries)
    )
    # As the first answer to "who is playing?", "Mum" is not being called.
    is_family = plain and not listening.grammar.lists["name"] and all(map(is_kin, plain.entries))
    return as_listed if (is_a_row or is_family) and sum(odds for _, odds in found) < 0.5 else found


def _may_be_a_rule(act: Act) -> bool:
    """ "Do we use the Bonus cards?" settles nothing, and "Does Scarlet start?" seats nobody. But "Can Priya be Plum?"
    is a request."""
    return act.intent in ("variant", "choice", "read_cards", "everyone", UNCLEAR) or not all(
        "=" in entry for entry in act.entries
    )


def release() -> None:
    """Play has no use for the set-up's weights."""
    clause_sorter.cache_clear()
    finder_for.cache_clear()


def _with(heard: Heard, candidates: Iterable[Candidate]) -> Heard:
    return replace(heard, candidates=tuple(sorted(candidates, key=lambda candidate: -candidate.odds)))


def _of_the_speaker(act: Act) -> Act:
    is_own = act.intent == "teach" and not act.players and act.shows(Cue.ALONE)
    return act.filled(player=SPEAKER) if is_own else act
