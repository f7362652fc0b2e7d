"""Find speech models in the user's cache, and fetch them into it."""

import hashlib
import logging
import os
import re
import tempfile
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import platformdirs
from filelock import FileLock

from engine.errors import InputError
from host.progress import note, progress_bar

VOSK_NAME = "vosk-model-small-en-us-0.15"
VOSK_SHA256 = "30f26242c4eb449f948e42cb302dd7a686cb29a3423a8367f99ff41780942498"
VOSK_URLS = (
    f"https://alphacephei.com/vosk/models/{VOSK_NAME}.zip",
    f"https://huggingface.co/rhasspy/vosk-models/resolve/main/en/{VOSK_NAME}.zip",
)
MAX_VOSK_BYTES = 100_000_000
WHISPER_SIZES = {"whisper": "base", "whisper-small": "small"}
"""By the name that `--recognizer` takes."""
RECOGNIZERS = ("vosk", *WHISPER_SIZES)
WHISPER_REPO = "openai/whisper-{size}.en"
WHISPER_FILES = ("config.json", "generation_config.json", "tokenizer.json", "model.safetensors")
TIMEOUT = 20.0


def models_folder() -> Path:
    return platformdirs.user_cache_path("cluehost") / "models"


def vosk_folder() -> Path:
    return models_folder() / VOSK_NAME


def whisper_folder(size: str = "base") -> Path:
    return models_folder() / f"whisper-{size}-en-int8"


def fetch_vosk(urls: Sequence[str] = VOSK_URLS, sha256: str = VOSK_SHA256, timeout: float = TIMEOUT) -> Path:
    target, failures = vosk_folder(), []
    with _staging(target) as stage:
        for url in urls if stage else ():
            assert stage
            archive = stage.with_suffix(".zip")
            if failure := _download(url, archive, sha256, timeout):
                failures.append(failure)
                continue
            with zipfile.ZipFile(archive) as files:
                files.extractall(stage.parent)
            break
        if len(failures) == len(urls):
            raise InputError(
                f"cannot fetch the Vosk model ({failures[0]}); download {urls[0]} and unzip it in {target.parent}"
            )
    return target


def fetch_whisper(size: str = "base") -> Path:
    """Return the converted model, making it from the published one on first use."""
    repo = WHISPER_REPO.format(size=size)
    target, by_hand = whisper_folder(size), models_folder() / repo.split("/")[1]
    with _staging(target) as stage:
        if stage:
            from host.audio.whisper_conversion import convert

            source = by_hand
            if not all((by_hand / name).is_file() for name in WHISPER_FILES):
                advice = f"put {', '.join(WHISPER_FILES)} from https://huggingface.co/{repo} in {by_hand}"
                source = _from_hub(repo, WHISPER_FILES, f"cannot fetch the speech model; {advice}")
            note("Preparing the Whisper speech model, once.")
            convert(source, stage)
    return target


def piper_voice(name: str) -> Path:
    """`name` is a voice of rhasspy/piper-voices, such as en_US-john-medium, or an .onnx file."""
    if Path(name).is_file() and Path(f"{name}.json").is_file():
        return Path(name)
    parts = re.fullmatch(r"(([a-z]+)_[A-Z]+)-(\w+)-(\w+)", name)
    if not parts:
        raise InputError(
            f"{name[:60]!r} is neither a Piper voice such as en_US-john-medium nor an .onnx file"
        )
    file = f"{parts[2]}/{parts[1]}/{parts[3]}/{parts[4]}/{name}.onnx"
    failure = (
        f"cannot fetch the Piper voice {name}; download it with its .json and give --voice piper:FILE.onnx"
    )
    return _from_hub("rhasspy/piper-voices", (f"{file}.json", file), failure) / file


def _from_hub(repo: str, files: Sequence[str], failure: str) -> Path:
    """Return the folder that holds `files`. Those already in the hub's cache need no network."""
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    for file in files:
        path = try_to_load_from_cache(repo, file)
        if not isinstance(path, str):
            try:
                path = hf_hub_download(repo, file, token=False)
            except Exception as error:  # the hub's client raises those of whichever HTTP library it uses
                raise InputError(failure) from error
    return Path(str(path)).parents[files[-1].count("/")]


@contextmanager
def _staging(target: Path) -> Iterator[Path | None]:
    """Yield a folder to fill, which becomes `target` only when whole; None if `target` exists."""
    if target.is_dir():
        yield None
        return
    target.parent.mkdir(parents=True, exist_ok=True)
    with (
        FileLock(target.parent / ".lock"),
        tempfile.TemporaryDirectory(prefix=".part", dir=target.parent) as work,
    ):
        if target.is_dir():  # another process made it while we waited
            yield None
            return
        yield Path(work) / target.name
        os.replace(Path(work) / target.name, target)  # noqa: PTH105


def _download(url: str, path: Path, sha256: str, timeout: float) -> str | None:
    """Return what went wrong, if anything did."""
    import requests

    digest = hashlib.sha256()
    try:
        with requests.get(url, stream=True, timeout=timeout) as response, path.open("wb") as file:
            response.raise_for_status()
            with progress_bar(VOSK_NAME, int(response.headers.get("content-length", 0))) as show:
                for chunk in response.iter_content(1 << 16):
                    file.write(chunk)
                    digest.update(chunk)
                    show(file.tell())
                    if file.tell() > MAX_VOSK_BYTES:
                        return "the download is too large to be the model"
    except requests.HTTPError as error:
        return f"the server answered {error.response.status_code if error.response is not None else 'badly'}"
    except requests.RequestException:
        return "no connection, or it timed out"
    return None if digest.hexdigest() == sha256 else "the download has the wrong checksum"
