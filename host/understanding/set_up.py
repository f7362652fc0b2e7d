"""What a line means while a game is set up, where it may hold names that no grammar does."""

import re
from dataclasses import replace

from engine.edition import Edition
from grammars.en.introductions import introduction_in
from grammars.en.seating import (
    computers_in,
    gives_a_count,
    newcomers,
    own_entry,
    spoken_entries,
    typed_entries,
)
from grammars.en.talk import says
from grammars.matching.parser import parser_for
from host.messages import SEATING, STRAY, Act, Candidate, Cue, Heard, Listening

SURELY_NO_NAME = 0.85


def as_set_up(heard: Heard, text: str, listening: Listening) -> Heard:
    """The same, unless it lists players or makes a choice."""

    def only(act: Act) -> Heard:
        return replace(heard, candidates=(Candidate((act,), 1.0),), blur=0)

    made_out = not (heard.source.spoken and STRAY in text)
    entries, computers = _seating(heard, text, listening) if made_out else ([], ())
    if _is_own(heard, text, listening, entries):
        heard = replace(heard, talk=replace(heard.talk, cues=heard.talk.cues | {Cue.INTRODUCTION}))
    if entries or computers or (listening.seating_for and gives_a_count(text)):
        return only(
            replace(heard.talk, intent=SEATING, listed=True, entries=tuple(entries), computers=computers)
        )
    others = (
        c for c in heard.candidates if c.intent != "choice" and c.intent in listening.live and c.odds > 0.5
    )
    if "choice" in listening.live and not (says(text, "lack") or any(others)):
        chosen = sorted(parser_for(listening.grammar).mentions(text, "choice", whole_phrases=True))
        choice = replace(heard.talk, intent="choice", listed=True)
        if chosen:  # "Ours has Dr Orchid."
            return only(
                replace(choice, doubts={"choice": tuple(chosen)})
                if chosen[1:]
                else choice.filled(choice=chosen[0])
            )
    return heard


def _is_own(heard: Heard, text: str, listening: Listening, entries: list[str]) -> bool:
    """ "Ann, Miss Scarlett" has no "I'm", but at the roll call it is Ann who says it."""
    box = listening.joining_for if listening.roll_call and heard.source.spoken else None
    return box is not None and [own_entry(text, box)] == entries


def _seating(heard: Heard, text: str, listening: Listening) -> tuple[list[str], tuple[str, ...]]:
    """The people, and the levels of any computers."""

    def read(names: str, edition: Edition) -> tuple[list[str], tuple[str, ...]]:
        people, computers = computers_in(names, edition)
        entries = (
            (spoken_entries if heard.source.spoken else typed_entries)(people, edition) if people else []
        )
        return entries, computers if entries or not people else ()

    exact = [candidate for candidate in heard.candidates[:1] if candidate.acts[0].listed]
    if listening.joining_for and not exact and (joiners := newcomers(text)):
        return read(joiners, listening.joining_for)
    introduction = introduction_in(text) if heard.source.spoken else None
    if listening.joining_for and (introduction or (listening.roll_call and heard.source.spoken)):
        own = own_entry(text, listening.joining_for)
        if introduction and not introduction.has_a_name and "=" not in own:  # "I'm hungry."
            return [], ()
        joins = "=" in own and not (heard.talk.introduces or listening.roll_call)
        if own and (listening.seating_for or joins):
            return [own], ()
    if listening.seating_for is None or (exact and exact[0].intent != "everyone"):
        return [], ()
    names = re.sub(r"[^.!]+\W*$", "", text) if exact else text  # "And Dee. That's everyone."
    entries, computers = read(names, listening.seating_for)
    # Any word can be a name, but "absolutely" is likelier a yes.
    answers = sum(
        c.odds for c in heard.candidates if not exact and c.intent in ("yes", "no", "everyone", "repeat")
    )
    if answers > SURELY_NO_NAME and not (
        computers or (entries[1:] and spoken_entries(names, listening.seating_for))
    ):
        return [], ()
    return entries, computers
