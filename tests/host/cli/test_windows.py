"""What differs on Windows, with stand-ins that behave as the libraries' sources say."""

import io
import json
import shutil
import sys
from types import SimpleNamespace

import pytest
import vosk

from engine.errors import InputError
from host.hearing.recognizers.registry import open_recognizer
from host.hearing.recognizers.whisper import model
from host.speech import render_once, voices
from host.system import native
from tests.support import TINY_VOSK


def test_the_missing_runtime_is_named_before_a_model_is_fetched(monkeypatch, tmp_path):
    def no_runtime(_):
        raise FileNotFoundError("Could not find module 'ctranslate2.dll' (or one of its dependencies)")

    monkeypatch.setattr(native, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(native, "import_module", no_runtime)
    monkeypatch.setattr(model, "models_folder", lambda: tmp_path)
    monkeypatch.setattr(model, "from_hub", lambda *_: pytest.fail("it began to download"))
    with pytest.raises(InputError, match=r"Visual C\+\+ runtime; install it from"):
        open_recognizer("whisper")


def test_a_vosk_model_opens_under_a_name_with_other_letters(monkeypatch, tmp_path):
    real, folder = vosk.Model, shutil.copytree(TINY_VOSK, tmp_path / "Zoë" / "model")
    monkeypatch.setattr(vosk, "Model", lambda path: real(path.encode().decode("cp1252")))
    monkeypatch.chdir(tmp_path)
    assert open_recognizer("vosk", folder).knows("plum")
    assert tmp_path.samefile(".")


def test_a_voice_of_several_languages_is_listed_with_the_rest(monkeypatch, capsys):
    languages = {"David": "409", "Anna": "409;9", "Hedda": "407"}
    tokens = [
        SimpleNamespace(Id=name.lower(), GetDescription=name.__str__, GetAttribute={"Language": codes}.get)
        for name, codes in languages.items()
    ]
    engine = SimpleNamespace(
        driver_name="sapi5",
        proxy=SimpleNamespace(_driver=SimpleNamespace(_tts=SimpleNamespace(GetVoices=lambda: tokens))),
        getProperty=lambda name: (
            "david" if name == "voice" else [int(code, 16) for code in languages.values()]
        ),
    )
    monkeypatch.setattr(render_once.pyttsx3, "init", lambda: engine)
    monkeypatch.setattr(sys, "stdin", io.StringIO("{}"))
    render_once.main()
    assert list(json.loads(capsys.readouterr().out).values()) == list(languages)
    assert [render_once._another(engine, None, number) for number in (1, 2)] == ["anna", "anna"]


@pytest.mark.parametrize(("platform", "advised"), [("win32", False), ("darwin", False), ("linux", True)])
def test_espeak_is_advised_only_where_it_is_the_voice(monkeypatch, tmp_path, platform, advised):
    (tmp_path / "fail.py").write_text("raise SystemExit(1)")
    monkeypatch.setattr(voices, "_RENDER_ONCE", tmp_path / "fail.py")
    monkeypatch.setattr(voices, "sys", SimpleNamespace(platform=platform, executable=sys.executable))
    with pytest.raises(voices.VoiceError) as failure:
        voices.SystemVoice().render("Hello", 1)
    assert ("espeak" in str(failure.value)) == advised
