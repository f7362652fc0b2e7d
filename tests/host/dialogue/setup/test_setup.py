import re

import pytest

from host.messages import BACK
from host.speech.voices import SystemVoice, pronounceable
from tests.host.dialogue.setup.setting_up import dealt, leaf_through, setting_up
from tests.support import OPEN, RIGHT, Evening, Reply, make_game, make_table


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
    assert "Who is playing?" in table.say(*answers).said
    table.say("Scarlet, Mustard and Plum", "Yes")
    edition = table.session.snapshot.table.edition
    assert (edition.name, edition.accuse_from, edition.extra_cards) == (name, accuse_from, extra_cards)


def test_three_questions_lead_from_an_empty_home_to_the_deal():
    table = setting_up()
    assert len(table.session.snapshot.question.options) == 4
    table.say("Mrs White", "Ann, Bob and Cy", "Yes")
    assert (Reply(table.lines).said.count("?"), len(table.views)) == (3, 1)


def test_players_come_in_any_form_and_mistakes_are_mended():
    table = setting_up(edition=make_table().edition)
    assert table.say("Ann is Scarlet").said == 'Ann as Scarlett. Who else? Or say "add a computer player".'
    assert "two players are Miss Scarlett" in table.say("Bob is Scarlet").said
    assert (
        table.say("Bob, Zed", "Take that back", "Plum").said
        == "Ann as Scarlett, Bob and Plum. Is that everyone?"
    )
    table.say("That's everyone")
    assert table.session.snapshot.table.players == ("Ann", "Bob", "Plum")


@pytest.mark.only("spoken")
def test_a_spoken_answer_with_a_reason_is_asked_for_again():
    table = setting_up()
    question, seen = table.say("White").said, len(table.lines)
    for talk in ("Pass the crisps", "No, she's a maid"):
        table.say(talk)
    assert Reply(table.lines[seen:]).said == f"Sorry, I did not catch that. {question}"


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
        row[int(re.search(r"card (\d)", page.title)[1]) - 1]
        for row, page in zip(rows, pages[4:7], strict=True)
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
    teaching = re.search('Talk as you always do.*?I accuse".', table.say("Ann").said)[0]
    audio, rate = SystemVoice().render(pronounceable(teaching), 1.0)
    assert 5 < len(audio) / rate < 20


def test_ticked_hands_give_the_envelope_and_mistakes_name_no_card():
    deal = make_game("cluedo", 4, deal="digital").state.deal
    table = setting_up(table=make_table("cluedo", 4, deal="hands"))

    def tick(player, cards):
        reply = table.answer(next(view for view in table.views if view.seat == player), *cards)
        return reply or table.answer(next(view for view in table.views if view.seat == player))

    tick("Ann", deal.face_up)
    assert tick("Ann", deal.hands["Ann"][:3]).said == "Ann, please tick 4 cards."
    tick("Ann", deal.hands["Ann"])
    tick("Bob", (*deal.hands["Bob"][:3], deal.hands["Ann"][0]))
    tick("Cy", deal.hands["Cy"])
    assert (
        tick("Dee", deal.hands["Dee"]).said
        == "Ann and Bob, the same card was ticked twice. Please tick your cards again."
    )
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
    ("edition", "words"),
    [("clue", "kitchen, study, lounge and conservatory"), ("cluedo", "four cards face down beside")],
)
def test_two_players_are_told_where_the_face_down_cards_go(edition, words):
    table = setting_up(table=make_table(edition, 2))
    leaf_through(table)
    assert words in Reply(table.lines).said


@pytest.mark.parametrize(
    ("words", "reply"),
    [
        ("Ann and Dee are Scarlet, Bob and Cy are Plum", "Ann+Dee as Scarlett and Bob+Cy as Plum."),
        ("Ann and Dee as a team, Bob and Cy are a team", "Ann+Dee and Bob+Cy."),
        ("I'm Ann and I'm Scarlet", "Ann as Scarlett."),
        ("It's Ann, Bob and Cy", "Ann, Bob and Cy."),
        ("Ann is Scarlet. Bob is Plum. That's it.", "Ann as Scarlett and Bob as Plum."),
        ("Just Ann and Bob", "Ann and Bob."),
        ("Hi Butler", "Sorry, I did not catch that."),
    ],
)
def test_names_are_seated_and_talk_is_not(words, reply):
    assert setting_up(edition=make_table().edition).say(words).said.startswith(reply)


@pytest.mark.only("spoken")
def test_a_name_that_swallowed_its_is_seats_nobody():
    reply = setting_up(edition=make_table().edition).say("Thomas Scarlet and Maria is Plum")
    assert reply.said.startswith("Sorry, I did not catch that.")


@pytest.mark.only("typed")
@pytest.mark.parametrize(
    ("words", "reply"),
    [
        ("Ann Bob Cy", "Ann, Bob and Cy."),
        ("Mary Ann, Will", "Mary Ann and Will."),
        ("Mary Jane, Uncle Bob and Do-yun.", "Mary Jane, Uncle Bob and Do-yun. Is"),
        ("Mary Jane is Scarlet and Bob is Plum", "Mary Jane as Scarlett and Bob as Plum."),
        ("Players: Ann+Bob, Cy and Dee", "Ann+Bob, Cy and Dee."),
        ("Ann (Miss Scarlett), Bob (Mustard)", "Ann as Scarlett and Bob as Mustard."),
        ("Ann - Scarlet, Mary-Jo - Mustard", "Ann as Scarlett and Mary-Jo as Mustard."),
        ("Ann: Scarlet; Bob: Plum", "Ann as Scarlett and Bob as Plum."),
        ("Sam (big), Sam (small)", "Sam (big) and Sam (small)."),
        *((talk, "Sorry, I did not catch that.") for talk in ("ok", "wait")),
        ("No, Di not Cy", ("Sorry, I did not catch that.", "Who is playing?")),
    ],
)
def test_a_typed_list_keeps_its_names_as_they_are(words, reply):
    assert setting_up(edition=make_table().edition).say(words).said.startswith(reply)


@pytest.mark.only("typed")
@pytest.mark.parametrize("answers", [["Orchid", "Take that back"], ["White", "n", "Start again"]])
def test_a_wrong_answer_about_the_box_can_be_taken_back(answers):
    assert setting_up().say(*answers).said.startswith("Who is in your box")


@pytest.mark.parametrize(
    ("words", "reply"),
    [
        *(
            (yes, "Ann lays out")
            for yes in ("sure", "nobody else", "all here", "start", "yes that's everyone")
        ),
        ("no, also Dee", "Ann, Bob, Cy and Dee."),
        ("And Dee. That's everyone", "Ann, Bob, Cy and Dee."),
        ("Okay. Yes. That's everyone.", "Ann lays out"),
        ("remove Bob", "Ann and Cy."),
        ("Bob is Plum", "Ann, Bob as Plum and Cy."),
        ("Bob", "Sorry: two players are called"),
    ],
)
def test_answers_to_is_that_everyone(words, reply):
    assert setting_up(edition=make_table().edition).say("Ann, Bob, Cy", words).said.startswith(reply)


@pytest.mark.parametrize("talk", ["Dee isn't here yet. Ready?", "remove Zed"])
def test_talk_seats_nobody_and_is_answered_only_if_typed(talk, way):
    table = setting_up(edition=make_table().edition)
    question = table.say("Ann, Bob, Cy").said
    assert table.say(talk).said == {"typed": f"Sorry, I did not catch that. {question}", "spoken": ""}[way]


@pytest.mark.parametrize("words", ["It was Bob", "Bob got the highest", "No, Bob", "It's Bob", "Mustard"])
def test_answers_to_who_rolled_highest(words):
    dealt(table := setting_up(table=make_table()))
    assert table.say(words).one("turn")["player"] == "Bob"


def test_quitting_before_the_first_turn_says_that_nothing_is_saved():
    leaf_through(table := setting_up(table=make_table()))
    assert ("not saved" in table.say("Goodbye, Butler").said, table.session.finished) == (True, True)


@pytest.mark.parametrize("change", ["Bob is Plum", "remove Bob", "Dee"])
def test_take_that_back_undoes_the_last_change_of_seats(change):
    table = setting_up(edition=make_table().edition)
    assert table.say("Ann, Bob, Cy", change, "Take that back").said.startswith("Ann, Bob and Cy.")


@pytest.mark.parametrize(
    ("words", "reply"),
    [
        (["Tom is red, Sarah is blue"], "Tom as Scarlett and Sarah as Peacock. Is that everyone?"),
        (["Will wants Plum", "Dad's the yellow one"], "Will as Plum and Dad as Mustard. Is"),
        (["Me and Dad", "I'm Mum and I want to be Scarlet"], "Mum as Scarlett and Dad. Is"),
        (["Me, Bob and Cy"], 'Who is "me"?'),
        (["Bob, Cy and I"], 'Who is "me"?'),
        (["Bob, me and Cy", "I'm Ann"], "Bob, Ann and Cy. Is that everyone?"),
        (["Me, Bob and Cy", "Me", "My name is Ann"], "Ann, Bob and Cy. Is that everyone?"),
        (["Me, Bob and Cy", "Ann, Bob and Dee"], "Ann, Bob and Dee. Is that everyone?"),
        *(
            ([count], "I need names, not a number. Who is playing?")
            for count in ("4", "There are four of us")
        ),
        (["Three of us: Ann, Bob and Cy"], "Ann, Bob and Cy. Is that everyone?"),
        (["Ann, Bob", "Yeah, and Yasmin"], "Ann, Bob and Yasmin. Is that everyone?"),
        *((["Ann, Bob", name], f"Ann, Bob and {name}.") for name in ("Noah", "Jess", "Yas", "Grandad")),
    ],
)
def test_players_are_given_as_people_give_them(words, reply):
    assert setting_up(edition=make_table().edition).say(*words).said.startswith(reply)


@pytest.mark.parametrize(
    "words", ["yep, that's everyone", "Absolutely", "Yeah, that's the lot", "We're all set"]
)
def test_the_list_is_closed_in_any_words(words):
    table = setting_up(edition=make_table().edition)
    table.say("Ann, Bob and Cy", words)
    assert table.session.snapshot.table.players == ("Ann", "Bob", "Cy")
