import re
from itertools import permutations
from pathlib import Path

import pytest
import yaml

from engine.errors import InputError
from grammars.en.clue import choice_grammar, clue_grammar
from grammars.en.replies import _lines
from grammars.format.grammar import SLOT, expand, load_grammar
from grammars.format.hints import hints, unsayable
from grammars.matching.parser import parser_for
from tests.support import ROOT, make_table

TABLE = make_table()
GRAMMAR = clue_grammar(TABLE.edition, TABLE.seats)
SENTENCES = yaml.safe_load(Path(__file__).with_name("sentences.yaml").read_text(encoding="utf-8"))


def meanings(text, grammar=GRAMMAR, live=None):
    return [[r.intent, r.slots] for r in parser_for(grammar).parse(text, live or grammar.intents)]


@pytest.mark.parametrize("sentence", SENTENCES)
def test_sentence(sentence):
    assert meanings(sentence) == [SENTENCES[sentence]]


@pytest.mark.parametrize("lead_in", ["Butler, ", "um, ", "sorry um ", "Butler, um "])
def test_a_long_run_of_lead_ins_is_walked_no_more_than_a_short_one(lead_in, monkeypatch):
    parser, walks = parser_for(GRAMMAR), []
    walk = parser._walk
    monkeypatch.setattr(parser, "_walk", lambda *given: walks.append(given) or walk(*given))

    def work(repeats):
        walks.clear()
        assert meanings(f"{lead_in * repeats}end my turn") == [["end_turn", {}]]
        return len(walks)

    assert 0 < work(40) <= work(8)


def test_every_intent_has_a_tested_sentence():
    assert meanings("It's Orchid", choice_grammar({"O": ("Orchid",)})) == [["choice", {"choice": "O"}]]
    assert {intent for intent, _ in SENTENCES.values()} | {"choice"} == {*GRAMMAR.intents, "unknown"}


@pytest.mark.parametrize("intent", [name for name in GRAMMAR.intents if name != "choice"])
def test_every_template_means_its_own_intent_and_no_other(intent):
    rule = GRAMMAR.intents[intent]
    values = {
        "player": "Bob",
        "name": "Cy",
        "suspect": "White",
        "weapon": "rope",
        "card": "rope",
        "room": "hall",
        "number": "4",
        "topic": "win",
        "level": "sharp",
        "minutes": "twenty minutes",
        "clock": "half past eight",
        "variant": "we have a garage",
        "deal": "we have no cards",
    }
    for template in (*rule.sentences, *rule.weak):
        sentence = SLOT.sub(
            lambda slot: values[slot[2] or slot[1]], template
        ) + " White with the rope in the hall" * bool(rule.slots)
        assert [name for name, _ in meanings(sentence)] == [intent], sentence


def test_every_alias_in_every_order():
    for card in TABLE.edition.cards:
        for spelling in card.spellings:
            parts = {"suspect": "Plum", "weapon": "with the rope", "room": "in the hall", card.kind: spelling}
            slots = {"suspect": "plum", "weapon": "rope", "room": "hall", card.kind: card.id}
            for order in permutations(parts.values()):
                assert meanings(f"I suggest {' '.join(order)}") == [["suggest", slots]]


@pytest.mark.parametrize(
    "talk",
    [
        "I suggest we order pizza", "I suggest we put the knife in the kitchen", "The butler did it",
        "Last time it was Plum with the rope in the hall", "Should I accuse Plum with the rope in the hall?",
        "I suggested Plum with the rope in the hall", "I suggest Plum with the rope in the hall last time",
        "If I suggest Plum with the rope in the hall, will you help?", "I never accuse Plum with the rope in the hall",
        "Open the envelope?", "Don't open the envelope", "Shall I open the envelope", "Open the window",
        "Bob is done with the dishes", "Cy showed me a photo", "I have none of the cake", "Was it Plum?",
        "It's Plum!", "Yes", "No", "The dagger", "Pass", "Pass the salt", "Stop", "It's nearly the end of my turn",
        "He showed me a card", "What happened?", "", "...",
    ],
)  # fmt: skip
def test_table_talk_is_no_command(talk):
    assert meanings(talk, live=GRAMMAR.usual_intents) == []


CARDS = "Plum with the rope in the hall"
SLOTS = {"suspect": "plum", "weapon": "rope", "room": "hall"}


@pytest.mark.parametrize(
    ("command", "meaning"),
    [
        (f"I suggest {CARDS}", ["suggest", SLOTS]),
        ("Bob accuses Plum, the rope, the hall", ["accuse", {"player": "Bob", **SLOTS}]),
        ("I have none of those", ["pass", {}]),
        ("I can show a card", ["show", {}]),
        ("Cy showed me a card", ["showed", {"player": "Cy"}]),
        ("end my turn", ["end_turn", {}]),
        ("cancel that", ["cancel", {}]),
    ],
)
@pytest.mark.parametrize(
    "sentence",
    [
        "Hold on, thank you, {}.", "Will not thank you, {}.", "My turn, {}.", "I rolled a six, so {}.",
        "Sorry Ann - {}!", "{}, what do you think?", "{}, anyone?", "{}, I'm afraid.", "Listen, {}, there you go.",
        "I go through the door and {}.", "Here goes, {}.", "At last, {}, show me.",
    ],
)  # fmt: skip
def test_a_comma_parts_a_command_from_other_talk(sentence, command, meaning):
    assert meanings(sentence.format(command), live=GRAMMAR.usual_intents) == [meaning]


def test_a_comma_parts_two_commands():
    assert meanings(f"I enter the hall, and I suggest {CARDS}") == [
        ["enter", {"room": "hall"}],
        ["suggest", SLOTS],
    ]


@pytest.mark.parametrize(
    "talk",
    [
        f"If I get there, I'll accuse {CARDS}", f"Next turn, I accuse {CARDS}", f"You say, I suggest {CARDS}",
        f"I accuse {CARDS}, if I get there", f"I accuse {CARDS}, just kidding", f"Sure, I accuse {CARDS}?",
        f"I accuse {CARDS}, no wait, the other one", f"Do you remember, was it {CARDS}",
        "I suggest Plum with the rope, in my dreams", "I have none of those, no wait, I do", "Come on, roll the dice",
        "Go on, open the envelope", "Open the envelope, I dare you", "Pass the salt, Bob", "Good grief, no",
        f"As soon as I get in, I'm going to accuse {CARDS}", "Hurry up, it's Bob's turn",
        "Pass the cake, Bob has none, Cy has none",
        "She came in and showed me a card",
        "Pass the crisps, I haven't got any", "I told you, I have none of those", "I bet, Cy has one of those",
        "Hurry up, nobody showed me a card, I'm waiting", "Let's play again, but first I want to hear what happened",
    ],
)  # fmt: skip
def test_talk_about_a_command_is_no_command(talk):
    assert meanings(talk) == []


def test_a_second_value_after_a_comma_is_no_aside():
    (reading,) = parser_for(GRAMMAR).parse(f"I suggest {CARDS}, ballroom")
    assert reading.doubts == {"room": ("hall", "ballroom")}


def test_a_sentence_too_long_to_read_to_its_end_keeps_its_command():
    assert meanings("I have none of those, " + "la " * 200) == [["pass", {}]]


def test_yes_counts_only_as_the_whole_utterance():
    assert meanings("Yes. And then we went home.") == []


def test_two_values_for_one_slot_are_a_doubt():
    (reading,) = parser_for(GRAMMAR).parse("I suggest Plum with the rope in the hall or the study")
    assert (reading.missing, reading.doubts) == (("room",), {"room": ("hall", "study")})


def test_a_shared_title_does_not_make_one_suspect_another():
    assert meanings("I suggest Dr Orchid with the rope in the hall") == [
        ["suggest", {"weapon": "rope", "room": "hall"}]
    ]


def test_a_sentence_that_breaks_off_is_noticed():
    assert parser_for(GRAMMAR).breaks_off("Open the...")
    assert not parser_for(GRAMMAR).breaks_off("Open the window.")


def test_the_parser_knows_nothing_about_clue():
    coffee = load_grammar(ROOT / "benchmarks" / "coffee.yaml")
    slots = {
        "size": "twelve ounce",
        "roast": "medium roast",
        "coffeeDrink": "iced mocha",
        "milkAmount": "a bit of soy milk",
    }
    assert meanings("Can I get a 12 oz. medium roast iced mocha with a bit of soy milk?", coffee) == [
        ["orderDrink", slots]
    ]


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("intents:\n  a:\n    say: ['go {where}']", "line 3: unknown list 'where'"),
        ("intents:\n  a:\n    say: ['go (on']", "line 3: the brackets"),
        ("intents:\n  a:\n    say: [go]\n    slots: [where]", "line 4: unknown slot"),
        (
            "intents:\n  a:\n    say: ['" + "(a|b|c) " * 30 + "']",
            "line 3: the sentence has more than the limit",
        ),
        ("lists: {}", "'intents' is missing"),
    ],
)
def test_broken_grammars(tmp_path, text, complaint):
    (tmp_path / "grammar.yaml").write_text(text)
    with pytest.raises(InputError, match=complaint):
        load_grammar(tmp_path / "grammar.yaml")


def test_templates_expand():
    assert expand("[I] (end|finish [up]) it") == [
        "I end it",
        "I finish up it",
        "I finish it",
        "end it",
        "finish up it",
        "finish it",
    ]


def test_hints_follow_the_state():
    usual, asked = (
        hints(GRAMMAR, GRAMMAR.usual_intents),
        hints(GRAMMAR, frozenset({"yes", "no"})),
    )
    assert {"missus white", "i have none of those", "cy showed me a card"} <= set(usual.phrases)
    assert ("yes" in asked.phrases, "yes" in usual.phrases, "i suggest" in asked.phrases) == (
        True,
        False,
        False,
    )
    assert unsayable(GRAMMAR, ["weapon"], lambda word: word not in ("rope", "dagger")) == ["rope"]


def test_every_refusal_has_a_line():
    replies = _lines()
    source = "".join(
        path.read_text() for folder in ("engine", "host") for path in (ROOT / folder).rglob("*.py")
    )
    reasons = set(re.findall(r'(?:_Refused|Refusal|\.refuse)\(\s*"(\w+)"', source))
    assert len(reasons) > 25
    assert {f"refuse_{reason}" for reason in reasons} <= set(replies)
    assert set(re.findall(r'\bline\(\s*"(\w+)"', source)) <= set(replies)
