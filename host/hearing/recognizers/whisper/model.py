"""Where Whisper's converted models are kept, and how they are made."""

from pathlib import Path

from host.system.models import from_hub, models_folder, staging
from host.system.native import load
from host.system.progress import note

WHISPER_REPO = "openai/whisper-{size}.en"
REVISIONS = {
    "base": "911407f4214e0e1d82085af863093ec0b66f9cd6",
    "small": "e8727524f962ee844a7319d92be39ac1bd25655a",
}
WHISPER_FILES = ("config.json", "generation_config.json", "tokenizer.json", "model.safetensors")


def whisper_folder(size: str = "base") -> Path:
    return models_folder() / f"whisper-{size}-en-int8"


def fetch_whisper(size: str = "base") -> Path:
    """Return the converted model, making it from the published one on first use."""
    load("ctranslate2")  # before anything is fetched for it
    repo = WHISPER_REPO.format(size=size)
    target, by_hand = whisper_folder(size), models_folder() / repo.split("/")[1]
    with staging(target) as stage:
        if stage:
            from host.hearing.recognizers.whisper.conversion import convert

            source = by_hand
            if not all((by_hand / name).is_file() for name in WHISPER_FILES):
                advice = f"put {', '.join(WHISPER_FILES)} from https://huggingface.co/{repo} in {by_hand}"
                source = from_hub(
                    repo, WHISPER_FILES, f"cannot fetch the speech model; {advice}", REVISIONS[size]
                )
            note("Preparing the Whisper speech model, once.")
            convert(source, stage)
            # Other programs may share the hub's cache, so it is left for the user to delete.
            megabytes = (source / WHISPER_FILES[-1]).stat().st_size // 10**6
            download = by_hand if source == by_hand else source.parents[1]
            note(f"The download is no longer needed. To free {megabytes} MB, delete {download}")
    return target
