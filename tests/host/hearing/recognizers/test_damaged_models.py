"""A damaged model is mended, or else named. The models here are stand-ins of a few bytes."""

import errno
import hashlib
import json
import shutil
import sys
from pathlib import Path

import huggingface_hub
import pytest

from engine.errors import InputError
from host.cli import fetching, main
from host.hearing.recognizers.registry import Options, chosen, open_recognizer
from host.hearing.recognizers.vosk import model as vosk
from host.hearing.recognizers.whisper import conversion
from host.hearing.recognizers.whisper import model as whisper
from host.system import checksums
from host.system.models import from_hub
from host.understanding import language_model
from tests.support import CACHE_VARIABLE, TINY_VOSK

FILES = tuple(whisper.STOCK_CONTENTS)


def flip(path):
    data = bytearray(path.read_bytes())
    data[len(data) // 2] ^= 1
    path.write_bytes(data)


DAMAGE = (flip, Path.unlink, lambda p: p.write_bytes(b""), lambda p: p.write_bytes(p.read_bytes()[:-3]))


@pytest.fixture(autouse=True)
def no_network(tmp_path, monkeypatch):
    def offline(*_, **__):
        raise ConnectionError

    monkeypatch.setenv(CACHE_VARIABLE, str(tmp_path / "cache"))
    monkeypatch.setattr(huggingface_hub, "try_to_load_from_cache", lambda *_, **__: None)
    monkeypatch.setattr(huggingface_hub, "get_hf_file_metadata", offline)
    monkeypatch.setattr(vosk, "urlopen", offline)


def convert(_, folder):
    folder.mkdir(parents=True, exist_ok=True)
    for name in FILES:
        (folder / name).write_text(json.dumps({"words": "abcdefgh" * 9}, indent=1))


@pytest.fixture
def stock(monkeypatch):
    """A whole model as it was converted before there was an adapter, with no checksums of its own."""
    convert(None, made := whisper.models_folder() / "whisper-base-en-int8")
    monkeypatch.setattr(whisper, "STOCK_CONTENTS", {name: whisper._content(made / name) for name in FILES})
    monkeypatch.setattr(conversion, "convert", convert)
    monkeypatch.setattr(whisper, "merge", lambda _, model: model.write_text(f"{model.read_text()} adapted"))
    return made


@pytest.fixture
def folder(stock):
    return whisper.fetch_whisper()


@pytest.fixture
def download(tmp_path, monkeypatch):
    (source := tmp_path / "hub" / "snapshots" / "revision").mkdir(parents=True)
    (source / "model.safetensors").touch()
    monkeypatch.setattr(whisper, "from_hub", lambda *_: source)


def test_any_damage_to_any_file_is_named_and_the_rest_is_kept(folder):
    for name in (*FILES, checksums.LIST):
        for damage in DAMAGE:
            whole = (folder / name).read_bytes()
            damage(folder / name)
            with pytest.raises(InputError, match=f"^{name} in .* is damaged or missing; cannot fetch"):
                open_recognizer("whisper")
            assert all((folder / other).exists() for other in FILES if other != name)
            (folder / name).write_bytes(whole)


def test_a_model_with_no_adapter_is_replaced_by_itself_with_no_network(stock, capsys):
    (stock / "config.json").write_text(json.dumps({"ctranslate2_version": "4", "words": "abcdefgh" * 9}))
    shutil.copytree(TINY_VOSK, vosk.vosk_folder())
    assert chosen("auto", Options()) == "whisper"
    made = whisper.fetch_whisper()
    assert (made.joinpath("model.bin").read_text().endswith("adapted"), stock.exists()) == (True, False)
    assert "Preparing the Whisper speech model" in capsys.readouterr().err
    assert (whisper.fetch_whisper(), capsys.readouterr().err) == (made, "")


def test_a_damaged_model_with_no_adapter_is_not_built_on_and_is_kept_until_there_is_another(stock):
    flip(stock / "model.bin")
    with pytest.raises(InputError, match="cannot fetch the speech model"):
        whisper.fetch_whisper()
    assert (stock.exists(), whisper.whisper_folder().exists()) == (True, False)


def test_a_new_adapter_makes_a_new_model_in_place_of_the_old(folder, download, monkeypatch, tmp_path):
    (other := tmp_path / "adapter").write_text("newer")
    monkeypatch.setattr(whisper, "ADAPTER", other)
    assert (whisper.fetch_whisper() != folder, folder.exists()) == (True, False)


def test_models_makes_it_again_and_says_so(folder, download, monkeypatch, capsys):
    monkeypatch.setattr(fetching, "fetch_language_model", Path)
    flip(folder / "vocabulary.json")
    assert (main(["models", "whisper"]), checksums.unlike_list(folder)) == (0, [])
    assert "vocabulary.json had been damaged" in capsys.readouterr().err


def test_the_old_copy_stays_if_the_new_one_cannot_take_its_place(folder, download, monkeypatch):
    def rename(path, target, real=Path.rename):
        if target == folder and path.name == folder.name:
            raise OSError(errno.EACCES, "Access is denied")
        return real(path, target)

    flip(folder / "model.bin")
    monkeypatch.setattr(Path, "rename", rename)
    with pytest.raises(InputError, match=r"^model\.bin .* Access is denied"):
        whisper.fetch_whisper()
    assert checksums.unlike_list(folder) == ["model.bin"]


def test_models_fails_if_any_is_not_ready_and_still_checks_the_others(folder, capsys):
    assert main(["models"]) == 2
    said, complaint = capsys.readouterr()
    assert said == f"Whisper is ready in {folder}\n"
    assert ("language model" in complaint, "Vosk" in complaint, complaint.count("\n")) == (True, True, 1)


def test_a_damaged_file_that_was_fetched_by_hand_is_named():
    (by_hand := whisper.models_folder() / "whisper-base.en").mkdir(parents=True)
    for name in whisper.DIGESTS:
        (by_hand / name).write_text('{"cut": "short"}')
    with pytest.raises(InputError, match=r"in place of the damaged model\.safetensors$"):
        whisper.fetch_whisper()


def test_play_goes_on_without_a_damaged_language_model_and_names_it(capsys):
    language_model.language_folder().mkdir(parents=True)
    assert language_model.sorter_if_any() is None
    assert "model_quantized.onnx, tokenizer.json in" in capsys.readouterr().err


def test_a_damaged_vosk_model_is_named():
    folder = shutil.copytree(TINY_VOSK, vosk.vosk_folder())
    assert vosk.fetch_vosk() == folder  # as if unzipped by hand
    checksums.write_list(folder)
    DAMAGE[-1](folder / "graph" / "HCLr.fst")
    with pytest.raises(InputError, match=r"^graph/HCLr\.fst in .* run 'cluehost models vosk'"):
        open_recognizer("vosk")
    (folder / checksums.LIST).unlink()
    (folder / "am" / "final.mdl").write_text("not a model")
    with pytest.raises(InputError, match=r"is damaged or missing; cannot fetch the Vosk model"):
        vosk.fetch_vosk()


@pytest.mark.parametrize(
    "digest", [hashlib.sha256(b"hello\n").hexdigest(), "ce013625030ba8dba906f756967f9e9ca394464a"]
)
@pytest.mark.parametrize("pinned", [True, *[False] * (sys.platform != "win32")])
def test_a_damaged_download_is_fetched_again(tmp_path, monkeypatch, digest, pinned):
    (blob := tmp_path / digest).write_bytes(b"hellO\n")
    link, served = tmp_path / "weights", [b"hello\n", b"wrong\n"]
    link.hardlink_to(blob) if pinned else link.symlink_to(blob)

    def download(*_, force_download, **__):
        assert force_download
        blob.write_bytes(served.pop())
        return str(link)

    def fetch():
        return from_hub(
            "some/model", ["weights"], "no network", "0" * 40, {"weights": digest} if pinned else {}
        )

    monkeypatch.setattr(huggingface_hub, "try_to_load_from_cache", lambda *_, **__: str(link))
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", download)
    with pytest.raises(InputError, match="weights is damaged; no network"):
        fetch()
    monkeypatch.setattr(huggingface_hub, "get_hf_file_metadata", lambda *_, **__: None)
    with pytest.raises(InputError, match="wrong checksum"):
        fetch()
    assert (fetch(), fetch(), link.read_bytes()) == (tmp_path, tmp_path, b"hello\n")
