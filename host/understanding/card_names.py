"""What a line means while a family reads out the cards of its box."""

from dataclasses import replace

from grammars.en.card_lists import names_in
from host.messages import NAMES, STRAY, Candidate, Cue, Heard, Listening
from host.understanding.texts import Reader


def with_names(heard: Heard, reader: Reader, listening: Listening) -> Heard:
    """The listed sentences come first. Whatever else is short and no question is taken for names, and read back."""
    is_listed = heard.likeliest.listed and heard.likeliest.intent in listening.live and reader.is_all_listed
    is_unheard = heard.source.spoken and (STRAY in reader.words or not reader.odds)
    if is_listed or is_unheard or reader.talk.shows(Cue.QUESTION):
        return heard
    names, slots = names_in(reader.words, spoken=heard.source.spoken)
    act = replace(heard.talk, intent=NAMES, listed=True, entries=tuple(names), slots=slots)
    return replace(heard, candidates=(Candidate((act,), 1.0),), blur=0) if names else heard
