"""Put the texts of one utterance together into ranked candidates."""

from collections.abc import Sequence
from dataclasses import replace

from grammars.en.talk import in_full
from host.messages import Act, Candidate, Heard, Listening, Source, Text, Utterance
from host.understanding.set_up import as_set_up
from host.understanding.texts import Reader

TALK_TO_THE_HOST = 0.2
"""How much less likely a line is to be mere talk, once the host is addressed."""
GARBLED = 0.15
"""How far a free hearing's meaning counts against the guide, unless it is a listed sentence or the opposite answer."""
_ANSWERS = frozenset(("pass", "show", "showed", "nobody", "had_one", "had_none", "yes", "no"))
_CARDS = frozenset(("suggest", "accuse", "correct", "fragment", "echo", "claim"))


def typed(text: str, source: Source) -> Utterance:
    return Utterance((Text(in_full(text)),), source)


def understand(utterance: Utterance, listening: Listening) -> Heard:
    free, *forced = (Reader(text, utterance.source, listening) for text in utterance.texts)
    candidates, blur = free.candidates()
    candidates = [Candidate(acts, odds * free.odds) for acts, odds in candidates if free.odds]
    blur, shown = 1 - (1 - blur) * free.odds, free
    if listed := [candidate for reader in forced for candidate in reader.forced()]:
        candidates, blur = _with_the_guide(listed, candidates)
        shown = forced[0] if forced[0].odds > 1 - free.odds or candidates[0].acts[0].listed else free
    talk = free.talk if free.talk.addressed else shown.talk if shown.talk.addressed else free.talk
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
    return as_set_up(heard, free.words, listening)


def _with_the_guide(forced: Sequence[Candidate], free: Sequence[Candidate]) -> tuple[list[Candidate], float]:
    """A free hearing that is only talk may be the same sentence garbled. One that is another command is a rival."""
    ((command, *more), odds), *rivals = forced
    talk = (1 - odds) * max(0, 1 - sum(candidate.odds for candidate in free))
    others = []
    for rival in rivals:
        if rival.intent == command.intent:
            command = _doubting(command, rival.acts[0])
        elif not rival.acts[0].doubts:
            others.append(rival)
    for place, (acts, share) in enumerate(free):
        alike = command.intent in ("suggest", "accuse") and acts[0].intent in _CARDS
        if alike or acts[0].intent == command.intent:
            odds += share
            if (
                place == 0
            ):  # the guide skips the talk around a command, and may hear "Cy suggests" as "I suggest"
                command = replace(acts[0].amended(command), intent=command.intent, listed=True)
        elif {acts[0].intent, command.intent} == {"show", "showed"}:
            odds += share
        else:
            vague = not (acts[0].listed or {acts[0].intent, command.intent} <= _ANSWERS)
            others.append(Candidate(acts, share * (GARBLED if vague else 1)))
    total = odds + talk + sum(share for _, share in others)
    ranked = sorted([Candidate((command, *more), odds), *others], key=lambda candidate: -candidate.odds)
    return [Candidate(acts, share / total) for acts, share in ranked], talk / total


def _doubting(act: Act, rival: Act) -> Act:
    """Where a close rival disagrees, doubt the slot, so that the host asks "hall or ballroom?"."""
    own, others = ({**a.doubts, **{slot: (value,) for slot, value in a.slots.items()}} for a in (act, rival))
    merged = {slot: tuple(dict.fromkeys(own[slot] + others[slot])) for slot in own if slot in others}
    return act.amended(Act("", doubts={slot: values for slot, values in merged.items() if len(values) > 1}))
