"""Joining as a family does: by the laptop's address on the network, by voice and taps, and across a stop."""

import ipaddress
import os
import re
import socket
from pathlib import Path

import httpx
import numpy as np
import pytest

from audio_fixtures.voices import synthesize
from grammars.en.replies import line
from host.audio import RATE
from host.dialogue.setup.steps import Plan
from host.hearing.microphones import Microphones
from host.store import saves
from host.web import addresses
from tests.host.web.serving import Phone, Served
from tests.lines import Line, Said
from tests.support import SCENARIO, Running, cluehost, make_table, wait_until


def test_the_default_route_wins_over_a_virtual_adapter(monkeypatch):
    adapters = {
        "{VirtualBox}": "192.168.56.1", "lo": "127.0.0.1", "{WiFi}": "10.0.0.7", "{Unplugged}": "169.254.3.3",
        "vEthernet (WSL)": "172.20.0.1",
    }  # fmt: skip
    family = addresses.netifaces.AF_INET
    monkeypatch.setattr("netifaces.interfaces", lambda: list(adapters))
    monkeypatch.setattr(
        "netifaces.ifaddresses", lambda name: {family: [{"addr": adapters[name], "netmask": "255.255.255.0"}]}
    )
    monkeypatch.setattr("netifaces.gateways", lambda: {"default": {family: ("10.0.0.1", "{WiFi}")}})
    assert addresses.own_addresses() == ["10.0.0.7", "172.20.0.1", "192.168.56.1"]
    monkeypatch.setattr("netifaces.gateways", lambda: {"default": {}})
    assert len(addresses.own_addresses()) == 3


def test_a_phone_joins_by_the_address_that_is_shown():
    if ipaddress.IPv4Address(addresses.own_addresses()[0]).is_loopback:
        pytest.skip("this machine has no network address")
    with Served(lambda session: session.set_up(Plan(table=make_table())), bind="0.0.0.0") as served:
        assert not served.url.startswith("http://127.")
        ann = Phone(served, "Ann").connect()
        assert Said(ann.latest()["me"]["views"][0]["title"]).only("view_lay", kinds="suspects")
        assert [ann.http.get(f"join.svg{query}").status_code for query in ("", "?address=x")] == [200, 404]


def test_a_spoken_set_up_is_mixed_with_taps(whisper, program):
    program("flite")
    with Served(lambda session: session.set_up(Plan(deal="digital"))) as served:

        def speak(words):
            audio = np.pad(synthesize(words, "flite:rms"), RATE // 2)
            for heard in Microphones(whisper, served.session.listening).hear_all({None: [audio]}):
                served.on_loop(lambda heard=heard: served.session.hear(heard))
            return Said(" ".join(served.session.snapshot.on_show))

        assert speak("We have Mrs White.").has("who_plays")
        seats = (
            line("seat_with_character", name=name, character=pawn)
            for name, pawn in (("Tom", "Mustard"), ("Maria", "Green"))
        )
        assert speak("Tom is Mustard, and Maria is Green.").has("seated", players=tuple(seats))
        guest = Phone(served)
        guest.post("add", name="Bob")
        assert speak("That's everyone.").has("see_hands")
        wrong = Phone(served, "Bob").connect()
        seen = wrong.latest()["me"]["hand"]
        assert speak("Free Bob's seat.").has("confirm_free_seat", player="Bob")
        served.say("Yes")
        phones = [Phone(served, name).connect() for name in ("Tom", "Maria", "Bob")]
        assert (wrong.latest()["me"], phones[-1].latest()["me"]["hand"] == seen) == (None, False)
        for phone in phones:
            phone.post("view", id=phone.latest()["me"]["views"][0]["id"], picks=[])
        speak("I suggest Colonel Mustard with the rope in the library.")
        assert served.lines.one("suggestion")["player"] == "Tom"


class Host(Running):
    """The real program with its screens, on one port however often it is started."""

    def __init__(self, port, *arguments):
        super().__init__(*arguments, "--input", "keys", "--screen", "--bind", "127.0.0.1", "--port", port)

    def __enter__(self):
        self.url = next(
            found[0] for line in self.process.stderr if (found := re.search(r"http://\S+/", line))
        )
        self.origin = self.url.rsplit("/", 2)[0]
        return super().__enter__()

    def consent(self):
        wait_until(lambda: self.lines.said.has("confirm_claim"))
        self.type("Butler, yes")
        wait_until(lambda: self.lines.said.has("seat_claimed"))


@pytest.fixture
def port():
    with socket.create_server(("127.0.0.1", 0)) as unused:
        return unused.getsockname()[1]


@pytest.mark.parametrize("command", ["play", "resume"])
def test_a_stop_during_the_set_up_keeps_the_players_and_the_phones(port, command, home):
    with Host(port, "play", "--edition", "classic", "--deal", "digital") as first:
        first.type("Ann, Bob, Cy")
        wait_until(lambda: first.lines.said.has("is_everyone"))
        bob = Phone(first, "Bob")
    with Host(port, command) as second:
        assert second.url == first.url
        assert second.lines.said.only(Line("seated", players=("Ann", "Bob", "Cy")), "is_everyone")
        assert bob.post("command", intent="yes").status_code == 204
        with bob.http.stream("GET", "events") as stream:
            assert f'"title": "{line("view_hand")}"' in next(stream.iter_lines())
    assert os.name == "nt" or (home / "setup.json").stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("had_phones", [True, False])
def test_the_address_that_is_shown_outlasts_going_on_with_an_unfinished_game(port, tmp_path, had_phones):
    Path(scenario := tmp_path / "table.yaml").write_text(SCENARIO)
    if had_phones:
        with Host(port, "play", "--setup", scenario) as first:
            bob = Phone(first, "Bob")
    else:
        cluehost("play", "--setup", scenario, "--input", "keys")
    with Host(port, "play") as second:
        assert Phone(second).post("command", intent="yes").status_code == 204
        assert httpx.get(second.url, verify=False).status_code == 200
        wait_until(lambda: second.lines.said.has("resumed"))
        if had_phones:
            assert bob.post("command", intent="repeat").status_code == 204
    with Host(port, "resume") as third:
        assert third.url == second.url


def test_a_game_that_is_taken_back_to_its_set_up_leaves_no_save(home):
    with Served(lambda session: session.set_up(Plan(table=make_table("classic", deal="digital")))) as served:
        for view in served.session.snapshot.private_views:
            served.on_loop(lambda view=view: served.session.answer_view(view.id, view.seat, ()))
        assert (len(saves.saved_paths()), (home / "setup.json").exists()) == (1, False)
        served.say("Take that back")
        assert (saves.saved_paths(), (home / "setup.json").exists()) == ([], True)
