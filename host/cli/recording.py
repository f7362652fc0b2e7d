"""`record`: the only command that stores sound."""

import json
from argparse import Namespace
from itertools import islice
from pathlib import Path
from random import Random

import soundfile

from engine.errors import InputError
from host.audio import RATE, devices
from host.audio.devices import NoDevice
from host.audio.microphone import Microphone
from host.cli import openings
from host.cli.hosting import Evening
from host.hearing.dictation import sentences_to_read, take_sentence
from host.store.boxes import edition_called
from host.store.settings import Memory
from host.system.progress import printable


def record(arguments: Namespace) -> int:
    folder: Path = arguments.folder
    if not arguments.game:
        return _record_sentences(arguments, folder)
    if (folder / "scenario.yaml").exists():
        raise InputError(f"{folder} already holds a recorded game; name another folder")
    memory = Memory()
    opening = openings.new_game(arguments, "play", memory, offer_resume=False)
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return Evening(arguments, memory).host(opening, record_in=folder)


def _record_sentences(arguments: Namespace, folder: Path) -> int:
    if not 1 <= arguments.sentences <= 1000:
        raise InputError("--sentences takes a number from 1 to 1000")
    edition = edition_called(arguments.edition or "clue")
    try:
        microphone = Microphone(devices.choose("input", arguments.mic))
    except NoDevice as missing:
        raise InputError(f"cannot record: {missing}") from None
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    free_names = (path for number in range(1, 100_000) if not (path := folder / f"{number:03}.flac").exists())
    for sentence in islice(sentences_to_read(edition, Random()), arguments.sentences):
        print(printable(f"Say: {sentence.text}"), flush=True)
        audio = take_sentence(microphone)
        if audio is None:
            print("Nothing was heard, so recording has stopped. 'cluehost doctor' checks the microphone.")
            return 1
        soundfile.write(path := next(free_names), audio, RATE)
        with (folder / "manifest.jsonl").open("a", encoding="utf-8") as manifest:
            print(json.dumps({"file": path.name, **sentence._asdict()}), file=manifest)
    microphone.close()
    print(printable(f"Saved in {folder}, with their right answers in manifest.jsonl."))
    return 0
