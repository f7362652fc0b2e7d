import os
import shutil

import pytest

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # tests run side by side

import host  # noqa: F401 (it sets what numpy reads when first imported)
from audio_fixtures.virtual_card import NO_SOUND_CARD, VirtualCard
from host.hearing.recognizers.registry import open_recognizer
from tests.support import TINY_VOSK


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """A home of its own for each test, no real sound devices, and no browser."""
    monkeypatch.setenv("CLUEHOST_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(NO_SOUND_CARD))
    monkeypatch.setenv("SSH_CONNECTION", "test")  # or Windows and macOS would have one
    for name in ("BROWSER", "DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    return tmp_path / "home"


@pytest.fixture(scope="session")
def program():
    def find(name):
        if path := shutil.which(name):
            return path
        return (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")

    return find


@pytest.fixture(scope="session")
def whisper():
    return open_recognizer("whisper", threads=1 if os.environ.get("PYTEST_XDIST_WORKER") else None)


@pytest.fixture(scope="session")
def tiny_vosk():
    return open_recognizer("vosk", TINY_VOSK)


@pytest.fixture
def card(program):
    program("pulseaudio"), program("espeak-ng")
    with VirtualCard(echo=True) as virtual:
        yield virtual
