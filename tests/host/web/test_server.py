import errno
import mimetypes
import socket
from itertools import count
from random import Random
from urllib.parse import urlsplit

import httpx
import pytest

from engine.deduction.facts import knowledge
from engine.edition import KINDS
from engine.views import seen_by
from grammars.en.replies import line
from host.dialogue.setup.steps import Plan
from host.store import saves
from host.web import addresses, guard, server
from tests.host.web.serving import Phone, Served
from tests.lines import Said
from tests.random_games import random_game, redealt
from tests.support import OPEN, SUGGEST, WRONG, make_game, make_table


@pytest.fixture
def served():
    with Served(lambda session: session.begin(make_game())) as running:
        yield running


@pytest.mark.parametrize("seed", range(3))
def test_redealing_what_a_client_cannot_see_changes_no_byte_sent_to_it(seed, monkeypatch):
    monkeypatch.setattr(server, "HEARTBEAT", 600)
    monkeypatch.setattr(guard, "BURST", 10_000)

    def play(game, picks):
        """The bytes sent to each seat, and to a client with none. Each refuter shows `picks`, where they can."""
        tokens, rng, edition = count(), Random(seed), game.state.table.edition
        monkeypatch.setattr("secrets.token_urlsafe", lambda _: f"token{next(tokens):032}")
        with Served(lambda session: session.begin(game)) as served:
            served.screens.server.listeners.https_port = 1  # it differs from run to run
            phones = {seat: Phone(served, seat) for seat in (*game.state.table.players, None)}
            for seat, phone in phones.items():
                phone.post("note", help="deductions" if seat == "Ann" else "facts")
            served.wait()

            def catch_up():
                served.on_loop(str)
                return [phone.latest() for phone in phones.values()]

            for phone in phones.values():
                phone.connect()
            catch_up()
            for _ in range(5):
                sentence = "I suggest " + ", ".join(rng.choice(edition.ids(kind)) for kind in KINDS)
                phones[game.state.player].post("say", text=sentence)
                catch_up()
                served.wait()
                catch_up()
                for view in served.session.snapshot.private_views:
                    if view.id.startswith("pick"):
                        offered = [value for value, _ in view.choices]
                        card = (
                            picks[view.id]
                            if picks.get(view.id) in offered
                            else picks.setdefault(view.id, offered[0])
                        )
                        phones[view.seat].post(
                            "view", id=view.id, picks=[card if card in offered else offered[0]]
                        )
                        catch_up()
                served.say("End my turn")
                catch_up()
        return {seat: phone.received for seat, phone in phones.items()}

    game, picks = random_game(seed, ("digital", "hands", "draw")[seed % 3]), {}
    sent = play(game, picks)
    for seat in ("Bob", None):
        other = redealt(game, knowledge(seen_by(game.state, seat)), Random(seed))
        assert other.state.deal != game.state.deal
        again = play(other, dict(picks))
        assert b'"suggestion": {' in sent[seat]
        assert again[seat] == sent[seat]
    assert (again != sent) == game.state.knows_hands  # the comparison can fail: other seats did see a change


def test_without_the_code_there_is_nothing(served):
    for path in (
        "/",
        "/wrong/",
        "/wrong/events",
        "/wrong/static/phone.js",
        "/static/phone.js",
        "/wrong/join.svg",
    ):
        response = httpx.get(served.origin + path, verify=False)
        assert (response.status_code, response.text) == (403, "Scan the join code on the host's screen.")


def test_host_and_origin_are_checked(served):
    phone = Phone(served, "Ann")
    assert phone.http.get("", headers={"host": "rebound.example"}).status_code == 421
    assert (
        phone.http.post("say", json={"text": SUGGEST}, headers={"origin": "http://other.example"}).status_code
        == 403
    )
    del phone.http.headers["origin"]
    assert phone.post("say", text=SUGGEST).status_code == 403
    assert "default-src 'self'" in phone.http.get("").headers["content-security-policy"]


def test_a_phone_has_one_seat_and_a_claim_alone_gives_it_none(served):
    ann, other = Phone(served, "Ann"), Phone(served)
    assert served.lines.said.has("seat_claimed", player="Ann")
    assert [other.post("claim", seat=seat).status_code for seat in ("Ann", "Zed")] == [202, 404]
    assert (other.post("command", intent="yes").status_code, other.post("ticket").status_code) == (403, 403)
    assert ann.post("claim", seat="Bob").status_code == 409
    other.http.cookies.set("seat", "guess")
    assert other.post("say", text=SUGGEST).status_code == 403


@pytest.mark.parametrize(
    ("before", "tap"),
    [
        ([], "Ann accuses Green with the rope in the hall"), ([], "Ann is done"), ([], "End my turn"), ([], "It's Bob"),
        ([], "Bob is leaving the game"), ([], "No, it's Bob"), ([SUGGEST], "I have none of those"),
        ([SUGGEST], "Bob has none"),
        ([SUGGEST], "Nobody showed a card"), ([SUGGEST], "Bob showed me a card"), ([SUGGEST], "No, the hall"),
        ([WRONG], OPEN), ([WRONG], "Cancel that"), (["Bob is leaving the game"], "Yes"), ([SUGGEST], "Take that back"),
        ([WRONG, OPEN], "The envelope says I was right"), ([WRONG, OPEN, "Put Ann back in"], "Yes"),
    ],
)  # fmt: skip
def test_a_seat_can_act_only_for_itself(served, before, tap):
    cy = Phone(served, "Cy")
    served.say("Whose turn is it", *before)
    state = served.session.game.state
    if cy.post("say", text=tap).status_code == 202:
        cy.post("command", intent="yes")
    assert (served.lines[-2]["type"], served.session.game.state) == ("refused", state)


def test_a_command_needs_no_words_and_a_question_offers_its_answers_as_commands(served):
    ann, cy = Phone(served, "Ann").connect(), Phone(served, "Cy")
    cards = {"suspect": "plum", "weapon": "knife", "room": "library"}
    assert ann.post("command", intent="accuse", slots=cards).status_code == 204
    question = ann.latest()["question"]
    assert question["answers"][0] == {"label": OPEN, "intent": "open", "slots": {}}
    cy.post("command", intent="open")
    assert served.lines.refusal == "only_yourself"
    ann.post("command", intent="open")
    assert served.lines.one("game_over")["winner"] == "Ann"


def test_a_tap_on_a_view_that_has_gone_does_nothing(served):
    bob = Phone(served, "Bob").connect()
    served.say(SUGGEST)
    seen = bob.latest()["moment"]
    assert [bob.post("command", intent="pass", at=seen).status_code for _ in range(2)] == [204, 409]
    assert served.lines.types.count("passed") == 1


def test_the_recap_is_served_only_once_the_solution_is_out(served):
    phone = Phone(served)
    served.say(*[WRONG, OPEN] * 3)
    assert phone.http.get("recap").status_code == 404
    served.say("Butler, what happened?")
    assert "Professor Plum" in phone.http.get("recap").text


def test_a_command_that_is_not_of_this_game_gets_a_clear_refusal(served):
    phone = Phone(served, "Ann")
    refusals = [
        phone.post("command", intent="dance"),
        phone.post("command", intent="reveal", slots={"card": "axe"}),
    ]
    assert [(refusal.status_code, refusal.text) for refusal in refusals] == [
        (400, "There is no such command."),
        (400, "That is not part of this game."),
    ]
    assert Phone(served).post("command", intent="end_turn").status_code == 403


def test_the_pages_have_their_media_types_whatever_the_system_says(monkeypatch):
    mimetypes.init()
    for suffix in (".js", ".css", ".html"):
        monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")
    assert mimetypes.guess_type("a.js")[0] == "text/plain"
    with Served(lambda session: session.begin(make_game())) as served:
        replies = [Phone(served).http.get(path) for path in ("static/phone.js", "static/phone.css", "table")]
    types = [reply.headers["content-type"].partition(";")[0] for reply in replies]
    assert types == ["text/javascript", "text/css", "text/html"]


def test_one_failed_accept_does_not_end_the_listening(served, monkeypatch):
    failures, accept = [ConnectionAbortedError(), OSError(errno.EPROTO, "gone")], socket.socket.accept

    def fail_at_first(listener):
        if failures:
            raise failures.pop()
        return accept(listener)

    monkeypatch.setattr(socket.socket, "accept", fail_at_first)  # which a Proactor loop would not even call
    assert (Phone(served).http.get("").status_code, failures) == (200, [])


def test_a_resumed_host_gives_back_the_seat_and_the_marks():
    with Served(lambda session: session.begin(make_game(deal="digital"))) as first:
        ann = Phone(first, "Ann")
        ann.post("note", cell="rope/?", mark="no", help="facts")
        before = ann.connect().latest()["me"]
    reopened = saves.Save.reopen(saves.saved_paths()[0])
    with Served(lambda session: session.resume(*reopened), urlsplit(first.url).port) as ann.served:
        assert (ann.served.url, ann.connect().latest()["me"]) == (first.url, before)


def test_each_view_of_the_draw_goes_only_to_its_own_phone():
    with Served(lambda session: session.set_up(Plan(table=make_table()))) as served:
        phones = [Phone(served, seat).connect() for seat in ("Ann", "Bob", "Cy")]
        (view,) = phones[0].latest()["me"]["views"]
        phones[1].post("view", id=view["id"], picks=[])
        assert [phone.latest()["me"]["views"] for phone in phones] == [[view], [], []]


def test_the_notebook_gives_its_reasons(served):
    ann = Phone(served, "Ann").connect()
    assert ann.latest()["me"]["notebook"]["marks"] == {}
    ann.post("note", help="deductions", hand=["mustard", "kitchen"])
    served.say(SUGGEST, "Cy showed me a card")
    marks = ann.latest()["me"]["notebook"]["marks"]
    rope, kitchen = (line("the_card", card=card) for card in ("rope", "kitchen"))
    assert marks["rope/Bob"] == {"held": False, "reason": line("fact_pass", player="Bob", cards=rope, turn=1)}
    assert marks["rope/Cy"]["held"]
    assert Said(marks["rope/Cy"]["reason"]).has(
        "fact_show", player="Cy", cards=("Mustard", rope, kitchen), turn=1
    )


def test_bad_bodies_get_a_clear_refusal(served):
    phone = Phone(served, "Ann")
    bodies = (b"x" * 5000, b"{", b'{"text": 1}', b'{"text": "a", "seat": "Bob"}', b"\xff")
    assert [phone.http.post("say", content=body).status_code for body in bodies] == [413, 400, 400, 400, 400]
    assert phone.post("note", cell="rope/Zed", mark="no").status_code == 400
    assert phone.post("note", hand=list(make_table().edition.ids())).status_code == 400


def test_the_rate_and_the_streams_are_limited(served, monkeypatch):
    monkeypatch.setattr(server, "MAX_STREAMS_A_CLIENT", 3)
    phones = [Phone(served).connect() for _ in range(3)]
    assert all(phone.latest() for phone in phones)
    assert phones[0].http.get("events").status_code == 503
    monkeypatch.setattr(guard, "REQUESTS_A_SECOND", 0)
    assert [phones[0].http.get("static/icon.svg").status_code for _ in range(guard.BURST)][-1] == 429


def test_small_updates_are_sent_without_delay():
    with addresses.listen("127.0.0.1", 0) as listener, socket.create_connection(listener.getsockname()):
        accepted, _ = listener.accept()
        with accepted:
            assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


def test_a_phone_that_stops_reading_holds_nobody_up(served):
    stalled, ann = Phone(served, "Bob").connect(), Phone(served, "Ann").connect()
    stalled.stream.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    served.say(*["Butler, how do I move?", "End my turn"] * 300, SUGGEST)
    assert ann.latest()["phase"] == "refuting"


def test_a_hint_goes_only_to_its_own_seat_and_rests_on_no_hidden_card():
    def hints(game):
        with Served(lambda session: session.begin(game)) as served:
            phones = [Phone(served, seat) for seat in ("Ann", "Bob", None)]
            return [phone.http.get("hint") for phone in phones]

    game = make_game(deal="digital")
    other = redealt(game, knowledge(seen_by(game.state, "Ann")), Random(0))
    (ann, bob, guest), (ann_again, bob_again, _) = hints(game), hints(other)
    assert "Ask about" in ann.json()
    assert ann.json() == ann_again.json() != bob.json() != bob_again.json()
    assert guest.status_code == 404
