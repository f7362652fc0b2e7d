"""The table screen can be read across a room, whatever the names and the font."""

import pytest
from playwright.sync_api import expect

from tests.host.web.browsing import photograph
from tests.host.web.serving import Served
from tests.support import OPEN, make_game

NAMES = (
    "Grandma Sue", "Wolfeschlegelsteinhausen-Bergerdorff III", "Grandma Sally", "Christopher Robin",
    "Christopher Rowan", "Dee", "Mary-Margaret+Uncle Bob", "Eve", "Frank", "Grace",
)  # fmt: skip
CUT = """boxes => boxes.filter(b => b.scrollWidth > b.clientWidth + 1 || b.scrollHeight > b.clientHeight + 1
                                    || b.getBoundingClientRect().bottom > innerHeight).map(b => b.textContent)"""
SIZE = "box => parseFloat(getComputedStyle(box).fontSize) / innerHeight"


@pytest.mark.parametrize("size", [(1366, 768), (1920, 1080)])
@pytest.mark.parametrize(("edition", "players"), [("classic", 6), ("master-detective", 10)])
def test_nothing_is_cut_and_results_are_large(pages, size, edition, players):
    names = NAMES[:players]
    with Served(lambda session: session.begin(make_game(edition, names))) as served:
        tv = pages.open(served, "table", size)
        tv.evaluate(
            "Object.assign(document.body.style, {fontFamily: 'DejaVu Sans, Verdana', letterSpacing: '.04em'})"
        )

        def check(name, headline, result=None):
            expect(tv.locator("h1")).to_have_text(headline)
            expect(tv.locator(".seat b")).to_have_text(names)
            assert tv.locator("[data-fit], .seat").evaluate_all(CUT) == []
            assert tv.locator(".seat b").first.evaluate(SIZE) > 0.022
            if result:
                expect(tv.locator(".result")).to_have_text(result)
                assert tv.locator(".result").evaluate(SIZE) > 0.045
            photograph(tv, f"tv-{players}-{size[0]}-{name}")

        served.say(
            "Dee is leaving the game", "Yes", "I suggest Mustard with the candlestick in the conservatory"
        )
        check("answering", f"{names[1]} answers")
        expect(tv.locator(".seat.left")).to_have_text("DeeHas left")
        served.say("Grandma Sally showed me a card", *["Nobody else showed a card"] * (players > 6))
        check("showed", f"{names[1]}\u2019s turn", "Grandma Sally showed a card")
        served.say("Christopher Robin accuses Green with the rope in the kitchen", OPEN)
        check("wrong", "Christopher Rowan\u2019s turn", "Wrong! Christopher Robin is out")
