"""A witness, a time limit and the last round by taps, in a real browser."""

from playwright.sync_api import expect

from host.messages import Wishes
from tests.host.web.browsing import choose, more, photograph, tap
from tests.host.web.serving import Served
from tests.support import OPEN, make_game


def test_from_a_witness_to_a_shared_win(pages):
    wishes = Wishes(minutes=30, head_starts={"Ann": 3})
    with Served(lambda session: session.begin(make_game(), wishes=wishes)) as served:
        laptop, (ann,) = pages.laptop(served), pages.phones(served, "Ann")
        expect(ann.locator(".private h2")).to_have_text("Your head start")
        photograph(ann, "head-start")
        tap(ann, "Done")
        more(ann, "witnesses", "Call a witness")
        tap(laptop, "Yes")
        expect(laptop.locator(".cleared")).to_contain_text("Cleared: ")
        expect(laptop.locator(".time")).to_have_text("30 min left")
        photograph(laptop, "witness"), photograph(ann, "witness-phone")
        more(laptop, "witnesses", "Start the last round")
        tap(laptop, "Yes")
        for kind, card in (("suspect", "Plum"), ("weapon", "dagger"), ("room", "library")):
            expect(ann.locator(".private h2")).to_contain_text(kind)
            choose(ann, card)
            photograph(ann, "last-accusation")
            tap(ann, "Done")
        expect(ann.locator(".private h2")).to_contain_text("Is this")
        tap(ann, "Done")
        photograph(laptop, "last-round-cover")
        tap(laptop, "Not now")
        expect(laptop.locator(".seat").first).to_contain_text("Has chosen")
        served.say("Plum, dagger, library")
        photograph(laptop, "last-round")
        served.say("Green, rope, hall")
        tap(laptop, OPEN)
        expect(laptop.locator("h1")).to_have_text("Ann and Bob share the win")
        photograph(laptop, "shared-win")
