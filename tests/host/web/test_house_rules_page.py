"""House rules by a tap, in a real browser."""

from playwright.sync_api import expect

from tests.host.web.browsing import photograph
from tests.host.web.serving import Served
from tests.support import make_game


def test_the_laptop_gives_a_missed_turn_and_the_table_shows_it(pages):
    with Served(lambda session: session.begin(make_game())) as served:
        served.say("We play with one die")
        laptop = pages.laptop(served)
        laptop.get_by_role("button", name="More", exact=True).click()
        expect(laptop.get_by_text("House rules: we roll one die")).to_be_visible()
        laptop.locator("summary", has_text="House rules").click()
        photograph(laptop, "house-rules")
        laptop.get_by_role("button", name="Someone misses a turn").click()
        laptop.get_by_role("button", name="Bob", exact=True).click()
        expect(laptop.locator(".seat").nth(1)).to_contain_text("Misses a turn")
        photograph(laptop, "misses-a-turn")
