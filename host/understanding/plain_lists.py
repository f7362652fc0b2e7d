"""Read a plain list of players, or "I'm Ann, and I'm Miss Scarlett". They are the set-up's listed sentences."""

from dataclasses import replace

from engine.edition_file import known_cards
from engine.table import USUAL_LEVEL
from grammars.en.clue import SPEAKER
from grammars.en.set_up.lists import added, entries_in, plain_list
from grammars.en.set_up.mentions import finder_for
from grammars.en.set_up.names import as_a_name
from host.messages import SEATING, Act, Cue, Listening
from host.understanding.texts import Reader


def listed_seating(reader: Reader, listening: Listening) -> Act | None:
    talk, entries = reader.talk, _entries(reader, listening)
    if not entries:
        return None
    levels = {entry: finder_for(listening.grammar).levels_of(entry) for entry in entries}
    computers = tuple(level or USUAL_LEVEL for entry in entries for level in levels[entry])
    people = [entry for entry in entries if not levels[entry]]
    if talk.source.spoken:
        people = [as_a_name(entry, listening.grammar.small_words) for entry in people]
    is_own = len(people) == 1 and (talk.shows(Cue.INTRODUCTION) or listening.asks == "me")
    own = people[0].partition("=")[0].strip(SPEAKER) if is_own else ""
    act = replace(
        talk, intent=SEATING, listed=True, entries=tuple(people), computers=computers, introduces=own
    )
    return act.filled(how="more") if own else act


def _entries(reader: Reader, listening: Listening) -> list[str]:
    box, is_asked = listening.joining_for or known_cards(), listening.asks in ("players", "me")
    if is_asked and (own := reader.introduction):
        cast = entries_in(f"{own.names[0]} ({own.names[-1]})", box)[0] if own.names[1:] else own.names[0]
        return [cast] if own.has_a_name and own.is_all and "(" not in cast else []
    return plain_list(added(reader.words) or reader.words * is_asked, box, listening.grammar)
