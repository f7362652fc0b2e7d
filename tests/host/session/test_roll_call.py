import pytest

from engine.edition_file import load_edition
from host.dialogue.setup.steps import Plan
from tests.support import Evening, make_game, make_table
from tests.voices import Table, voice

DEAL = "lays out the cards"


def asked_who_plays():
    table = Table(has_private_screen=True)
    table.session.set_up(Plan(edition=load_edition("classic")))
    return table


def listed(players=3, **options):
    table = Table(has_private_screen=True)
    table.session.set_up(Plan(table=make_table("classic", players, **options)))
    return table


def seats(table):
    return [(seat.name, seat.character) for seat in table.session.snapshot.seats]


def test_one_round_gives_names_characters_seats_and_voices():
    table = asked_who_plays()
    assert "each say who you are" in table.lines[-1]["text"]
    assert [reply.said for reply in table.meet("Ann", "Bob", "Cy")] == [
        "Ann as Scarlet. Who else?", "Bob as Mustard. Who else?", "Cy as Plum. Is that everyone?",
    ]  # fmt: skip
    assert DEAL in table.speak("Ann", "Yes").said
    assert [table.odds(person).voice for person in ("Ann", "Bob", "Cy")] == ["Ann", "Bob", "Cy"]


@pytest.mark.parametrize(
    ("sentence", "seat"),
    [
        ("Hi, I'm Ann. I'm Miss Scarlett.", ("Ann", "scarlet")),
        ("Ann, and I'm Miss Scarlett.", ("Ann", "scarlet")),
        ("I'm Mrs. Peacock, my name is Jo.", ("Jo", "peacock")),
        ("I'm Mary Jane and I'll be Plum.", ("Mary Jane", "plum")),
        ("I'm Grandpa and I'm the yellow one.", ("Grandpa", "mustard")),
        ("I'm Mum, and I'm being Mrs White.", ("Mum", "white")),
        ("i'm bob playing colonel mustard", ("Bob", "mustard")),
        ("I'm Bob, Colonel Mustard.", ("Bob", "mustard")),
        ("Tom, Professor Plum.", ("Tom", "plum")),
        ("I'm Mrs Peacock and I'm Jo.", ("Jo", "peacock")),
        ("I'm Dad, Colonel Mustard, obviously.", ("Dad", "mustard")),
        ("I'm Ann and I'm seven and I'm Miss Scarlett.", ("Ann", "scarlet")),
        ("Um, okay, I'm Ann and I guess I'm Miss Scarlett, thank you very much.", ("Ann", "scarlet")),
        ("I'm mum, and I'm Mrs. White.", ("Mum", "white")),
        ("Hello, my name's Tom.", ("Tom", None)),
    ],
)
def test_people_introduce_themselves_in_their_own_words(sentence, seat):
    table = asked_who_plays()
    table.speak("someone", sentence)
    assert seats(table) == [seat]
    assert table.odds("someone").voice == seat[0]


def test_too_short_a_sentence_is_given_a_line_to_read_but_only_once():
    table = asked_who_plays()
    offer = table.speak(voice("Ann", seconds=0.5), "I'm Ann.").said
    assert (
        offer
        == 'A little more, Ann, for your voice. Say: "I\'m Ann, and I was asleep by the fire all evening".'
    )
    assert table.speak(voice("Ann", seconds=0.8), offer.split('"')[1]).said == "Thank you, Ann. Who else?"
    assert seats(table) == [("Ann", None)]


def test_the_next_player_need_not_wait_for_that_line():
    table = asked_who_plays()
    table.speak(voice("Ann", seconds=0.5), "I'm Ann.")
    table.meet("Bob", "Cy")
    assert DEAL in table.speak("Cy", "Yes").said
    assert table.odds("Bob").voice == "Bob"


@pytest.mark.parametrize(
    ("who", "again", "now"),
    [
        ("Meena", "I'm Meena, and I'm Miss Scarlett.", [("Meena", "scarlet")]),
        ("Meena", "I'm Nina, and I'm Mrs White.", [("Nina", "white")]),
        ("Meena", "No, I'm Meena.", [("Meena", "scarlet")]),
        ("Meena", "No, I'm Mrs White.", [("Nina", "white")]),
        ("Bob", "I'm Bob, and I'm Miss Scarlett.", [("Nina", "scarlet"), ("Bob", None)]),
        ("Bob", "I'm Nina, and I'm Mrs White.", [("Nina", "scarlet")]),
    ],
)
def test_only_the_same_voice_can_put_an_introduction_right(who, again, now):
    table = asked_who_plays()
    table.speak("Meena", "I'm Nina, and I'm Miss Scarlett.")
    table.speak(who, again)
    assert seats(table) == now
    assert table.odds("Meena").voice == now[0][0]


def test_a_character_that_comes_late_goes_to_the_voice_that_gave_a_name():
    table = asked_who_plays()
    table.speak("Ann", "I'm Ann."), table.speak("Ann", "And I'm Miss Scarlett.")
    table.speak("Bob", "I'm Bob."), table.speak("Cy", "And I'm Professor Plum.")
    assert seats(table) == [("Ann", "scarlet"), ("Bob", None), ("Plum", "plum")]


@pytest.mark.parametrize(
    ("sentence", "seated"),
    [
        ("I'm hungry.", []),
        ("I'm first!", []),
        ("Tom and Professor Plum.", [("Tom", None), ("Plum", "plum")]),
        ("I'm Ann, Bob is Mustard.", [("Ann", None), ("Bob", "mustard")]),
    ],
)
def test_what_is_not_one_persons_introduction(sentence, seated):
    table = asked_who_plays()
    table.speak("Ann", sentence)
    assert (seats(table), table.odds("Ann").speakers) == (seated, {})


def test_one_who_wants_a_character_that_is_taken_chooses_another():
    table = asked_who_plays()
    table.meet("Ann")
    assert (
        table.speak("Bob", "I'm Bob and I'm Miss Scarlett.").said == "Ann is Scarlet. Bob, who will you be?"
    )
    assert table.speak("Bob", "Okay, Mustard then.").said == "Bob as Mustard. Who else?"


def test_the_roll_call_waits_when_it_is_asked_to_but_not_for_ever():
    table = listed()
    assert not table.speak("Ann", "Wait, Bob's getting a drink.", gap=45).said
    assert DEAL in table.speak("Ann", "No, not that one.", gap=15).said


def test_a_newcomer_is_told_once_how_to_join_a_game_that_has_begun():
    first, second = Table(make_game(), met=("Ann", "Bob", "Cy")).meet("Dee", "Dee")
    assert ("change the players" in first.said, second) == (True, [])


def test_a_word_that_only_sounds_like_a_name_introduces_nobody():
    table = Table(make_game(players=["Ann", "Finn", "Cy"]))
    assert (table.speak("Ann", "I'm fine."), table.odds("Ann").speakers) == ([], {})


def test_an_introduction_does_not_swallow_a_move():
    table = Table(make_game(), met=("Ann", "Bob", "Cy"))
    assert "which weapon" in table.speak("Ann", "I'm Ann, and I'm accusing Plum.").said


def test_one_who_lists_everybody_lends_their_voice_to_nobody():
    table = asked_who_plays()
    table.speak("Ann", "Ann, Bob and Cy.")
    assert "So that I know your voices" in table.speak("Ann", "Yes", gap=1).said
    assert table.odds("Ann").speakers == {}


def test_listed_players_are_called_in_any_order_and_may_choose_characters():
    table = listed(["Ann", "Bob", "Cy"])
    assert "I'm Ann, and I'm Miss Scarlet" in table.lines[-1]["text"]
    first, second, last = table.meet("Bob", "Ann", "Cy")
    assert (first.said, second.said) == ("Thank you, Bob. Ann?", "Thank you, Ann. Cy?")
    assert DEAL in last.said
    assert seats(table) == [("Ann", "scarlet"), ("Bob", "mustard"), ("Cy", "plum")]


def test_a_name_that_is_not_caught_is_asked_for_again_and_seats_nobody():
    table = listed(["Ann", "Bob", "Cy"])
    assert (
        table.speak("Ann", "I'm Zelda, and I'm Mrs White.", gap=1).said
        == "Sorry, I did not catch the name. Ann?"
    )
    assert len(seats(table)) == 3


@pytest.mark.parametrize("words", ["Skip", "Skip the roll call", "We're ready", "I'm ready"])
def test_the_roll_call_can_be_skipped(words):
    assert DEAL in listed().speak("Ann", words, gap=0).said


def test_the_roll_call_ends_by_itself_and_is_not_called_again():
    table = listed()
    table.meet("Ann")
    assert not table.wait(10).said
    assert DEAL in table.wait(10).said
    assert "Is that everyone?" in table.say("Take that back").said
    assert DEAL in table.say("Yes").said


def test_there_is_no_roll_call_without_a_microphone_or_for_one_person():
    typed = Evening(has_private_screen=True)
    typed.session.set_up(Plan(table=make_table()))
    assert DEAL in typed.lines[-1]["text"]
    assert "voices" not in str(listed(computers={"Bob": "easy", "Cy": "easy"}).lines)


def test_each_member_of_a_team_is_called():
    table = listed(["Ann+Bob=scarlet", "Cy=plum", "Dee=green"])
    assert DEAL not in table.speak("Ann", "I'm Ann.", gap=1).said + "".join(
        r.said for r in table.meet("Cy", "Dee")
    )
    assert DEAL in table.speak("Bob", "I'm Bob.", gap=1).said
    assert table.odds("Ann").voice == table.odds("Bob").voice == "Ann+Bob"


def test_a_late_joiner_does_it_alone():
    table = listed()
    table.meet("Ann", "Bob", "Cy")
    table.say("Add Dee", gap=1)
    assert table.say("Yes", gap=1).said.startswith("Dee, I do not know your voice yet.")
    assert DEAL in table.meet("Dee")[0].said


def test_a_late_joiner_may_join_with_the_sentence_itself():
    table = listed()
    table.meet("Ann", "Bob", "Cy")
    assert table.meet("Dee")[0].said == "Dee as Green. Is that everyone?"
    assert DEAL in table.say("Yes").said
    assert table.odds("Dee").voice == "Dee"


def test_one_who_missed_it_can_say_who_they_are_during_the_game():
    table = Table(make_game(), met=("Ann", "Bob"))
    (reply,) = table.meet("Cy")
    assert (reply.said, reply.types, table.odds("Cy").sure_voice) == ("Thank you, Cy.", [], "Cy")


@pytest.mark.parametrize("met", [("Ann", "Bob"), ("Ann", "Bob", "Cy")])
def test_nobody_takes_anothers_name_by_teasing(met):
    table = Table(make_game(), met=met)
    for _ in range(3):
        table.speak("Bob", "I'm Cy, and I'm Professor Plum.")
    assert table.odds("Bob").sure_voice == "Bob"


def test_voices_that_are_too_alike_are_told_of_once_after_the_round():
    table = listed()
    voices = {"Ann": "twin", "Bob": "twin", "Cy": "Cy"}
    said = [table.speak(who, f"I'm {name}.", gap=1).said for name, who in voices.items()]
    assert ["Ann and Bob sound alike" in own for own in said] == [False, False, True]
    assert "alike" not in table.say("Say that again").said


def test_another_game_needs_no_roll_call():
    table = Table(make_game(), met=("Ann", "Bob", "Cy"), has_private_screen=True)
    table.speak("Ann", "Let's play again", gap=1)
    assert DEAL in table.speak("Ann", "Yes").said
