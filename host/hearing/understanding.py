"""Where words stop: make readings of what was spoken, typed or tapped."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from engine.edition import Edition
from engine.errors import InputError
from engine.names import key, spelling
from grammars.en.seating import computers_in, gives_a_count, newcomers, spoken_entries, typed_entries
from grammars.en.talk import cues_in, in_full, says
from grammars.en.taps import TAPS, sentence_for
from grammars.matching import parser
from grammars.matching.inference import Inference
from grammars.matching.match import Match
from host.hearing.decoding import Decoded
from host.hearing.following import SURELY_TALK, infer, settles_it, together
from host.hearing.recognizers.protocol import STRAY
from host.messages import SEATING, TALK, UNKNOWN, Cue, Heard, Listening, Reading

SURELY_NO_NAME = 0.85


def spoken(
    decoded: Decoded, listening: Listening, prompt: int, *, addressed: bool = False, noisy: bool = False
) -> Heard:
    source = Reading(
        TALK, spoken=True, addressed=addressed, cues=_idle(decoded.talk).union([Cue.NOISY] * noisy)
    )
    return Heard(_readings(decoded.text, decoded.matches, listening, source), decoded.text, prompt)


def typed(text: str, listening: Listening, *, addressed: bool = False, seat: str | None = None) -> Heard:
    text, grammar = in_full(text), listening.grammar
    parse = parser.parser_for(grammar).parse
    matches: Sequence[Match] = parse(text, listening.live)
    if not matches:  # typed, "pause" needs no wake word to tell it from table talk
        by_name = parse(f"{grammar.wake_words[0]}, {text}", listening.live)
        matches = [replace(match, addressed=False) for match in by_name if match.intent != parser.UNKNOWN]
        if matches and matches[0].intent not in listening.inferable:  # "Pass" may end a turn
            matches = infer(text, listening, addressed=addressed).matches or matches
    inferred = Inference() if settles_it(matches) else infer(text, listening, addressed=addressed)
    source = Reading(TALK, addressed=addressed, tapped_by=seat, cues=_idle(inferred.talk))
    matches = [_by_spelling(match, text) for match in together(matches, inferred)]
    return Heard(_readings(text, matches, listening, source), text)


def _by_spelling(match: Match, text: str) -> Match:
    """Names that sound alike are told apart when they are typed."""
    written = {
        slot: [value for value in values if spelling(value) in spelling(text)]
        for slot, values in match.doubts.items()
        if len(set(map(key, values))) == 1
    }
    settled = {slot: values[0] for slot, values in written.items() if len(values) == 1}
    return replace(
        match,
        slots={**match.slots, **settled},
        doubts={slot: values for slot, values in match.doubts.items() if slot not in settled},
        missing=tuple(slot for slot in match.missing if slot not in settled),
    )


def tapped(intent: str, slots: Mapping[str, str], listening: Listening, seat: str) -> Heard:
    """Raises InputError for a command that no button of this game sends."""
    lists = listening.grammar.lists
    if frozenset(slots) not in TAPS.get(intent, ()):
        raise InputError("There is no such command.")
    if any(value not in lists[slot] for slot, value in slots.items()):
        raise InputError("That is not part of this game.")
    sentence = sentence_for(intent, {slot: lists[slot][value][0] for slot, value in slots.items()})
    cues = frozenset(map(Cue, cues_in(TAPS[intent][frozenset(slots)])))
    reading = Reading(intent.partition("/")[0], slots, addressed=True, tapped_by=seat, cues=cues)
    return Heard((reading,), sentence)


def joining(name: str, listening: Listening, seat: str) -> Heard:
    """A name from a phone's form, which is a name whatever else it could mean."""
    if listening.joining_for is None:
        raise InputError("Players can be added only while a game is set up.")
    entries = (typed_entries(name, listening.joining_for) if not name.strip().isalpha() else ()) or (name,)
    return Heard((Reading(SEATING, addressed=True, tapped_by=seat, entries=tuple(entries)),), name)


def _idle(talk: float) -> frozenset[Cue]:
    return frozenset([Cue.IDLE] if talk > SURELY_TALK else [])


def _readings(
    text: str, matches: Sequence[Match], listening: Listening, source: Reading
) -> tuple[Reading, ...]:
    """`source` holds what is known of where the words came from."""
    grammar = listening.grammar

    def named(talk: str, list_name: str) -> set[str]:
        return parser.parser_for(grammar).mentions(talk, list_name) if list_name in grammar.lists else set()

    whole = replace(
        source,
        addressed=source.addressed or any(match.addressed for match in matches),
        cues=source.cues.union(map(Cue, cues_in(text))),
        cards=frozenset(named(text, "card")),
        names=frozenset(named(text, "name")),
    )

    def reading(match: Match) -> Reading:
        # A character is a card in the talk before a command, unless it introduces itself.
        introduced = named(match.lead, "player" if says(match.lead, "introduction") else "name")
        own = {
            Cue.RESTATED: match.restated,
            Cue.SECOND_THOUGHTS: match.second_thoughts,
            Cue.AFTER_TALK: match.lead,
        }
        return replace(
            whole,
            intent=match.intent,
            slots=match.slots,
            doubts=match.doubts,
            confidence=0 if match.doubted else match.odds or 1 / (1 + match.flaws),
            inferred=match.odds is not None,
            unsure=match.unsure,
            question=match.asked or says(" ".join(match.words), "question"),
            introduced=tuple(player for player in grammar.lists.get("name", ()) if player in introduced),
            cues=whole.cues | {cue for cue, shown in own.items() if shown},
        )

    commands = tuple(reading(match) for match in matches if match.intent != parser.UNKNOWN)
    made_out = not (source.spoken and STRAY in text)
    entries, computers = _seating(text, commands, listening, spoken=source.spoken) if made_out else ([], ())
    if entries or computers or (listening.seating_for and gives_a_count(text)):
        return (replace(whole, intent=SEATING, entries=tuple(entries), computers=computers),)
    if (
        "choice" in listening.live
        and not whole.shows(Cue.LACK)
        and all(c.intent == "choice" for c in commands)
    ):
        chosen = sorted(parser.parser_for(grammar).mentions(text, "choice", whole_phrases=True))
        if len(chosen) == 1:  # "Ours has Dr Orchid."
            return (replace(whole, intent="choice", slots={"choice": chosen[0]}),)
        if chosen:
            return (replace(whole, intent="choice", doubts={"choice": tuple(chosen)}),)
    return commands or (replace(whole, intent=UNKNOWN if whole.addressed else TALK),)


def _seating(
    text: str, commands: Sequence[Reading], listening: Listening, *, spoken: bool
) -> tuple[list[str], tuple[str, ...]]:
    """The people, and the levels of any computers."""

    def read(names: str, edition: Edition) -> tuple[list[str], tuple[str, ...]]:
        people, computers = computers_in(names, edition)
        entries = (spoken_entries if spoken else typed_entries)(people, edition) if people else []
        return entries, computers if entries or not people else ()

    exact = [command for command in commands if not command.inferred]
    if listening.joining_for and not exact and (joiners := newcomers(text)):
        return read(joiners, listening.joining_for)
    if listening.seating_for is None or (exact and exact[0].intent != "everyone"):
        return [], ()
    names = re.sub(r"[^.!]+\W*$", "", text) if exact else text  # "And Dee. That's everyone."
    entries, computers = read(names, listening.seating_for)
    # Any word can be a name, but "absolutely" is likelier a yes.
    agrees = any(c.inferred and c.confidence > SURELY_NO_NAME and not c.unsure for c in commands)
    if agrees and not (computers or (len(entries) > 1 and spoken_entries(names, listening.seating_for))):
        return [], ()
    return entries, computers
