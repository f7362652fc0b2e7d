"""Put the texts of one utterance together into ranked candidates."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace

from grammars.en.talk import in_full
from grammars.format.grammar import Grammar
from host.messages import SPEAKER, Act, Candidate, Heard, Listening, Source, Text, Utterance
from host.understanding.card_names import with_names
from host.understanding.set_up import with_facts
from host.understanding.texts import NAMING, Reader
from host.understanding.wishes import wishes_in, with_wishes

TALK_TO_THE_HOST = 0.2
"""How much less likely a line is to be mere talk, once the host is addressed."""
SURE_OF_A_SLOT = 0.75
"""The share of the texts below which a value is in doubt. There a question costs less than a wrong card."""
GARBLED = 0.3
"""How far a text that lacks a required slot counts against the value that another has."""


def typed(text: str, source: Source) -> Utterance:
    return Utterance((Text(in_full(text)),), source)


def understand(utterance: Utterance, listening: Listening) -> Heard:
    readers = [Reader(text, utterance.source, listening) for text in utterance.texts]
    alike: dict[object, list[Candidate]] = {}
    said_in: dict[object, Reader] = {}
    blur = 1.0
    for reader in (reader for reader in readers if reader.odds):
        own, hedged = reader.candidates()
        blur, seen = blur - reader.odds * (1 - hedged), Counter[object]()
        for acts, odds in own:
            seen[kind := tuple((act.intent, act.slots.get("topic")) for act in acts)] += 1
            alike.setdefault((kind, seen[kind]), []).append(Candidate(acts, odds * reader.odds))
            said_in.setdefault((kind, seen[kind]), reader)
    merged = {key: _merged(own, listening.grammar) for key, own in alike.items()}
    shown = next((said_in[key] for key in merged if merged[key].odds > 0.5), readers[0])
    candidates, talk, blur = list(merged.values()), shown.talk, max(blur, 0)
    if talk.addressed:
        total = 1 - max(0, 1 - blur - sum(odds for _, odds in candidates)) * (1 - TALK_TO_THE_HOST)
        candidates = [
            Candidate(tuple(replace(act, source=talk.source) for act in acts), odds / total)
            for acts, odds in candidates
        ]
    heard = Heard(
        tuple(sorted(candidates, key=lambda candidate: -candidate.odds)),
        talk,
        shown.words,
        blur,
        bool(listening.sorter),
    )
    if listening.asks == "names":
        return with_names(heard, readers[0], listening)
    if not listening.asks:
        return heard
    wishes, rest = wishes_in(readers[0], listening)
    if not wishes:
        return with_facts(heard, readers[0], listening)
    others = Reader(Text(rest), talk.source, listening)
    if not rest or rest == readers[0].words:
        return with_wishes(
            with_facts(heard, others, listening) if rest else heard.blurred(1), wishes, heard.text
        )
    return with_wishes(understand(Utterance((Text(rest),), talk.source), listening), wishes, heard.text)


def _merged(readings: Sequence[Candidate], grammar: Grammar) -> Candidate:
    """The same acts, as several texts have them. Where those disagree, the host can ask "hall or ballroom?"."""
    if len(readings) == 1:
        return readings[0]
    shares = [odds for _, odds in readings]
    acts = (_agreed(own, shares, grammar) for own in zip(*(acts for acts, _ in readings), strict=True))
    return Candidate(tuple(acts), min(sum(shares), 1.0))


def _agreed(acts: Sequence[Act], shares: Sequence[float], grammar: Grammar) -> Act:
    likeliest = max(zip(acts, shares, strict=True), key=lambda pair: pair[1])[0]
    intent, slots, doubts = grammar.intents.get(likeliest.intent), {}, {}
    for slot in dict.fromkeys(slot for act in acts for slot in (*act.slots, *act.doubts)):
        votes, required = defaultdict[tuple[str, ...], float](float), bool(intent and slot in intent.required)
        for act, share in zip(acts, shares, strict=True):
            values = (act.slots[slot],) if slot in act.slots else act.doubts.get(slot, ())
            votes[values] += share * (GARBLED if required and not values else 1)
        ranked, total = sorted(votes, key=lambda values: -votes[values]), sum(votes.values())
        if votes[ranked[0]] < SURE_OF_A_SLOT * total and _can_be_asked(slot, likeliest, ranked):
            close = (
                values or (SPEAKER,) * (slot == "player") for values in ranked if votes[values] > total / 10
            )
            doubts[slot] = tuple(dict.fromkeys(value for values in close for value in values))
        elif any(ranked[0] == act.doubts.get(slot) for act in acts):
            doubts[slot] = ranked[0]
        elif ranked[0]:
            slots[slot] = ranked[0][0]
    listed = sum(share for act, share in zip(acts, shares, strict=True) if act.listed) >= sum(shares) / 2
    return replace(
        likeliest, slots=slots, doubts={slot: own for slot, own in doubts.items() if own}, listed=listed
    )


def _can_be_asked(slot: str, act: Act, rivals: Sequence[tuple[str, ...]]) -> bool:
    """Only of a suggestion or an accusation does the host ask whether it was a named player's or the speaker's own."""
    return slot != "player" or all(rivals[:2]) or act.intent in NAMING
