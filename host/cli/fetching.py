"""`models`: fetch the speech and language models, so that no network is needed on the night."""

from argparse import Namespace

from engine.errors import InputError
from host.hearing.recognizers.registry import RECOGNIZERS, Options, chosen
from host.system.progress import note
from host.understanding.language_model import fetch_language_model


def models(arguments: Namespace) -> int:
    options = Options(vosk_url=arguments.vosk_url)
    failure = None
    try:
        print(f"The language model is ready in {fetch_language_model()}", flush=True)
    except InputError as error:  # the host can do without it
        failure = error
    for name, maker in RECOGNIZERS.items():
        if arguments.which == name or (arguments.which == "all" and maker.usual):
            print(f"{maker.label} is ready in {maker.fetch(options)}", flush=True)
    if RECOGNIZERS["vosk"].installed(options):
        default = RECOGNIZERS[chosen("auto", options)].label
        print(f"The host listens with {default}, unless --recognizer or 'cluehost doctor' chooses another.")
    if failure:
        note(f"cluehost: {failure}")
    return 0
