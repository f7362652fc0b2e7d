"""Turns that are mended, added and struck from a screen, and that no mend tells a secret."""

import json
from random import Random

import pytest

from engine import commands
from engine.commands import Refusal
from engine.deduction.facts import knowledge
from engine.edition import KINDS
from engine.game import Game
from engine.views import seen_by
from host.scenarios.recorder import Recorder
from host.scenarios.replay import Replay
from host.scenarios.scenario import load_scenario
from tests.host.web.devices import Room
from tests.lines import Line, Said
from tests.random_games import random_game, random_sentences, redealt
from tests.support import OPEN, RIGHT, SUGGEST, WRONG, Reply, make_game, sorter

CARDS = ("green", "wrench", "hall")


def skipping_bob(**options):
    room = Room(make_game(**options))
    room.say(SUGGEST, "Bob showed me a card", "Cy suggests Peacock with the pipe in the study")
    room.say("Ann showed me a card")
    return room


def book(device):
    return [
        (turn["number"], turn["player"], turn["suggestion"] and turn["suggestion"]["cards"][0])
        for turn in device.view["book"]["turns"]
    ]


def test_a_missed_turn_takes_its_place_and_what_was_noted_stays_with_its_suggestion():
    room = skipping_bob()
    cy = room.phone("Cy")
    cy.answer("note:3:Ann", ["pipe"])
    assert cy.mend(3, "Bob", CARDS, {"Cy": False, "Ann": True}, how="insert") == 204
    assert book(cy) == [
        (1, "Ann", "mustard"), (2, "Bob", None), (3, "Bob", "green"), (4, "Cy", "peacock"), (5, "Ann", None),
    ]  # fmt: skip
    assert (cy.me["views"], cy.me["seen"]) == ([], ["lead pipe (From Ann, in turn 4)"])
    assert Reply(room.lines).one("inserted").items() >= {"player": "Bob", "mends_turn": 3}.items()
    assert Game(room.session.game.steps).state == room.state
    room.say("Take that back")
    assert (len(book(cy)), cy.me["views"], cy.me["seen"]) == (4, [], ["lead pipe (From Ann, in turn 3)"])


def test_a_later_mend_names_the_suggestion_that_it_replaces_by_its_new_number():
    room = skipping_bob()
    cys = [line["seq"] for line in room.lines if line["type"] == "suggestion"][-1]
    room.laptop().mend(1, "Bob", CARDS, how="insert")
    assert room.say("Turn four was the rope").one("suggestion")["replaces"] == cys


def test_a_card_noted_for_an_added_turn_passes_to_nobody_when_that_is_taken_back():
    room = Room(make_game())
    room.say(SUGGEST, "Cy showed me a card")
    room.laptop().mend(1, "Bob", ("mustard", "rope", "hall"), {"Cy": True}, how="insert")
    room.phone("Bob").answer("note:1:Cy", ["rope"])
    room.say("Take that back")
    assert [(entry.player, entry.shown) for entry in room.state.record] == [("Ann", {})]


def test_a_missed_turn_is_added_by_voice():
    room = skipping_bob()
    reply = room.say("You missed Bob's turn, it was Green with the wrench in the hall")
    assert reply.said.only("turn_mended", turn=2, entry=Line("last_suggestion", cards="Green, wrench, hall"))
    assert book(room.phone())[1] == (2, "Bob", "green")
    room.say("Strike turn two", "Turn two was Plum with the rope in the hall")
    assert book(room.phone())[1] == (2, "Bob", "plum")
    assert room.say("You missed Ann's turn", gap=2).said.begins("what_was_missed", player="Ann")
    room.say("It was White with the revolver in the kitchen")
    assert book(room.phone())[3:] == [(4, "Ann", "white"), (5, "Bob", None)]


def test_a_player_who_was_only_skipped_gets_their_turn_and_nothing_is_noted():
    room = Room(make_game(deal="hands"))
    room.say("It's Cy's turn", "You missed Bob's turn", "It's Bob's turn", gap=2)
    assert (room.state.player, room.state.record) == ("Bob", ())
    room.say("You missed Cy's turn", "I suggest Plum with the rope in the hall", gap=1)
    assert (room.state.phase, room.state.player) == ("refuting", "Bob")


def test_a_mend_of_a_turn_that_has_changed_since_is_refused():
    room = skipping_bob()
    guest = room.phone()
    mark = guest.view["book"]["turns"][0]["mark"]
    room.say("Turn one was the dagger")
    assert (guest.mend(1, how="strike", mark=mark), len(room.state.record)) == (409, 2)


def test_a_mend_leaves_a_pause_and_an_accusation_as_they_were():
    room = skipping_bob()
    room.say(RIGHT, "Pause the game", gap=1)
    assert (room.laptop().mend(1, "Ann", CARDS, {"Bob": True}), room.session.snapshot.paused) == (204, True)
    assert room.say("Resume the game", OPEN, gap=1).one("game_over")["winner"] == "Ann"
    assert (room.laptop().mend(1, how="strike"), len(room.state.record)) == (204, 1)


def test_what_was_told_from_the_hands_stays_but_a_turn_played_without_the_host_can_be_added():
    room = Room(make_game(deal="hands"))
    room.say(SUGGEST, "End my turn")
    laptop, told = room.laptop(), room.state.record[0]
    assert [laptop.mend(1, "Ann", CARDS, told.answers), laptop.mend(1, how="strike")] == [409, 409]
    assert [laptop.mend(2, "Bob", CARDS), laptop.mend(2, "Bob", CARDS, {"Cy": True})] == [204, 204]
    room.wait(60)
    assert [entry.answers for entry in room.state.record] == [told.answers, {"Cy": True}]


def test_nobody_else_changes_a_suggestion_that_a_hand_is_about_to_answer():
    room = Room(make_game(deal="digital"))
    ann, bob = room.phone("Ann"), room.phone("Bob")
    room.say(SUGGEST, gap=1)
    statuses = bob.mend(1, "Ann", CARDS), ann.mend(1, "Ann", CARDS, {"Bob": False}), ann.mend(1, "Ann", CARDS)
    assert statuses == (403, 409, 204)


@pytest.mark.parametrize("seed", range(12))
def test_no_mend_and_no_new_tick_depends_on_a_hidden_card(seed):
    rng, deal = Random(seed), ("hands", "digital", "draw")[seed % 3]
    room = Room(game := random_game(seed, deal, with_computers=deal != "hands" and seed % 2))
    table, done = game.state.table, 0
    room.say(*(said for said in random_sentences(table, rng, 25) if "leaving" not in said))
    viewer = table.people[0]
    twin = redealt(game, knowledge(seen_by(game.state, viewer)), rng)
    for step in game.steps[1:]:
        twin.record(step)
    for _ in range(150):
        turn, player = rng.randint(1, game.state.turn), rng.choice(table.players)
        cards = tuple(rng.choice((*table.edition.ids(kind), None)) for kind in KINDS)
        answers = {other: rng.random() < 0.4 for other in table.players if rng.random() < 0.3}
        command = rng.choice((
            commands.Revise(turn, player, cards, answers, overrules=True), commands.Strike(turn),
            commands.Insert(turn, player, cards, answers), commands.Undo(),
            commands.Retick(viewer, tuple(rng.sample(table.edition.ids(), table.hand_sizes[viewer]))),
        ))  # fmt: skip
        outcome = game.do(command)
        assert twin.do(command) == outcome
        assert seen_by(twin.state, viewer).record == seen_by(game.state, viewer).record
        done += not isinstance(outcome, Refusal)
    assert done or table.deal == "digital"


def wrongly_ticked():
    """Ann ticked a room that is in the paper envelope, in place of the library."""
    room = Room(make_game(deal="hands"))
    hand = room.state.deal.hands["Ann"]
    ticked = next(card for card in hand if card in room.state.table.edition.ids("room"))
    return room, ticked, [card for card in (*hand, "library") if card != ticked]


def test_a_wrong_tick_is_mended_after_a_verdict_and_the_table_is_told_what_that_means():
    room, in_the_envelope, hand = wrongly_ticked()
    ann = room.phone("Ann")
    room.say("Cy suggests Plum with the knife in the library", "End my turn", "End my turn")
    room.say(f"Bob accuses Plum with the knife in the {in_the_envelope}", OPEN)
    ann.tap("retick")
    told = len(room.lines)
    ann.answer("retick:0:Ann", hand)
    said = Reply(room.lines[told:]).said
    assert said.has("reticked_verdicts", players="Bob")
    assert said.has("reticked_answers", player="Ann")
    assert not any(card in json.dumps(room.lines[told:]) for card in ("library", in_the_envelope))
    assert ann.me["views"][0]["lines"][0] == "Turn 2"
    assert (room.state.out, room.say("No, that was Cy's accusation", "Yes").types.count("accusation")) == (
        {"Bob"},
        0,
    )
    verdict = room.say(f"Cy accuses Plum with the knife in the {in_the_envelope}", OPEN).one("accusation")
    assert (verdict["correct"], Reply(room.lines).said.has("named_it_first", player="Bob")) == (True, True)
    assert room.say("The envelope says Bob was right", "Yes").one("game_over")["winner"] == "Bob"


def test_ticking_anothers_card_sounds_and_looks_the_same_as_ticking_the_envelopes():
    def after_ticking(card_of):
        room, _, hand = wrongly_ticked()
        bob = room.phone("Bob")
        room.say(WRONG, OPEN, "Ann ticked a wrong card")
        room.laptop().answer("retick:0:Ann", [*hand[:-1], card_of(room.state.deal)], seat="Ann")
        return room.lines, bob.message, room.state.deal.envelope == ("plum", "knife", "library")

    *one, kept = after_ticking(lambda deal: deal.hands["Bob"][0])
    *other, kept_too = after_ticking(lambda deal: deal.envelope[2])
    assert (one, kept, kept_too) == (other, True, False)


def test_a_card_that_a_computer_showed_is_listed_and_changing_it_tells_nothing():
    room = Room(make_game(computers={"Bob": "fair"}))
    ann, hand = room.phone("Ann"), room.state.deal.hands["Bob"]
    ann.note(help="facts")
    cards = [next((c for c in hand if c in ids), ids[0]) for ids in map(room.state.table.edition.ids, KINDS)]
    room.say("I suggest {} with the {} in the {}".format(*cards), gap=5)
    (mend,), steps = ann.me["mends"], len(room.session.game.steps)
    assert Said(mend["where"]).only("seen_shown", player="Bob", turn=1)
    other = next(card for card in cards if card not in mend["ticked"])
    ann.answer(mend["id"], [other])
    held = [cell for cell, mark in ann.me["notebook"]["marks"].items() if mark["held"]]
    assert (held, len(room.session.game.steps)) == ([f"{other}/Bob"], steps)


def test_a_card_shown_many_rounds_ago_can_still_be_noted():
    room = Room(make_game())
    ann = room.phone("Ann")
    for _ in range(5):
        for refuter in ("Bob", "Cy", "Ann"):
            room.say(SUGGEST, f"{refuter} showed me a card")
    assert [view["id"] for view in ann.me["views"]] == ["pick:15:Ann"]
    ann.answer("mend:1:Bob", ["rope"])
    assert room.state.record[0].shown == {"Bob": "rope"}


def test_a_recording_replays_its_mends_and_new_ticks(tmp_path):
    room, _, hand = wrongly_ticked()
    world = room.session.world
    recorder = Recorder(tmp_path, lambda: room.session.game, world)
    world.witnesses.append(recorder.heard), world.menders.append(recorder.mended)
    world.printers.append(recorder.printed)
    room.say(SUGGEST, "End my turn", "Ann ticked a wrong card")
    room.laptop().answer("retick:0:Ann", hand, seat="Ann")
    room.laptop().mend(2, "Cy", ("plum", None, "hall"), {"Ann": False, "Bob": True}, how="insert")
    replay = Replay(load_scenario(tmp_path / "scenario.yaml"), None, sorter())
    assert replay.run() is None
    state = replay.session.game.state
    assert (state.record, state.deal.envelope) == (room.state.record, room.state.deal.envelope)
