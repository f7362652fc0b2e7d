"""Whole evenings in real Chromium: a table screen and three phones, by voice and by taps."""

import re

from playwright.sync_api import expect

from engine.edition_file import load_edition
from engine.table import Seat
from host.audio.recordings import read_blocks
from host.dialogue.setup.steps import Party, Plan
from host.hearing.microphones import Microphones
from tests.host.web.browsing import button, choose, hear, more, photograph, sit, tap, tap_twice, ticked
from tests.host.web.serving import Phone, Served
from tests.support import FIXTURES, OPEN, RIGHT, SUGGEST, make_game, make_table

NAMES = ("Ann", "Bob", "<i>Cy")


def test_a_whole_game(pages, whisper):
    table = make_table(players=["Ann=scarlet", "Bob=mustard", "<i>Cy=plum"], deal="digital")
    with Served(lambda session: session.set_up(Plan(table=table))) as served:

        def speak(clip):
            for heard in Microphones(whisper, served.session.listening).hear_all(
                {None: read_blocks(FIXTURES / "clips" / clip)}
            ):
                served.on_loop(lambda heard=heard: served.session.hear(heard))

        tv = pages.open(served, "table", (1920, 1080))
        expect(tv.get_by_alt_text("Join code")).to_be_visible()
        ann, bob, cy = phones = pages.phones(served, *NAMES)
        hear(tv, "Waiting for Ann, Bob and <i>Cy, by phone.")
        photograph(tv, "tv-setup")
        photograph(ann, "phone-dealt")
        for phone in phones:
            expect(phone.locator(".private li")).to_have_count(6)
            tap(phone, "Done")
        tap(bob, "Hand")
        expect(bob.locator(".card")).to_have_count(6)
        photograph(bob, "phone-hand")
        tap(bob, "Play")
        tap(ann, "Ann")
        expect(tv.locator("h1")).to_have_text("Ann\u2019s turn")
        expect(tv.locator(".seat b")).to_have_text(NAMES)
        photograph(ann, "phone-play")
        state = served.session.game.state
        name_of = {card.id: card.name for card in table.edition.cards}

        speak("i-suggest-colonel-mustard-with.flac")
        expect(tv.locator("main .card")).to_have_text(["Colonel Mustard", "rope", "library"])
        tap(ann, "Correct my suggestion")
        hear(tv, "Ann is correcting it")
        served.wait()
        expect(ticked(ann)).to_have_text(["Colonel Mustard", "rope", "library"])
        photograph(ann, "phone-correct")
        tap(ann, "Back")
        expect(ann.locator("body.sending")).to_have_count(0)
        served.wait()
        (refuter,) = served.session.game.state.suggestions[-1].refuters
        card = name_of[min({"mustard", "rope", "library"} & set(state.deal.hands[refuter]))]
        refuters_phone, bystander = (bob, cy) if refuter == "Bob" else (cy, bob)
        choose(refuters_phone, card)
        expect(tv.locator("h1")).to_have_text(f"{refuter} picks a card")
        expect(tv.locator(".seats")).not_to_contain_text("Showed")
        photograph(refuters_phone, "phone-pick")
        tap(refuters_phone, "Done")
        expect(tv.locator(".result")).to_have_text(f"{refuter} showed a card")
        photograph(tv, "tv-answered")
        expect(ann.locator(".private li")).to_have_text([card])
        expect(bystander.locator(".private")).to_have_count(0)
        tap(ann, "Done", "Notebook", "Mark what follows", f"{card}, {refuter}: yes")
        expect(ann.locator(".reason")).to_contain_text("in turn 1")
        photograph(ann, "phone-notebook")

        served.wait()
        speak("i-accuse-miss-scarlet-with.flac")
        tap(bob, "Open the envelope")
        expect(tv.locator(".seat.out")).to_contain_text("Out")
        tap(cy, "Accuse…")
        choose(cy, *map(name_of.get, state.deal.envelope))
        tap(cy, "Say it")
        hear(tv, "<i>Cy accuses")
        expect(tv.locator("main .card")).to_have_text([name_of[card] for card in state.deal.envelope])
        speak("open-the-envelope.flac")
        expect(tv.locator("h1")).to_have_text("<i>Cy wins")
        for page, cards in ((tv, ".opened .card"), (ann, ".solution .card")):
            expect(page.locator(cards)).to_have_text([name_of[card] for card in state.deal.envelope])
        photograph(tv, "tv-opened")
        photograph(ann, "phone-over")

        (recap := ann).get_by_role("link", name="Read the recap").click()
        expect(recap.locator("h1")).to_have_text("<i>Cy won")
        label = recap.locator("svg text").first.bounding_box()
        assert (label["height"] >= 13, recap.evaluate("document.documentElement.scrollWidth")) == (True, 360)
        photograph(recap, "phone-recap")
        assert all(url.startswith(served.url) for url in pages.requests)


def test_an_evening_of_wrong_and_double_taps_needs_no_keyboard(pages):
    with Served(lambda session: session.set_up(Plan())) as served:
        ann, bob, cy = (pages.open(served) for _ in range(3))
        tv = pages.open(served, "table", (1366, 768))
        photograph(tv, "tv-box")
        tap_twice(tv, "Cluedo, with Dr Orchid")
        more(ann, "Put something right", "Go back a step")
        photograph(ann, "phone-box")
        tap_twice(ann, "Classic, with Mrs White")
        for phone, name in ((ann, "Ann"), (bob, "Bob"), (cy, "Cy"), (cy, "Zed")):
            phone.get_by_label("A player\u2019s name").fill(name)
            tap(phone, "Add")
            hear(tv, name)
        photograph(ann, "phone-players")
        sit(ann, "Ann")
        tap_twice(bob, "Yes")
        more(ann, "Put something right", "Remove a player…", "Zed", "Yes")

        def page_number():
            return [view.id.split(":")[1:3] for view in served.session.snapshot.private_views]

        def leaf_through(phone, player):
            titles = []
            for number in range(4):
                expect(phone.locator(f"[data-view^='page:{number}:']")).to_be_visible()
                assert page_number() == [[str(number), player]]
                titles.append(
                    (
                        phone.locator(".private h2").inner_text(),
                        phone.locator(".private li").all_inner_texts(),
                    )
                )
                tap_twice(phone, "Done")
            return titles

        sit(cy, "Bob")
        hear(cy, "Waiting for Ann, by phone.")
        more(cy, "Put something right")
        tap_twice(cy, "Start again")
        photograph(cy, "phone-asking")
        tap(cy, "Back", "Play")
        assert "afresh" not in served.session.snapshot.captions[-1]
        leaf_through(ann, "Ann")
        expect(cy.locator(".private")).to_be_visible()
        bob.locator("button.seat", has_text="Bob").click()
        tap(bob, "Someone took my seat by mistake")
        hear(tv, "A second phone asks for Bob's seat")
        expect(button(bob, "Yes")).to_have_count(0)
        photograph(bob, "phone-asking-for-a-seat")
        tap_twice(cy, "Yes")
        hear(tv, "we start the deal afresh")
        expect(bob.locator(".whoami")).to_contain_text("Bob")
        sit(cy, "Cy")
        photograph(ann, "phone-draw")
        rows = [[text.split(". ")[1] for text in lines] for _, lines in leaf_through(ann, "Ann")[:3]]
        places = [int(re.search(r"card (\d)", title)[1]) for title, _ in leaf_through(bob, "Bob")[:3]]
        envelope = [row[place - 1] for row, place in zip(rows, places, strict=True)]
        assert served.session.game is None
        photograph(tv, "tv-dealing")
        tap_twice(ann, "We are ready")

        more(cy, "Out of turn", "Suggest…")
        choose(cy, "Plum", "rope", "hall")
        tap_twice(cy, "Say it")
        expect(cy.locator(".asking")).to_contain_text("It is Ann's turn.")
        photograph(cy, "phone-out-of-turn")
        tap(cy, "Back")
        expect(ticked(cy)).to_have_count(3)
        tap(cy, "Back", "More")
        photograph(cy, "phone-more")
        tap_twice(ann, "End my turn")
        more(ann, "Put something right", "Take that back")
        tap_twice(ann, "Suggest…")
        choose(ann, "Plum", "rope", "hall")
        tap_twice(ann, "Say it")
        tap_twice(bob, "I have none of those")
        tap_twice(cy, "I can show a card")
        choose(cy, "rope")
        tap_twice(cy, "Done")
        tap_twice(ann, "Done")
        state = served.session.game.state
        assert (state.player, [(s.answers, s.shown) for s in state.suggestions]) == (
            "Bob", [({"Bob": False, "Cy": True}, {"Cy": "rope"})],
        )  # fmt: skip
        tap_twice(bob, "Accuse…")
        choose(bob, *envelope)
        tap_twice(bob, "Say it")
        hear(tv, "Bob accuses")
        assert served.session.game.state.verdicts == ()
        tap_twice(bob, OPEN)
        expect(tv.locator("h1")).to_have_text("Bob wins")
        tap_twice(cy, "Play again")
        assert served.session.game.state.winner == "Bob"


def test_the_buttons_work_for_any_name(pages):
    name = "O'Neil"
    with Served(lambda session: session.begin(make_game("classic", ["Ann", name, "Cy"]))) as served:
        (page,) = pages.phones(served, name)
        more(page, "Out of turn", "It is my turn", "Yes")
        hear(page, f"{name}, your turn.")
        more(page, "The evening", "I'm leaving the game")
        hear(page, f"Is {name} leaving")
        tap(page, "No")
        hear(page, "Nothing changes.")
        served.say(SUGGEST, "Ann showed me a card", RIGHT)
        hear(page, "Cy accuses")
        tap(page, "Skip", "That was my accusation")
        hear(page, f"{name} accuses")
        tap(page, OPEN)
        hear(page, f"{name} wins!")
        more(page, "Put something right", "That accusation was made by…", "Cy", "Yes")
        hear(page, "Cy wins!")


def test_a_computer_is_added_by_a_tap_and_plays_a_person_by_phone(pages):
    party = Party(load_edition("clue"), (Seat("Ann", "scarlet"),))
    with Served(lambda session: session.set_up(Plan(listed=party))) as served:
        tv, (ann,) = pages.open(served, "table", (1920, 1080)), pages.phones(served, "Ann")
        tap(ann, "Add a computer player")
        more(ann, "Put something right", "How well Felix plays…")
        choose(ann, "Sharp")
        expect(tv.locator(".seat", has_text="Felix")).to_contain_text("Computer, sharp")
        photograph(tv, "computer")
        expect(pages.open(served).locator("button.seat")).to_have_count(1)
        assert Phone(served).post("claim", seat="Felix").status_code == 409
        tap(ann, "Yes", "Done", "Felix")
        expect(tv.locator("h1")).to_contain_text("Felix\u2019s turn")
        served.wait()
        expect(tv.locator("body")).to_contain_text("Felix rolls")


def test_the_cards_come_out_one_by_one_and_a_phone_gives_a_hint(pages):
    def begin(session):
        session.world.style = "theatre"
        session.begin(make_game(deal="digital"))

    with Served(begin) as served:
        tv, (ann,) = pages.open(served, "table", (1920, 1080)), pages.phones(served, "Ann")
        tap(ann, "Notebook", "Hint")
        expect(ann.locator(".reason")).to_contain_text("Ask about")
        photograph(ann, "hint")
        for sentence in (RIGHT, OPEN):
            served.on_loop(lambda sentence=sentence: served.session.typed(sentence))
        expect(tv.locator("h1")).to_have_text("The envelope opens")
        served.wait(2)
        expect(tv.locator(".unseen")).to_have_count(2)
        expect(ann.locator(".solution .card")).to_have_count(1)
        photograph(tv, "reveal")
        photograph(ann, "reveal-phone")
        for _ in ("weapon", "suspect", "confession", "winner"):
            served.wait(1)
        expect(tv.locator("h1")).to_have_text("Ann wins")
        expect(tv.locator("main .card")).to_have_count(3)
