"""Put the two ways to read a line together: the grammar's sentences first, and behind them its meaning."""

from collections.abc import Sequence
from dataclasses import replace

from grammars.en.meanings import inferrer_for, meanings
from grammars.en.talk import says
from grammars.format.grammar import Grammar
from grammars.format.words import words
from grammars.matching.inference import Inference
from grammars.matching.match import Match
from grammars.matching.parser import UNKNOWN, parser_for
from host.hearing.recognizers.protocol import Transcript
from host.messages import Listening

SURELY_TALK = 0.9
STRAY = 1.0
"""The flaws of a word that the sentence has no place for."""
LEAST_ODDS = 0.25
"""Below these odds for the whole line, the rest of it casts doubt on a command."""
_ASKED_ABOUT = ("suggest", "accuse", "pass", "show", "showed", "nobody", "end_turn", "turn_of")
_HINTS = (UNKNOWN, "claim")
"""These only tell the speaker how to say it."""


def infer(text: str, listening: Listening, *, addressed: bool = False) -> Inference:
    if listening.sorter is None:
        return Inference()
    inferrer = inferrer_for(listening.grammar, listening.sorter)
    return inferrer.infer(text, listening.moment, listening.inferable, addressed=addressed)


def settles_it(exact: Sequence[Match]) -> bool:
    """Whether the grammar's sentences account for the line, so that its meaning need not be sorted."""
    return bool(exact) and not any(
        m.intent in _HINTS or m.missing or m.trail or m.flaws > STRAY or m.lead for m in exact
    )


def together(exact: Sequence[Match], inferred: Inference) -> tuple[Match, ...]:
    commands = [match for match in exact if match.intent not in _HINTS]
    if not commands:
        hints = (m for m in exact if m.intent == UNKNOWN or m.addressed or inferred.talk < SURELY_TALK)
        return inferred.matches or tuple(hints)
    if settles_it(exact) or len(commands) > 1 or commands[0].intent == "open":
        return tuple(commands)
    (command,) = commands
    guess = next(iter(inferred.matches), None)
    if guess and guess.intent == command.intent:
        return (_completed(command, guess),)
    # Other talk does not unsay a whole sentence, unless it follows with a "no" or a "but".
    lacking = set(command.missing) - set(command.doubts)
    unsaid = says(command.trail, "turnabout") or (lacking and command.trail) or command.flaws > STRAY
    if not unsaid or command.intent not in _ASKED_ABOUT:
        return (command,)
    if guess and not guess.unsure and (lacking or guess.intent in _ASKED_ABOUT):
        return tuple(in_doubt(m) if contradicts(m, command) else m for m in inferred.matches)
    if command.addressed or inferred.odds.get(command.intent, 1) > LEAST_ODDS:
        return (command,)
    return inferred.matches if lacking else (in_doubt(command),)


def against_the_guide(
    guided: Sequence[Match],
    guide: Transcript,
    free: Transcript,
    inferred: Inference,
    grammar: Grammar,
    *,
    noisy: bool,
) -> tuple[Match, ...]:
    """A hearing that was forced into the grammar finds its sentences in talk that only resembles them."""
    command, guess, heard = guided[0], next(iter(inferred.matches), None), words(free.text)
    if command.intent in _HINTS:
        return together(guided, inferred)
    intent = grammar.intents[command.intent]
    if not intent.retracts and parser_for(grammar).retraction(heard):
        return ()
    if intent.guarded or len(guided) > 1:
        return tuple(guided)
    if guess and guess.intent == command.intent:
        return (_completed(command, guess),)
    if guess and contradicts(guess, command) and not (noisy and guide.sure and not guide.bent):
        return tuple(map(in_doubt, inferred.matches)) if guide.sure or noisy else inferred.matches
    # Noise blurs a free hearing first, and does not imitate an opener with all of its slots.
    holds_up = noisy and bool(intent.required) and set(command.missing) <= set(command.doubts)
    weak = guide.bent or (not holds_up and (command.missing or not guide.sure))
    if guess and not guess.unsure and not guess.missing and weak:
        return inferred.matches
    asked = intent.statement and heard[-1:] and heard[-1].mark == "?"
    fragment = len(heard) > 2 * len(command.words) + 1
    if asked or (free.clear and (fragment or not guide.sure) and inferred.talk > SURELY_TALK):
        return () if inferred.talk > SURELY_TALK and not holds_up else (in_doubt(command),)
    nothing_to_ask = (command.slots or command.doubts) and intent.slots and not (guess and intent.required)
    return (command if guide.clear or nothing_to_ask else in_doubt(command),)


def contradicts(guess: Match, command: Match) -> bool:
    known = meanings().by_name
    opposites = (
        known[name] for m in known.values() if guess.intent in (m.intent, m.named) for name in m.opposite
    )
    return any(command.intent in (opposite.intent, opposite.named) for opposite in opposites)


def in_doubt(match: Match) -> Match:
    return replace(match, unsure=True, odds=match.odds or 0.5)


def _completed(command: Match, guess: Match) -> Match:
    """Cards that were said outside the sentence are kept: "I'm in the study, and I suggest Plum with the rope"."""
    found = {
        slot: guess.slots[slot] for slot in set(command.missing) - set(command.doubts) if slot in guess.slots
    }
    if command.trail and not guess.unsure:  # what follows may correct it
        found |= {slot: value for slot, value in guess.slots.items() if slot in command.slots}
    doubts = {
        slot: command.doubts.get(slot) or guess.doubts[slot]
        for slot in {**guess.doubts, **command.doubts}
        if slot in command.missing and slot not in found
    }
    missing = tuple(slot for slot in command.missing if slot not in found)
    return replace(
        command, slots={**command.slots, **found}, doubts=doubts, missing=missing, open_ended=bool(missing)
    )
