"""The case book on the screens, and what a phone holds of all that its player saw."""

from playwright.sync_api import expect

from host.messages import Mend
from tests.host.web.browsing import button, choose, hear, photograph, tap, ticked
from tests.host.web.serving import Served
from tests.support import SUGGEST, make_game

TURNS = (
    ("Ann", "mustard", "rope", "kitchen", "Cy"), ("Bob", "green", "wrench", "hall", "Cy"),
    ("Cy", "peacock", "pipe", "study", "Dee"), ("Dee", "scarlet", "revolver", "lounge", "Bob"),
)  # fmt: skip
SMALLEST = """() => Math.min(...[...document.querySelectorAll('#page *')]
    .filter(box => box.checkVisibility() && [...box.childNodes].some(node => node.nodeType === 3 && node.data.trim()))
    .map(box => parseFloat(getComputedStyle(box).fontSize)))"""


def play_twelve_turns(session):
    session.begin(make_game(players=4))
    for player, suspect, weapon, room, refuter in TURNS * 2:
        session.typed(f"{player} suggests {suspect} with the {weapon} in the {room}")
        session.typed(f"{refuter} showed me a card")
    for sentence in (
        "End Ann's turn",
        "End Bob's turn",
        "Dee suggests White with the candlestick in the study",
    ):
        session.typed(sentence)
    session.typed("Cy showed me a card")
    session.mend(Mend("change", 10, "Bob", ("plum", None, "ballroom")))


def turn(page, number):
    return page.locator(f"[data-turn='{number}']")


def answer(page, player, label):
    page.get_by_role("group", name=f"{player}\u2019s answer").get_by_role("button", name=label).click()


def test_a_turn_is_mended_ten_turns_back_and_every_screen_follows(pages):
    with Served(play_twelve_turns) as served:
        tv, (ann,) = pages.open(served, "table", (1280, 720)), pages.phones(served, "Ann")
        tap(ann, "Notebook", "Record facts")
        expect(button(ann, "dagger, Cy: blank")).to_be_attached()
        expect(turn(tv, 10).locator(".unknown")).to_have_text(["weapon?", "Who showed?"])
        photograph(tv, "tv-book")
        later = served.session.game.state.record[2:]
        turn(tv, 2).get_by_role("button", name="wrench").click()
        choose(tv, "dagger")
        answer(tv, "Dee", "Showed")
        photograph(tv, "tv-mending")
        tap(tv, "Save")
        hear(tv, "Turn 2 now reads: Bob suggested Green, dagger, hall. Cy had none. Dee showed one.")
        expect(button(ann, "dagger, Cy: no")).to_be_attached()
        assert served.session.game.state.record[2:] == later

        tap(ann, "Case book")
        expect(turn(ann, 2)).to_contain_text("BobGreendaggerhallCy passedDee showed")
        photograph(ann, "phone-book")
        tap(ann, "Add a missed turn", "Before turn 12 (Dee)")
        choose(ann, "Cy", "Plum", "rope", "hall")
        answer(ann, "Dee", "Showed")
        photograph(ann, "phone-mending")
        tap(ann, "Save")
        hear(tv, "Added, as turn 12: Cy suggested Plum, rope, hall. Dee showed one.")
        expect(turn(tv, 13)).to_contain_text("DeeWhite")
        tap(ann, "Turn 10")
        served.say("Turn ten was the rope")
        tap(ann, "Open it again")
        expect(ticked(ann).nth(2)).to_have_text("rope")
        tap(ann, "Strike out…", "Strike it out")
        expect(turn(tv, 10)).to_have_text("10Bobno suggestion")


def test_turns_that_clash_are_marked_until_one_is_mended(pages):
    with Served(lambda session: session.begin(make_game())) as served:
        laptop = pages.laptop(served)
        served.say(SUGGEST, "Bob showed me a card", "End my turn", SUGGEST, "Ann has none", "Bob has none")
        expect(laptop.locator(".clash .number")).to_have_text(["3", "1"])
        photograph(laptop, "laptop-clash")
        turn(laptop, 1).get_by_role("button", name="Bob showed").click()
        answer(laptop, "Cy", "Showed")
        tap(laptop, "Save")
        expect(laptop.locator(".clashes")).to_have_count(0)
        expect(turn(laptop, 1)).to_contain_text("Bob passedCy showed")


def test_a_face_down_card_is_asked_about_and_any_card_seen_can_be_changed(pages):
    with Served(lambda session: session.begin(make_game(players=2))) as served:
        (ann,) = pages.phones(served, "Ann")
        tap(ann, "Notebook", "Record facts")
        served.say(SUGGEST)
        expect(ann.locator(".private h2")).to_have_text("Face down in the kitchen: which card did you see?")
        tap(ann, "wrench", "Done")
        served.say("Bob showed me a card")
        tap(ann, "rope", "Done", "Notebook")
        expect(button(ann, "wrench, Envelope: no")).to_be_attached()
        tap(
            ann,
            "Hand",
            "wrench: change",
            "revolver",
            "Done",
            "I saw another card…",
            "In Bob's hand",
            "study",
            "Done",
        )
        ann.locator(".seen").scroll_into_view_if_needed()
        photograph(ann, "phone-seen")
        tap(ann, "Notebook")
        for square in (
            "wrench, Envelope: blank",
            "revolver, Envelope: no",
            "study, Bob: yes",
            "rope, Bob: yes",
        ):
            expect(button(ann, square)).to_be_attached()


def test_a_form_does_not_outlast_its_turn(pages):
    with Served(lambda session: session.begin(make_game())) as served:
        (ann,) = pages.phones(served, "Ann")
        tap(ann, "Suggest…")
        choose(ann, "Plum", "rope")
        served.say("End my turn")
        expect(button(ann, "Say it")).to_have_count(0)
        served.say("End my turn", "End my turn")
        tap(ann, "Suggest…")
        expect(button(ann, "Say it")).to_be_disabled()
        expect(ticked(ann)).to_have_count(0)


def test_with_ten_players_nothing_on_a_phone_is_small_and_a_long_caption_shows_its_start(pages):
    names = ["Ann", "Christopher Robin", *"Bob Cy Dee Eve Frank Grace Henry Ivy".split()]
    with Served(
        lambda session: session.begin(make_game("master-detective", names, deal="digital"))
    ) as served:
        (ann,) = pages.phones(served, "Ann")
        served.say("End my turn")
        for tab in ("Play", "Hand", "Case book", "More", "Notebook"):
            tap(ann, tab)
            assert ann.evaluate(SMALLEST) >= 13, tab
        tap(ann, "Mark what follows")
        square = button(ann, "rope, Ivy: blank").or_(button(ann, "rope, Ivy: no"))
        square.scroll_into_view_if_needed()
        assert min(square.bounding_box()[side] for side in ("width", "height")) >= 36
        expect(ann.locator("tbody th", has_text="rope")).to_be_in_viewport(ratio=0.9)
        served.on_loop(lambda: served.session.notify("A long notice goes on. " * 12))
        hear(ann, "A long notice")
        assert ann.locator(".caption").evaluate("box => box.scrollTop") == 0
        photograph(ann, "phone-ten")
        ann.locator(".caption").click()
        assert ann.locator(".caption").evaluate("box => box.scrollHeight <= box.clientHeight")
        assert ann.evaluate("document.documentElement.scrollWidth") == 360
