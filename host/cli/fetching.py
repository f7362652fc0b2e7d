"""`models`: fetch the speech models, so that no network is needed on the night."""

from argparse import Namespace

from host.hearing.recognizers.registry import RECOGNIZERS, Options, chosen


def models(arguments: Namespace) -> int:
    options = Options(vosk_url=arguments.vosk_url)
    before = chosen("auto", options)
    for name, maker in RECOGNIZERS.items():
        if arguments.which == name or (arguments.which == "all" and maker.usual):
            print(f"{maker.label} is ready in {maker.fetch(options)}", flush=True)
    if (now := chosen("auto", options)) != before:
        print(
            f"The host now listens with {RECOGNIZERS[now].label} unless given --recognizer {before}.",
            "'cluehost doctor' compares them.",
        )
    return 0
