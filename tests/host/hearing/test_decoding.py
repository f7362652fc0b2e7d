from collections import namedtuple

import numpy as np
import pytest

from grammars.en.clue import clue_grammar
from host.dialogue.setup.steps import Plan
from host.following.deciding import Choice, decide
from host.hearing.decoding import decode
from host.hearing.recognizers.protocol import Transcript
from host.messages import Source, Utterance
from host.scenarios.dry_run import listening_for
from host.understanding.lines import understand
from tests.support import Evening, make_table, sorter

TABLE = make_table(players=["Bob", "Cy", "Sam B", "Sam K"])


Meant = namedtuple("Meant", "intent slots doubts unsure")


def decoded(*transcripts, free="", **room):
    class Scripted:
        def transcripts(self, audio, hints):
            return iter(transcripts)

        def unprompted(self, audio):
            return free

    listening = listening_for(clue_grammar(TABLE.edition, TABLE.seats), "turn", sorter())
    texts = decode(Scripted(), np.ones(1, np.float32), listening, 30, 30, **room).texts
    best = understand(Utterance(texts, Source(spoken=True)), listening).candidates[:1]
    choices = ((acts, decide("listed", odds).choice) for acts, odds in best)
    return [
        Meant(act.intent, act.slots, act.doubts, choice == Choice.ASK)
        for acts, choice in choices
        for act in acts
        if choice != Choice.SILENT
    ]


@pytest.mark.parametrize("clear", [True, False])
def test_the_guide_does_not_cut_two_answers_down_to_one(clear):
    matches = decoded(
        Transcript("Bob has none, Cy has none.", False, clear), Transcript("bob has none", guided=True)
    )
    assert [match.slots for match in matches] == [{"player": "Bob"}, {"player": "Cy"}]


def test_a_rival_that_may_mean_either_player_puts_the_name_in_doubt():
    (match,) = decoded(
        Transcript("Sand", False, False), Transcript("sam b is done", guided=True, rivals=("sam is done",))
    )
    assert (match.slots, match.doubts) == ({}, {"player": ("Sam B", "Sam K")})


def test_vosk_is_asked_for_a_free_hearing_too():
    (match,) = decoded(Transcript("xxx plum xxx", bent=True), free="let's say plum with the rope in the hall")
    assert (match.intent, match.slots) == ("suggest", {"suspect": "plum", "weapon": "rope", "room": "hall"})


@pytest.mark.parametrize("bent", [True, False])
def test_having_one_is_not_bent_into_having_none(bent):
    free, forced = "yes i have got one of those for you", "i have got none of those"
    hearings = (
        [Transcript(forced, bent=True)]
        if bent
        else [Transcript(free, False), Transcript(forced, guided=True)]
    )
    (match,) = decoded(*hearings, free=free)
    assert (match.intent, match.unsure) == ("show", True)


@pytest.mark.parametrize(
    ("free", "forced"),
    [
        ("Nobody showed a card?", "nobody showed a card"),
        ("I accuse Plum with the rope in the hall, just kidding.", "i accuse plum with the rope in the hall"),
    ],
)
def test_the_guide_makes_no_order_of_a_question_or_a_joke(free, forced):
    assert [
        m for m in decoded(Transcript(free, False), Transcript(forced, guided=True)) if not m.unsure
    ] == []


def test_of_a_blurred_hearing_the_host_only_asks():
    (match,) = decoded(Transcript("Let's say Plum with the rope in the hall.", False, False))
    assert (match.intent, match.unsure) == ("suggest", True)


@pytest.mark.parametrize(
    ("words", "asked"),
    [
        ("8. At get me there. And I accuse the Reverend with the knife in the Conservatory.", [True]),
        ("Bob's next, I've moved.", []),
    ],
)
def test_a_blurred_and_unsure_hearing_is_asked_about_only_if_it_names_cards(words, asked):
    assert [match.unsure for match in decoded(Transcript(words, False, False))] == asked


PLUM = "I suggest Plum with the rope in the hall"


def test_only_the_doubtful_card_is_asked_about():
    guided = Transcript(PLUM.lower(), guided=True, odds={"plum": 0.99, "the": 0.1, "rope": 0.95, "hall": 0.6})
    (match,) = decoded(Transcript(PLUM, sure=False), guided)
    assert (match.slots, match.doubts) == ({"suspect": "plum", "weapon": "rope"}, {"room": ("hall",)})


@pytest.mark.parametrize(("noisy", "room"), [(False, "kitchen"), (True, "hall")])
def test_in_noise_a_sure_hearing_gets_a_second(noisy, room):
    (match,) = decoded(
        Transcript(PLUM.replace("hall", "kitchen")), Transcript(PLUM, guided=True), noisy=noisy
    )
    assert match.slots["room"] == room


def test_a_rival_that_means_the_opposite_makes_a_question():
    guided = Transcript("i can't show a card", guided=True, rivals=("i can show a card",))
    (match,) = decoded(Transcript("I can show a card."), guided, noisy=True)
    assert match.unsure


@pytest.mark.parametrize(
    "guided",
    [Transcript(f"should {PLUM}", guided=True), Transcript(PLUM, guided=True, rivals=(f"should {PLUM}",))],
)
def test_a_command_that_may_have_been_hedged_is_not_acted_on(guided):
    assert all(match.unsure for match in decoded(Transcript(PLUM), guided, noisy=True))


def test_a_name_that_the_guide_lost_is_kept():
    free = Transcript(PLUM.replace("I suggest", "Cy suggests"))
    assert decoded(free, Transcript(PLUM, guided=True), noisy=True)[0].slots["player"] == "Cy"


@pytest.mark.parametrize(
    "hearings",
    [
        [Transcript("I haven't got a thing.")],
        [Transcript("I have none.", sure=False, clear=False), Transcript("i have none", guided=True)],
    ],
)
def test_talk_in_the_background_is_not_guessed_at(hearings):
    assert [len(decoded(*hearings, noisy=True, buried=buried)) for buried in (False, True)] == [1, 0]


@pytest.mark.parametrize(
    "free",
    [
        f"should {PLUM}",
        f"if {PLUM}",
        f"i will not {PLUM[2:]}",
        "we could get some more biscuits from the shop",
    ],
)
def test_vosk_does_not_force_a_hedge_or_other_talk_into_a_command(free):
    assert all(match.unsure for match in decoded(Transcript(PLUM.lower(), bent=True), free=free.lower()))


def test_a_card_that_vosk_hears_otherwise_without_the_grammar_is_asked_about():
    (match,) = decoded(Transcript(PLUM.lower(), bent=True), free=PLUM.lower().replace("hall", "ballroom"))
    assert match.doubts == {"room": ("hall", "ballroom")}


@pytest.mark.parametrize(("free", "entries"), [("ann, bob and cy", ("Ann", "Bob", "Cy")), ("xxx plum", ())])
def test_with_vosk_the_players_are_named_without_the_grammar(free, entries):
    class Bending:
        def transcripts(self, audio, hints):
            yield Transcript("xxx xxx and xxx", bent=True)

        def unprompted(self, audio):
            return free

    table = Evening()
    table.session.set_up(Plan(edition=TABLE.edition))
    listening = table.session.listening()
    assert listening.free_text
    texts = decode(Bending(), np.ones(1, np.float32), listening, 30, 30).texts
    assert understand(Utterance(texts, Source(spoken=True)), listening).likeliest.entries == entries
