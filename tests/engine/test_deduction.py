from collections import Counter
from fractions import Fraction
from itertools import combinations, product
from random import Random

import pytest

from engine import commands
from engine.deduction import solver
from engine.deduction.conclusions import conflict, deduce
from engine.deduction.facts import ENVELOPE, FACE_DOWN, Fact, Knowledge, knowledge
from engine.deduction.notebook import fill
from engine.deduction.story import tell
from engine.edition import KINDS
from engine.views import seen_by
from tests.random_games import holds, piles_of, random_game, redealt
from tests.support import make_game


def every_deal(known):
    def share(cards, holders):
        if not holders:
            yield {}
            return
        for hand in combinations(cards, known.sizes[holders[0]]):
            rest = [card for card in cards if card not in hand]
            yield from ({holders[0]: set(hand), **others} for others in share(rest, holders[1:]))

    for envelope in product(*known.kinds):
        for hands in share([card for card in known.cards if card not in envelope], list(known.sizes)):
            piles = {ENVELOPE: set(envelope), **hands}
            if all(holds(piles, fact) for fact in known.facts):
                yield envelope, piles


def small_deck(seed):
    rng = Random(seed)
    kinds = (("a", "b", "c"), ("d", "e", "f"), ("g", "h", "i", "j"))
    sizes = rng.choice(
        [{"Ann": 3, "Bob": 2, "Cy": 2}, {"Ann": 2, "Bob": 2, FACE_DOWN: 3}, {"Ann": 4, "Bob": 3}]
    )
    facts = []
    for turn in range(rng.randint(0, 7)):
        holder, cards = rng.choice([*sizes, ENVELOPE]), tuple(map(rng.choice, kinds))
        has = rng.choice(("not all", "none") if holder == ENVELOPE else ("some", "some", "none", "all"))
        facts.append(
            Fact(
                holder,
                has,
                cards[:1] if has == "all" or (holder, has) == (ENVELOPE, "none") else cards,
                "pass",
                turn,
            )
        )
    return Knowledge(kinds, sizes, tuple(facts))


@pytest.mark.parametrize("seed", range(60))
def test_deduction_equals_brute_force(seed):
    known = small_deck(seed)
    deals, deduction = list(every_deal(known)), deduce(known)
    counts = Counter(envelope for envelope, _ in deals)
    assert deduction.probabilities == {envelope: Fraction(n, len(deals)) for envelope, n in counts.items()}
    assert deduction.holders == {
        card: {holder for _, piles in deals for holder, cards in piles.items() if card in cards}
        for card in known.cards
    }
    clash = conflict(known)
    assert bool(clash) == (not deals)
    assert not (clash and any(every_deal(known.given(clash))))
    assert all(any(every_deal(known.given(f for f in clash if f != spare))) for spare in clash)


@pytest.mark.parametrize("seed", range(12))
def test_the_search_for_large_decks_equals_the_count(seed, monkeypatch):
    known = small_deck(seed)
    counted = deduce(known)
    monkeypatch.setattr("engine.deduction.counting.MAX_CARDS", 0)
    searched = deduce(known)
    assert (searched.envelopes, searched.holders, searched.probabilities) == (
        counted.envelopes,
        counted.holders,
        None,
    )


def test_out_of_budget_the_count_decides_or_nothing_is_ruled_out(monkeypatch):
    known = small_deck(3)
    exact = deduce(known)
    monkeypatch.setattr(solver.Solver, "fits", lambda *_: None)
    assert deduce(known) == exact
    monkeypatch.setattr("engine.deduction.counting.MAX_CARDS", 0)
    assert (len(deduce(known).envelopes), deduce(known).complete) == (36, False)


def play_honestly(game, rng, turns):
    """The same commands for the same seed, whatever the deal."""
    for _ in range(turns):
        state = game.state
        cards = tuple(rng.choice(state.table.edition.ids(kind)) for kind in KINDS)
        game.do(commands.Suggest(player := rng.choice(state.table.players), cards))
        if rng.random() < 0.9:
            game.do(commands.NameRefuter())
        suggestion = game.state.suggestions[-1]
        yield player, suggestion


@pytest.mark.parametrize("seed", range(18))
def test_the_true_deal_is_never_ruled_out(seed):
    game, rng = random_game(seed, "digital"), Random(seed)
    truth = piles_of(game.state.deal)
    for number, (_, suggestion) in enumerate(play_honestly(game, rng, 24)):
        for refuter in suggestion.refuters:
            game.do(commands.ShowCard(suggestion.turn, refuter, min(truth[refuter] & set(suggestion.cards))))
        if number % 8 == 7:
            for view in (seen_by(game.state), seen_by(game.state, "Ann"), game.state):
                deduction = deduce(knowledge(view))
                assert game.state.deal.envelope in deduction.envelopes
                assert all(
                    holder in deduction.holders[card] for holder, cards in truth.items() for card in cards
                )
    assert deduction.envelopes == (game.state.deal.envelope,)


@pytest.mark.parametrize("seed", range(12))
def test_a_notebook_does_not_change_when_hidden_cards_are_redealt(seed):
    game = random_game(seed, "digital")
    list(play_honestly(game, Random(seed), 8))
    known = knowledge(seen_by(game.state, "Bob"))
    other = redealt(game, known, Random(seed))
    list(play_honestly(other, Random(seed), 8))
    assert piles_of(other.state.deal) != piles_of(game.state.deal)
    assert fill(knowledge(seen_by(other.state, "Bob")), "deductions") == fill(known, "deductions")


def test_nothing_is_inferred_from_an_unreported_answer():
    game = make_game()
    game.do(commands.Suggest("Ann", ("plum", "rope", "hall")))
    game.do(commands.EndTurn("Ann"))
    assert set(deduce(knowledge(seen_by(game.state))).probabilities.values()) == {Fraction(1, 324)}


def test_the_notebook_has_three_levels_and_gives_grounds():
    game = make_game()
    for command in (
        commands.Suggest("Ann", ("plum", "rope", "hall")), commands.Refute(("Cy",)),
        commands.Suggest("Bob", ("plum", "rope", "study")), commands.Pass("Cy"),
    ):  # fmt: skip
        game.do(command)
    known = knowledge(seen_by(game.state, "Ann"))
    assert fill(known, "off").marks == {}
    assert ("hall", "Cy") not in fill(known, "facts").marks
    assert not fill(known, "facts").marks["rope", "Cy"].held
    mark = fill(known, "deductions").marks["hall", "Cy"]
    assert mark.held
    assert [(fact.source, fact.turn) for fact in mark.grounds] == [("show", 1), ("pass", 2)]


def test_the_story_finds_who_could_first_have_been_sure():
    game = make_game(deal="digital")
    game.do(commands.EndTurn("Ann"))
    game.do(commands.Suggest("Bob", game.state.deal.envelope))
    game.do(commands.NameRefuter())
    assert (tell(game.state).solution, tell(game.state).sure) == (None, None)
    game.do(commands.Accuse("Bob", game.state.deal.envelope))
    story = tell(game.state)
    assert (story.solution, story.sure, story.slips) == (("plum", "knife", "library"), {"Bob": 2}, ())
