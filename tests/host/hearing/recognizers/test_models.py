import errno
import hashlib
import io
import threading
import time
import zipfile
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import huggingface_hub
import pytest

from engine.errors import InputError
from host.hearing.recognizers.registry import open_recognizer
from host.hearing.recognizers.vosk import model as models
from host.hearing.recognizers.whisper import conversion
from host.hearing.recognizers.whisper import model as whisper_model
from host.system.models import from_hub
from tests.support import CACHE_VARIABLE, FIXTURES, TINY_VOSK, assert_refused, cluehost


@pytest.fixture
def mirror(tmp_path, monkeypatch):
    """A server of our own, with the tiny model zipped under the published one's name."""
    monkeypatch.setenv(CACHE_VARIABLE, str(tmp_path / "cache"))
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for path in TINY_VOSK.rglob("*"):
            archive.write(path, f"{models.VOSK_NAME}/{path.relative_to(TINY_VOSK)}")
    data = buffer.getvalue()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(404 if self.path == "/gone" else 200)
            self.send_header("content-length", str(len(data)))
            self.end_headers()
            self.wfile.write({"/good": data, "/altered": data[:-1] + b"x"}.get(self.path, data[:1000]))
            time.sleep(1.5 * (self.path == "/stalled"))

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}", hashlib.sha256(data).hexdigest()
        server.shutdown()


def test_the_model_is_fetched_from_the_first_mirror_that_works_and_auto_then_takes_it(mirror):
    url, checksum = mirror
    models.fetch_vosk([f"{url}/gone", f"{url}/good"], checksum)
    assert open_recognizer("auto").name == f"Vosk ({models.VOSK_NAME})"
    assert models.fetch_vosk([f"{url}/gone"], checksum) == models.vosk_folder()
    (graph := models.vosk_folder() / "graph" / "Gr.fst").write_text("damaged")
    models.fetch_vosk([f"{url}/good"], checksum)
    assert graph.read_bytes() == (TINY_VOSK / "graph" / "Gr.fst").read_bytes()


@pytest.mark.parametrize(
    ("path", "complaint"),
    [("gone", "404"), ("altered", "checksum"), ("cut", "no connection"), ("stalled", "timed out")],
)
def test_a_failed_download_says_what_to_do_and_leaves_nothing(mirror, path, complaint):
    url, checksum = mirror
    with pytest.raises(InputError, match=f"{complaint}.*download {url}.* and unzip it in"):
        models.fetch_vosk([f"{url}/{path}"], checksum, timeout=0.5)
    assert {entry.name for entry in models.models_folder().iterdir()} <= {".lock"}


def test_the_command_insists_on_the_published_checksum(mirror):
    assert_refused(cluehost("models", "vosk", "--vosk-url", f"{mirror[0]}/good"), "wrong checksum")


def test_with_no_model_and_no_network_it_says_what_to_fetch_and_where_to_put_it(tmp_path):
    offline = {CACHE_VARIABLE: str(tmp_path), "HF_HOME": str(tmp_path), "HF_HUB_OFFLINE": "1"}
    clip = FIXTURES / "clips" / "yes.flac"
    assert_refused(
        cluehost("hear", clip, env=offline), "model.safetensors", "openai/whisper-base.en", str(tmp_path)
    )
    assert_refused(
        cluehost("hear", clip, "--recognizer", "vosk", env=offline), "cluehost models vosk", str(tmp_path)
    )


@pytest.mark.parametrize(
    "error",
    [
        OSError(errno.ENOSPC, "No space left on device"),
        RuntimeError("I/O error: No space left on device (os error 28)"),
    ],
)
def test_a_full_disk_is_not_blamed_on_the_network(monkeypatch, error):
    def download(*_, **__):
        raise error

    monkeypatch.setattr(huggingface_hub, "get_hf_file_metadata", lambda *_, **__: None)
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", download)
    with pytest.raises(InputError, match="the disk is full"):
        from_hub("some/model", ["weights"], "no network", "0" * 40)


def test_whisper_is_fetched_at_its_revision_and_the_spare_copy_is_named(monkeypatch, tmp_path, capsys):
    def download(repo, files, failure, revision, digests):
        (snapshot := tmp_path / "hub-folder" / "snapshots" / revision).mkdir(parents=True, exist_ok=True)
        (snapshot / files[-1]).write_bytes(bytes(2 * 10**6))
        return snapshot

    def no_room(source, stage):
        stage.mkdir()
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(whisper_model, "models_folder", lambda: tmp_path / "models")
    monkeypatch.setattr(whisper_model, "from_hub", download)
    monkeypatch.setattr(conversion, "convert", no_room)
    with pytest.raises(InputError, match="the disk is full"):
        whisper_model.fetch_whisper()
    monkeypatch.setattr(conversion, "convert", lambda source, stage: stage.mkdir())
    monkeypatch.setattr(whisper_model, "merge", lambda *_: None)
    made = whisper_model.fetch_whisper()
    assert {entry.name for entry in made.parent.iterdir()} - {".lock"} == {made.name}
    assert f"To free 2 MB, delete {tmp_path / 'hub-folder'}" in capsys.readouterr().err
    assert {path.name for path in tmp_path.glob("hub-folder/*/*")} == {whisper_model.REVISION}
