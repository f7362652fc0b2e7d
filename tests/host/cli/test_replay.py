"""`by`, `wait`, `--record` and `--explain`."""

import pytest

from tests.support import SCENARIO, assert_refused, cluehost, events

SCRIPT = """script:
  - {say: "Mustard, with the rope, in the kitchen", by: Bob, wait: 2.5}
  - {say: "I've got one, it's the rope", by: Cy, wait: 0.5}
  - {say: "Who wants tea?", by: Ann}
  - {say: "I suggest Green with the wrench in the hall", by: Ann}
  - Nobody showed a card
  - Bob suggests White with the rope in the study
"""


def replay(folder, text, *flags):
    (path := folder / "game.yaml").write_text(text)
    return cluehost("replay", path, *flags)


def test_the_record_comes_last(tmp_path):
    last = events(replay(tmp_path, SCENARIO + SCRIPT, "--record", "--json"))[-1]
    assert (last["type"], last["suggestions"]) == ("record", [
        {"player": "Bob", "suspect": "mustard", "weapon": "rope", "room": "kitchen", "shown_by": ["Cy"]},
        {"player": "Ann", "suspect": "green", "weapon": "wrench", "room": "hall", "shown_by": []},
        {"player": "Bob", "suspect": "white", "weapon": "rope", "room": "study", "shown_by": None},
    ])  # fmt: skip


def test_each_line_is_explained(tmp_path):
    lines = events(replay(tmp_path, SCENARIO + SCRIPT, "--explain", "--json"))
    explained = [line for line in lines if line["type"] == "explanation"]
    assert [line["line"] for line in explained] == [1, 2, 3, 4, 5, 6]
    first, _, tea, *_ = explained
    assert first["candidates"][0]["means"] == "suggest mustard rope kitchen"
    assert first["accounts"][0]["account"].startswith("Bob asked mustard rope kitchen")
    assert ("suggestion", "act") in [(made["about"], made["choice"]) for made in first["decisions"]]
    assert (tea["candidates"][0]["means"], tea["decisions"]) == ("only talk", [])


def test_an_explanation_tells_no_secret(tmp_path):
    other = SCENARIO.replace("[plum, knife, library]", "[peacock, pipe, lounge]")
    one, two = (
        replay(tmp_path, table + SCRIPT, "--explain", "--record").stdout for table in (SCENARIO, other)
    )
    assert (one, "decides" in one, "Turn 2. Bob: mustard" in one) == (two, True, True)


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("{say: hello, by: Zed}", "Zed"), ("{say: hello, wait: soon}", "number"), ("{say: hello, wait: nan}", "number"),
        ("{say: hello, wait: -0.5}", "number"), ("{say: hello, by: Ann, seat: Bob}", "seat"),
    ],
)  # fmt: skip
def test_a_bad_line_is_refused(tmp_path, line, problem):
    assert_refused(replay(tmp_path, f"{SCENARIO}script:\n  - {line}\n"), "line 4", problem)
