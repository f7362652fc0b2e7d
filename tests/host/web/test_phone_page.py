"""A tap does what the player saw, and nothing that matters is out of sight."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

from host.dialogue.setup.steps import Plan
from host.store import saves
from tests.host.web.browsing import button, choose, hear, more, photograph, sit, tap, ticked
from tests.host.web.serving import Served
from tests.support import OPEN, RIGHT, SUGGEST, WRONG, make_game, make_table, wait_until


def playing(*arguments, **options):
    return Served(lambda session: session.begin(make_game(*arguments, **options)))


def places(page):
    return page.locator(".choices button").evaluate_all(
        "all => all.map(b => JSON.stringify(b.getBoundingClientRect()))"
    )


def test_the_form_follows_a_correction_that_was_typed(pages):
    with playing() as served:
        (ann,) = pages.phones(served, "Ann")
        tap(ann, "Suggest…")
        choose(ann, "Scarlett", "dagger", "library")
        tap(ann, "Say it")
        hear(ann, "Ann: Scarlett, dagger, library.")
        served.say("No, the study")
        hear(ann, "study")
        tap(ann, "Correct my suggestion")
        choose(ann, "Plum")
        tap(ann, "Say it")
        hear(ann, "Ann: Plum, dagger, study.")


def test_an_open_form_yields_to_an_answer_and_closes_when_it_has_been_said(pages):
    with playing() as served:
        (bob,) = pages.phones(served, "Bob")
        more(bob, "Out of turn", "Suggest…")
        choose(bob, "Plum", "rope")
        served.say(SUGGEST)
        tap(bob, "I have none of those")
        expect(ticked(bob)).to_have_text(["Professor Plum", "rope"])
        served.say("Cy showed me a card", "I suggest Plum with the rope in the hall")
        expect(button(bob, "Correct my suggestion")).to_be_visible()
        expect(button(bob, "Say it")).to_have_count(0)


def test_ticks_stay_put_survive_a_reload_and_are_gone_in_the_next_game(pages):
    table, hands = make_table("classic", deal="hands"), make_game("classic", deal="digital").state.deal.hands
    names = [table.edition.card(card).name for card in hands["Ann"]]
    with Served(lambda session: session.set_up(Plan(table=table))) as served:
        (ann,) = pages.phones(served, "Ann")
        expect(ann.locator(".choices button")).to_have_count(21)
        before = places(ann)
        choose(ann, *names[:4])
        served.on_loop(lambda: served.session.notify("A long notice. " * 20))
        hear(ann, "A long notice.")
        ann.locator("main").evaluate("main => main.scrollTo(0, 0)")
        assert places(ann) == before
        ann.reload()
        expect(ticked(ann)).to_have_count(4)
        expect(button(ann, "Done")).to_be_disabled()
        expect(ann.locator(".why")).to_have_text("4 ticked: tick 2 more.")
        photograph(ann, "phone-ticking")
        choose(ann, *names[4:])
        tap(ann, "Done", "Back")
        expect(ticked(ann)).to_have_count(6)
        tap(ann, "Done", "Done")

        def tick(player):
            for picks in (hands[player], ()):
                view = next(view for view in served.session.snapshot.private_views if view.seat == player)
                served.session.answer_view(view.id, player, picks)

        served.on_loop(lambda: [tick("Bob"), tick("Cy")])
        wait_until(lambda: served.session.game)
        served.say(RIGHT, OPEN)
        tap(ann, "Play again", "Yes")
        expect(ann.locator(".why")).to_have_text("0 ticked: tick 6 more.")


def test_cards_ticked_during_a_draw_are_shown_and_all_kept(pages):
    with Served(lambda session: session.set_up(Plan(table=make_table()))) as served:
        (cy,) = pages.phones(served, "Cy")
        tap(cy, "Hand")
        choose(cy, "rope")
        before = places(cy)
        cy.locator(".choices button").evaluate_all("all => all.slice(0, 3).forEach(button => button.click())")
        expect(ticked(cy)).to_have_count(4)
        assert places(cy) == before
        wait_until(
            lambda: served.session.phones.notes("Cy").own_cards == ("scarlet", "mustard", "white", "rope")
        )
        photograph(cy, "phone-own-cards")


def test_a_wrongly_noted_card_is_named_in_the_notebook_and_mended_by_taps(pages):
    with playing() as served:
        (ann,) = pages.phones(served, "Ann")
        tap(ann, "Notebook", "Record facts")
        served.say(SUGGEST, "Bob showed me a card")
        choose(ann, "rope")
        tap(ann, "Done")
        served.say("I suggest Plum with the rope in the hall", "Cy has none", "Ann has none", "End my turn")
        served.say("I suggest Green with the rope in the study", "Ann has none", "Bob has none")
        tap(ann, "Notebook")
        conflict = ann.locator("footer .problem")
        expect(conflict).to_contain_text(
            "Bob showed the rope in turn 1; Bob passed on Green, the rope and the study"
        )
        photograph(ann, "phone-conflict")
        conflict.click()
        tap(ann, "rope: change")
        choose(ann, "kitchen")
        tap(ann, "Done", "Notebook")
        expect(button(ann, "kitchen, Bob: yes")).to_be_attached()
        expect(conflict).to_have_count(0)


def test_the_notebook_marks_at_once_and_explains_without_hiding(pages):
    with playing(deal="digital") as served:
        (ann,) = pages.phones(served, "Ann")
        tap(ann, "Notebook", "Mark what follows", "Mark with maybe")
        square = ann.locator("td button:has(small)").first
        expect(square).to_be_visible()
        held = []
        ann.route("**/note", lambda route: held.append(route))
        square.click()
        expect(square).to_have_text(f"?{square.locator('small').inner_text()}")
        assert served.session.phones.notes("Ann").marks == {}
        wait_until(lambda: ann.wait_for_timeout(10) or held)[0].continue_()
        wait_until(lambda: list(served.session.phones.notes("Ann").marks.values()) == ["maybe"])

        ann.locator("td button.given").last.click()
        explained, reason = ann.locator(".explained").bounding_box(), ann.locator(".reason").bounding_box()
        assert explained["y"] + explained["height"] <= reason["y"]
        ann.locator("tbody tr").last.scroll_into_view_if_needed()
        expect(ann.locator("tbody tr").last).to_be_in_viewport(ratio=0.9)


def test_a_request_reaches_a_scrolled_page_which_then_comes_back(pages):
    with playing() as served:
        (cy,) = pages.phones(served, "Cy")
        tap(cy, "Notebook", "study, Envelope: blank")
        served.say(SUGGEST, "Bob has none")
        expect(button(cy, "I have none of those")).to_be_in_viewport(ratio=1)
        tap(cy, "I have none of those")
        expect(button(cy, "study, Envelope: no")).to_be_attached()


def test_a_new_phone_is_asked_about_an_earlier_phones_notes_before_it_sees_them(pages):
    with playing() as served:
        (wrong,) = pages.phones(served, "Bob")
        tap(wrong, "Hand")
        choose(wrong, "rope")
        wait_until(lambda: served.session.phones.notes("Bob").own_cards)
        served.say("Free Bob's seat", "Yes")
        sit(right := pages.open(served), "Bob")
        tap(right, "Hand")
        expect(right.locator(".card")).to_have_count(0)
        tap(right, "They are not mine: wipe them")
        expect(right.locator("h2").first).to_have_text("Tick your cards: 0 of 6")
        right.locator(".whoami").click()
        tap(right, "I am not Bob", "Yes")
        expect(right.locator("button.seat")).to_have_count(3)


def test_a_resume_clears_the_error_fills_the_log_and_tells_of_the_accusation(pages):
    with playing() as first:
        (cy,) = pages.phones(first, "Cy")
        first.say(SUGGEST, "Bob showed me a card", WRONG)
        hear(cy, "Bob accuses")
    more(cy, "Ask the host", "Say that again")
    expect(cy.locator(".problem")).to_have_text("The host cannot be reached.")
    expect(cy.locator(".problem")).to_be_in_viewport(ratio=1)
    reopened = saves.Save.reopen(saves.saved_paths()[0])
    with Served(lambda session: session.resume(*reopened), urlsplit(first.url).port):
        hear(cy, "Bob's accusation had not been judged.")
        expect(cy.locator(".problem")).to_contain_text("that tap may have been lost")
        tap(cy, "Log")
        expect(cy.locator(".log")).to_contain_text("Ann: Mustard, rope, kitchen.")


def test_seven_tabs_share_one_stream_so_that_taps_get_through(pages):
    with playing() as served:
        (first,) = pages.phones(served, "Ann")
        tabs = [first.context.new_page() for _ in range(6)]
        for tab in tabs:
            tab.goto(served.url)
        tap(first, "End my turn")
        for tab in (first, tabs[0], tabs[-1]):
            expect(tab.locator("h1")).to_have_text("Bob\u2019s turn")
        tabs[-1].goto("about:blank")  # it held the stream
        served.say("End my turn")
        expect(first.locator("h1")).to_have_text("Cy\u2019s turn")


def test_a_lapsed_question_and_an_old_verdict_leave_the_screens(pages):
    with playing() as served:
        tv, (ann,) = pages.open(served, "table", (1280, 720)), pages.phones(served, "Ann")
        served.on_loop(lambda: served.ask_whether("play_again"))
        hear(ann, "Shall we play again?")
        served.wait(30)
        for page in (tv, ann):
            expect(page.locator(".caption")).not_to_contain_text("Shall we play again?")
        served.say(WRONG, OPEN)
        expect(tv.locator(".result")).to_have_text("Wrong! Ann is out")
        served.say("End my turn")
        expect(tv.locator(".result")).to_have_count(0)


def test_after_a_resume_a_pause_stands_and_a_skipped_prompt_does_not_cover_the_moves(pages):
    with playing() as first:
        (bob,) = pages.phones(first, "Bob")
        first.say(SUGGEST, "Bob showed me a card")
        tap(bob, "Skip")
        more(bob, "The evening", "Pause the game")
        hear(bob, "Paused")
    reopened = saves.Save.reopen(saves.saved_paths()[0])
    with Served(lambda session: session.resume(*reopened), urlsplit(first.url).port):
        hear(bob, "Welcome back")
        tap(bob, "Resume the game")
        expect(button(bob, "Suggest…")).to_be_visible()
