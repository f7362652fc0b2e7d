"""`models`: fetch and check the speech and language models, so that no network is needed on the night."""

from argparse import Namespace
from collections.abc import Callable
from functools import partial
from pathlib import Path

from engine.errors import InputError
from host.hearing.recognizers.registry import RECOGNIZERS, Options, chosen
from host.understanding.language_model import fetch_language_model


def models(arguments: Namespace) -> int:
    options = Options(vosk_url=arguments.vosk_url)
    wanted: dict[str, Callable[[], Path]] = {"The language model": fetch_language_model}
    for name, maker in RECOGNIZERS.items():
        if arguments.which in (name, "all"):
            wanted[maker.label] = partial(maker.fetch, options)
    failures = []
    for label, fetch in wanted.items():
        try:
            print(f"{label} is ready in {fetch()}", flush=True)
        except InputError as error:  # the others are still worth having
            failures.append(str(error))
    if failures:
        raise InputError(". Also: ".join(failures))
    if RECOGNIZERS["vosk"].installed(options):
        default = RECOGNIZERS[chosen("auto", options)].label
        print(f"The host listens with {default}, unless --recognizer or 'cluehost doctor' chooses another.")
    return 0
