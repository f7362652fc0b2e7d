"""The table screen can be read across a room, whatever the names and the font."""

import pytest
from playwright.sync_api import expect

from host.messages import Source, Text, Utterance
from tests.host.web.browsing import photograph
from tests.host.web.serving import Phone, Served
from tests.support import OPEN, SUGGEST, make_game
from tests.voices import CHARACTERS, voice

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


def speak(served, who, words):
    served.on_loop(
        lambda: served.session.hear(Utterance((Text(words),), Source(spoken=True, voiceprint=voice(who))))
    )


def test_the_last_speaker_is_marked_and_one_tap_corrects_it(pages):
    with Served(lambda session: session.begin(make_game(players=4))) as served:
        tv = pages.open(served, "table", (1366, 768))
        expect(tv.locator(".seat")).to_have_count(4)
        expect(tv.locator(".was-me")).to_have_count(0)
        for person, character in CHARACTERS.items():
            speak(served, person, f"I'm {person}, and I'm {character}.")
        speak(served, "Ann", SUGGEST)
        expect(tv.locator(".seat:has(.spoke) b")).to_have_text("Ann")
        expect(tv.locator(".speaker b")).to_have_text("Ann spoke")
        tv.get_by_role("button", name="It was Cy who spoke").click()
        expect(tv.locator("main h2")).to_have_text("Cy suggests")
        expect(tv.locator(".seat:has(.spoke) b")).to_have_text("Cy")
        photograph(tv, "tv-speaker")
        screen = Phone(served)
        assert screen.post("speaker", line=5, player="Nobody").status_code == 404
        assert screen.post("speaker", line=99, player="Bob").status_code == 409
