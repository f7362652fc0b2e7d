"""An evening goes on when it can, and its exit status tells when it could not."""

import os
import queue
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from types import SimpleNamespace

import pytest

from engine.errors import InputError
from host.cli import hosting, live_sound
from host.cli.arguments import parse_arguments
from host.dialogue.setup.steps import Plan
from host.hearing.ear import MOST_FAILURES
from host.store import saves
from host.store.settings import Memory
from tests.host.web.serving import Phone, hold_and_say
from tests.lines import Line
from tests.support import (
    OPEN,
    RIGHT,
    SUGGEST,
    Evening,
    PerfectEar,
    Reply,
    make_game,
    make_table,
    sorter,
    wait_until,
)


@pytest.fixture
def hosted(monkeypatch):
    """The real wiring in a thread, with no loudspeaker, and keys that the test presses."""
    keys = queue.SimpleQueue()
    monkeypatch.setattr(live_sound, "open_speaker", lambda *_, **__: None)
    monkeypatch.setattr(hosting, "sorter_if_any", sorter)
    monkeypatch.setattr(hosting.signal, "signal", lambda *_: None)
    monkeypatch.setattr(hosting.plain, "input_lines", lambda: iter(keys.get, None))

    @contextmanager
    def host(opening, *flags):
        evening = hosting.Evening(parse_arguments(["play", "--json", "--input", "keys", *flags]), Memory())
        evening._world.printers.append((lines := Reply()).append)
        with ThreadPoolExecutor(1) as thread:
            status = thread.submit(evening.host, opening)
            try:
                url = wait_until(lambda: lines and (evening._join_url() or "--screen" not in flags))
                yield SimpleNamespace(
                    lines=lines, status=status, type=keys.put, url=url, origin=str(url).rsplit("/", 2)[0],
                    consent=lambda: keys.put("Butler, yes") or wait_until(lambda: lines.said.has("seat_claimed")),
                )  # fmt: skip
            finally:
                keys.put(None)

    return host


@contextmanager
def with_a_phone(hosted, monkeypatch, open_recognizer, *more):
    monkeypatch.setattr(live_sound, "chosen_recognizer", lambda _: open_recognizer())
    flags = "--screen", "--bind", "127.0.0.1", "--port", "0", "--https-port", "0"
    with hosted(lambda session: session.begin(make_game()), *flags, *more) as host:
        yield host, Phone(host, "Ann")
    assert host.status.result() == 0


@pytest.mark.parametrize("error", [InputError("cannot fetch the speech model"), RuntimeError("a secret")])
def test_a_recogniser_that_will_not_load_leaves_taps_and_keys(hosted, monkeypatch, capsys, error):
    def fail():
        raise error

    with with_a_phone(hosted, monkeypatch, fail) as (host, ann):
        ann.sound(bytes(9600))
        wait_until(lambda: host.lines.said.has("cannot_listen", cause=Line("recognizer_missing")))
        refusal = ann.sound(bytes(9600))
        assert (refusal.status_code, refusal.text) == (503, host.lines[-1]["text"])
        ann.post("say", text=SUGGEST)
        host.type("Bob has none")
        wait_until(lambda: "passed" in host.lines.types)
    told = capsys.readouterr().err
    assert ("cannot fetch the speech model" in told or "RuntimeError" in told, "a secret" in told) == (
        True,
        False,
    )


def test_with_a_microphone_too_the_game_goes_on_unless_that_recogniser_was_asked_for(hosted, monkeypatch):
    def fail():
        raise InputError("cannot fetch the speech model")

    monkeypatch.setattr(live_sound.devices, "check", lambda *_: None)
    with with_a_phone(hosted, monkeypatch, fail, "--input", "mic") as (host, ann):
        assert (host.lines.said.has("cannot_listen"), ann.sound(bytes(9600)).status_code) == (True, 503)
        host.type("Goodbye, Butler")
    with pytest.raises(InputError, match="cannot fetch"):
        hosting.Evening(parse_arguments(["play", "--recognizer", "vosk"]), Memory()).host(None)


def test_names_that_a_late_recogniser_cannot_hear_are_told_when_it_opens(hosted, monkeypatch):
    ear = SimpleNamespace(name="Deaf", knows="rope".__ne__)
    with with_a_phone(hosted, monkeypatch, lambda: ear) as (host, ann):
        ann.sound(bytes(96))
        assert wait_until(lambda: host.lines.said.times("unknown_cards", names="rope")) == 1


@pytest.mark.parametrize("failures", [1, MOST_FAILURES])
def test_a_recogniser_that_raises_is_tried_again_and_then_given_up(hosted, monkeypatch, failures):
    class Flaky(PerfectEar):
        name, knows, broken = "Flaky", bool, True

        def texts(self, audio, hints, **how):
            if self.broken:
                raise RuntimeError
            return super().texts(audio, hints, **how)

    monkeypatch.setattr("host.web.sound.BURST_SECONDS", 100)
    ear = Flaky(SUGGEST)
    with with_a_phone(hosted, monkeypatch, lambda: ear) as (host, ann):
        for _ in range(failures):
            told = len(host.lines)
            hold_and_say(ann, 16000, blocks=1)
            wait_until(lambda told=told: host.lines[told:])
        ear.broken = False
        if failures == 1:
            assert host.lines.said.ends("recognizer_failed")
            hold_and_say(ann, 16000, blocks=1)
        else:
            assert host.lines.said.ends("cannot_listen", cause=Line("recognizer_broken"))
            host.type(SUGGEST)
        wait_until(lambda: "suggestion" in host.lines.types)


@pytest.mark.parametrize("deal", ["draw", "hands", "digital"])
def test_a_deal_with_nowhere_private_to_show_it_is_refused_at_once(hosted, deal):
    with (
        hosted(lambda session: session.set_up(Plan(table=make_table(deal=deal)))) as host,
        pytest.raises(InputError, match="needs a private screen"),
    ):
        host.status.result(30)


@pytest.mark.parametrize("freed", [True, False])
def test_a_game_that_could_not_be_saved_is_not_forgotten_when_the_next_begins(monkeypatch, freed):
    def full(_):
        raise OSError

    table = Evening(make_game(), saving=True, has_private_screen=True)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        table.say(RIGHT, OPEN, "Play again")
        if freed:
            patch.undo()
        table.session.close()
    assert table.session.saved == freed
    assert not freed or saves.load(saves.saved_paths()[0]).game.state.winner == "Ann"
