"""Add what a line may tell of the table to its candidates, while a game is set up."""

from collections.abc import Sequence
from dataclasses import replace

from engine.edition_file import known_cards
from grammars.en.clue import SPEAKER
from grammars.en.set_up.lists import entries_in, is_only_written, plain_list
from grammars.en.set_up.names import as_a_name
from grammars.matching.parser import MAX_WORDS
from grammars.matching.written import written
from host.messages import SEATING, STRAY, Act, Candidate, Cue, Heard, Listening
from host.understanding.facts import facts_in
from host.understanding.texts import Reader

_SAID_BY_FACTS = {
    "yes", "no", "everyone", "choice", "variant", "use_deal", "add_computer", "set_level", "unseat", "teach",
    "ask_table", "other_box", "change_players",
}  # fmt: skip
_BEFORE_FACTS = {"undo", "start_over"}


def with_facts(heard: Heard, reader: Reader, listening: Listening) -> Heard:
    """The listed sentences come first, as they do in play. Facts take their odds from the other candidates."""
    best = heard.candidates[0].acts if heard.candidates else ()
    listed = [act for act in best if act.listed and act.intent in listening.live]
    is_unheard = heard.source.spoken and (STRAY in reader.words or not reader.odds)
    is_a_command = {act.intent for act in listed} - _SAID_BY_FACTS - _BEFORE_FACTS
    if is_unheard or is_a_command or (listed and reader.is_all_listed):
        return heard
    line, entries = written(reader.words, MAX_WORDS), _listed(reader, listening)
    if entries and (not listening.sorter or is_only_written(entries, reader.words)):
        found = [] if listed else [Candidate((_seating(entries, reader, listening),), 1.0)]
    elif listening.sorter and line.words:
        found = facts_in(line, heard.talk, listening, listening.sorter.encoder)
    else:
        return heard
    first = tuple(act for act in listed if act.intent in _BEFORE_FACTS)
    rest = 1 - sum(odds for _, odds in found)
    candidates = [
        *(Candidate((*first, *acts), odds) for acts, odds in found),
        *(Candidate(acts, odds * rest) for acts, odds in heard.candidates if rest > 0),
    ]
    ranked = tuple(sorted(candidates, key=lambda candidate: -candidate.odds))
    return replace(heard, candidates=ranked, blur=heard.blur * rest)


def _listed(reader: Reader, listening: Listening) -> list[str]:
    """The players of a plain list, or of "I'm Ann, and I'm Miss Scarlett"."""
    box, text = listening.joining_for or known_cards(), reader.words
    if listening.asks not in ("players", "me"):
        return []
    if own := reader.introduction:
        cast = entries_in(f"{own.names[0]} ({own.names[-1]})", box)[0] if own.names[1:] else own.names[0]
        return [cast] if own.has_a_name and own.is_all and "(" not in cast else []
    return plain_list(text, box, listening.grammar)


def _seating(entries: Sequence[str], reader: Reader, listening: Listening) -> Act:
    talk = reader.talk
    if talk.source.spoken:
        entries = [as_a_name(entry, listening.grammar.small_words) for entry in entries]
    is_own = len(entries) == 1 and (talk.shows(Cue.INTRODUCTION) or listening.asks == "me")
    own = entries[0].partition("=")[0].strip(SPEAKER) if is_own else ""
    slots = {"how": "more"} if own else {}
    return replace(talk, intent=SEATING, slots=slots, listed=True, entries=tuple(entries), introduces=own)
