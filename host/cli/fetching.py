"""`models`: fetch the speech models, so that no network is needed on the night."""

from argparse import Namespace

from host.audio import models as cache


def models(arguments: Namespace) -> int:
    if arguments.which != "vosk":
        size = cache.WHISPER_SIZES.get(arguments.which, "base")
        print(f"Whisper is ready in {cache.fetch_whisper(size)}", flush=True)
    if arguments.which in ("all", "vosk"):
        print(
            f"Vosk is ready in {cache.fetch_vosk([arguments.vosk_url] if arguments.vosk_url else cache.VOSK_URLS)}"
        )
        print(
            "The host now listens with Vosk unless given --recognizer whisper. 'cluehost doctor' compares them."
        )
    return 0
