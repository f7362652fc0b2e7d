"""Scenarios, flags and grammars as people type them."""

from argparse import Namespace
from dataclasses import replace
from random import Random
from types import SimpleNamespace

import pytest

from engine import InputError
from grammars.format.grammar import load_grammar
from host.cli import openings
from host.cli.arguments import parse_arguments
from host.scenarios.recorder import Recorder
from host.scenarios.scenario import load_scenario
from host.scenarios.script import ScriptLine
from host.session.environment import Environment
from host.store.settings import Memory
from tests.support import SCENARIO, make_game

FINAL = "Final answer: Plum, dagger, hall."


@pytest.fixture
def scenario(tmp_path):
    def load(text):
        (tmp_path / "game.yaml").write_bytes(text.encode())
        return load_scenario(tmp_path / "game.yaml")

    return load


@pytest.mark.parametrize(
    "players",
    ["Ann, Bob and Cy", "[Ann, Bob and Cy]", "[Ann, Bob, and Cy]", "{Ann, Bob & Cy}", "Ann; Bob; Cy"],
)
def test_three_players(scenario, players):
    table = scenario(f"players: {players}\nenvelope: plum, knife and library").table
    assert table.players == ("Ann", "Bob", "Cy")


def test_every_other_list(scenario):
    game = scenario(
        "edition: cluedo\nplayers: [Ann, Bob, Cy and Dee]\ncomputers: Cy and Dee\n"
        "envelope: [plum, knife & library]\nface_up: hall and study\n"
        "hands: {Cy: rope, pipe, green and kitchen, Dee: [scarlet, mustard, lounge, and ballroom]}\n"
        "script:\n  - expect: {order: Bob, Cy and Dee, type: suggestion}"
    )
    assert list(game.table.computers) == ["Cy", "Dee"]
    assert (game.deal.envelope, game.deal.face_up) == (("plum", "knife", "library"), ("hall", "study"))
    assert game.deal.hands == {
        "Cy": ("rope", "pipe", "green", "kitchen"),
        "Dee": ("scarlet", "mustard", "lounge", "ballroom"),
    }
    assert game.script[0].fields == {"order": ["Bob", "Cy", "Dee"], "type": "suggestion"}


def test_the_flags():
    plans, flags = [], ["play", "--players", "Ann, Bob and Cy", "--computer", "Hal=sharp & Eve=easy"]
    openings.new_game(parse_arguments(flags), "play", Memory())(Namespace(set_up=plans.append))
    assert plans[0].table.players == ("Ann", "Bob", "Cy", "Hal", "Eve")


def test_a_recorded_game_reads_back_the_same(tmp_path):
    (tmp_path / "own.yaml").write_text(
        'extends: clue\nweapons: [knife, rope, axe, saw, "Oh, Henry", "Salt and Pepper"]\naliases: {rope: ["R & R"]}'
    )
    game = make_game(str(tmp_path / "own.yaml"), ["Ann", "Bob; Jr", "Cy and Dee"], deal="digital")
    recorder = Recorder(tmp_path, lambda: game, Environment(lambda: 0, Random(0)))
    recorder.heard(SimpleNamespace(for_the_host=True, text=FINAL, source=Namespace(seat=None, audio=None)))
    recorder.printed({"type": "suggestion", "order": ["Bob; Jr", "Cy and Dee"]})
    read = load_scenario(tmp_path / "scenario.yaml")

    def names(table):
        return table.seats, [(card.name, card.spellings) for card in table.edition.cards]

    assert (names(read.table), read.deal) == (names(game.state.table), game.state.deal)
    assert (read.script[0].text, read.script[1].fields["order"]) == (FINAL, ["Bob; Jr", "Cy and Dee"])


@pytest.mark.parametrize(
    "sentence",
    [FINAL, f"Right: {FINAL}", "So: nothing", "Accusation: Plum", '"Final answer," I said', "*sigh* No", "'Tis Plum"],
)  # fmt: skip
def test_a_sentence_needs_no_quotes(scenario, sentence):
    script = scenario(f"{SCENARIO}script:\n  - {sentence}  # why\n  - say: {sentence}\n    by: Bob\n").script
    assert script == (ScriptLine(sentence), ScriptLine(sentence, by="Bob"))


@pytest.mark.parametrize(
    ("line", "text"),
    [
        ("{say: Plum, dagger, hall, by: Bob}", "Plum, dagger, hall"),
        (f"{{say: {FINAL}, by: Bob}}", FINAL),
        (f"{FINAL}\n    by: Bob", FINAL),
        ('{say: "Door #2, by: Cy", by: Bob, seat: }', "Door #2, by: Cy"),
    ],
)
def test_a_sentence_beside_other_fields(scenario, line, text):
    (read,) = scenario(f"{SCENARIO}script:\n  - {line}\n").script
    assert read == replace(ScriptLine(text), by="Bob")


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("expct: {type: turn}", "did you mean 'expect'"),
        ("sai: hello", "did you mean 'say'"),
        (f"Sai: {FINAL}", "did you mean 'say'"),
        ("speak: hello", "unknown setting 'speak'"),
        ("expect: type: turn", "expected 'name: value'"),
        ("expect {type: turn}", "unknown setting"),
        ("Bob: I have none", "write {say: ..., by: Bob}"),
        ("expect type: turn", "did you mean 'expect'"),
        ("audio:clip.flac", "put a space after 'audio:'"),
        ("say: hello, by: Bob", "put 'by:' on a line of its own"),
        ("{say: hello, by Bob}", "put a colon after 'by'"),
        ("{say: hello, bye: Bob}", "did you mean 'by'"),
        ("I take door #2", "'#' begins a comment"),
    ],
)
def test_a_slip_is_not_taken_for_a_sentence(scenario, line, complaint):
    with pytest.raises(InputError, match=f"line 4: .*{complaint}"):
        scenario(f"{SCENARIO}script:\n  - {line}\n")


def test_a_colon_in_a_bracketed_script_is_refused_as_its_commas_part_lines(scenario):
    with pytest.raises(InputError, match=r"line 3: .*put quotes round the sentence"):
        scenario(f"{SCENARIO}script: [{FINAL}]")


def test_a_grammar_without_brackets_or_quotes(tmp_path):
    (path := tmp_path / "grammar.yaml").write_text(
        "fillers: um, and, please\nlists:\n  size: small, large\n  dish: [fish and chips]\n"
        "intents:\n  order:\n    say:\n      - [a] {dish}\n      - Order: now\n    slots: size and dish\n"
    )
    grammar = load_grammar(path)
    assert grammar.fillers == ("um", "and", "please")
    assert [[*values] for values in grammar.lists.values()] == [["small", "large"], ["fish and chips"]]
    order = grammar.intents["order"]
    assert (order.sentences, order.slots) == (("a {dish}", "{dish}", "Order: now"), ("size", "dish"))
