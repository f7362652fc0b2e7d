"""The manual's examples work, and its links lead somewhere."""

import re

import pytest

from engine.edition_file import load_edition
from grammars.format.grammar import load_grammar
from grammars.matching.parser import parser_for
from host.scenarios.replay import Replay
from host.scenarios.scenario import load_scenario
from tests.support import ROOT, sorter

PAGES = [ROOT / "README.md", ROOT / "audio_fixtures" / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def example(page, folder):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    (path := folder / "example.yaml").write_text(re.search(r"```yaml\n(.*?)```", text, re.DOTALL)[1])
    return path


def test_the_example_edition(tmp_path):
    edition = load_edition(str(example("editions.md", tmp_path)))
    assert (edition.find("skillet").name, edition.find("snug").id) == ("frying pan", "lounge")


def test_the_example_box(tmp_path):
    box = load_edition(str(example("own-box.md", tmp_path)))
    assert (box.find("Hoth").kind, box.find_character("Leia").id, box.victim) == ("suspect", "leia", "")


def test_the_example_lines(tmp_path):
    assert load_edition(str(example("butler.md", tmp_path))).lines["asides/plum"] == ("in odd socks.",)


def test_the_example_scenario(tmp_path):
    replay = Replay(load_scenario(example("scenarios.md", tmp_path)), None, sorter())
    assert (replay.run(), replay.session.game.state.player) == (None, "Bob")


def test_the_example_grammar(tmp_path):
    (reading,) = parser_for(load_grammar(example("grammar-files.md", tmp_path))).parse(
        "Turn the big light red"
    )
    assert (reading.intent, reading.slots) == ("paint", {"lamp": "ceiling", "colour": "red"})


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / file if file else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-") for text in headings]
