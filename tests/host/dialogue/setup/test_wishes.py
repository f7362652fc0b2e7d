"""A time limit, head starts and a team, asked for while the game is set up."""

import pytest

from engine.edition_file import load_edition
from host.store import saves, unbegun
from tests.host.dialogue.setup.setting_up import dealt, leaf_through, setting_up
from tests.support import OPEN, Evening, Reply, make_game

CLASSIC = load_edition("classic")


def test_they_may_come_in_the_same_breath_as_the_players():
    table = setting_up(edition=CLASSIC)
    table.say("Ann, Bob and Lily are playing, give Lily a head start, and we have half an hour", "Yes")
    dealt(table)
    assert table.state.table.players == ("Ann", "Bob", "Lily")
    assert (table.state.limit.length, [*table.state.head_starts]) == (1800, ["Lily"])


def test_a_child_is_offered_a_head_start_once_the_cards_are_dealt():
    table = setting_up(edition=CLASSIC)
    table.say("Ann, Bob and Lily", "Lily's only six", "Yes")
    leaf_through(table)
    assert table.say("Ready", gap=3).said.ends("offer_head_start", players="Lily")
    assert table.say("Yes").one("head_start")["player"] == "Lily"


@pytest.mark.only("typed")
def test_they_outlast_a_stop():
    table = setting_up(edition=CLASSIC)
    table.session.world.saving = True
    table.say("Ann and Bob", "We play as one team on easy", "Finish by eight")
    assert (unbegun.load().team, unbegun.load().wishes.clock) == ("easy", "8:00")


@pytest.mark.only("typed")
def test_a_limit_also_holds_for_an_unfinished_game_that_is_then_taken_up():
    Evening(make_game(), saving=True).session.close()
    table = setting_up(unfinished=("Ann", "Bob", "Cy"))
    table.session.world.errands["resume"] = lambda: table.session.resume(
        *saves.Save.reopen(saves.saved_paths()[-1])
    )
    assert table.say("We have half an hour", "Yes").one("time_limit")["seconds"] == 1800


@pytest.mark.only("typed")
def test_whoever_keeps_losing_is_offered_one_between_games_and_only_once():
    table = Evening(saving=True, has_private_screen=True, past_games=saves.past_games)
    table.session.begin(make_game("classic", deal="digital"))
    offers = []
    for winner in ("Ann", "Bob", "Ann"):
        suspect, weapon, room = table.state.deal.envelope
        table.say(f"{winner} accuses {suspect} with the {weapon} in the {room}", OPEN, "Play again")
        seen = len(table.lines)
        leaf_through(table)
        offers.append(Reply(table.lines[seen:]).said.has("offer_to_the_unlucky", players="Cy"))
        table.wait(60)
    assert offers == [False, True, False]


@pytest.mark.parametrize(
    "words",
    ["Ann and Bob are a team", "Ann and Bob against a computer", "I'm Ann, I'm on my own, add two computers"],
)
def test_pairs_and_computer_players_make_no_team(words):
    table = setting_up(edition=CLASSIC)
    table.say(words)
    assert table.session.conversation.plan.told.team is None


@pytest.mark.parametrize("words", [("Ann", "I'm playing alone"), ("Ann, on my own against the computer",)])
def test_one_who_is_alone_gets_a_game(words):
    table = setting_up(edition=CLASSIC)
    table.say(*words, "Yes")
    leaf_through(table)
    assert (table.state.table.team, table.state.people) == ("fair", ("Ann",))


def test_a_team_draws_its_real_cards_with_two_of_its_members():
    table = setting_up(edition=CLASSIC, phones=["Ann", "Cy"])
    table.say("Ann, Bob and Cy", "Let's all play together against the computer", "Yes")
    assert (table.session.phones.held, table.session.snapshot.at_the_laptop) == ({"Team"}, [*table.views])
    assert [*dict.fromkeys(page.seat for page in dealt(table))] == ["Ann", "Bob"]
    seats = table.state.table.seats
    assert (seats[0].members, [seat.computer for seat in seats]) == (
        ["Ann", "Bob", "Cy"],
        [None, "fair", "easy"],
    )
    assert table.say("We suggest Plum with the rope in the hall").one("suggestion")["player"] == "Team"


@pytest.mark.only("typed")
@pytest.mark.parametrize(("wrong", "winner"), [(0, "Ann"), (1, None)])
def test_one_alone_has_so_many_rounds_and_then_needs_all_three_cards(wrong, winner):
    table = setting_up(edition=CLASSIC, deal="digital", seed=1)
    table.say("Ann", "I play solo on easy", "Yes")
    leaf_through(table)
    while table.state.is_under_way:
        if table.state.player == "Ann":
            table.say("End my turn", gap=0)
        for view in table.views:
            table.answer(view, *[card for card, _ in view.choices[:1]])
        table.wait(5)
    assert (table.state.phase, table.state.turns[:-1].count("Ann")) == ("last_round", 12)
    suspect, weapon, room = table.state.deal.envelope
    room = next(own for own in CLASSIC.ids("room") if (own != room) == wrong)
    assert table.say(f"{suspect}, {weapon}, {room}", OPEN).one("game_over")["winner"] == winner
