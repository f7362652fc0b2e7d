"""The lesson, the rules, a hint and a family's own box, by clicks alone."""

from playwright.sync_api import expect

from host.dialogue.setup.steps import Plan
from tests.host.web.browsing import button, choose, hear, more, photograph, tap
from tests.host.web.serving import Served
from tests.support import SUGGEST, make_game, make_table


def test_one_button_starts_a_lesson_that_is_drawn(pages):
    with Served(lambda session: session.set_up(Plan(edition=make_table().edition)), shared=False) as served:
        laptop = pages.laptop(served)
        photograph(laptop, "lesson-offered")
        tap(laptop, "We've never played")
        served.say("Ann is Scarlet, Bob is Plum and Cy")
        tap(laptop, "Yes")
        for step, part in (
            ("board", ".room"),
            ("pawns", ".taken"),
            ("cards", ".pile"),
            ("sheets", "s"),
            ("aim", ".packet"),
        ):
            expect(laptop.locator(".lesson figcaption")).to_contain_text(step)
            expect(laptop.locator(f".lesson {part}").first).to_be_visible()
            photograph(laptop, f"lesson-{step}")
            tap(laptop, "We've done that")
        expect(laptop.locator(".cover h2")).to_have_text("Only Ann may look")


def test_a_phone_has_the_lesson_advice_and_the_rules_of_this_box(pages):
    with Served(lambda session: session.begin(make_game("cluedo"))) as served:
        (ann,) = pages.phones(served, "Ann")
        more(ann, "Learn the game", "We've never played")
        expect(ann.locator(".lesson .middle .token")).to_have_count(6)
        photograph(ann, "phone-lesson")
        tap(ann, "Skip the lesson")
        served.say(SUGGEST)
        expect(ann.locator(".advice")).to_contain_text("wait for Bob")
        photograph(ann, "phone-advice")
        tap(ann, "More", "Rules")
        ann.get_by_label("Search the rules").fill("can I go diagonally?")
        expect(ann.locator(".rules dd").first).to_contain_text("never diagonally")
        ann.get_by_label("Search the rules").fill("weapons start")
        expect(ann.locator(".rules dd").first).to_contain_text("in the middle")
        photograph(ann, "phone-rules")


def test_a_hint_on_the_laptop_is_private(pages):
    with Served(lambda session: session.begin(make_game("classic")), shared=False) as served:
        laptop = pages.laptop(served)
        served.say(SUGGEST), served.say("Cy showed me a card")
        more(laptop, "Learn the game", "A hint for…", "Ann")
        tap(laptop, "Keep it open")
        choose(laptop, "Colonel Mustard", "kitchen")
        photograph(laptop, "laptop-sheet")
        tap(laptop, "Done")
        expect(laptop.locator(".private li")).to_contain_text("Bob passed on the rope")
        photograph(laptop, "laptop-hint")
        assert "passed on the rope" not in str(served.session.snapshot.captions)
        tap(laptop, "Done", "Rules")
        photograph(laptop, "laptop-rules")


def test_a_box_is_typed_out_and_a_mistake_keeps_the_typing(pages):
    with Served(lambda session: session.set_up(Plan()), shared=False) as served:
        laptop = pages.laptop(served)
        photograph(laptop, "box-question")
        tap(laptop, "I'll read you our cards", "Type the cards instead")
        typed = {
            "suspect_kind": "Planets", "suspect": "Hoth\nEndor\n<b>Naboo</b>", "weapon_kind": "room",
            "weapon": "bridge, brig", "room_kind": "vehicle", "room": "X-wing\nHoth", "name": "Space",
            "pawns": "Luke, Leia and Han",
        }  # fmt: skip
        for name, text in typed.items():
            laptop.locator(f".own-box [name={name}]").fill(text)
        tap(laptop, "Keep this box")
        expect(laptop.locator(".problem")).to_contain_text("Hoth")
        photograph(laptop, "box-form")
        laptop.locator(".own-box [name=room]").fill("X-wing\nspeeder")
        tap(laptop, "Keep this box")
        hear(laptop, "The box is Space")
        expect(laptop.locator("h1")).to_have_text("What is in the envelope?")
        box = served.session.snapshot.edition
        assert (box.kinds, box.ids("room"), box.pawns) == (
            ("planet", "vehicle", "room"),
            ("bridge", "brig"),
            ("Luke", "Leia", "Han"),
        )
        expect(button(laptop, "Keep this box")).to_have_count(0)
