"""What a line means while a family reads out the cards of its box."""

from dataclasses import replace

from grammars.en.card_lists import names_in
from host.messages import NAMES, STRAY, Candidate, Cue, Heard, Listening
from host.understanding.texts import Reader

LIKELY = 0.3


def with_names(heard: Heard, reader: Reader, listening: Listening) -> Heard:
    """The listed sentences come first. Whatever else is short and no question is taken for names, and read back."""
    is_listed = heard.likeliest.listed and heard.likeliest.intent in listening.live
    may_be_all = (
        reader.is_all_listed or len(reader.words.split()) == 1
    )  # "John." may be another text's "Done."
    is_unheard = heard.source.spoken and (
        STRAY in reader.words or reader.words.endswith("...") or not reader.odds
    )
    if (
        (is_listed and may_be_all and heard.candidates[0].odds > LIKELY)
        or is_unheard
        or reader.talk.shows(Cue.QUESTION)
    ):
        return heard
    names, slots = names_in(reader.words)
    act = replace(heard.talk, intent=NAMES, listed=True, entries=tuple(names), slots=slots)
    return (
        replace(heard, candidates=(Candidate((act,), 1.0),), blur=0)
        if names or slots.keys() & {"last", "nobody"}
        else heard
    )
