"""One laptop is enough: whole evenings in its own browser, by clicks alone."""

import ipaddress
import re
from urllib.parse import urlsplit

import httpx
import pytest
from playwright.sync_api import expect

from host.dialogue.setup.steps import Plan
from host.store import saves
from host.web import addresses
from tests.host.web.browsing import button, choose, hear, hold, photograph, press_twice, tap
from tests.host.web.serving import Served
from tests.support import OPEN, RIGHT, SUGGEST, make_game, make_table, wait_until


def alone(opening, port=0, bind="127.0.0.1"):
    return Served(opening, port, bind, shared=False)


def look(laptop, player):
    """Returns the title and the lines, which must be gone once the button is let go."""
    expect(laptop.locator(".cover h2")).to_have_text(f"Only {player} may look")
    with hold(laptop):
        page = laptop.locator(".private h2").inner_text(), laptop.locator(".private li").all_inner_texts()
        photograph(laptop, "laptop-held")
    expect(laptop.locator(".private")).to_have_count(0)
    return page


def make(laptop, move, *cards):
    tap(laptop, move)
    choose(laptop, *cards)
    photograph(laptop, "laptop-form")
    tap(laptop, "Say it")


def test_a_whole_evening_with_a_draw_and_then_a_game_without_cards(pages):
    with alone(lambda session: session.set_up(Plan())) as served:
        laptop = pages.laptop(served)
        photograph(laptop, "laptop-box")
        tap(laptop, "Classic, with Mrs White")
        box = laptop.get_by_label("A player\u2019s name")
        for count, name in enumerate(("Bob", "Mary Jane Smith", "Cy", "Zed"), 1):
            box.fill(name), box.press("Enter")
            expect(laptop.locator(".seat")).to_have_count(count)
        box.fill("bob"), box.press("Enter")
        expect(laptop.locator(".problem")).to_contain_text("two players are called")
        expect(box).to_have_value("bob")
        tap(
            laptop,
            "Change Zed",
            "Remove Zed",
            "Change Mary Jane Smith",
            "Miss Scarlet",
            "Sit one place earlier",
        )
        laptop.get_by_label("Name", exact=True).fill("Ann")
        photograph(laptop, "laptop-player")
        tap(laptop, "Done")
        expect(laptop.locator(".seat b")).to_have_text(["Ann", "Bob", "Cy"])
        photograph(laptop, "laptop-players")
        tap(laptop, "Yes")

        def leaf_through(player):
            for _ in range(4):
                yield look(laptop, player)
                tap(laptop, "Done")
                expect(laptop.locator(".held.main").or_(button(laptop, "We are ready"))).to_be_visible()

        photograph(laptop, "laptop-cover")
        rows = [[text.split(". ")[1] for text in lines] for _, lines in list(leaf_through("Ann"))[:3]]
        places = [int(re.search(r"card (\d)", title)[1]) for title, _ in list(leaf_through("Bob"))[:3]]
        envelope = [row[place - 1] for row, place in zip(rows, places, strict=True)]
        tap(laptop, "We are ready")
        make(laptop, "Ann suggests…", "Plum", "rope", "hall")
        photograph(laptop, "laptop-answering")
        tap(laptop, "Bob has none", "Cy shows a card", "End Bob\u2019s turn")
        expect(laptop.locator("[data-turn='1']")).to_contain_text("AnnPlumropehallBob passedCy showed")
        make(laptop, "Cy accuses…", *envelope)
        photograph(laptop, "laptop-accusing")
        tap(laptop, OPEN)
        expect(laptop.locator("h1")).to_have_text("Cy wins")
        photograph(laptop, "laptop-over")
        tap(laptop, "Read the recap")
        expect(laptop.frame_locator("iframe").locator("h1")).to_have_text("Cy won")
        photograph(laptop, "laptop-recap")
        tap(laptop, "Back", "Change the players", "Yes")
        laptop.locator(".deals button", has_text="Play without cards").click()
        hear(laptop, "Leave the cards in the box")
        tap(laptop, "Yes")
        hands = {}
        for player in ("Ann", "Bob", "Cy"):
            hands[player] = look(laptop, player)[1]
            tap(laptop, "Done")
        make(laptop, "Ann suggests…", "Plum", "rope", "hall")
        hear(laptop, "Ann: Plum, rope, hall")
        served.wait(4)
        (refuter,) = served.session.game.state.suggestions[0].refuters
        tap(laptop, "Keep it open")
        shown = laptop.locator(".private .choices button").first.inner_text()
        assert shown in hands[refuter]
        choose(laptop, shown)
        photograph(laptop, "laptop-pick")
        tap(laptop, "Done")
        assert look(laptop, "Ann") == (f"{refuter} shows you", [shown])
        tap(laptop, "Not now")
        photograph(laptop, "laptop-put-off")
        tap(laptop, "Ann\u2019s private page")
        look(laptop, "Ann")
        tap(laptop, "Done", "See my cards…", "Ann")
        assert look(laptop, "Ann")[1] == [*hands["Ann"], f"Seen: {shown} ({refuter})"]
        tap(laptop, "Done", "More")
        laptop.locator("summary", has_text="The evening").click()
        photograph(laptop, "laptop-more")
        tap(laptop, "Save and stop", "Yes")
        wait_until(lambda: served.session.finished)


def test_hands_are_ticked_at_the_laptop_and_ticked_again(pages):
    table, deal = make_table("classic", deal="hands"), make_game("classic", deal="digital").state.deal
    name = {card.id: card.name for card in table.edition.cards}
    with alone(lambda session: session.set_up(Plan(table=table))) as served:
        laptop = pages.laptop(served)
        wrong = next(card for card in deal.hands["Ann"] if table.edition.card(card).kind == "room")
        for player, hand in deal.hands.items():
            expect(laptop.locator(".cover h2")).to_have_text(f"Only {player} may look")
            laptop.keyboard.down(" ")
            for card in hand:
                tap(laptop, name["library" if card == wrong else card])
            photograph(laptop, "laptop-ticking")
            tap(laptop, "Done")
            expect(laptop.locator(".private li")).to_have_count(6)
            laptop.keyboard.up(" ")
            expect(laptop.locator(".private")).to_have_count(0)
            tap(laptop, "Done")
        tap(laptop, "End Ann\u2019s turn", "More")
        laptop.locator("summary", has_text="Put something right").click()
        tap(laptop, "Someone ticked a wrong card…", "Ann", "Keep it open", "library", name[wrong])
        laptop.evaluate("dispatchEvent(new Event('blur'))")
        expect(laptop.locator(".private")).to_have_count(0)
        tap(laptop, "Done")
        hear(laptop, "Ann has changed a tick")
        assert served.session.game.state.deal.envelope == deal.envelope


def test_no_other_screen_gets_a_private_page(pages):
    with Served(lambda session: session.set_up(Plan(table=make_table(deal="digital")))) as served:
        laptop = pages.laptop(served)
        expect(laptop.locator(".cover")).to_be_visible()
        second_window = laptop.context.new_page()
        second_window.goto(f"{served.url}table")
        for other in (second_window, pages.open(served, "laptop/", (1280, 720))):
            hear(other, "Waiting for Ann, Bob and Cy, at the laptop.")
            expect(other.locator(".cover")).to_have_count(0)
        guest = httpx.Client(base_url=served.url, headers={"origin": served.origin})
        guest.get("laptop/?guess")
        refused = [guest.post(path, json={"seat": "Ann"}) for path in ("look", "laptop/look")]
        assert [response.status_code for response in (*refused, guest.get("laptop/events"))] == [
            404,
            403,
            403,
        ]


def test_enter_twice_answers_one_question_and_turns_one_page(pages):
    with Served(lambda session: session.begin(make_game())) as served:
        laptop, game = pages.laptop(served), served.session.game
        served.say(SUGGEST)
        served.on_loop(lambda: served.ask_whether("play_again"))
        hear(laptop, "Shall we play again?")
        press_twice(laptop, "Yes")
        hear(laptop, "This game is not over")
        laptop.wait_for_timeout(700)
        laptop.keyboard.press("Enter")
        laptop.wait_for_timeout(200)
        assert served.session.game is game
        press_twice(laptop, "Yes")
        (ann,) = pages.phones(served, "Ann")
        press_twice(ann, "Done")
        assert [view.id.split(":")[1] for view in served.session.snapshot.private_views] == ["1"]


def test_screens_that_are_left_open_find_the_next_game_and_a_resumed_one(pages):
    with Served(lambda session: session.begin(make_game())) as first:
        screens = pages.laptop(first), pages.open(first, "table", (1280, 720))
        first.say("End my turn")
    port = urlsplit(first.url).port
    with Served(lambda session: session.begin(make_game(players=["Dee", "Eve", "Frank"])), port) as second:
        for screen in screens:
            expect(screen.locator("h1")).to_have_text("Dee\u2019s turn")
        second.say(RIGHT, OPEN)
        tap(screens[1], "Play again")
        hear(screens[0], "Shall we play again?")
        tap(screens[0], "Yes")
        hear(screens[1], "Dee lays out the cards")
    with Served(lambda session: session.resume(*saves.Save.reopen(saves.saved_paths()[0])), port):
        expect(screens[1].locator("h1")).to_have_text("Bob\u2019s turn")
        tap(screens[0], "End Bob\u2019s turn")
        expect(screens[1].locator("h1")).to_have_text("Cy\u2019s turn")


def test_other_devices_are_served_only_after_a_click(pages):
    if ipaddress.IPv4Address(address := addresses.own_addresses()[0]).is_loopback:
        pytest.skip("this machine has no network address")
    with alone(lambda session: session.begin(make_game()), bind="0.0.0.0") as served:
        laptop, url = pages.laptop(served), served.url.replace("127.0.0.1", address)
        with pytest.raises(httpx.ConnectError):
            httpx.get(url, trust_env=False)
        tap(laptop, "Let phones join")
        expect(laptop.get_by_alt_text("Join code")).to_be_visible()
        photograph(laptop, "laptop-phones")
        assert (served.screens.url, httpx.get(url, trust_env=False).status_code) == (url, 200)
        tap(laptop, "Stop serving phones")
        expect(button(laptop, "Let phones join")).to_be_visible()
        with pytest.raises(httpx.ConnectError):
            httpx.get(url, trust_env=False)
