"""A whole game in real Chromium: a table screen and three phones, by voice and by taps."""

import os
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect, sync_playwright

from host.audio.recordings import read_blocks
from host.dialogue.setup.questions import Plan, set_up
from host.hearing.listener import Listener
from tests.host.web.serving import Served
from tests.support import FIXTURES, OPEN, RIGHT, SUGGEST, make_game, make_table

NAMES = ("Ann", "Bob", "<i>Cy")
QUIET_BROWSER = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]


@pytest.fixture
def browser(program):
    with sync_playwright() as playwright:
        expect.set_options(timeout=20_000)
        yield playwright.chromium.launch(executable_path=program("chromium"), args=QUIET_BROWSER)


def photograph(page, name):
    """SCREENSHOTS=folder keeps pictures of the screens."""
    if folder := os.environ.get("SCREENSHOTS"):
        page.wait_for_timeout(2000)
        page.screenshot(path=Path(folder) / f"{name}.png")


def tap(page, *labels):
    for label in labels:
        page.get_by_role("button", name=label, exact=True).click()


def choose(page, *labels):
    for label in labels:
        page.locator(".choices button", has_text=label).first.click()


def test_a_whole_game(browser, whisper):
    table = make_table(players=["Ann=scarlet", "Bob=mustard", "<i>Cy=plum"], deal="digital")
    with Served(lambda session: session.set_up(set_up(Plan(table=table), Random(3)))) as served:
        problems, requests = [], []

        def open_page(path, width, height):
            page = browser.new_context(viewport={"width": width, "height": height}).new_page()
            page.on("pageerror", lambda error: problems.append(error))
            page.on("console", lambda message: message.type == "error" and problems.append(message.text))
            page.on("request", lambda request: requests.append(request.url))
            page.goto(served.url + path)
            return page

        def speak(clip):
            for heard in Listener(whisper, served.session.listening).hear_all(
                read_blocks(FIXTURES / "clips" / clip)
            ):
                served.on_loop(lambda heard=heard: served.session.heard(heard))

        tv = open_page("table", 1920, 1080)
        expect(tv.get_by_alt_text("Join code")).to_be_visible()
        photograph(tv, "tv-setup")
        ann, bob, cy = phones = [open_page("", 390, 760) for _ in NAMES]
        photograph(ann, "phone-seats")
        for phone, name in zip(phones, NAMES, strict=True):
            tap(phone, name)
            expect(phone.locator(".private li")).to_have_count(6)
        photograph(ann, "phone-dealt")
        for phone in phones:
            tap(phone, "Done")
        tap(ann, "Ann")
        expect(tv.locator("h1")).to_have_text("Ann\u2019s turn")
        expect(tv.locator(".seat b")).to_have_text(NAMES)
        state = served.session.game.state
        name_of = {card.id: card.name for card in table.edition.cards}

        speak("i-suggest-colonel-mustard-with.flac")
        expect(tv.locator("main .card")).to_have_text(["Colonel Mustard", "rope", "library"])
        tap(ann, "Correct my suggestion")
        expect(ann.locator(".choices [aria-pressed=true]")).to_have_text(
            ["Colonel Mustard", "rope", "library"]
        )
        tap(ann, "Back")
        served.wait()
        (refuter,) = served.session.game.state.suggestions[-1].refuters
        card = name_of[min({"mustard", "rope", "library"} & set(state.deal.hands[refuter]))]
        refuters_phone, bystander = (bob, cy) if refuter == "Bob" else (cy, bob)
        choose(refuters_phone, card)
        photograph(refuters_phone, "phone-pick")
        photograph(tv, "tv-answered")
        tap(refuters_phone, "Done")
        expect(ann.locator(".private li")).to_have_text([card])
        expect(bystander.locator(".private")).to_have_count(0)
        tap(ann, "Done", "Notebook", "Mark what follows")
        expect(ann.get_by_role("button", name=f"{card}, {refuter}: yes")).to_be_visible()
        tap(ann, f"{card}, {refuter}: yes")
        expect(ann.locator(".reason")).to_contain_text("in turn 1")
        photograph(ann, "phone-notebook")

        tap(bob, "Notebook", "rope, Ann: blank")
        expect(bob.get_by_role("button", name="rope, Ann: no")).to_be_visible()
        bob.reload()
        tap(bob, "Notebook")
        expect(bob.get_by_role("button", name="rope, Ann: no")).to_be_visible()
        tap(bob, "Hand")
        expect(bob.locator(".card")).to_have_count(6)
        photograph(bob, "phone-hand")

        served.wait()
        speak("i-accuse-miss-scarlet-with.flac")
        tap(bob, "Play", "Open the envelope")
        expect(tv.locator(".seat.out")).to_contain_text("Out")
        photograph(cy, "phone-play")
        tap(cy, "Accuse…")
        choose(cy, *map(name_of.get, state.deal.envelope))
        photograph(cy, "phone-accuse")
        tap(cy, "Say it")
        expect(tv.locator(".caption")).to_contain_text("<i>Cy accuses")
        expect(tv.locator("main .card")).to_have_text([name_of[card] for card in state.deal.envelope])
        photograph(tv, "tv-accusation")
        speak("open-the-envelope.flac")
        expect(tv.locator("h1")).to_have_text("<i>Cy wins")
        expect(tv.locator(".opened .card")).to_have_text([name_of[card] for card in state.deal.envelope])
        photograph(tv, "tv-opened")
        assert problems == []
        assert all(url.startswith(served.url) for url in requests)


def test_the_buttons_work_for_any_name(browser):
    name = "O'Neil"
    with Served(lambda session: session.begin(make_game("classic", ["Ann", name, "Cy"]))) as served:
        page, routes = browser.new_page(viewport={"width": 390, "height": 760}), set()
        page.on(
            "request", lambda request: request.method == "POST" and routes.add(request.url.split("/")[-1])
        )
        page.goto(served.url)

        def hear(words):
            expect(page.locator(".caption")).to_contain_text(words)

        tap(page, name)
        page.locator("button.more").click()
        tap(page, f"It's {name}'s turn")
        hear(f"{name}, your turn.")
        page.get_by_label("Free a seat…").select_option(name)
        hear(f"Free {name}'s seat?")
        tap(page, "No")
        hear("Nothing changes.")
        tap(page, f"{name} is leaving the game")
        hear(f"Is {name} leaving")
        page.get_by_label("A card is revealed…").select_option(label="lead pipe")
        hear("Noted: lead pipe.")
        served.say(SUGGEST, "Ann showed me a card", RIGHT)
        hear("Cy accuses")
        photograph(page, "phone-other-accuser")
        tap(page, "That was my accusation")
        hear(f"{name} accuses")
        tap(page, OPEN)
        hear(f"{name} wins!")
        page.get_by_label("That accusation was made by…").select_option("Cy")
        tap(page, "Yes")
        hear("Cy wins!")
        assert routes == {"claim", "command"}
