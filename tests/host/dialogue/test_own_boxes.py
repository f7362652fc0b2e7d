"""Themed boxes: their names, their kinds and their pawns."""

import re

import pytest

from engine.edition_file import load_edition
from engine.errors import InputError
from grammars.en.articles import plural, singular, with_the
from host.dialogue.setup.steps import Plan
from tests.host.dialogue.setup.setting_up import dealt
from tests.lines import Line, either
from tests.support import OPEN, ROOT, Evening, Reply, make_game, make_table

typed_only = pytest.mark.only("typed")
SCHOOL, SPACE = (load_edition(str(ROOT / "tests" / "boxes" / f"{name}.yaml")) for name in ("school", "space"))
CREW = ["Ann=Luke Skywalker", "Bob=Chewbacca", "Cy"]


def at_school(**world):
    return Evening(
        make_game(SCHOOL, ["Ann", "Bob", "Cy"], ("drake-marlowe", "incendio", "gringotts")), **world
    )


@pytest.mark.parametrize(
    "words", ["I suggest Marlowe with Incendio in the Ministry", "Marlowe with Incendio at the Ministry"]
)
def test_a_word_that_two_cards_share_gets_a_question(words):
    table = at_school()
    assert not Reply(table.lines).said.has("alike_cards")
    assert table.say(words).said.only(either("Drake", "Lucian"))
    made = table.say("Lucian").one("suggestion")
    assert (made["suspect"], made["room"]) == ("lucian-marlowe", "ministry-of-magic")


def test_a_shared_word_never_reaches_a_verdict():
    table = at_school()
    assert "accusation" not in table.say("I accuse Marlowe with Incendio in Gringotts", OPEN).types


@pytest.mark.parametrize(
    "words",
    [
        "I suggest Greyling with in sendio in Gringots",
        "I think it was Grayling with Incindio in Gringots",
        "Okay, Fenwick Grayling with Insendio in Gringott's",
    ],
)
def test_a_name_that_is_spelt_another_way_is_still_that_name(words):
    made = at_school().say(words).one("suggestion")
    assert (made["suspect"], made["weapon"], made["room"]) == ("fenwick-greyling", "incendio", "gringotts")


@typed_only
def test_a_proper_name_takes_no_article():
    bare = [
        "Gringotts",
        "Incendio",
        "Marlowe Manor",
        "Boar's Head",
        "12 Grim Place",
        "Mars",
        "the Burrow",
        "Sisters' Shop",
    ]
    common = ["love potion", "Frying Pan", "Forbidden Forest", "Ministry of Magic", "Dungeons", "X-wing"]
    assert [*map(with_the, bare + common)] == bare + [f"the {name}" for name in common]


@typed_only
@pytest.mark.parametrize("kind", ["planet", "enemy", "hero", "place", "witch", "house"])
def test_a_kind_has_a_plural(kind):
    assert (plural(kind) != kind, singular(plural(kind)), singular(kind)) == (True, kind, kind)


@pytest.mark.parametrize("style", ["plain", "theatre"])
def test_a_box_with_its_own_kinds_hears_of_no_murder_suspect_or_weapon(style):
    table = Evening(style=style, has_private_screen=True)
    table.session.set_up(Plan(table=make_table(SPACE, CREW)))
    pages = dealt(table)
    assert table.say("Butler, guide us", "I suggest Endor in the bridge").said.only(
        Line("ask_weapon_own_kinds", weapon_kind="vehicle")
    )
    answer = ", ".join(SPACE.card(card).name for card in table.state.deal.envelope)
    table.say("The speeder", "Bob showed me a card", "We've never played", *["Done"] * 2, "Give Ann a hint")
    assert table.say(f"Chewbacca accuses {answer}", OPEN).one("game_over")["winner"] == "Bob"
    table.say("Butler, what happened?")
    heard = " ".join((Reply(table.lines).said, *(page.title for page in (*pages, *table.views))))
    assert re.findall("suspect|weapon|murder|kill|victim|crime|culprit|Boddy", heard, re.IGNORECASE) == []


@typed_only
def test_pawns_that_are_no_suspects_are_in_no_hand_and_are_never_called():
    game = make_game(SPACE, CREW, ("hoth", "x-wing", "bridge"), deal="digital", computers={"Cy": "fair"})
    assert game.state.table.character("Cy") == "han-solo"
    assert SPACE.kinds == ("planet", "vehicle", "room")
    assert not {card for hand in game.state.deal.hands.values() for card in hand} & {"han-solo", "chewbacca"}
    with pytest.raises(InputError, match="Hoth"):
        make_table(SPACE, ["Ann=Hoth", "Bob", "Cy"])


@typed_only
@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("kinds: [planet, room]", "three different kinds"),
        ("pawns: [Luke]", "2 to 20 pawns"),
        ("pawns: [Luke, Professor Plum]", "name of a card"),
        ("planets: [Hoth, Endor]", "unknown setting"),
        ("kinds: [planet, vehicle, room]\nplanets: [a1, b1]\nsuspects: [c1, d1]", "listed twice"),
    ],
)
def test_a_mistake_in_the_file_is_named(tmp_path, text, problem):
    (tmp_path / "box.yaml").write_text(f"extends: classic\n{text}\n")
    with pytest.raises(InputError, match=problem):
        load_edition("box.yaml", tmp_path)
