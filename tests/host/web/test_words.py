"""The screens take all of their English from grammars/en/screens.yaml."""

import re

import pytest

from grammars.en.screens import all_words
from tests.support import ROOT

PAGES = sorted((ROOT / "host" / "web" / "static").glob("*.js"))
SOURCE = "".join(
    path.read_text(encoding="utf-8")
    for path in (*PAGES, *(ROOT / "host").rglob("*.py"), ROOT / "host" / "web" / "recap.html")
)


def test_every_name_that_is_asked_for_is_there():
    assert set(re.findall(r"""\b(?:t|words)\(["'](\w+)["']""", SOURCE)) - all_words().keys() == set()


def test_every_name_is_used():
    built = re.findall(r"""(?:t\(`|words\(f")([\w${}]+)""", SOURCE)
    patterns = [re.sub(r"\$?\{\w*\}?", r"\\w+", name) for name in built]
    named = {
        *re.findall(r"""["'](\w+)["']""", SOURCE),
        *re.findall(r"\w+", re.search("TABS = .*", SOURCE)[0]),
    }
    assert [name for name in all_words().keys() - named if not re.fullmatch("|".join(patterns), name)] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_no_page_has_english_of_its_own(page):
    code = re.sub(r"//.*|/\*.*?\*/|event\.key === \"\w+\"", "", page.read_text(encoding="utf-8"))
    assert re.findall(r"""["`][A-Z][a-z]+[ "`…]""", code) == []
