"""Extra and missed turns, changes of rule and shared hands, and deduction and the computers under each."""

from dataclasses import replace
from itertools import combinations, permutations, product
from random import Random

import pytest

from engine import commands, events
from engine.deduction.conclusions import conflict, deduce
from engine.deduction.facts import ENVELOPE, FACE_DOWN, Fact, Knowledge, knowledge
from engine.deduction.notebook import fill
from engine.deduction.story import tell
from engine.detective import duties
from engine.detective.reasoning import suspicions
from engine.edition import KINDS
from engine.edition_file import load_edition
from engine.house_rules import under
from engine.table import LEVELS
from engine.views import public_event, seen_by
from tests.support import PLAYERS, make_game

CARDS = ("mustard", "rope", "kitchen")
NAMES = [entry.partition("=")[0] for entry in PLAYERS]
Grant, Forfeit = commands.GrantTurn, commands.ForfeitTurn


def with_rule(rule, edition="clue"):
    return under(load_edition(edition), rule)


def next_turns(game, count):
    for _ in range(count):
        game.do(commands.EndTurn(game.state.player))
    return " ".join(game.state.turns[-count:])


@pytest.mark.parametrize(
    ("players", "changes", "turns"),
    [
        (3, [Grant("Ann")], "Ann Bob Cy Ann Bob"),
        (3, [Grant("Ann"), Grant("Ann")], "Ann Ann Bob Cy Ann"),
        (3, [Grant("Cy")], "Bob Cy Cy Ann Bob"),
        (3, [Forfeit("Bob")], "Cy Ann Bob Cy Ann"),
        (3, [Forfeit("Ann")], "Bob Cy Bob Cy Ann"),
        (3, [Forfeit("Bob"), Forfeit("Bob")], "Cy Ann Cy Ann Bob"),
        (3, [Forfeit("Bob"), Forfeit("Cy")], "Ann Bob Cy Ann Bob"),
        (3, [Forfeit("Bob"), Grant("Bob")], "Cy Ann Bob Bob Cy"),
        (2, [Forfeit("Bob"), Forfeit("Ann")], "Bob Ann Bob Ann Bob"),
    ],
)
def test_the_order_of_turns(players, changes, turns):
    game = make_game(players=players)
    for change in changes:
        game.do(change)
    assert next_turns(game, 5) == turns
    assert not game.state.owed


@pytest.mark.parametrize("change", [Grant("Ann"), Forfeit("Bob")])
def test_what_the_table_plays_past_lapses(change):
    game = make_game()
    game.do(change)
    game.do(commands.Suggest("Bob", CARDS))
    assert next_turns(game, 4) == "Cy Ann Bob Cy"


def test_a_turn_that_is_given_back_leaves_a_missed_one_still_to_be_missed():
    game = make_game()
    game.do(Forfeit("Bob"))
    game.do(commands.EndTurn("Ann"))
    game.do(Grant("Ann", at_once=True))
    assert (game.state.turns, next_turns(game, 3)) == (("Ann", "Ann"), "Cy Ann Bob")


def test_a_wrong_accusation_ends_the_extra_turn_too():
    game = make_game()
    game.do(Grant("Ann"))
    game.do(commands.Accuse("Ann", CARDS))
    assert next_turns(game, 2) == "Cy Bob"


def test_a_missed_turn_that_is_put_in_moves_nothing_that_is_owed():
    game = make_game()
    game.do(commands.SkipTo("Cy"))
    game.do(Forfeit("Bob"))
    game.do(commands.Insert(2, "Bob", CARDS, {}))
    assert next_turns(game, 2) == "Ann Cy"


def test_everyone_shows_from_then_on_and_an_earlier_silence_is_no_pass():
    game = make_game()
    for command in (commands.Suggest("Ann", CARDS), commands.Refute(("Bob",)), commands.EndTurn("Bob")):
        game.do(command)
    before = knowledge(game.state)
    game.do(commands.ChangeRule("everyone-shows"))
    assert knowledge(game.state) == before
    assert [game.state.everyone_shows_in(turn) for turn in (1, 3)] == [False, True]
    game.do(commands.Suggest("Cy", CARDS))
    game.do(commands.Refute(("Ann",)))
    assert game.state.phase == "refuting"
    game.do(commands.ChangeRule("first-shows"))
    assert (game.state.phase, game.state.player) == ("turn", "Ann")


@pytest.mark.parametrize(
    ("options", "rule", "reason"),
    [
        ({"deal": "hands"}, "spare-face-down", "cards_are_dealt"),
        ({"deal": "digital"}, "spare-face-up", "cards_are_dealt"),
        ({"computers": {"Bob": "fair"}}, "spare-face-down", "hand_is_counted"),
        ({}, "two-dice", "rule_in_force"),
        ({}, "garage", "other_box"),
        ({"edition": "classic"}, "extra-cards", "no_extra_deck"),
    ],
)
def test_what_cannot_change(options, rule, reason):
    assert make_game(players=4, **options).do(commands.ChangeRule(rule)).reason == reason


def test_after_a_draw_the_table_may_say_that_it_left_the_spare_cards_face_down():
    game = make_game(players=4)
    game.do(commands.ChangeRule("spare-face-down"))
    assert knowledge(game.state).sizes == {**dict.fromkeys(NAMES[:4], 4), FACE_DOWN: 2}


def every_deal(known):
    """For a small deck and one leaver: each as the hands now, and the hands before."""
    ((leaver, counts),) = known.sharings
    seats = [holder for holder, size in known.sizes_before(1).items() for _ in range(size)]
    receivers = [player for player, count in counts.items() for _ in range(count)]
    for envelope in product(*known.kinds):
        rest = [card for card in known.cards if card not in envelope]
        for holders in set(permutations(seats)):
            before = dict(zip(rest, holders, strict=True)) | dict.fromkeys(envelope, ENVELOPE)
            theirs = [card for card in rest if before[card] == leaver]
            for order in set(permutations(receivers)):
                yield before | dict(zip(theirs, order, strict=True)), before


def is_true(fact, layers):
    held = [layers[fact.before][card] == fact.holder for card in fact.cards]
    return {"all": all(held), "some": any(held), "none": not any(held), "not all": not all(held)}[fact.has]


def test_deduction_across_a_sharing_is_what_trying_every_deal_gives():
    kinds = (("a", "b", "c"), ("k", "l", "m"), ("x", "y"))
    blank = Knowledge(kinds, {"Ann": 3, "Bob": 2}, (), (("Cy", {"Ann": 1, "Bob": 1}),))
    deals, rng = list(every_deal(blank)), Random(1)
    for _ in range(25):
        truth, facts = rng.choice(deals), []
        for _ in range(rng.randint(2, 7)):
            before, cards = rng.randrange(2), tuple(map(rng.choice, kinds))
            shown = Fact(rng.choice(NAMES[: 2 + before]), "some", cards, "show", before=before)
            facts.append(shown if is_true(shown, truth) else replace(shown, has="none", source="pass"))
        fitting = [deal[0] for deal in deals if all(is_true(fact, deal) for fact in facts)]
        assert deduce(blank.given(facts)).holders == {c: {deal[c] for deal in fitting} for c in blank.cards}


def test_a_pass_says_nothing_of_a_card_that_comes_later_even_in_the_same_turn():
    game = make_game(players=4)
    for command in (commands.Suggest("Ann", CARDS), commands.Pass("Bob"), commands.Leave("Cy", shared=True)):
        game.do(command)
    game.do(commands.Pass("Dee"))
    known = knowledge(seen_by(game.state))
    assert known.sizes == {"Ann": 6, "Bob": 6, "Dee": 6}
    assert deduce(known).holders["rope"] == {"Ann", "Bob", ENVELOPE}
    assert [holder for card, holder in fill(known, "facts").marks if card == "rope"] == ["Dee"]


def play_out(game, at_each_turn=lambda game: None):
    turn = 0
    while game.state.phase != "over":
        if game.state.turn != turn:
            turn = game.state.turn
            assert turn < 400
            at_each_turn(game)
        move = duties.without_people(game.state, game.state.deal.hands)
        assert move is None or not isinstance(game.do(move), commands.Refusal)
    return game.state


def computers(edition, levels, seed):
    seats = dict(zip(NAMES, levels, strict=False))
    return make_game(edition, len(levels), seed=seed, deal="digital", computers=seats)


@pytest.mark.parametrize("seed", range(3))
def test_after_two_sharings_every_notebook_is_true_and_a_computer_wins(seed):
    def two_leave(game):
        if leaver := {3: "Bob", 7 + seed: "Dee"}.get(game.state.turn):
            game.do(commands.Leave(leaver, shared=True))

    game = computers("classic", (LEVELS * 3)[seed : seed + 5], seed)
    state = play_out(game, two_leave)
    assert (bool(state.winner), state.out, len(state.sharings)) == (True, frozenset(), 2)
    assert not conflict(knowledge(state))
    truth = {card: player for player in state.still_in for card in state.deal.hands[player]}
    for player in ("Ann", "Bob", None):
        known = knowledge(seen_by(state, player))
        for level in ("facts", "deductions"):
            for (card, holder), mark in fill(known, level).marks.items():
                assert mark.held == (truth.get(card, ENVELOPE) == holder)
        for level in LEVELS:
            assert all(map(tuple.__contains__, suspicions(known, level), state.deal.envelope))
    if not seed:
        story = tell(state)
        assert (story.slips, state.winner in story.sure) == ((), True)


def test_only_its_receiver_sees_a_share():
    game = make_game(players=4, deal="digital")
    step = game.do(commands.Leave("Bob", shared=True))
    assert [*map(public_event, step)] == [
        {"type": "left", "player": "Bob", "cards": []},
        {"type": "shared_out", "player": "Bob", "counts": {"Cy": 2, "Dee": 2, "Ann": 1}},
    ]
    for viewer in (None, *NAMES[:4]):
        view = seen_by(game.state, viewer)
        assert {*view.deal.hands, *view.sharings[0].shares} <= {viewer}
    hands = [game.state.deal.hands[player] for player in game.state.still_in]
    assert sum(map(len, hands)) == 18
    assert all(set(one).isdisjoint(other) for one, other in combinations(hands, 2))
    assert game.do(commands.Undo()).reason == "already_revealed"


@pytest.mark.parametrize("level", LEVELS)
def test_beside_a_spare_card_a_computer_guesses_only_when_no_answer_could_help(level):
    game = computers(with_rule("spare-face-down", "classic"), [level] * 4, 2)
    state = play_out(game)
    in_hands = {card for hand in state.deal.hands.values() for card in hand}
    assert (len(in_hands), state.deal.face_up) == (16, ())
    assert state.verdicts
    assert all(in_hands.isdisjoint(verdict.cards) for verdict in state.verdicts)


def test_computers_roll_one_die_and_its_one_is_the_magnifying_glass():
    game = make_game(with_rule("one-die"), deal="hands", seed=3)
    for player in game.state.table.players:
        game.do(commands.TakeOver(player, "fair"))
    state = play_out(game)
    assert {move.roll for move in state.moves} - {0} <= set(range(1, 7))
    assert any(move.glass for move in state.moves)
    assert all(move.glass == (move.roll == 1) for move in state.moves)
    assert state.winner


def test_a_card_that_is_called_for_is_public_either_way_and_stays_told():
    game = make_game(computers={"Cy": "fair"})
    held = game.state.deal.hands["Cy"][0]
    assert game.do(commands.CallFor(held))[0] == events.CalledFor(held, ("Cy",), "Cy")
    assert game.do(commands.CallFor("knife")).reason == "one_call_a_turn"
    assert game.do(commands.Undo()).reason == "already_revealed"
    game.do(commands.EndTurn("Ann"))
    game.do(commands.CallFor("knife"))
    holders = deduce(knowledge(seen_by(game.state))).holders
    assert (holders[held], holders["knife"]) == ({"Cy"}, {"Ann", "Bob", ENVELOPE})


def test_a_wrong_tick_of_the_leavers_can_be_mended_by_whoever_got_that_card():
    game = make_game(deal="hands")
    game.do(commands.Leave("Bob", shared=True))
    wrong = game.state.sharings[0].shares["Ann"][0]
    place = KINDS.index(game.state.table.edition.card(wrong).kind)
    hand = {*game.state.deal.hands["Ann"], game.state.deal.envelope[place]} - {wrong}
    game.do(commands.Retick("Ann", tuple(hand)))
    assert wrong in game.state.deal.envelope
    assert not conflict(knowledge(seen_by(game.state, "Ann")))
