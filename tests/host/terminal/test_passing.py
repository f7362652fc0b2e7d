import pytest

from host.messages import BACK, PrivateView
from host.session.snapshot import Snapshot
from host.terminal.passing import PassedLaptop
from tests.support import make_table


def waiting_for_a_hand():
    table, answers = make_table(), []
    choices = tuple((card.id, card.name) for card in table.edition.cards)
    laptop = PassedLaptop(lambda _view, _seat, picks: answers.append(picks))
    laptop.update(Snapshot(table, private_views=(PrivateView("tick:0:Ann", "Ann", "Tick", (), choices, 3),)))
    return laptop, answers


@pytest.mark.parametrize(
    "hand",
    ["Miss Scarlet, lead pipe, dining room", "scarlet lead pipe and the dining room", "1 pipe,dining-room"],
)
def test_a_hand_is_typed_in_any_way_and_never_reaches_the_shared_screen(hand):
    laptop, answers = waiting_for_a_hand()
    assert (laptop.typed(hand), answers) == (True, [])
    laptop.typed("")
    assert (laptop.typed(hand), answers) == (True, [["dining-room", "pipe", "scarlet"]])


def test_other_words_still_reach_the_host():
    assert not waiting_for_a_hand()[0].typed("Start again")


def test_too_few_cards_are_reported_on_the_private_page():
    laptop, answers = waiting_for_a_hand()
    laptop.typed(""), laptop.typed("1 2")
    assert (answers, "That is 2, not 3." in laptop.page) == ([], True)


@pytest.mark.parametrize(
    ("text", "sent"), [("", [()]), ("Yes!", [()]), ("no, wrong", [BACK]), ("the rope", [])]
)
def test_only_enter_or_yes_confirms_a_hand(text, sent):
    laptop, answers = waiting_for_a_hand()
    sure = PrivateView("sure:0:Ann", "Ann", "Are these the cards?", ("rope",), can_go_back=True)
    laptop.update(Snapshot(make_table(), private_views=(sure,)))
    laptop.typed(""), laptop.typed(text)
    assert answers == sent
