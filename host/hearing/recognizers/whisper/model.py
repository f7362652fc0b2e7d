"""Where Whisper's converted model is kept, and how it is made."""

import json
import shutil
import zlib
from pathlib import Path

from host.hearing.recognizers.whisper.adapter import ADAPTER, merge
from host.system import checksums
from host.system.models import ensure, from_hub, models_folder
from host.system.native import load
from host.system.progress import note

WHISPER_REPO = "openai/whisper-base.en"
REVISION = "911407f4214e0e1d82085af863093ec0b66f9cd6"
DIGESTS = {
    "config.json": "0e9af059a5d452f97d3493ffb4da98712c8fd711",
    "generation_config.json": "1cde9fc2a32ad94f4db760e67a2375e229215f58",
    "tokenizer.json": "b5bd266de2f9b9a68efe13fb48ac6830ca71c0bb",
    "model.safetensors": "d4dd5542fd6a1d35639e21384238f3bfe6c557c849d392b5905d33ee29e71db5",
}
"""Of the published files, as the hub gives them."""
STOCK_FOLDER = "whisper-base-en-int8"
STOCK_CONTENTS = {
    "config.json": "b0617a18",
    "model.bin": "05892810",
    "tokenizer.json": "2894590b",
    "vocabulary.json": "05094949",
}
"""Where a model with no adapter may lie, and what `_content` gives for its files if they are whole."""


def whisper_folder() -> Path:
    """Named for the adapter, so that a new adapter makes a new model."""
    return models_folder() / f"whisper-base-en-{checksums.crc(ADAPTER)}"


def has_whisper() -> bool:
    return bool(_converted())


def fetch_whisper() -> Path:
    """Return the converted model, making it on first use, or if it is damaged. Any that it replaces is deleted."""
    load("ctranslate2")  # before anything is fetched for it
    folder = ensure(whisper_folder(), _damaged_files, _make)
    for earlier in set(_converted()) - {folder}:
        shutil.rmtree(earlier, ignore_errors=True)
    return folder


def _converted() -> list[Path]:
    folders = (models_folder() / STOCK_FOLDER, *models_folder().glob("whisper-base-en-" + "[0-9a-f]" * 8))
    return [folder for folder in folders if folder.is_dir()]


def _damaged_files(folder: Path) -> list[str]:
    changed = checksums.unlike_list(folder)
    return [checksums.LIST] if changed is None else changed


def _make(folder: Path) -> None:
    from host.hearing.recognizers.whisper.conversion import convert

    stock = models_folder() / STOCK_FOLDER
    source = (
        None
        if all(_content(stock / name) == crc for name, crc in STOCK_CONTENTS.items())
        else published_whisper()
    )
    note("Preparing the Whisper speech model, once. It takes a few seconds.")
    if source:
        convert(source, folder)
    else:
        folder.mkdir()
        for name in STOCK_CONTENTS:
            shutil.copyfile(stock / name, folder / name)
    merge(ADAPTER, folder / "model.bin")
    checksums.write_list(folder)
    if source:  # other programs may share the hub's cache, so it is left for the user to delete
        megabytes = (source / "model.safetensors").stat().st_size // 10**6
        download = source if source.parent == models_folder() else source.parents[1]
        note(f"The download is no longer needed. To free {megabytes} MB, delete {download}")


def _content(path: Path) -> str | None:
    """A checksum that leaves out what differs between systems and library versions."""
    if path.suffix != ".json":
        return checksums.crc(path)
    try:
        content = json.loads(path.read_bytes())
    except (OSError, ValueError):
        return None
    if isinstance(content, dict):
        content.pop("ctranslate2_version", None)
    return f"{zlib.crc32(json.dumps(content, sort_keys=True).encode()):08x}"


def published_whisper() -> Path:
    """The folder of the published files: those that were fetched by hand, or else the hub's."""
    by_hand = models_folder() / WHISPER_REPO.split("/")[1]
    if not (lacking := [name for name in DIGESTS if not _is_usable(by_hand / name, DIGESTS[name])]):
        return by_hand
    advice = f"put {', '.join(lacking)} from https://huggingface.co/{WHISPER_REPO} in {by_hand}"
    if damaged := [name for name in lacking if (by_hand / name).exists()]:
        advice += f", in place of the damaged {', '.join(damaged)}"
    return from_hub(
        WHISPER_REPO, list(DIGESTS), f"cannot fetch the speech model; {advice}", REVISION, DIGESTS
    )


def _is_usable(path: Path, digest: str) -> bool:
    """For a file that was fetched by hand. A browser or git may have laid the JSON out afresh."""
    if path.suffix != ".json":
        return checksums.has_digest(path, digest)
    try:
        return bool(json.loads(path.read_text(encoding="utf-8")))
    except (OSError, ValueError):
        return False
