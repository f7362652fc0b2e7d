"""Run as a script: have pyttsx3 do one job, since it hangs or drops speech when a process reuses it.

Standard input is JSON: {"text", "file", "voice", "other", "speed"}, or {} to list the voices.
"""

import json
import sys
import threading
from typing import Any

import pyttsx3

WORDS_A_MINUTE = 175
ESPEAK_VARIANTS = ("m3", "f3", "m7", "f2", "m1", "f4")


def main() -> None:
    job = json.load(sys.stdin)
    engine = pyttsx3.init()
    if not job:
        json.dump({voice_id: name for voice_id, name, _ in _voices(engine)}, sys.stdout)
        return
    if voice := _another(engine, job["voice"], job["other"]) if job["other"] else job["voice"]:
        engine.setProperty("voice", voice)
    engine.setProperty("rate", round(WORDS_A_MINUTE * job["speed"]))
    if engine.driver_name == "espeak":
        _apply_settings_now(engine)
    finished = threading.Event()
    engine.connect("finished-utterance", lambda **_: finished.set())
    engine.save_to_file(job["text"], job["file"])
    engine.runAndWait()
    if engine.driver_name == "espeak":  # it returns before the file exists; the others send no such event
        finished.wait(10)


def _voices(engine: Any) -> list[tuple[str, str, bool]]:
    """Each one's id and name, and whether it speaks English."""
    if engine.driver_name == "sapi5":  # pyttsx3 takes "409;9" for one number, and then lists no voice at all
        tokens = engine.proxy._driver._tts.GetVoices()
        return [
            (t.Id, t.GetDescription(), t.GetAttribute("Language").split(";")[0].endswith("09"))
            for t in tokens
        ]
    return [
        (v.id, v.name, any(str(tag).startswith("en") for tag in v.languages))
        for v in engine.getProperty("voices")
    ]


def _another(engine: Any, chosen: str | None, number: int) -> str | None:
    """An English voice that is not the host's, if the system has one."""
    if engine.driver_name == "espeak":
        others = [f"{chosen or 'en'}+{variant}" for variant in ESPEAK_VARIANTS]
    else:
        host = chosen or engine.getProperty("voice")
        # macOS also lists bells, bubbles and other jokes, all under the old prefix.
        others = [
            voice_id
            for voice_id, _, english in _voices(engine)
            if english and voice_id != host and not voice_id.startswith("com.apple.speech.synthesis.")
        ]
    return others[(number - 1) % len(others)] if others else chosen


def _apply_settings_now(engine: Any) -> None:
    """pyttsx3 holds them until its loop starts, and then cancels whatever eSpeak has not yet got round to."""
    from pyttsx3.drivers import _espeak

    engine.proxy.setBusy(False)
    _espeak.Synchronize()
    engine.proxy.setBusy(True)


if __name__ == "__main__":
    main()
