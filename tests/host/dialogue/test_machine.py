"""The conversation's table, and a seeded walk that puts every intent into every state of every mode."""

from collections import Counter
from random import Random

import pytest
from transitions import MachineError

from engine.edition import KINDS
from engine.game import Game
from grammars.en.clue import clue_grammar
from grammars.en.meanings import meanings
from grammars.format.grammar import SLOT
from host.dialogue import machine
from host.dialogue.butler import Butler
from host.dialogue.handlers import handlers_of
from host.dialogue.setup.steps import Plan
from host.dialogue.states.base import Question
from host.dialogue.states.drafting import Collecting
from host.dialogue.states.questions import AskingWho, Paused
from host.dialogue.states.suggestion import Showing
from host.messages import TALK, UNKNOWN, Cue, Reading, Say
from tests.support import ROOT, Evening, make_game, make_table

GRAMMAR = clue_grammar(make_table().edition, make_table().seats)
INFERRED = {intent for meaning in meanings().by_name.values() for intent in (meaning.intent, meaning.named)}
INTENTS = (*GRAMMAR.intents, *sorted(INFERRED - set(GRAMMAR.intents)), TALK, UNKNOWN)
PLAYERS = ("Scarlet", "Bob=mustard", "Cy")
CARDS = {"suspect": "mustard", "weapon": "rope", "room": "kitchen"}
SUGGEST, ACCUSE = Reading("suggest", CARDS), Reading("accuse", {"player": "Scarlet", **CARDS})
AS_SUSPECT = Reading("correct_player", {"player": "Scarlet"}, cards=frozenset({"scarlet"}))
WAYS_IN = [
    [], [Reading("turn_of", {"player": "Cy"})], [SUGGEST], [SUGGEST, Reading("nobody")],
    [SUGGEST, Reading("show")], [SUGGEST, Reading("show"), 7], [SUGGEST, Reading("end_turn")], [Reading("leave")],
    [Reading("accuse", CARDS, {"player": ("Bob", "Cy")})], [Reading("accuse", {"player": "Cy"})], [ACCUSE],
    [ACCUSE.filled(player="Bob"), AS_SUSPECT], [ACCUSE, Reading("open")], [Reading("play_again")],
    [ACCUSE.filled(suspect="plum", weapon="knife", room="library"), Reading("open")],
    [Reading("pause")], [ACCUSE, Reading("pause")], [Reading("accuse", CARDS, inferred=True, unsure=True)],
    [SUGGEST, Reading("pass", inferred=True, unsure=True)],
]  # fmt: skip
"""A number is a wait."""
WAYS = [*(("plain", way) for way in WAYS_IN), ("theatre", []), ("theatre", [ACCUSE, Reading("open")])]
"""Between them they reach every state."""
MODES = {
    ("play", "draw"): {"Announced", "Holding", "Showing"},
    ("play", "hands"): {"Announced", "Answering"},
    ("play", "digital"): {"Announced", "Answering"},
    ("check", "draw"): {"Answering", "Holding", "Showing", "Answered", "MovedOn", "Opening"},
    ("check", "hands"): {"Answering", "Holding", "Showing", "Answered", "MovedOn", "Opening"},
    ("check", "digital"): {"Answering", "Holding", "Showing", "Answered", "MovedOn", "Opening"},
}
"""Each with the states that it lacks."""


def any_reading(intent, table, rng, spoken):
    """As the grammar might give it, with any doubts, cues and evidence."""
    values = {
        **{kind: table.edition.ids(kind)[:3] for kind in KINDS}, "card": table.edition.ids(), "number": ("1", "2"),
        "topic": ("move", "suggest", "accuse", "win"), "choice": ("a", "b"), "variant": ("garage", "centre"),
        "player": table.players, "name": table.players, "level": ("easy", "sharp"),
    }  # fmt: skip
    wanted = {}
    if rule := GRAMMAR.intents.get(intent):
        template = rng.choice((*rule.sentences, *rule.weak))
        wanted = {slot: source or slot for slot, source in SLOT.findall(template)}
        wanted |= {slot: slot for slot in rule.slots if rng.random() < 0.85}
    meant = [meaning for meaning in meanings().by_name.values() if intent in (meaning.intent, meaning.named)]
    if inferred := bool(meant) and (rule is None or rng.random() < 0.4):
        meaning = rng.choice(meant)
        wanted = {slot: slot for slot in meaning.slots if rng.random() < 0.7 or meaning.needs_a_slot}
        if meaning.named != meaning.intent:
            wanted = {"player": "player"} if intent == meaning.named else {}
        if meaning.topic:
            wanted, values["topic"] = {"topic": "topic"}, (meaning.topic,)
    doubts = {
        slot: tuple(rng.sample(values[source], 2))
        for slot, source in wanted.items()
        if slot != "topic" and rng.random() < 0.1
    }
    seat = None if spoken or rng.random() < 0.7 else rng.choice(table.players)

    def some(pool, chance):
        return [item for item in pool if rng.random() < chance]

    return Reading(
        intent, {slot: rng.choice(values[source]) for slot, source in wanted.items() if slot not in doubts}, doubts,
        confidence=rng.random() < 0.9, question=rng.random() < 0.15, spoken=spoken, tapped_by=seat,
        inferred=inferred, unsure=inferred and rng.random() < 0.4,
        addressed=intent == UNKNOWN or (intent != TALK and (bool(seat) or rng.random() < 0.3)),
        introduced=tuple(some(table.players, 0.04)), cues=frozenset(some(Cue, 0.1)),
        cards=frozenset(some(values["suspect"], 0.1)), names=frozenset(some(table.players, 0.1)),
    )  # fmt: skip


class Walk:
    def __init__(self, game, style):
        self.butler, self.now = Butler(game, Random(0), style=style), 0
        self.context = self.butler._context
        self.butler.open(now=0)

    @property
    def pending(self):
        state = self.context.state
        state = state.interrupted if isinstance(state, Paused) else state
        return state if isinstance(state, Question) else None

    def step(self, move):
        before, waiting, game = self.context.state, self.pending, self.context.view
        if isinstance(move, Reading):
            outputs = self.butler.hear([move], None, self.now)
        else:
            self.now += move
            outputs = self.butler.tick(self.now)
        said = " ".join(output.text for output in outputs if isinstance(output, Say))
        intent, context = getattr(move, "intent", None), (move, before, self.context.state, said)
        if waiting and self.pending is not waiting:
            asked_again = (
                type(waiting) is AskingWho is type(self.pending)
                and self.pending.command.intent == waiting.command.intent
            )
            said_again = asked_again or (intent and intent == waiting.about)
            in_other_words = intent and (
                (move.shows(Cue.REFUSAL) and "no" in waiting.handlers)
                or (move.shows(Cue.SAME) and type(waiting) is Collecting)
                or (intent == "take_over" and "let a computer take over" in waiting.text)
            )
            answered = intent in waiting.handlers or in_other_words
            handed_over = intent == "yes" and outputs  # to the session, which announces it
            assert waiting.parting in said or ((answered or said_again) and said) or handed_over, context
        if len(self.context.view.verdicts) > len(game.verdicts):
            assert (intent, move.confidence, type(before).__name__) == ("open", 1, "ReadBack"), context
            assert self.context.view.verdicts[-1].player == before.draft.player, context
        assert self.context.state_name == type(self.context.state).__name__
        assert (self.butler.deadline or self.now) >= self.now or isinstance(move, Reading)
        self.butler.listening(), self.butler.can_say(), self.butler.private_views()


@pytest.mark.parametrize(("mode", "deal"), MODES)
def test_every_intent_in_every_state(mode, deal, way):
    rng, tried = Random(f"{mode} {deal} {way}"), Counter()
    editions = ("classic", "clue", "cluedo", "master-detective")
    starts = [make_game(name, PLAYERS, mode=mode, deal=deal).steps for name in editions]
    for style, way_in in WAYS:
        for intent in INTENTS:
            for edition in dict.fromkeys((0, rng.choice((0, 0, 0, 1, 2, 3)))):
                game = Game(starts[edition])
                walk, table = Walk(game, "theatre" if edition == 1 else style), game.state.table
                for move in way_in:
                    walk.step(move)
                walk.butler._wake_word = edition and rng.random() < 0.2
                tried[walk.context.state_name, intent] += 1
                walk.step(any_reading(intent, table, rng, way == "spoken"))
                for _ in range(3):
                    walk.step(rng.choice((0, 0, 2, 10, 60)))
                    likely = rng.choice((INTENTS, [*walk.context.state.handlers] or INTENTS))
                    walk.step(any_reading(rng.choice(likely), table, rng, way == "spoken"))
    states = {kind.__name__ for kind in machine.STATES} - MODES[mode, deal]
    assert set(tried) == {(state, intent) for state in states for intent in INTENTS}


@pytest.mark.only("typed")
def test_every_intent_has_a_handler_and_every_handler_an_intent():
    handled = set(Butler(make_game(), Random(0))._context.handlers)
    for kind in machine.STATES:
        handled |= set(handlers_of(object.__new__(kind)))
    table = Evening()
    table.session.set_up(Plan())
    table.session.phones.in_use = True
    table.claim("Ann")
    for answer in ("White", "No", "Ann, Bob, Cy", "Yes"):
        handled |= table.session.listening().live
        table.say(answer)
    assert handled - {UNKNOWN} == set(GRAMMAR.intents) | INFERRED - {"hesitation"}


@pytest.mark.only("typed")
def test_the_machine_refuses_a_state_out_of_place():
    context = Butler(make_game(), Random(0))._context
    context.obey(Reading("pause"))
    with pytest.raises(MachineError):
        context.enter(Showing())


@pytest.mark.only("typed")
def test_the_documented_diagram_is_the_machine():
    assert machine.diagram() in (ROOT / "docs" / "architecture.md").read_text()
