"""A phone as a microphone, in real Chromium, which takes a file of synthetic speech for its microphone."""

import numpy as np
import pytest
import soundfile
from playwright.sync_api import expect

from host.audio import RATE
from host.audio.recordings import read_blocks
from tests.host.web.browsing import button, hear, photograph, sit, tap
from tests.host.web.serving import Served
from tests.support import FIXTURES, make_game

SPEECH = np.concatenate([*read_blocks(FIXTURES / "clips" / "i-suggest-colonel-mustard-with.flac")])
ON_A_HOME_NETWORK = (
    "Object.defineProperty(window, 'isSecureContext', {value: location.protocol === 'https:'})"
)
"""Chromium trusts the loopback address even without HTTPS."""


@pytest.fixture(scope="module")
def browser_flags(tmp_path_factory):
    soundfile.write(
        file := tmp_path_factory.mktemp("mic") / "mic.wav", np.pad(SPEECH, (3 * RATE, RATE)), RATE
    )
    fakes = ("ui-for-media-stream", "device-for-media-stream")
    return [*(f"--use-fake-{fake}" for fake in fakes), f"--use-file-for-fake-audio-capture={file}%noloop"]


@pytest.fixture
def served(whisper):
    with Served(lambda session: session.begin(make_game()), recognizer=whisper) as served:
        yield served


def test_a_phone_keeps_its_seat_on_the_way_to_https_and_is_heard_as_its_player(pages, served):
    tv, phone = pages.open(served, "table", (1920, 1080)), pages.open(served)
    phone.context.add_init_script(ON_A_HOME_NETWORK)
    phone.reload()
    sit(phone, "Cy")
    photograph(phone, "phone-microphone-offer")
    tap(phone, "Use as my microphone")
    expect(phone.get_by_text("Your browser will warn you once")).to_be_visible()
    photograph(phone, "phone-microphone-warning")
    with phone.expect_request("https://**/carry"):
        tap(phone, "Go to the encrypted page")
    tap(phone, "Hands-free: it lies in front of me")
    assert "#" not in phone.url
    expect(phone.locator(".whoami")).to_contain_text("Cy")
    listening = tv.locator(".seat", has_text="Cy").get_by_label("This phone is listening")
    expect(listening).to_be_visible()
    hear(tv, "Cy: Mustard, rope, library")
    expect(phone.locator(".microphone")).to_contain_text("Heard: I suggest Colonel Mustard")
    photograph(phone, "phone-microphone")
    photograph(tv, "tv-listening")
    tap(phone, "Mute")
    expect(listening).to_have_count(0)
    sent = len(pages.requests)
    phone.wait_for_timeout(700)
    assert len(pages.requests) == sent
    assert {url.split("/")[2].split(":")[0] for url in pages.requests} == {"127.0.0.1"}


def test_hold_to_talk_sends_nothing_until_it_is_held_and_names_the_speaker(pages, served):
    (phone,) = pages.phones(served, "Cy")
    tap(phone, "Use as my microphone", "Hold to talk")
    expect(phone.locator(".microphone")).to_be_visible()
    phone.wait_for_timeout(400)
    assert not any("/sound" in url for url in pages.requests)
    button(phone, "Hold to talk").click(delay=3500 + 1000 * len(SPEECH) / RATE)
    hear(phone, "Cy: Mustard, rope, library")
    photograph(phone, "phone-hold-to-talk")


def test_a_refused_microphone_is_explained(pages, served):
    (phone,) = pages.phones(served, "Cy")
    phone.evaluate(
        "() => { navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException('', 'NotAllowedError')) }"
    )
    tap(phone, "Use as my microphone", "Hold to talk")
    expect(phone.get_by_role("alert")).to_contain_text("Allow it in this site")
    expect(button(phone, "Use as my microphone")).to_be_visible()
