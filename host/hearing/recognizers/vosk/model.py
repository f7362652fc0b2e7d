"""Where Vosk's published model is kept, and how it is fetched."""

import hashlib
import zipfile
from collections.abc import Sequence
from http.client import HTTPException
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import urlopen

from engine.errors import InputError
from host.system.models import is_a_full_disk, models_folder, staging
from host.system.progress import progress_bar

VOSK_NAME = "vosk-model-small-en-us-0.15"
VOSK_SHA256 = "30f26242c4eb449f948e42cb302dd7a686cb29a3423a8367f99ff41780942498"
VOSK_URLS = (
    f"https://alphacephei.com/vosk/models/{VOSK_NAME}.zip",
    f"https://huggingface.co/rhasspy/vosk-models/resolve/main/en/{VOSK_NAME}.zip",
)
MAX_VOSK_BYTES = 100_000_000
TIMEOUT = 20.0


def vosk_folder() -> Path:
    return models_folder() / VOSK_NAME


def fetch_vosk(urls: Sequence[str] = VOSK_URLS, sha256: str = VOSK_SHA256, timeout: float = TIMEOUT) -> Path:
    target, failures = vosk_folder(), []
    with staging(target) as stage:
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


def _download(url: str, path: Path, sha256: str, timeout: float) -> str | None:
    """Return what went wrong, if anything did."""
    digest = hashlib.sha256()
    try:
        with urlopen(url, timeout=timeout) as response, path.open("wb") as file:
            length = int(response.headers.get("content-length", 0))
            with progress_bar(VOSK_NAME, length) as show:
                while chunk := response.read(1 << 16):
                    file.write(chunk)
                    digest.update(chunk)
                    show(file.tell())
                    if file.tell() > MAX_VOSK_BYTES:
                        return "the download is too large to be the model"
            if file.tell() < length:
                raise ConnectionError
    except HTTPError as error:
        return f"the server answered {error.code}"
    except (OSError, HTTPException, ValueError) as error:
        if is_a_full_disk(error):
            raise
        return "no connection, or it timed out"
    return None if digest.hexdigest() == sha256 else "the download has the wrong checksum"
