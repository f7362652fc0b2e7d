"""The conversation's table, and a seeded walk that puts every intent into every state of every mode."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from transitions import MachineError

from engine.edition import KINDS
from engine.game import Game
from grammars.en.clue import clue_grammar
from grammars.en.meanings import meanings
from grammars.en.rulebook import rulebook
from grammars.format.grammar import SLOT
from host.dialogue import machine
from host.dialogue.butler import Butler
from host.dialogue.handlers import DEADLINE
from host.dialogue.setup.steps import Plan
from host.dialogue.states import AskingWho, Paused, Question, Showing
from host.dialogue.timekeeper import Clocks
from host.following.moves import FINDERS
from host.messages import TALK, UNKNOWN, Act, Candidate, Cue, Heard, Say, Source, Wishes
from tests.support import ROOT, Evening, make_game, make_table


def line(act, odds=1):
    talk = replace(act, intent=UNKNOWN if act.addressed else TALK, slots={}, doubts={}, listed=False)
    return Heard(() if act.intent in (TALK, UNKNOWN) else (Candidate((act,), odds),), talk, "", blur=1 - odds)


GRAMMAR = clue_grammar(make_table().edition, make_table().seats)
INFERRED = {intent for meaning in meanings().by_name.values() for intent in (meaning.intent, meaning.named)}
INTENTS = (*GRAMMAR.intents, *sorted(INFERRED - set(GRAMMAR.intents)), TALK, UNKNOWN)
PLAYERS = ("Scarlet", "Bob=mustard", "Cy")
CARDS = {"suspect": "mustard", "weapon": "rope", "room": "kitchen"}
SUGGEST, ACCUSE = Act("suggest", CARDS), Act("accuse", {"player": "Scarlet", **CARDS})
AS_SUSPECT = Act("correct_player", {"player": "Scarlet"}, cards=frozenset({"scarlet"}))
WAYS_IN = [
    [], [Act("turn_of", {"player": "Cy"})], [SUGGEST], [SUGGEST, Act("nobody")],
    [SUGGEST, Act("show")], [SUGGEST, Act("show"), 7], [SUGGEST, Act("end_turn")], [Act("leave")],
    [Act("accuse", CARDS, {"player": ("Bob", "Cy")})], [Act("accuse", {"player": "Cy"})], [ACCUSE],
    [ACCUSE.filled(player="Bob"), AS_SUSPECT], [ACCUSE, Act("open")], [Act("play_again")],
    [ACCUSE.filled(suspect="plum", weapon="knife", room="library"), Act("open")],
    [Act("pause")], [ACCUSE, Act("pause")], [line(Act("accuse", CARDS), 0.3)], [SUGGEST, line(Act("pass"), 0.5)],
    [SUGGEST, Act("hold_on", cues=frozenset({Cue.REFUSES}))], [Act("missed", {"player": "Cy"})],
    [Act("teach")], [Act("time_limit")], [SUGGEST, Act("last_round").confirmed, ACCUSE],
]  # fmt: skip
"""A number is a wait."""
WAYS = [*(("plain", way) for way in WAYS_IN), ("theatre", []), ("theatre", [ACCUSE, Act("open")])]
"""Between them they reach every state."""
MODES = {
    ("play", "draw"): {"Announced", "Holding", "Showing"},
    ("play", "digital"): {"Announced", "Answering", "AskingWhatWasMissed"},
    ("check", "draw"): {
        "Answering", "Holding", "Showing", "Answered", "MovedOn", "Opening", "Objected", "AskingWhatWasMissed",
    },
}  # fmt: skip
"""Each with the states that it lacks."""


def any_line(intent, table, rng):
    """As the grammar might give it, with any doubts, cues and evidence."""
    values = {
        **{kind: table.edition.ids(kind)[:3] for kind in KINDS}, "card": table.edition.ids(), "number": ("1", "2"),
        "topic": ("move", "suggest", "accuse", "win"), "choice": ("a", "b"), "variant": ("garage", "centre"),
        "deal": ("draw", "hands"), "minutes": ("1", "30"), "clock": ("1:00", "8:30"),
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
        for slot, value in meaning.given.items():
            wanted, values[slot] = {slot: slot}, (value,)
        if meaning.looked_up:
            wanted, values["topic"] = {"topic": "topic"}, tuple(rulebook())
    doubts = {
        slot: tuple(rng.sample(values[source], 2))
        for slot, source in wanted.items()
        if slot != "topic" and len(values[source]) > 1 and rng.random() < 0.1
    }
    spoken = rng.random() < 0.5
    seat = None if spoken or rng.random() < 0.7 else rng.choice(table.players)

    def some(pool, chance):
        return [item for item in pool if rng.random() < chance]

    voice = seat or rng.choice((None, None, *table.players))
    addressed = intent == UNKNOWN or (intent != TALK and (bool(seat) or rng.random() < 0.3))
    act = Act(
        intent, {slot: rng.choice(values[source]) for slot, source in wanted.items() if slot not in doubts}, doubts,
        listed=not inferred, source=Source(spoken, addressed, seat, {voice: 1} if voice else {}),
        cues=frozenset(some(Cue, 0.1)), cards=frozenset(some(values["suspect"], 0.1)),
        names=frozenset(some(table.players, 0.1)), place=rng.choice((0, 0, 0, 0, 0, 1, -2)),
    )  # fmt: skip
    return line(act, rng.choice((1, 1, 1, 0.9, 0.5)))


class Walk:
    def __init__(self, game, style):
        self.now = 0
        self.butler = Butler(game, Random(0), Clocks(lambda: self.now, float), style=style)
        self.context = self.butler._context
        self.butler.open(wishes=Wishes(), now=0)

    @property
    def pending(self):
        state = self.context.state
        state = state.interrupted if isinstance(state, Paused) else state
        return state if isinstance(state, Question) else None

    def step(self, move):
        before, waiting, game = self.context.state, self.pending, self.context.view
        heard = line(replace(move, listed=True)) if isinstance(move, Act) else move
        if isinstance(heard, Heard):
            move, outputs = heard.likeliest, self.butler.hear(heard, self.now)
        else:
            self.now += move
            outputs = self.butler.tick(self.now)
        said = " ".join(output.text for output in outputs if isinstance(output, Say))
        intent, context = getattr(move, "intent", None), (move, before, self.context.state, said)
        if waiting and self.pending is not waiting:
            asked_again = (
                type(waiting) is AskingWho is type(self.pending)
                and self.pending.act.intent == waiting.act.intent
            )
            goes_on = waiting.about and self.pending and self.pending.about == waiting.about
            said_again = asked_again or goes_on or (intent and intent == waiting.about)
            its_answers = self.context.handlers_during(type(waiting))
            in_other_words = intent and (
                (move.shows(Cue.REFUSES) and "no" in its_answers)
                or (
                    waiting.about and (intent in FINDERS or self.context.view.suggestions != game.suggestions)
                )
                or (intent == "take_over" and "let a computer take over" in waiting.text)
            )
            answered = intent in its_answers or in_other_words
            handed_over = intent == "yes" and outputs  # to the session, which announces it
            assert waiting.parting in said or ((answered or said_again) and said) or handed_over, context
        if len(self.context.view.verdicts) > len(game.verdicts):
            assert (intent, heard.candidates[0].odds, type(before).__name__) == ("open", 1, "ReadBack"), (
                context
            )
            assert self.context.view.verdicts[-1].player == before.draft.player, context
        assert (self.butler.deadline or self.now) >= self.now or isinstance(move, Act)
        self.butler.listening(), self.butler.can_say(), self.butler.private_views()


@pytest.mark.only("typed")  # each line is spoken or typed by chance
@pytest.mark.parametrize(("mode", "deal"), MODES)
def test_every_intent_in_every_state(mode, deal):
    rng, tried = Random(f"{mode} {deal}"), Counter()
    editions = ("classic", "clue", "cluedo", "master-detective")
    starts = [make_game(name, PLAYERS, mode=mode, deal=deal).steps for name in editions]
    for style, way_in in WAYS:
        for intent in INTENTS:
            for edition in dict.fromkeys((0, rng.choice((0, 0, 0, 1, 2, 3)))):
                game = Game(starts[edition])
                walk, table = Walk(game, "theatre" if edition == 1 else style), game.state.table
                for move in way_in:
                    walk.step(move)
                walk.butler._router._wake_word = edition and rng.random() < 0.2
                tried[type(walk.context.state).__name__, intent] += 1
                walk.step(any_line(intent, table, rng))
                for _ in range(2):
                    walk.step(rng.choice((0, 0, 2, 10, 60)))
                    likely = rng.choice(
                        (
                            INTENTS,
                            sorted(walk.context.handlers_during(type(walk.context.state)).keys() & INTENTS)
                            or INTENTS,
                        )
                    )
                    walk.step(any_line(rng.choice(likely), table, rng))
    states = {kind.__name__ for kind in machine.STATES} - MODES[mode, deal]
    assert set(tried) == {(state, intent) for state in states for intent in INTENTS}


@pytest.mark.only("typed")
def test_every_intent_has_a_handler_and_every_handler_an_intent():
    context = Walk(make_game(), "plain").context
    handled = {intent for kind in (object, *machine.STATES) for intent in context.handlers_during(kind)}
    table = Evening()
    table.session.set_up(Plan())
    table.session.phones.in_use = True
    table.claim("Ann")
    for answer in ("None of those", "Cancel that", "White", "No", "Ann, Bob, Cy", "Yes"):
        handled |= table.session.listening().live
        table.say(answer)
    assert handled - {UNKNOWN, TALK, DEADLINE} == (set(GRAMMAR.intents) | INFERRED) - {"move", "ask"}


@pytest.mark.only("typed")
def test_the_machine_refuses_a_state_out_of_place():
    context = Walk(make_game(), "plain").context
    with pytest.raises(MachineError):
        context.enter("answer", Showing())
    with pytest.raises(MachineError):
        context.enter("opening", Showing())


@pytest.mark.only("typed")
def test_the_documented_table_is_the_machine():
    assert machine.as_markdown() in (ROOT / "docs" / "architecture.md").read_text()
