import pytest

from engine import InputError, load_edition
from engine.edition_file import BUNDLED
from host.session.review import name_warnings
from tests.support import make_table


@pytest.mark.parametrize(
    ("name", "switches"),
    [
        ("clue", (2, 6, "highest-roll", "dealt", "any-room", True, False, "rooms", "clue")),
        ("cluedo", (2, 6, "highest-roll", "face-up", "centre", False, False, "beside", "bonus")),
        ("classic", (3, 6, "first-character", "dealt", "anywhere", True, False, "none", "none")),
        ("modern", (2, 6, "highest-roll", "dealt", "any-room", True, False, "rooms", "clue")),
        ("cluedo+modern", (2, 6, "highest-roll", "face-up", "centre", False, False, "beside", "bonus")),
        ("master-detective", (3, 10, "highest-roll", "dealt", "anywhere", True, True, "none", "none")),
    ],
)
def test_switches(name, switches):
    e = load_edition(name)
    assert switches == (
        e.min_players, e.max_players, e.starts, e.leftovers, e.accuse_from, e.accuse_after_suggesting,
        e.everyone_shows, e.two_players, e.extra_deck,
    )  # fmt: skip


def test_each_edition_speaks_its_own_names_and_understands_every_alias():
    clue, cluedo, classic = map(load_edition, ("clue", "cluedo", "classic"))
    assert [e.card("green").name for e in (clue, cluedo, classic)] == [
        "Mayor Green",
        "Reverend Green",
        "Mr Green",
    ]
    assert [e.card("wrench").name for e in (clue, cluedo, classic)] == ["wrench", "spanner", "wrench"]
    assert [classic.find(n).id for n in ("Dagger", "chef white", "Dr Plum", "the pool room")] == [
        "knife", "white", "plum", "billiard-room",
    ]  # fmt: skip
    assert "orchid" in cluedo.ids()
    assert "white" not in cluedo.ids()
    assert len(load_edition("master-detective").cards) == 30


@pytest.mark.parametrize("name", BUNDLED)
def test_no_bundled_names_sound_alike(name):
    assert name_warnings(make_table(name, 6)) == []


@pytest.mark.parametrize(
    ("edition", "players", "sizes", "face_up", "face_down"),
    [
        ("clue", 4, [5, 5, 4, 4], 0, 0),
        ("cluedo", 4, [4] * 4, 2, 0),
        ("cluedo", 5, [3] * 5, 3, 0),
        ("clue", 2, [7, 7], 0, 4),
    ],
)
def test_hand_sizes(edition, players, sizes, face_up, face_down):
    table = make_table(edition, players)
    assert (list(table.hand_sizes.values()), table.face_up_count, table.face_down_count) == (
        sizes,
        face_up,
        face_down,
    )


def test_scarlet_starts_or_else_the_next_character_played():
    assert make_table("classic", ["Ann=plum", "Bob=scarlet", "Cy=white"]).first_by_character() == "Bob"
    assert make_table("classic", ["Ann=plum", "Bob=green", "Cy=white"]).first_by_character() == "Cy"


@pytest.mark.parametrize(
    ("players", "complaint"),
    [
        (["Ann"], "2 to 6 players, not 1"),
        (["Ann", "ann", "Bob"], "two players are called"),
        (["Zoë", "Zoe", "Bob"], "two players are called"),
        (["Ann=plum", "Plum", "Bob"], "two players are Professor Plum"),
        (["Ann=purple", "Bob"], "unknown suspect 'purple'"),
        (["Ann\x1b[2J", "Bob"], "control character"),
        (["???", "Bob"], "no letter or digit"),
        (["A" * 41, "Bob"], "longer than 40"),
    ],
)
def test_bad_player_lists(players, complaint):
    with pytest.raises(InputError, match=complaint):
        make_table("clue", players)


OWN = """extends: clue
suspects: [Miss Scarlet, Dr No, Zoë]
weapons: [No, rope, Off]
aliases: {hall: [foyer]}
everyone_shows: yes
"""


@pytest.mark.parametrize(
    "data",
    [
        OWN.replace("Dr No", "Dr Null").encode(),
        b"\xef\xbb\xbf" + OWN.replace("Dr No", "Dr Null").replace("\n", "\r\n").encode(),
        OWN.replace("Dr No", "Dr Null").encode("utf-16"),
        OWN.replace("Dr No", "Dr Null")
        .replace("extends: clue", "Extends: CLUE")
        .replace("_shows: yes", " shows: True")
        .encode(),
    ],
)
def test_own_edition_as_people_save_it(tmp_path, data):
    (tmp_path / "own.yaml").write_bytes(data)
    edition = load_edition(str(tmp_path / "own.yaml"))
    assert edition.ids("suspect") == ("scarlet", "null", "zoe")
    assert [edition.card(card).name for card in edition.ids("weapon")] == ["No", "rope", "Off"]
    assert (edition.find("foyer").id, edition.everyone_shows, edition.accuse_from) == (
        "hall",
        True,
        "any-room",
    )


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (
            "extends: clue\nacuse_from: centre",
            "line 2: unknown setting 'acuse_from'; did you mean 'accuse_from'",
        ),
        ("extends: clue\n\nleftovers: burnt", "line 3: unknown value"),
        ("extends: clu", "line 1: unknown edition 'clu'"),
        ("extends: own.yaml", "extends itself"),
        ("extends: clue\nrooms: [hall, hall]", "line 2: 'hall' names two cards"),
        ("extends: clue\nrooms: [hall, rope]", "line 2: 'rope' names two cards"),
        ("extends: clue\nmax_players: 99", "line 2: expected a whole number from 2 to 12"),
        ("extends: clue\nvictim: a\nvictim: b", "line 3: 'victim' is given twice"),
        ("extends: clue\nrooms: [hall,\n", "line 3: not valid YAML"),
        ("rooms: [hall, study]", "has no suspects"),
        ("", "is empty"),
        (f"extends: clue\nrooms: [{', '.join(f'r{n}' for n in range(21))}]", "2 to 20 rooms, not 21"),
        ("a: " + "[" * 50 + "]" * 50, "nested deeper than the limit"),
        ("#" * 1_000_001, "larger than the limit"),
        (
            "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)),
            "more than the limit",
        ),
    ],
    ids=lambda value: value[:30],
)
def test_broken_editions_name_the_cause(tmp_path, text, complaint):
    (tmp_path / "own.yaml").write_text(text)
    with pytest.raises(InputError, match=complaint):
        load_edition(str(tmp_path / "own.yaml"))


def test_a_file_in_an_old_encoding_names_the_line(tmp_path):
    (tmp_path / "own.yaml").write_bytes("extends: clue\nvictim: Zoë Black\n".encode("cp1252"))
    with pytest.raises(InputError, match="line 2: this is not UTF-8"):
        load_edition(str(tmp_path / "own.yaml"))
