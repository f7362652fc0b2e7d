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
    # The sorter of play knows no newcomer, and would take "Priya has never played" to be of everyone.
    heard = _with_only(
        heard, [c for c in heard.candidates if c.acts[0].listed or c.intent not in ("teach", "variant")]
    )
    best = heard.candidates[0].acts if heard.candidates else ()
    listed = [act for act in best if act.listed and act.intent in listening.live]
    is_unheard = heard.source.spoken and (STRAY in reader.words or not reader.odds)
    is_a_command = {act.intent for act in listed} - _SAID_BY_FACTS - _BEFORE_FACTS
    if is_unheard or is_a_command or (listed and reader.is_all_listed):
        return _with_only(
            heard, [Candidate(tuple(map(_of_the_speaker, acts)), odds) for acts, odds in heard.candidates]
        )
    line, entries = written(reader.words, MAX_WORDS), _listed(reader, listening)
    if entries and (not listening.sorter or is_only_written(entries, reader.words)):
        found = [] if listed else [Candidate((_seating(entries, reader, listening),), 1.0)]
    elif listening.sorter and line.words:
        found = facts_in(line, heard.talk, listening, listening.sorter.encoder)
    else:
        return heard
    if entries and _is_a_row_of_names(entries, reader) and not any(odds > 0.5 for _, odds in found):
        found = [Candidate((_seating(entries, reader, listening),), 1.0)]
    first = tuple(act for act in listed if act.intent in _BEFORE_FACTS)
    rest = 1 - sum(odds for _, odds in found)
    candidates = [
        *(Candidate((*first, *acts), odds) for acts, odds in found),
        *(Candidate(acts, odds * rest) for acts, odds in heard.candidates if rest > 0),
    ]
    return replace(_with_only(heard, candidates), blur=heard.blur * rest)


def _with_only(heard: Heard, candidates: Sequence[Candidate]) -> Heard:
    return replace(heard, candidates=tuple(sorted(candidates, key=lambda candidate: -candidate.odds)))


def _of_the_speaker(act: Act) -> Act:
    is_own = act.intent == "teach" and not act.players and act.shows(Cue.ALONE)
    return act.filled(player=SPEAKER) if is_own else act


def _is_a_row_of_names(entries: Sequence[str], reader: Reader) -> bool:
    """However odd they are."""
    return len(entries) > 1 + reader.talk.source.spoken and all(entry[0].isupper() for entry in entries)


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
