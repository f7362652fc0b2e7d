"""What the ear is trained on. The fitting itself needs torch, which the tests do not install."""

from random import Random

import pytest

from benchmarks import listed, names, phrases
from engine.edition_file import load_edition
from grammars.en.clue import clue_grammar
from grammars.en.meanings import example_grammar
from grammars.format.words import plain
from grammars.matching.parser import parser_for
from training.ear import synthesis
from training.ear.clips import Line
from training.ear.sentences import Script
from training.labels import keeps_its_meaning

LINES = [Script(Random(seed)).line() for seed in range(4500)]


def test_the_voices_that_judge_the_product_are_never_used():
    reserved = (
        "af_aoede af_jessica af_river am_eric am_liam am_puck bf_alice bf_lily bm_daniel bm_lewis".split()
    )
    trained = {*synthesis.ENGLISH, *synthesis.ABROAD}
    assert trained.union(synthesis.HELD_BACK).isdisjoint(reserved)
    assert trained.isdisjoint(synthesis.HELD_BACK)


def test_the_benchmarks_names_and_themed_cards_stay_unheard():
    players = {
        seat.name
        for split in ("tune", "report")
        for seats, _ in names.lines(split, talk=True)
        for seat in seats
    }
    box = load_edition(phrases.__file__.replace("phrases.py", "pirates.yaml"))
    used = {own for line, _ in LINES for own in (*line.names, *line.cards)}
    assert len(used) > 400
    assert used.isdisjoint({*players, *(card.name for card in box.cards)})


def test_a_label_holds_the_words_that_are_said_and_marks_a_sentence_that_breaks_off():
    assert all(plain(line.text) == plain(said) for line, said in LINES if line.text)
    assert all(line.text.endswith("...") for line, said in LINES if said.endswith(","))
    assert not any(set(said) & set("{}[]()|") for _, said in LINES)
    assert {"", "Open the envelope.", "I can't show a card."} <= {line.text for line, _ in LINES}


def test_every_listed_intent_is_said():
    grammar = clue_grammar(phrases.EDITION, phrases.SEATS)
    parser, everything = parser_for(grammar), frozenset(grammar.intents)
    sentences = [listed.sentence(Random(seed), lambda: "Bob") for seed in range(2000)]
    heard = {m.intent for intent, text in sentences for m in parser.parse(text, frozenset([intent]))}
    with_cards = {name for name, intent in grammar.intents.items() if intent.slots}
    assert everything - heard - with_cards == {"choice"}


@pytest.mark.parametrize(
    ("said", "heard", "learnt"),
    [
        ("Nothing from me, sorry.", "Nothing for me, sorry.", True),
        ("Afraid I can't help there.", "Afraid I can help there.", False),
        ("Did Bob have one?", "Did Bob have one.", False),
        ("Bob is dumb.", "Bob is done.", False),
        ("Over to you.", "Oh, what a zoo.", False),
    ],
)
def test_the_sorter_learns_a_mishearing_only_if_it_keeps_the_meaning(said, heard, learnt):
    assert keeps_its_meaning(said, heard, example_grammar()) == learnt


@pytest.mark.parametrize(
    ("line", "wanted"), [(Line("", "box", cards=("Zorn",)), "Zorn"), (Line("", "clue", ("Ulla",)), "Ulla")]
)
def test_a_prompt_mostly_holds_a_lines_rare_words_among_others(line, wanted):
    prompts = [plain(Script(Random(seed)).prompt([line])) for seed in range(100)]
    assert sum(wanted.lower() in prompt and len(prompt) > 1 for prompt in prompts) > 70
