"""From a recogniser's scored texts to what the host makes of them."""

from collections import namedtuple

import numpy as np
import pytest

from grammars.en.clue import clue_grammar
from host.following.deciding import Choice, decide
from host.hearing.decoding import decode, hints_for, is_complete
from host.hearing.recognizers.vosk.weighing import weighed
from host.hearing.recognizers.whisper.odds import Hypothesis, facts_of
from host.messages import SPEAKER, Source, Text, Utterance
from host.scenarios.dry_run import listening_for
from host.understanding.lines import understand
from tests.support import OPEN, make_table, sorter

TABLE = make_table(players=["Bob", "Cy", "Sam B", "Sam K"])
TURN, QUESTION = (
    listening_for(clue_grammar(TABLE.edition, TABLE.seats), when, sorter()) for when in ("turn", "question")
)
PLUM = "I suggest Plum with the rope in the hall."
CARDS = {"suspect": "plum", "weapon": "rope", "room": "hall"}
Meant = namedtuple("Meant", "intent slots doubts unsure")


class Scripted:
    def __init__(self, texts, closer=None):
        self._texts, self._closer, self.searches = texts, closer or texts, 0

    def texts(self, audio, hints, *, closely=False):
        self.searches += closely
        return [Text(*text) for text in (self._closer if closely else self._texts)]


def meant(*texts, closer=None, listening=TURN, voiced=30, **room):
    texts = decode(Scripted(texts, closer), np.ones(1, np.float32), listening, voiced, voiced, **room).texts
    best = understand(Utterance(texts, Source(spoken=True)), listening).candidates[:1] if texts else ()
    choices = (
        (acts, decide("verdict" if acts[0].intent == "open" else "listed", odds).choice)
        for acts, odds in best
    )
    return [
        Meant(act.intent, act.slots, act.doubts, choice == Choice.ASK)
        for acts, choice in choices
        for act in acts
        if choice != Choice.SILENT
    ]


def test_texts_that_mean_the_same_add_up():
    texts = (PLUM, 0.35), (PLUM.replace("Plum", "Plum,"), 0.3), (PLUM.replace("the rope", "a rope"), 0.3)
    assert meant(*texts) == [Meant("suggest", CARDS, {}, False)]
    assert meant(texts[0]) == [Meant("suggest", CARDS, {}, True)]


@pytest.mark.parametrize(("rival", "doubts"), [(0.1, {}), (0.4, {"room": ("hall", "ballroom")})])
def test_a_card_is_asked_about_alone_if_it_has_a_close_rival(rival, doubts):
    (match,) = meant((PLUM, 1 - rival), (PLUM.replace("hall", "ballroom"), rival))
    assert (match.slots.keys() | doubts.keys(), match.doubts, match.unsure) == (CARDS.keys(), doubts, False)


@pytest.mark.parametrize(("share", "doubts"), [(0.6, {}), (0.2, {"room": ("hall",)})])
def test_a_card_that_another_text_lacks_is_taken_only_if_it_is_likely(share, doubts):
    (match,) = meant(
        *sorted([(PLUM, share), ("I suggest Plum with the rope.", 1 - share)], key=lambda t: -t[1])
    )
    assert (match.slots.get("room"), match.doubts) == (None if doubts else "hall", doubts)


def test_a_name_that_may_have_been_i_is_in_doubt():
    (match,) = meant((PLUM, 0.55), (PLUM.replace("I suggest", "Cy suggests"), 0.45))
    assert (match.slots, match.doubts) == (CARDS, {"player": (SPEAKER, "Cy")})


def test_a_rival_that_may_mean_either_player_puts_the_name_in_doubt():
    (match,) = meant(("Sam B is done.", 0.55), ("Sam is done.", 0.45))
    assert (match.slots, match.doubts) == ({}, {"player": ("Sam B", "Sam K")})


def test_two_answers_in_one_breath_stay_two():
    matches = meant(("Bob has none, Cy has none.", 0.6), ("Bob has none. Sigh has none.", 0.35))
    assert [match.slots for match in matches] == [{"player": "Bob"}, {"player": "Cy"}]


@pytest.mark.parametrize(
    ("best", "rival"),
    [
        ("I can show a card.", "I can't show a card."),
        (PLUM, f"Should {PLUM[:-1]}?"),
        (PLUM, f"{PLUM[:-1]}, just kidding."),
        ("Nobody showed a card.", "Nobody showed a card?"),
    ],
)
def test_a_close_rival_that_means_otherwise_makes_a_question(best, rival):
    assert [[m.unsure for m in meant((best, 1 - odds), (rival, odds))] for odds in (0.05, 0.45)] == [
        [False],
        [True],
    ]


def test_a_window_with_no_words_is_nothing_whatever_its_rivals():
    assert decode(Scripted([("", 0.7), ("No.", 0.3)]), np.ones(1, np.float32), QUESTION, 1, 1).texts == ()


def test_talk_in_the_background_is_not_guessed_at():
    assert [len(meant(("I haven't got a thing.", 1), buried=buried)) for buried in (False, True)] == [1, 0]


def test_a_sentence_is_not_made_out_of_a_grunt():
    assert [len(meant((PLUM, 1), voiced=seconds)) for seconds in (2, 0.3)] == [1, 0]


@pytest.mark.parametrize(
    ("closer", "outcome"),
    [
        ([(OPEN, 0.6), (f"Yes, {OPEN}", 0.39)], [False]),
        ([(OPEN, 0.8), (f"Don't {OPEN}", 0.2)], [True]),
        ([(OPEN, 0.8), (f"{OPEN}?", 0.2)], [True]),
        ([(OPEN, 0.94), (f"We {OPEN}", 0.01)], [True]),
        ([("Open the antelope.", 0.99)], None),
        ([("Open the door.", 0.9), (OPEN, 0.1)], None),
    ],
)
def test_the_envelope_opens_only_if_a_closer_search_leaves_no_doubt(closer, outcome):
    opens = [m.unsure for m in meant((OPEN, 1), closer=closer, listening=QUESTION) if m.intent == "open"]
    assert opens == outcome if outcome else False not in opens


@pytest.mark.parametrize(("at_first", "unsure"), [(0.92, False), (0.85, True)])
def test_the_first_hearing_of_the_envelope_must_be_very_likely_too(at_first, unsure):
    (match,) = meant((OPEN, at_first), closer=[(OPEN, 0.99)], listening=QUESTION)
    assert match.unsure == unsure


@pytest.mark.parametrize(("text", "searches"), [(PLUM, 0), ("Who wants some tea?", 0), (OPEN, 1)])
def test_a_closer_search_is_not_spent_on_a_clear_move_or_on_talk(text, searches):
    decode(recognizer := Scripted([(text, 1)]), np.ones(1, np.float32), QUESTION, 30, 30)
    assert recognizer.searches == searches


@pytest.mark.parametrize(
    ("text", "odds", "complete"),
    [
        (PLUM, 1, True), ("I have none of those.", 1, True), (PLUM, 0.5, False), (f"{PLUM}..", 1, False),
        ("I suggest Plum with the rope.", 1, False), ("No.", 1, False), (OPEN, 1, False), ("More tea?", 1, False),
    ],
)  # fmt: skip
def test_words_are_complete_if_they_end_in_a_whole_command_that_can_be_taken_back(text, odds, complete):
    assert is_complete([Text(text, odds)], QUESTION) == complete


def by_vosk(bent, free, listening=TURN):
    return meant(*weighed(bent.lower(), free.lower(), hints_for(listening)), listening=listening)


def test_vosk_hears_free_talk_without_the_grammar():
    (match,) = by_vosk("xxx plum xxx", "let's say plum with the rope in the hall")
    assert (match.intent, match.slots) == ("suggest", CARDS)


@pytest.mark.parametrize("free", [PLUM, "eyes a jest plumb with a rope in the whole"])
def test_vosk_believes_a_command_that_the_free_words_resemble(free):
    assert by_vosk(PLUM, free) == [Meant("suggest", CARDS, {}, False)]


def test_vosk_does_not_bend_having_one_into_having_none():
    assert [m.unsure for m in by_vosk("i have got none of those", "yes i have got one of those for you")] == [
        True
    ]


@pytest.mark.parametrize(
    "free",
    [
        f"should {PLUM}", f"if {PLUM}", f"i will not {PLUM[2:]}", f"{PLUM[:-1]}, just kidding",
        "we could get some more biscuits from the shop",
    ],
)  # fmt: skip
def test_vosk_does_not_force_a_hedge_or_other_talk_into_a_command(free):
    assert all(match.unsure for match in by_vosk(PLUM, free))


def test_a_card_that_vosk_hears_otherwise_without_the_grammar_is_asked_about():
    (match,) = by_vosk(PLUM, PLUM.replace("hall", "ballroom"))
    assert match.doubts == {"room": ("hall", "ballroom")}


@pytest.mark.parametrize(
    "free",
    [
        "Open the other one.", "Please open the other one.", "and open the envelope.", "Oh open the envelope",
        "Yes, so open the envelope.", "Don't. Open the envelope.", "Never. Open the end for lope.",
    ],
)  # fmt: skip
def test_with_vosk_the_envelope_needs_the_free_words_to_agree(free):
    assert [m.unsure for m in by_vosk(OPEN, free, QUESTION)] == [True]


@pytest.mark.parametrize(
    "free",
    [
        "Okay, open the envelope.", "Please open the envelope.", "Butler open the envelope",
        "yes open the envelope", "Open the envelope please.", "Right. Open the end for lope.",
    ],
)  # fmt: skip
def test_with_vosk_the_envelope_opens_with_a_word_of_assent_beside_the_phrase(free):
    assert by_vosk(OPEN, free, QUESTION) == [Meant("open", {}, {}, False)]


@pytest.mark.parametrize(
    ("command", "rival", "favoured"),
    [
        (PLUM, f"Should {PLUM[:-1]}?", True), (OPEN, f"Don't {OPEN}", True), (PLUM, f"I did not {PLUM[2:]}", True),
        (PLUM, PLUM.replace("suggest", "subject"), False), ("I have one of them.", "I can't one of them.", False),
    ],
)  # fmt: skip
def test_a_hedged_command_is_favoured_as_much_as_the_command_and_a_garbled_one_is_not(
    command, rival, favoured
):
    facts = facts_of([Hypothesis(text, -1, 9) for text in (command, rival)], hints_for(QUESTION))
    assert [bool(own.listed) for own in facts] == [True, favoured]
