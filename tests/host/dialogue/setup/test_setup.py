import re

import pytest

from grammars.en.boxes import box_line
from grammars.en.replies import line
from host.messages import BACK
from host.speech.voices import SystemVoice, pronounceable
from tests.host.dialogue.setup.setting_up import dealt, leaf_through, setting_up
from tests.lines import Line
from tests.support import OPEN, RIGHT, Evening, Reply, make_game, make_table


def seated(*seats):
    """The roll call. A seat is "Ann", or "Ann=Scarlett"."""
    pairs = (seat.partition("=") for seat in seats)
    players = (
        line("seat_with_character", name=name, character=pawn) if pawn else name for name, _, pawn in pairs
    )
    return Line("seated", players=tuple(players))


@pytest.mark.parametrize(
    ("answers", "name", "accuse_from", "extra_cards"),
    [
        (["Chef White"], "clue", "any-room", True),
        (["Dr Orchid"], "cluedo", "centre", False),
        (["Mrs White"], "classic", "anywhere", False),
        (["Ours has Mrs White"], "classic", "anywhere", False),
        (["Miss Peach"], "master-detective", "anywhere", False),
        (["We've got Mrs White and Miss Peach"], "master-detective", "anywhere", False),
        (["White", "yes"], "clue", "any-room", True),
        (["White", "no"], "classic", "anywhere", False),
        (["Orchid", "We have a garage", "We play with the Bonus cards"], "cluedo+modern", "centre", True),
        (["Chef White", "We accuse from the centre", "No Clue cards"], "clue", "centre", False),
        (["Chef White", "We have a garage", "We have a billiard room"], "clue", "any-room", True),
        (["Orchid", "Wrong box", "Mrs White"], "classic", "anywhere", False),
    ],
)
def test_the_box_is_found_from_what_its_owner_can_see(answers, name, accuse_from, extra_cards):
    table = setting_up()
    assert table.say(*answers).said.has("who_plays")
    table.say("Scarlet, Mustard and Plum", "Yes")
    edition = table.session.snapshot.table.edition
    assert (edition.name, edition.accuse_from, edition.extra_cards) == (name, accuse_from, extra_cards)


def test_three_questions_lead_from_an_empty_home_to_the_deal():
    table = setting_up()
    assert len(table.session.snapshot.question.options) == 5
    table.say("Mrs White", "Ann, Bob and Cy", "Yes")
    assert (Reply(table.lines).said.count("?"), len(table.views)) == (3, 1)


def test_players_come_in_any_form_and_mistakes_are_mended():
    table = setting_up(edition=make_table().edition)
    assert table.say("Ann is Scarlet").said.only(seated("Ann=Scarlett"), "who_else", "or_add_a_computer")
    assert "two players are Miss Scarlett" in table.say("Bob is Scarlet").said
    assert table.say("Bob, Zed", "Take that back", "Plum").said.only(
        seated("Ann=Scarlett", "Bob", "Plum"), "is_everyone"
    )
    table.say("That's everyone")
    assert table.session.snapshot.table.players == ("Ann", "Bob", "Plum")


@pytest.mark.only("spoken")
def test_a_spoken_answer_may_have_a_reason():
    table = setting_up()
    assert not table.say("White", "Pass the crisps").said
    assert table.say("No, she's a maid").said.begins("box_classic")


def test_the_last_table_is_offered_again():
    table = setting_up(remembered=make_table("cluedo", 4))
    table.say("Yes")
    assert table.session.snapshot.table == make_table("cluedo", 4)


@pytest.mark.parametrize("seed", range(5))
def test_following_both_sets_of_instructions_yields_the_envelope(seed):
    table = setting_up(seed, table=make_table())
    pages = leaf_through(table)
    rows = [[text.split(". ", 1)[1] for text in page.lines] for page in pages[:3]]
    taken = [
        row[int(re.search(r"\d", page.title)[0]) - 1] for row, page in zip(rows, pages[4:7], strict=True)
    ]
    assert not any(name in Reply(table.lines).said for row in rows for name in row)
    assert table.say("Ready", "Cy").one("turn")["player"] == "Cy"
    assert table.say(f"I accuse {', '.join(taken)}", OPEN).one("game_over")["winner"] == "Cy"


def test_a_row_can_be_seen_again_and_an_interrupted_draw_starts_afresh():
    table = setting_up(table=make_table())
    (first,) = table.views
    table.answer(first)
    table.answer(table.views[0], *BACK)
    assert table.views == (first,)
    table.say("Start again", *["Yes"] * table.by_voice)
    assert (table.views[0].title, table.views[0].lines != first.lines) == (first.title, True)


def test_the_teaching_takes_under_twenty_seconds(program):
    program("espeak-ng")
    table = setting_up(table=make_table())
    dealt(table)
    teaching = f"{line('teach_free_talk')} {box_line(make_table().edition, 'teach', player='Bob')}"
    assert teaching in table.say("Ann").said
    audio, rate = SystemVoice().render(pronounceable(teaching), 1.0)
    assert 5 < len(audio) / rate < 20


def test_ticked_hands_give_the_envelope_and_mistakes_name_no_card():
    deal = make_game("cluedo", 4, deal="digital").state.deal
    table = setting_up(table=make_table("cluedo", 4, deal="hands"))

    def tick(player, cards):
        reply = table.answer(next(view for view in table.views if view.seat == player), *cards)
        return reply or table.answer(next(view for view in table.views if view.seat == player))

    tick("Ann", deal.face_up)
    assert tick("Ann", deal.hands["Ann"][:3]).said.only("wrong_count", player="Ann", count=4)
    tick("Ann", deal.hands["Ann"])
    tick("Bob", (*deal.hands["Bob"][:3], deal.hands["Ann"][0]))
    tick("Cy", deal.hands["Cy"])
    assert tick("Dee", deal.hands["Dee"]).said.only("tick_again", players=("Ann", "Bob"))
    tick("Ann", deal.hands["Ann"])
    tick("Bob", deal.hands["Bob"])
    table.say("Ann")
    assert table.state.deal == deal


def test_a_digital_deal_shows_each_hand_and_play_again_deals_anew():
    table = Evening(make_game("classic", deal="digital"), has_private_screen=True)
    old = table.state.deal
    table.say(RIGHT, OPEN, "Play again")
    pages, card = leaf_through(table), table.state.table.edition.card
    assert {page.seat: set(page.lines) for page in pages} == {
        player: {card(held).name for held in hand} for player, hand in table.state.deal.hands.items()
    }
    assert (table.state.deal != old, table.state.phase, table.state.player) == (True, "turn", "Ann")


@pytest.mark.parametrize(
    ("edition", "told"),
    [
        ("clue", Line("lay_in_rooms", rooms=("kitchen", "study", "lounge", "conservatory"))),
        ("cluedo", Line("lay_beside", count="four")),
    ],
)
def test_two_players_are_told_where_the_face_down_cards_go(edition, told):
    table = setting_up(table=make_table(edition, 2))
    leaf_through(table)
    assert Reply(table.lines).said.has(told)


@pytest.mark.parametrize(
    ("words", "reply"),
    [
        ("Ann and Dee are Scarlet, Bob and Cy are Plum", [seated("Ann+Dee=Scarlett", "Bob+Cy=Plum")]),
        ("Ann and Dee as a team, Bob and Cy are a team", [seated("Ann+Dee", "Bob+Cy")]),
        ("I'm Ann and I'm Scarlet", [seated("Ann=Scarlett")]),
        ("It's Ann, Bob and Cy", [seated("Ann", "Bob", "Cy")]),
        ("Ann is Scarlet. Bob is Plum. That's it.", [seated("Ann=Scarlett", "Bob=Plum")]),
        ("Just Ann and Bob", [seated("Ann", "Bob")]),
        ("Hi Butler", ["not_understood"]),
    ],
)
def test_names_are_seated_and_talk_is_not(words, reply):
    assert setting_up(edition=make_table().edition).say(words).said.begins(*reply)


@pytest.mark.only("spoken")
def test_a_name_that_swallowed_its_is_seats_nobody():
    reply = setting_up(edition=make_table().edition).say("Thomas Scarlet and Maria is Plum")
    assert reply.said.begins("not_understood")


@pytest.mark.only("typed")
@pytest.mark.parametrize(
    ("words", "reply"),
    [
        ("Ann Bob Cy", [seated("Ann", "Bob", "Cy")]),
        ("Mary Ann, Will", [seated("Mary Ann", "Will")]),
        ("Mary Jane, Uncle Bob and Do-yun.", [seated("Mary Jane", "Uncle Bob", "Do-yun"), "is_everyone"]),
        ("Mary Jane is Scarlet and Bob is Plum", [seated("Mary Jane=Scarlett", "Bob=Plum")]),
        ("Players: Ann+Bob, Cy and Dee", [seated("Ann+Bob", "Cy", "Dee")]),
        ("Ann (Miss Scarlett), Bob (Mustard)", [seated("Ann=Scarlett", "Bob=Mustard")]),
        ("Ann - Scarlet, Mary-Jo - Mustard", [seated("Ann=Scarlett", "Mary-Jo=Mustard")]),
        ("Ann: Scarlet; Bob: Plum", [seated("Ann=Scarlett", "Bob=Plum")]),
        ("Sam (big), Sam (small)", [seated("Sam (big)", "Sam (small)")]),
        *((talk, ["not_understood"]) for talk in ("ok", "wait")),
    ],
)
def test_a_typed_list_keeps_its_names_as_they_are(words, reply):
    assert setting_up(edition=make_table().edition).say(words).said.begins(*reply)


@pytest.mark.only("typed")
def test_a_typed_correction_with_nobody_seated_seats_nobody():
    said = setting_up(edition=make_table().edition).say("No, Di not Cy").said
    assert said.begins("not_understood") or said.begins("who_plays")


@pytest.mark.only("typed")
@pytest.mark.parametrize("answers", [["Orchid", "Take that back"], ["White", "n", "Start again"]])
def test_a_wrong_answer_about_the_box_can_be_taken_back(answers):
    assert setting_up().say(*answers).said.begins("which_box")


@pytest.mark.parametrize(
    ("words", "reply"),
    [
        *(
            (yes, [Line("draw_lay", player="Ann")])
            for yes in ("sure", "nobody else", "all here", "start", "yes that's everyone")
        ),
        ("no, also Dee", [seated("Ann", "Bob", "Cy", "Dee")]),
        ("And Dee. That's everyone", [seated("Ann", "Bob", "Cy", "Dee")]),
        ("Okay. Yes. That's everyone.", [Line("draw_lay", player="Ann")]),
        ("remove Bob", [seated("Ann", "Cy")]),
        ("Bob is Plum", [seated("Ann", "Bob=Plum", "Cy")]),
        ("Bob", [Line("bad_players", problem="two players are called 'Bob'")]),
    ],
)
def test_answers_to_is_that_everyone(words, reply):
    assert setting_up(edition=make_table().edition).say("Ann, Bob, Cy", words).said.begins(*reply)


@pytest.mark.parametrize("talk", ["Dee isn't here yet. Ready?", "remove Zed"])
def test_talk_seats_nobody_and_is_answered_only_if_typed(talk, way):
    table = setting_up(edition=make_table().edition)
    question = table.say("Ann, Bob, Cy").said
    assert table.say(talk).said == {"typed": f"{line('not_understood')} {question}", "spoken": ""}[way]


@pytest.mark.parametrize("words", ["It was Bob", "Bob got the highest", "No, Bob", "It's Bob", "Mustard"])
def test_answers_to_who_rolled_highest(words):
    dealt(table := setting_up(table=make_table()))
    assert table.say(words).one("turn")["player"] == "Bob"


def test_quitting_before_the_first_turn_says_that_nothing_is_saved():
    leaf_through(table := setting_up(table=make_table()))
    assert (table.say("Goodbye, Butler").said.has("not_begun"), table.session.finished) == (True, True)


@pytest.mark.parametrize("change", ["Bob is Plum", "remove Bob", "Dee"])
def test_take_that_back_undoes_the_last_change_of_seats(change):
    table = setting_up(edition=make_table().edition)
    assert table.say("Ann, Bob, Cy", change, "Take that back").said.begins(seated("Ann", "Bob", "Cy"))


@pytest.mark.parametrize(
    ("words", "reply"),
    [
        (["Tom is red, Sarah is blue"], [seated("Tom=Scarlett", "Sarah=Peacock"), "is_everyone"]),
        (["Will wants Plum", "Dad's the yellow one"], [seated("Will=Plum", "Dad=Mustard"), "is_everyone"]),
        (["Me and Dad", "I'm Mum and I want to be Scarlet"], [seated("Mum=Scarlett", "Dad"), "is_everyone"]),
        (["Me, Bob and Cy"], ["who_is_me"]),
        (["Bob, Cy and I"], ["who_is_me"]),
        (["Bob, me and Cy", "I'm Ann"], [seated("Bob", "Ann", "Cy"), "is_everyone"]),
        (["Me, Bob and Cy", "Me", "My name is Ann"], [seated("Ann", "Bob", "Cy"), "is_everyone"]),
        (["Me, Bob and Cy", "Ann, Bob and Dee"], [seated("Ann", "Bob", "Dee"), "is_everyone"]),
        *(([count], ["names_not_number", "who_plays"]) for count in ("4", "There are four of us")),
        (["Three of us: Ann, Bob and Cy"], [seated("Ann", "Bob", "Cy"), "is_everyone"]),
        (["Ann, Bob", "Yeah, and Yasmin"], [seated("Ann", "Bob", "Yasmin"), "is_everyone"]),
        *((["Ann, Bob", name], [seated("Ann", "Bob", name)]) for name in ("Noah", "Jess", "Yas", "Grandad")),
    ],
)
def test_players_are_given_as_people_give_them(words, reply):
    assert setting_up(edition=make_table().edition).say(*words).said.begins(*reply)


@pytest.mark.parametrize(
    "words", ["yep, that's everyone", "Absolutely", "Yeah, that's the lot", "We're all set"]
)
def test_the_list_is_closed_in_any_words(words):
    table = setting_up(edition=make_table().edition)
    table.say("Ann, Bob and Cy", words)
    assert table.session.snapshot.table.players == ("Ann", "Bob", "Cy")
