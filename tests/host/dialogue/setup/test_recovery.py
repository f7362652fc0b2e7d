"""No step of the set-up is a dead end."""

from random import Random

import pytest

from grammars.en.taps import TAPS
from host.messages import BACK, GUEST
from host.understanding import taps
from host.web.moves import phone as moves
from tests.host.dialogue.setup.setting_up import dealt, leaf_through, setting_up
from tests.lines import Line, Said
from tests.support import SUGGEST, Reply, make_game, make_table

PHONES = ("Ann", "Bob", "Cy")


def view_of(table, player):
    return next(view for view in table.views if view.seat == player)


def tick(table, player, cards):
    table.answer(view_of(table, player), *cards)
    return table.answer(view_of(table, player))


def on_show(table):
    return Said(" ".join(table.session.snapshot.on_show))


@pytest.mark.parametrize("words", ["Free Bob's seat", "Cy took Bob's seat", "The wrong phone has Bob's seat"])
def test_a_hand_that_the_wrong_phone_saw_is_dealt_again(words):
    table = setting_up(table=make_table(deal="digital"), phones=["Bob"])
    seen = view_of(table, "Bob")
    table.session.phones.change("Bob", marks={"rope/Cy": "no"}, help="facts")
    assert table.say(words, "Yes").said.has("seen_by_another", player="Bob")
    notes = table.session.phones.notes("Bob")
    assert (notes.token, notes.marks, notes.help) == ("", {}, "off")
    assert view_of(table, "Bob").lines != seen.lines
    assert table.say("Take that back").said.ends("is_everyone")  # and not the spoilt deal
    table.say("Yes")
    assert view_of(table, "Bob").lines != seen.lines


@pytest.mark.parametrize(("player", "pages", "afresh"), [("Ann", 0, True), ("Bob", 3, False), ("Bob", 4, True),
                                                         ("Ann", 8, True), ("Cy", 8, False)])  # fmt: skip
def test_a_draw_starts_afresh_only_if_the_wrong_phone_was_sent_a_page(player, pages, afresh):
    table = setting_up(table=make_table(), phones=[player])
    for _ in range(pages):
        table.answer(table.views[0])
    assert (
        table.tap(player, "wrong_phone", player=player).said.has("seen_by_another", player=player) == afresh
    )
    assert not table.session.phones.held


@pytest.mark.parametrize("words", ["Ann's phone is dead", "Use the laptop for Ann"])
def test_the_laptop_stands_in_for_a_dead_phone_and_the_deal_goes_on(words):
    table = setting_up(table=make_table(), phones=["Ann"])
    table.answer(table.views[0])
    views = table.views
    assert Said(table.session.snapshot.waiting).only("waiting_for", players=Line("on_a_phone", players="Ann"))
    table.say(words, "Yes")
    assert table.views == views
    assert Said(table.session.snapshot.waiting).only(
        "waiting_for", players=Line("at_the_laptop", players="Ann")
    )


def test_what_a_wrong_phone_ticked_is_dropped_and_no_undo_brings_it_back():
    hands = make_game(deal="digital").state.deal.hands
    table = setting_up(table=make_table(deal="hands"), phones=["Bob"])
    tick(table, "Bob", hands["Cy"])
    tick(table, "Ann", hands["Ann"])
    table.tap("Bob", "wrong_phone", player="Bob")
    assert [(view.seat, view.ticked) for view in table.views] == [("Bob", ()), ("Cy", ())]
    while table.views:
        assert table.session.conversation.hand("Bob") == ()
        table.say("Take that back")


def test_a_ticked_hand_that_a_wrong_phone_then_saw_is_dealt_again():
    table = setting_up(table=make_table(deal="hands"))
    tick(table, "Bob", make_game(deal="digital").state.deal.hands["Bob"])
    table.claim("Bob")
    assert table.tap("Bob", "wrong_phone", player="Bob").said.has("seen_by_another", player="Bob")


@pytest.mark.parametrize("pages", [0, 5, 8])
@pytest.mark.parametrize(
    ("words", "players"),
    [
        (["Add Dee"], ("Ann", "Bob", "Cy", "Dee")),
        (["Wait, Dee wants to play too"], ("Ann", "Bob", "Cy", "Dee")),
        (["Add a player", "Dee"], ("Ann", "Bob", "Cy", "Dee")),
        (["Remove Bob"], ("Ann", "Cy")),
    ],
)
def test_players_change_at_any_step(pages, words, players):
    table = setting_up(table=make_table())
    for _ in range(pages):
        table.answer(table.views[0])
    assert table.say(*words, "Yes").said.has("deal_again")
    assert (table.session.snapshot.table.players, table.views[0].id.split(":")[:3]) == (
        players,
        ["page", "0", "Ann"],
    )


@pytest.mark.parametrize("words", [["Remove Bob", "Take that back"], ["Add a player", "That's everyone"]])
def test_a_change_of_players_that_comes_to_nothing_keeps_the_deal(words):
    table = setting_up(table=make_table())
    table.answer(table.views[0])
    views = table.views
    table.say(*words)
    assert table.views == views


@pytest.mark.parametrize("deal", ["draw", "digital"])
def test_every_step_can_be_taken_back_up_to_the_first_turn(deal):
    table, asked = setting_up(deal=deal), []

    def note():
        asked.append((table.session.snapshot.instruction, [view.id for view in table.views]))

    for answer in ("Chef White", "Ann", "Bob", "Yes"):
        note(), table.say(answer)
    while table.views:
        note(), table.answer(table.views[0])
    for answer in ("Ready", "Bob")[deal == "digital" :]:
        note(), table.say(answer)
    assert table.state.player == "Bob"
    for step in reversed(asked):
        table.say("Take that back")
        assert (table.session.snapshot.instruction, [view.id for view in table.views]) == step
    assert table.say("Take that back").said.begins("refuse_nothing_to_undo")


def test_after_the_first_move_the_set_up_is_closed():
    dealt(table := setting_up(table=make_table("classic")))
    assert table.say("End my turn", "Take that back", "Take that back").refusal == "nothing_to_undo"


def test_going_back_to_the_layer_draws_new_places():
    table, places = setting_up(table=make_table()), set()
    for _ in range(3):
        table.answer(table.views[0])
    for _ in range(6):
        table.answer(table.views[0])
        places.add(table.views[0].title)
        assert table.say("Take that back").said.has("put_back")
    assert len(places) > 1


@pytest.mark.only("spoken")
@pytest.mark.parametrize("answer", ["No", "Pass the crisps"])
def test_start_again_said_aloud_is_confirmed(answer):
    table = setting_up(table=make_table())
    views = table.views
    assert table.say("Start again", gap=1).said.begins("confirm_start_again")
    table.say(answer, gap=30)
    assert (table.say("Yes").said, table.views) == ("", views)


def test_the_host_waits_for_the_cards_to_be_dealt(way):
    leaf_through(table := setting_up(table=make_table("classic")))
    table.wait(600)
    if way == "spoken":
        table.say("Yeah", "Bob", "Ready?")
    assert (table.session.game, on_show(table).ends("say_ready")) == (None, True)
    assert table.say("We're ready").one("turn")["player"] == "Ann"


def test_a_table_that_just_starts_playing_is_followed():
    leaf_through(table := setting_up(table=make_table("classic")))
    assert table.say(SUGGEST).one("suggestion")["player"] == "Ann"
    leaf_through(table := setting_up(table=make_table()))
    assert table.say("Bob got the highest").one("turn")["player"] == "Bob"


def test_the_2023_box_has_its_clue_cards_laid_out_and_its_look_before_the_suggestion():
    leaf_through(table := setting_up(table=make_table("clue", 2)))
    assert on_show(table).has("lay_deck_clue")
    assert on_show(table).has("lay_in_rooms")


@pytest.mark.parametrize("mode", ["play", "check"])
@pytest.mark.parametrize("early", [True, False])
def test_face_up_cards_are_taken_while_dealing_or_afterwards(mode, early):
    leaf_through(table := setting_up(table=make_table("cluedo", 4, mode=mode)))
    begin, cards = ("Ready", "Ann")[: 1 + (mode == "play")], ("The rope is face up", "The hall is face up")
    table.say(*(cards if early else ()), *begin)
    assert on_show(table).has("face_up_owed", count=2) != early
    table.say("Say that again", *(() if early else cards))
    assert (table.state.deal.face_up, table.session.snapshot.instruction) == (("rope", "hall"), "")


def test_ticked_hands_may_have_been_dealt_from_another_seat():
    game = make_game("classic", 4, deal="digital", dealt_from="Cy")
    table = setting_up(table=make_table("classic", 4, deal="hands"))
    for player, hand in game.state.deal.hands.items():
        tick(table, player, hand)
    assert (table.state.table.hand_sizes, table.state.deal) == (
        {"Ann": 4, "Bob": 4, "Cy": 5, "Dee": 5},
        game.state.deal,
    )


def test_ticks_are_kept_for_a_second_look():
    hand = make_game(deal="digital").state.deal.hands["Ann"]
    table = setting_up(table=make_table(deal="hands"))
    table.answer(view_of(table, "Ann"), *hand)
    table.answer(view_of(table, "Ann"), *BACK)
    assert view_of(table, "Ann").ticked == hand


def test_an_instruction_outlasts_notices_and_errors_and_is_repeated_whole():
    table = setting_up(table=make_table())
    instruction = table.session.snapshot.instruction
    table.session.notify("A phone has taken Cy's seat.")
    assert table.session.snapshot.on_show == (instruction, "A phone has taken Cy's seat.")
    table.say("Butler, flibbertigibbet")
    assert instruction in on_show(table)
    assert table.say("Say that again").said == instruction


@pytest.mark.only("typed")
def test_names_that_only_sound_alike_are_both_seated_and_told_apart():
    table = setting_up(edition=make_table("classic").edition)
    table.say("李丽, 李力, Cy", "Yes")
    dealt(table)
    assert table.state.table.players == ("李丽", "李力", "Cy")
    assert table.say("李力 suggests Plum with the rope in the hall").one("suggestion")["player"] == "李力"
    assert table.say("李丽 showed me a card").one("refuted")["player"] == "李丽"


@pytest.mark.only("typed")
@pytest.mark.parametrize("seed", range(12))
def test_after_any_run_of_wrong_taps_the_buttons_alone_lead_to_a_game(seed):
    rng = Random(seed)
    table = setting_up(seed, deal=("draw", "hands", "digital")[seed % 3])
    session = table.session
    session.phones.in_use = True

    def press(seat, move):
        slots = {**move.slots, **({move.menu[0]: rng.choice(move.menu[1])[0]} if move.menu else {})}
        assert frozenset(slots) in TAPS[move.intent]
        table.tap(seat, move.intent, gap=0, **slots)

    def add(name, seat):
        session.heard(taps.joining(name, session.listening(), seat))

    def fill_in(view):
        table_now = session.snapshot.table
        deal = make_game(table_now.edition, table_now.players, tuple(table_now.edition.ids(k)[0] for k in
                         ("suspect", "weapon", "room")), deal="digital").state.deal  # fmt: skip
        right = deal.face_up if Said(view.title).has("view_tick_face_up") else deal.hands.get(view.seat)
        table.answer(view, *(right if view.choices else ()))

    for _ in range(60):
        snapshot = session.snapshot
        seat = rng.choice([GUEST, *sorted(snapshot.phones.intersection(snapshot.players))])
        offered = [
            *moves.likely(snapshot, seat) * 3,
            *(m for group in moves.others(snapshot, seat).values() for m in group),
        ]
        if session.game:
            table.tap(snapshot.players[0], "undo", gap=0)
        elif free := [p for p in snapshot.players if p not in snapshot.phones and rng.random() < 0.2]:
            table.claim(free[0])
        elif snapshot.edition and rng.random() < 0.15:
            add(rng.choice(("Ann", "Bob", "Cy", "Dee")), seat)
        elif table.views and rng.random() < 0.5:
            fill_in(rng.choice(table.views))
        elif offered:
            press(seat, rng.choice(offered))
    table.wait(60)
    for _ in range(60):
        snapshot = session.snapshot
        seat = snapshot.people[0] if snapshot.dealt and snapshot.people else GUEST
        if session.game:
            break
        if table.views:
            fill_in(table.views[0])
        elif offered := [move for move in moves.likely(snapshot, seat) if move.intent != "teach"]:
            press(seat, offered[0])
        else:
            add(next(name for name in PHONES if name not in snapshot.players), seat)
    assert session.game, Reply(table.lines).said[-500:]
