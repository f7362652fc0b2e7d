"""Sound from phones, and the HTTPS that browsers want for it."""

import os
import ssl

import httpx
import pytest

from engine.errors import InputError
from host.web.certificate import Secure, check_supplied, own_certificate
from host.web.requests import Rejected
from host.web.sound import MAX_BYTES, Intake
from tests.host.web.serving import SPEECH, Phone, Served, hold_and_say
from tests.lines import read_back
from tests.support import PerfectEar, make_game, wait_until

A_SECOND = bytes(96_000)


def serve(**options):
    return Served(lambda session: session.begin(make_game()), **options)


def over_https(served, certificate, host="127.0.0.1"):
    origin = f"https://{host}:{served.screens.server.listeners.https_port}"
    trust = ssl.create_default_context(cafile=certificate)
    return httpx.Client(
        base_url=served.url.replace(served.origin, origin), headers={"origin": origin}, verify=trust
    )


@pytest.mark.parametrize("rate", [44100, 48000])
def test_sound_is_taken_as_that_of_the_phones_own_seat(whisper, rate, home):
    with serve(recognizer=whisper) as served:
        hold_and_say(Phone(served, "Cy"), rate)
        wait_until(lambda: "suggestion" in served.lines.types)
        assert served.lines.said.has(read_back("Cy", "Mustard", "rope", "library"))
    assert {path.suffix for path in home.rglob("*") if path.is_file()} <= {".pem", ".json", ".jsonl", ".lock"}


def test_only_the_phone_that_heard_talk_is_shown_it():
    with serve(recognizer=PerfectEar("Who wants more tea?")) as served:
        ann, cy = (Phone(served, name).connect() for name in ("Ann", "Cy"))
        assert cy.sound(A_SECOND).status_code == 204
        wait_until(lambda: [seat["listening"] for seat in ann.latest()["seats"]] == [False, False, True])
        cy.sound((SPEECH * 32767).astype("<i2").tobytes(), "rate=16000&last")
        wait_until(lambda: cy.latest()["me"]["heard"] == "Who wants more tea?")
        wait_until(lambda: not ann.latest()["seats"][2]["listening"])
        assert b"more tea" not in ann.received


def test_sound_needs_a_seat_and_keeps_to_its_limits():
    with serve(recognizer=PerfectEar("")) as served:
        cy = Phone(served, "Cy")
        assert Phone(served).sound(A_SECOND).status_code == 403
        assert {
            cy.sound(A_SECOND, q).status_code for q in ("", "rate=1", "rate=4e4", "rate=" + "9" * 99)
        } == {400}
        assert cy.sound(b"odd").status_code == 400
        assert cy.sound(bytes(MAX_BYTES + 2)).status_code == 413
        served.say("Butler, free Cy's seat", "Yes")
        assert cy.sound(A_SECOND).status_code == 403


def test_a_phone_may_catch_up_but_not_outrun_the_clock_and_a_locked_one_stops_listening():
    now = 0.0
    intake = Intake(lambda: now)
    for _ in range(10):
        intake.take("Cy", {"rate": "48000"}, A_SECOND)
    with pytest.raises(Rejected, match="faster than it is spoken"):
        intake.take("Cy", {"rate": "48000"}, A_SECOND)
    now += 1
    intake.take("Cy", {"rate": "48000"}, A_SECOND)
    assert intake.listening == {"Cy"}
    now += 4
    assert intake.listening == set()


def test_a_ticket_carries_a_seat_to_https_once(home):
    with serve() as served, over_https(served, home / "https.pem") as secure:
        assert Phone(served).post("ticket").status_code == 403
        cy = Phone(served, "Cy")
        ticket = cy.post("ticket").json()
        assert secure.post("carry", json={"ticket": "guess"}).status_code == 403
        assert secure.post("carry", json=ticket).status_code == 204
        assert secure.cookies["seat"] == cy.http.cookies["seat"]
        assert secure.post("carry", json=ticket).status_code == 403
        assert secure.post("say", json={"text": "Help"}, headers={"origin": served.origin}).status_code == 403


def test_the_hosts_certificate_is_private_and_is_kept_while_it_fits():
    path = own_certificate(["192.0.2.1"])
    first = path.read_bytes()
    assert os.name == "nt" or path.stat().st_mode & 0o077 == 0
    assert own_certificate(["192.0.2.1"]).read_bytes() == first
    assert own_certificate(["192.0.2.2"]).read_bytes() != first
    path.write_bytes(first[:200])
    check_supplied(Secure(certificate=own_certificate(["192.0.2.1"])))


def test_a_supplied_certificate_is_served_under_its_own_name(tmp_path, home):
    both = own_certificate(["192.0.2.1"]).read_text()
    (home / "https.pem").unlink()
    certificate, key = tmp_path / "site.crt", tmp_path / "site.key"
    for path, text in zip((certificate, key), both.split("-----\n-----"), strict=True):
        path.write_text(f"-----{text.strip('-')}".rstrip("-\n") + "-----\n")
    with (
        serve(secure=Secure(0, certificate, key)) as served,
        over_https(served, certificate, "localhost") as secure,
    ):
        assert secure.get("").status_code == 200
        assert served.screens.server.published.public["https"]["name"] == "localhost"
    assert not (home / "https.pem").exists()
    for wrong, complaint in (
        (Secure(certificate=certificate), "with its own key"),
        (Secure(certificate=tmp_path / "none.pem"), "No such file"),
        (Secure(key=key), "needs --certificate"),
    ):
        with pytest.raises(InputError, match=complaint):
            check_supplied(wrong)
