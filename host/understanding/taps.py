"""A tap is a command already. Its sentence is only for captions and recordings."""

from collections.abc import Mapping

from engine.errors import InputError
from grammars.en.seating import typed_entries
from grammars.en.taps import TAPS, sentence_for
from host.messages import SEATING, UNKNOWN, Act, Candidate, Heard, Listening, Source


def from_the_phone_of(seat: str) -> Source:
    return Source(addressed=True, seat=seat, speakers={seat: 1.0})


def tapped(button: str, slots: Mapping[str, str], listening: Listening, seat: str) -> Heard:
    """Raises InputError for a command that no button of this game sends."""
    lists = listening.grammar.lists
    if frozenset(slots) not in TAPS.get(button, ()):
        raise InputError("There is no such command.")
    if any(value not in lists[slot] for slot, value in slots.items()):
        raise InputError("That is not part of this game.")
    intent = next(name for name in reversed(button.split("/")) if name in listening.grammar.intents)
    sentence = sentence_for(button, {slot: lists[slot][value][0] for slot, value in slots.items()})
    return _surely(Act(intent, slots, listed=True, source=from_the_phone_of(seat)), sentence)


def joining(name: str, listening: Listening, seat: str) -> Heard:
    """A name from a phone's form, which is a name whatever else it could mean."""
    if listening.joining_for is None:
        raise InputError("Players can be added only while a game is set up.")
    entries = (typed_entries(name, listening.joining_for) if not name.strip().isalpha() else ()) or (name,)
    return _surely(Act(SEATING, listed=True, source=from_the_phone_of(seat), entries=tuple(entries)), name)


def mend(act: Act) -> Heard:
    """Of a line's speaker, from the table screen."""
    slots = act.slots if act.intent == "reassign" else {"player": act.slots["player"]}
    return _surely(act, sentence_for(act.intent, slots))


def _surely(act: Act, text: str) -> Heard:
    return Heard((Candidate((act,), 1.0),), Act(UNKNOWN, source=act.source), text)
