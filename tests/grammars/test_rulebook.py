"""The rulebook's wording, for each box and house rule, and the form of its entries."""

import json
import re
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from pydantic import TypeAdapter

from engine import Edition, InputError, load_edition
from engine.edition_file import BUNDLED, edition_in
from engine.house_rules import HOUSE_RULES
from grammars.en.meanings import RULE_WEIGHTS, rulebook_asks
from grammars.en.rulebook import UNKNOWN, _blanks, _facts, fill, holds, rule_text, rulebook, rules
from grammars.format.words import plain
from tests.support import make_table

TESTS = Path(__file__).parents[1]
SPACE = str(TESTS / "boxes" / "space.yaml")


def box(name, *house):
    edition = load_edition(name)
    for rule in house:
        edition = replace(edition, **HOUSE_RULES[rule])
    return edition


def test_every_wording_has_a_known_condition_and_known_blanks():
    edition = replace(load_edition("clue"), help={"move": "Hop."})
    facts, blanks = _facts(edition, None), _blanks(edition, None)
    for entry in rulebook().values():
        assert set(entry.settles) <= rulebook().keys()
        for condition, text in (wording for part in entry.parts for wording in part.items()):
            assert all(holds(term, facts) in (True, False) for term in condition.split(" and "))
            assert fill(text, blanks).endswith(".")


@pytest.mark.parametrize("name", [*BUNDLED, SPACE])
def test_every_answer_is_one_to_three_sentences(name):
    for edition in (box(name), *(box(name, rule) for rule in HOUSE_RULES)):
        for table in (None, make_table(edition, ["Ann", "Bob", "Cy"], deal="digital")):
            for rule in rules(edition, table):
                assert 1 <= len(re.findall(r"\.(?: |$)", rule.text)) <= 3, rule


def test_no_ask_leads_to_two_entries():
    asks = [plain(ask.text) for ask in rulebook_asks()]
    assert len(set(asks)) == len(asks)


def test_few_asks_are_left_to_encode_at_the_table():
    """If many are, run `python -m training.rulebook`."""
    fitted = set(np.load(RULE_WEIGHTS)["checksums"].tolist())
    assert sum(ask.checksum not in fitted for ask in rulebook_asks()) < 100


@pytest.mark.parametrize(
    ("edition", "topic", "has", "lacks"),
    [
        (box("clue"), "weapons", "different room", "middle"),
        (box("cluedo"), "weapons", "middle", "different room"),
        (box("cluedo"), "same-square", "don't know", "may not"),
        (box("cluedo"), "spare-cards", "face up", "face down"),
        (box("cluedo", "spare-face-down"), "spare-cards", "face down", "face up"),
        (box("clue", "one-die"), "move", "one die", "two dice"),
        (box("clue", "one-die"), "dice", "one die", "two dice"),
        (box("clue", "everyone-shows"), "order", "every player", "stops"),
        (box("clue", "leavers-shared"), "leaving", "shared out", "face up"),
        (box("clue", "centre"), "accuse-where", "centre", "corridor"),
        (box("clue", "no-extra-cards"), "glass", "draw nothing", "draw one"),
        (box("modern"), "passage", "garage with kitchen", "study"),
        (box("master-detective"), "pawns", "cloakroom", "colour"),
        (box("master-detective"), "start", "roll", "Scarlet"),
        (box("master-detective"), "move", "pass through", "ends the move"),
        (box("master-detective"), "through-rooms", "one step", "ends"),
        (box("master-detective"), "glass", "drawn blind", "Clue card"),
        (box("master-detective"), "passage", "don't know where", "in place of"),
        (box(SPACE), "win", "a planet, a vehicle and a room", "killed"),
        (box(SPACE), "tokens", "moves no pawn", "weapon"),
        (box(SPACE), "pawns", "four pawns", "suspect"),
    ],
)
def test_the_answer_follows_the_box_and_the_house_rules(edition, topic, has, lacks):
    text = rule_text(topic, edition)
    assert (has in text, lacks in text) == (True, False)


def test_the_answer_follows_the_table():
    edition = box("clue")
    assert "no paper envelope" in rule_text("envelope", edition, make_table(edition, deal="digital"))
    assert "four or five each" in rule_text("hands", edition, make_table(edition, 4))


def test_a_box_with_its_own_kinds_hears_nothing_of_the_usual_ones():
    said = " ".join(f"{rule.title} {rule.text}" for rule in rules(box(SPACE)))
    assert not re.findall("suspect|weapon|killed|Boddy", said)


@pytest.mark.parametrize("name", ["classic", "clue", "cluedo", "master-detective"])
def test_a_box_that_was_saved_before_it_had_a_board_is_the_box_of_today(name):
    today, adapter = load_edition(name), TypeAdapter(Edition)
    saved = adapter.dump_python(today, mode="json", exclude={"board"})
    if name == "master-detective":
        move = "Roll two dice and move up to that many squares, with no diagonals, or take a secret passage."
        saved |= {"starts": "first-character", "help": {"move": f"{move} Entering a room ends the move."}}
    assert adapter.validate_python(saved) == today


def test_old_settings_lose_only_the_help_that_was_bundled():
    saved = json.loads((TESTS / "saves" / "version-1" / "settings.json").read_text())["table"]["edition"]
    saved["help"]["win"] = "Shout."
    assert TypeAdapter(Edition).validate_python(saved).help == {"win": "Shout."}


def test_help_replaces_any_entry_and_adds_questions():
    edition = edition_in(
        "extends: clue\nhelp:\n  Move: Hop.\n  spare_cards: Eat them.\n  Can we trade cards?: On Sundays.\n"
    )
    listed = {rule.title: rule.text for rule in rules(edition)}
    assert [listed[title] for title in ("Moving", "The dice", "Cards left over", "Can we trade cards?")] == [
        "Hop.", "Hop.", "Eat them.", "On Sundays.",
    ]  # fmt: skip
    assert rule_text(UNKNOWN, edition) not in listed.values()


def test_any_id_is_a_key_of_help_but_a_slip_in_a_usual_one_is_refused():
    texts = "".join(f"  {topic}: Ours.\n" for topic in rulebook())
    assert edition_in(f"extends: clue\nhelp:\n{texts}").help.keys() == rulebook().keys()
    with pytest.raises(InputError, match="did you mean 'accuse'"):
        edition_in("extends: clue\nhelp: {acuse: Point.}")


@pytest.mark.parametrize("topic", ["hands", "spare-cards"])
@pytest.mark.parametrize("name", ["clue", "cluedo"])
def test_the_deal_for_two_has_its_face_down_cards(name, topic):
    assert "four cards are" in rule_text(topic, box(name), make_table(box(name), ["Ann", "Bob"]))
