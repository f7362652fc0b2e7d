from dataclasses import replace
from random import Random

import pytest

from benchmarks import families
from engine import events
from engine.dealing import Deal
from engine.deduction.facts import knowledge
from engine.game import Game
from engine.views import seen_by
from host.speech.voices import SystemVoice, pronounceable, trimmed
from host.web.payloads import public
from tests.lines import Line, accuses
from tests.random_games import random_game, random_sentences, redealt
from tests.support import ENVELOPE, OPEN, RIGHT, WRONG, Evening, Reply, make_game, make_table

HANDS = {
    "Ann": ("scarlet", "mustard", "candlestick", "kitchen", "ballroom", "conservatory"),
    "Hal": ("green", "white", "rope", "wrench", "hall", "study"),
    "Cy": ("peacock", "pipe", "revolver", "dining-room", "billiard-room", "lounge"),
}
HAL_HAS_ONE = "I suggest Plum with the rope in the kitchen"
HAL_HAS_NONE = "I suggest Plum with the revolver in the kitchen"


def evening(deal="draw", first="Ann", **world):
    table = make_table("classic", ["Ann=scarlet", "Hal=mustard", "Cy=plum"], {"Hal": "sharp"}, deal=deal)
    hands = {"Hal": HANDS["Hal"]} if deal == "draw" else HANDS
    return Evening(
        Game.start(table, Deal(ENVELOPE, hands), first, seed=2), **{"has_private_screen": True, **world}
    )


def hal_suggests(table):
    reply = table.say("End my turn")
    assert reply.types == ["turn", "moved", "suggestion"]
    return reply


def test_its_turn_says_where_the_pawn_goes_and_asks_the_first_to_answer():
    reply = hal_suggests(evening())
    move, asked = reply.one("moved"), reply.one("suggestion")
    assert (asked["player"], asked["room"], move["squares"]) == ("Hal", move["place"], 0)
    assert reply.said.has("it_arrives", player="Hal", roll=move["roll"], pawn="Mustard")
    assert [line.get("speaker") for line in reply if line["type"] == "said"] == [None, None, "Hal", None]
    assert reply.said.ends("next_answer", player="Cy")


@pytest.mark.only("typed")
def test_its_whole_turn_is_under_fifteen_seconds_of_speech(program):
    program("espeak-ng")
    table = evening()
    said = [hal_suggests(table).said, table.say("Nope").said, table.say("Here you go").said]
    audio, rate = SystemVoice().render(pronounceable(" ".join(said)), 1)
    assert len(trimmed(audio, rate)) / rate < 15


def test_a_person_shows_it_a_card_in_private():
    table = evening()
    asked = hal_suggests(table).one("suggestion")
    assert table.say("Nope", "Here you go").said.only("show_on_screen", players="Ann", player="Hal")
    (view,) = table.views
    assert (view.seat, view.phone_only, len(view.choices)) == ("Ann", False, 3)
    assert table.answer(view, asked["suspect"]).said.begins(
        Line("showed", players="Ann"), Line("your_turn", player="Cy")
    )
    assert seen_by(table.state, "Hal").suggestions[-1].shown == {"Ann": asked["suspect"]}
    assert seen_by(table.state, "Cy").suggestions[-1].shown == {}


def test_it_waits_for_a_card_that_it_is_owed_but_not_for_ever():
    table = evening()
    hal_suggests(table)
    table.say("Here you go", "Cy is done")
    assert table.say("Ann is done", gap=30).types == ["turn"]
    assert "moved" in table.wait(15).types


def test_it_shows_a_card_to_the_asker_alone_after_a_moment_for_corrections():
    table = evening()
    table.say(HAL_HAS_NONE, gap=1)
    reply = table.say("No, the rope", gap=4)
    assert reply.types == ["suggestion", "refuted", "turn"]
    assert reply.said.ends("it_shows", players="Hal", player="Ann")
    assert [(view.seat, view.lines) for view in table.views] == [("Ann", ("rope",))]


def test_it_answers_at_once_after_a_person_and_whatever_is_reported():
    table = evening(first="Cy")
    assert table.say(HAL_HAS_ONE, "Nope", gap=0).types == ["passed", "refuted", "turn"]
    table = evening()
    table.say(HAL_HAS_ONE, gap=1)
    assert table.say("Nobody showed a card", gap=0).one("refuted")["player"] == "Hal"
    table = evening()
    table.say(HAL_HAS_NONE, gap=1)
    assert table.say("I can show a card", gap=0).one("refuted")["player"] == "Cy"


@pytest.mark.parametrize(
    ("sentence", "reason"),
    [
        ("Take that back", "already_revealed"),
        ("No, the rope", "too_late_to_correct"),
        ("Cancel that", "nothing_to_cancel"),
        ("Wait, Hal does have one", "answers_itself"),
        ("Hal showed me a card", "answers_itself"),
        ("Show Hal's hand", "its_own_cards"),
        ("Hal suggests Plum with the rope in the hall", "plays_itself"),
        ("Hal accuses Plum with the rope in the hall", "plays_itself"),
        ("Hal, how did you know?", "not_over"),
        ("Skip to the end", "people_still_in"),
    ],
)
def test_nobody_can_probe_its_hand_or_speak_for_it(sentence, reason):
    table = evening()
    table.say(HAL_HAS_NONE, gap=5)
    state = table.state
    assert (table.say(sentence).refusal, table.state, table.views) == (reason, state, ())


def test_an_undo_takes_back_the_persons_move_and_its_own_which_then_comes_again():
    table = evening()
    first = hal_suggests(table).said
    assert table.say("Take that back").said.only("undone", Line("your_turn", player="Ann"))
    assert hal_suggests(table).said == first


def test_its_suggestion_cannot_be_corrected_or_cancelled():
    table = evening()
    hal_suggests(table)
    asked = table.state.suggestions
    table.say("No, the library", "Cancel that", "Butler, no, the ballroom", gap=1)
    assert table.state.suggestions == asked


@pytest.mark.parametrize("sentence", ["It's Cy's turn", "Cy suggests Plum with the rope in the hall"])
def test_it_is_not_passed_over(sentence):
    reply = evening().say(sentence)
    assert reply.said.begins("computer_first", player="Hal")
    assert reply.one("suggestion")["player"] == "Hal"


def test_it_leaves_the_last_player_time_to_accuse_and_is_never_taken_for_the_accuser():
    table = evening(has_private_screen=False)
    table.say(HAL_HAS_ONE, gap=14)
    assert table.say(RIGHT).said.begins(accuses("Ann"))
    assert table.say(OPEN).one("game_over")["winner"] == "Ann"


def test_it_does_not_move_during_a_pause():
    table = evening()
    table.say("End my turn", "Pause the game", gap=1)
    assert table.wait(100) == []
    assert "moved" in table.say("Resume the game").types


@pytest.mark.parametrize("deal", ["draw", "digital"])
def test_when_only_computers_are_in_it_offers_to_skip_and_can_then_say_how_it_knew(deal):
    table = evening(deal)
    table.say(WRONG, OPEN, "Cy accuses Green with the rope in the hall", gap=1)
    assert table.say(OPEN).said.ends("offer_skip")
    reply = table.say("Yes")
    assert reply.one("game_over")["winner"] == "Hal"
    assert not any(map(reply.said.has, ("it_arrives", "it_walks")))
    (told,) = table.say("How did you know?")
    assert told["speaker"] == "Hal"
    assert all(card in told["text"] for card in ("Plum", "knife", "library"))
    assert table.say("No, that was Ann").types in ([], ["refused"])
    assert table.state.winner == "Hal"


def test_a_computer_takes_over_a_hand_that_the_host_knows():
    table = evening("digital")
    table.claim("Ann")
    assert table.say("Ann is leaving the game").said.has("or_a_computer")
    reply = table.say("Let a computer take over", "Yes")
    assert (reply.types[:2], table.session.phones.held) == (["taken_over", "moved"], frozenset())
    assert table.state.computers == {"Hal": "sharp", "Ann": "fair"}


def test_a_leaver_ticks_a_hand_that_it_does_not_and_learns_nothing_by_ticking_wrongly():
    def ticking(cards):
        table = evening()
        table.say("Let a sharp computer play for Cy")
        reply = table.answer(table.views[0], *cards)
        assert (table.state.computers["Cy"], table.views) == ("sharp", ())
        return reply

    assert ticking(HANDS["Cy"]) == ticking((*ENVELOPE, *HANDS["Hal"][:3]))


@pytest.mark.only("typed")
@pytest.mark.parametrize("seed", range(24))
def test_whatever_is_said_nothing_breaks_and_cards_that_no_computer_has_seen_change_nothing(seed):
    def play(game):
        table, rng, shown = Evening(game), Random(seed), []
        for sentence in random_sentences(game.state.table, rng, 20):
            if (
                not sentence.startswith(("Butler, what happened", "Wait", "The "))
                and game.state.phase != "over"
            ):
                table.say(sentence, gap=rng.choice((1, 15, 15)))
                shown.append(public(table.session.snapshot))
        return table.lines, shown

    game = random_game(seed, with_computers=True)
    first, state = play(game), game.state
    known = [knowledge(seen_by(state, player)) for player in state.computers]
    # Where the host picks for a person, it picks among the cards that they hold.
    choices = (
        replace(known[0].facts[0], holder=refuter, has=has, cards=(card,), source="hand")
        for asked in state.suggestions if asked.player in state.computers and state.knows_hands
        for refuter in asked.refuters for card in asked.cards
        for has in ["all" if card in state.deal.hands[refuter] else "none"]
    )  # fmt: skip
    facts = (*(fact for own in known for fact in own.facts), *choices)
    if not any(isinstance(event, events.Accused) and event.correct for step in game.steps for event in step):
        assert play(redealt(game, known[0].given(facts), Random(seed))) == first
    assert [line["seq"] for line in first[0]] == list(range(1, len(first[0]) + 1))


@pytest.mark.only("typed")
@pytest.mark.parametrize("seed", range(12))
def test_a_family_plays_a_whole_evening_against_computers(seed):
    family = families.Family(seed)
    assert (family.play(), bool(family.state.winner)) == (set(), True)


@pytest.mark.only("typed")
def test_what_it_says_in_passing_is_the_same_whatever_it_holds():
    def answers(seed):
        table = Evening(make_game("classic", computers={"Bob": "sharp"}, seed=seed))
        return Reply(table.say(HAL_HAS_ONE, gap=4)).said

    assert len(set(map(answers, range(20)))) == 2  # it has none, or it shows a card


@pytest.mark.only("typed")
def test_a_computer_that_was_told_it_holds_a_card_of_the_envelope_gives_up_at_once():
    table = Evening(make_game(), has_private_screen=True)
    table.say("Let a computer play for Cy")
    table.answer(table.views[0], "plum", "green", "rope", "pipe", "hall", "study")
    for player in ("Ann", "Bob"):
        table.say(f"{player} is leaving the game", "Yes", gap=0)
    turn = table.state.turn
    assert table.say("Skip to the end").said.has("baffled")
    assert table.state.turn == turn
