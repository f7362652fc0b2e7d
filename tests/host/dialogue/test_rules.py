"""Questions on the rules get the entry that answers them, or none."""

from collections import Counter
from pathlib import Path

import numpy as np
import pytest

from benchmarks import rules as benchmark
from engine.edition_file import edition_in
from grammars.en.meanings import RULE_WEIGHTS, ask_encoder, rulebook_asks
from grammars.en.rulebook import UNKNOWN, rule_text, rulebook
from grammars.matching.lookup import Ask, Lookup
from tests.support import SUGGEST, Evening, make_game, sorter


def answers(table, words, topic):
    seated = table.state.table
    reply = table.say(words)
    return (reply.said, reply.types) == (rule_text(topic, seated.edition, seated), [])


@pytest.mark.parametrize(
    ("edition", "words", "topic"),
    [
        ("clue", "Where do the weapons go at the start?", "weapons"),
        ("clue", "Do the characters nobody's playing go on the board?", "pawns"),
        ("clue", "Am I allowed to go back over a square I already stepped on?", "same-square"),
        ("clue", "Who has to answer?", "order"),
        ("clue", "What happens if someone blocks the door?", "blocked-door"),
        ("clue", "What does the magnifying glass count as?", "glass"),
        ("clue", "Do I draw the Clue card before or after my suggestion?", "extra-deck"),
        ("cluedo", "What do we do with the cards left over after dealing?", "spare-cards"),
        ("cluedo", "Can I stop short of what I rolled to go into a room?", "exact-roll"),
        ("classic", "Can two of us be in the same room?", "sharing"),
        ("classic", "Do we move the weapon into the room too?", "tokens"),
        ("classic", "Can I show the same card I showed her last time?", "which-card"),
        ("classic", "If I'm out do I still have to show my cards?", "out"),
        ("classic", "Could the murderer be my own character?", "guilty"),
        ("clue", "Can I accuse from the hallway?", "accuse-where"),
        ("classic", "Do I roll before taking the secret passage?", "passage"),
        ("classic", "What are these sheets of paper for?", "sheets"),
        ("classic", "Who's winning?", "winning"),
        ("classic", "Butler, what do I do if the dice land on the floor?", UNKNOWN),
        ("clue", "Do I go again if I roll doubles?", UNKNOWN),
        ("clue", "How do you play this game?", "play"),
        ("clue", "Can I just stay here and ask again?", "stay"),
        ("clue", "I got dragged into the hall, can I suggest from there?", "called"),
        ("clue", "can i go through someone's square", "occupied"),
        ("cluedo", "How does it work with two players?", "two-players"),
        ("cluedo", "Who has the first go, is it the youngest?", "start"),
        ("cluedo", "The leftover cards go face up, don't they?", "spare-cards"),
        ("classic", "I threw a ten but the door's three away, can I still go in?", "exact-roll"),
        ("classic", "Nobody chose Miss Scarlet, so who begins?", "start"),
        ("clue", "Butler, is the Harry Potter version played the same way?", "themed"),
        ("master-detective", "Can I cut through the gazebo?", "through-rooms"),
        ("master-detective", "Where does Madame Rose start?", "pawns"),
    ],
)
def test_a_question_gets_its_entry(edition, words, topic):
    assert answers(Evening(make_game(edition, envelope=("plum", "rope", "kitchen"))), words, topic)


def test_a_question_leaves_the_answers_open():
    table = Evening(make_game())
    table.say(SUGGEST)
    assert answers(table, "I've got two of those, do I show her both?", "which-card")
    assert table.say("I can show a card").types[0] == "refuted"


@pytest.mark.parametrize("topic", ["move", "suggest", "accuse", "win"])
def test_the_listed_questions_need_no_language_model(topic):
    assert answers(Evening(make_game(), sorter=None), f"How do I {topic}?", topic)


@pytest.mark.parametrize(
    "words",
    [
        "Is there any mustard in the kitchen?",
        "Can we have popcorn?",
        "How long does the pizza need?",
        "Is it a secret?",
    ],
)
def test_talk_that_is_like_a_question_on_the_rules_gets_silence(words):
    assert Evening(make_game()).say(words) == []


OURS = """extends: clue
help:
  sheets: We use the backs of envelopes.
  What if a die falls on the floor?: Roll it again.
  Who makes the tea?: Whoever is out first.
"""


@pytest.mark.parametrize(
    ("words", "topic"),
    [
        ("What is the notepad for?", "sheets"),
        ("Butler, the dice fell on the floor, does it count?", "What if a die falls on the floor?"),
        ("Who has to make the tea?", "Who makes the tea?"),
        ("How many dice do I roll?", "dice"),
    ],
)
def test_a_familys_own_answers_are_found_by_meaning(words, topic):
    assert answers(Evening(make_game(edition_in(OURS))), words, topic)


@pytest.mark.only("typed")
def test_a_new_entry_is_found_with_no_fitting():
    new = [Ask("cat", "What if the cat sits on the board?"), Ask("cat", "Can a pet knock the pieces over?")]
    settles = {topic: entry.settles for topic, entry in rulebook().items()} | {"cat": ()}
    lookup = Lookup(np.load(RULE_WEIGHTS), [*rulebook_asks(), *new], settles, UNKNOWN)
    encode = ask_encoder(sorter())
    placed = lookup.place(lookup.unfitted, encode)
    asked = ("The cat is lying on the board, what do we do?", "How do we lay out the board?")
    assert [lookup.find(encode(words), placed).topic for words in asked] == ["cat", "board"]


@pytest.mark.only("typed")
def test_a_slice_of_the_tuning_questions_guards_the_finding():
    asked = list(benchmark.questions(Path(benchmark.__file__).with_name("rules") / "tune.jsonl"))[::3]
    counts = Counter(benchmark.outcome(own, benchmark.ask(own, sorter())) for own in asked)
    assert counts[benchmark.RIGHT] >= 0.9 * len(asked)
    assert counts[benchmark.ANOTHER] <= 0.05 * len(asked)
