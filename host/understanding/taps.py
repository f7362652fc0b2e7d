"""A tap is a command already. Its sentence is only for captions and recordings."""

from collections.abc import Mapping

from engine.errors import InputError
from engine.own_box import OwnBox
from grammars.en.clue import SPEAKER
from grammars.en.screens import words
from grammars.en.set_up.lists import entries_in
from grammars.en.taps import TAPS, sentence_for
from host.messages import OWN_BOX, RESEATING, SEATING, UNKNOWN, Act, Candidate, Heard, Listening, Source


def from_the_phone_of(seat: str | None) -> Source:
    """With no seat it is the laptop's, which speaks for the whole table."""
    return Source(addressed=True, seat=seat, speakers={seat: 1.0} if seat else {})


def tapped(button: str, slots: Mapping[str, str], listening: Listening, seat: str | None) -> Heard:
    """Raises InputError for a command that no button of this game sends."""
    lists = listening.grammar.lists
    if frozenset(slots) not in TAPS.get(button, ()):
        raise InputError(words("no_such_command"))
    if any(value not in lists[slot] for slot, value in slots.items()):
        raise InputError(words("not_of_this_game"))
    intent = next(name for name in reversed(button.split("/")) if name in listening.grammar.intents)
    sentence = sentence_for(button, {slot: lists[slot][value][0] for slot, value in slots.items()})
    return _surely(Act(intent, slots, listed=True, source=from_the_phone_of(seat)), sentence)


def joining(name: str, listening: Listening, seat: str | None) -> Heard:
    """From the name box, where it is a name whatever else it could mean, and however many words it has."""
    if listening.joining_for is None:
        raise InputError(words("players_are_set"))
    entries = tuple(entry.lstrip(SPEAKER) for entry in entries_in(name, listening.joining_for))
    return _surely(Act(SEATING, listed=True, source=from_the_phone_of(seat), entries=entries), name)


def reseating(slots: Mapping[str, str], seat: str | None) -> Heard:
    act = Act(RESEATING, slots, listed=True, source=from_the_phone_of(seat))
    return _surely(act, words("change_seat", player=slots["player"]))


def own_box(box: OwnBox, seat: str | None) -> Heard:
    return _surely(Act(OWN_BOX, listed=True, source=from_the_phone_of(seat), box=box), box.name)


def mend(act: Act) -> Heard:
    """Of a line's speaker, from the table screen."""
    slots = act.slots if act.intent == "reassign" else {"player": act.slots["player"]}
    return _surely(act, sentence_for(act.intent, slots))


def _surely(act: Act, text: str) -> Heard:
    return Heard((Candidate((act,), 1.0),), Act(UNKNOWN, source=act.source), text)
