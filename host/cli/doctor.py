"""`doctor`: check the set-up, and say what to change."""

from argparse import Namespace
from dataclasses import replace
from itertools import islice
from random import Random

import numpy as np

from engine.edition_file import load_edition
from engine.errors import InputError
from grammars.en.clue import clue_grammar
from grammars.en.replies import line
from host.audio import RATE, Samples, decibels, devices
from host.audio.devices import NoDevice
from host.audio.microphone import Microphone
from host.hearing.dictation import Sentence, sentences_to_read, take_sentence
from host.hearing.recognizers.protocol import Recognizer
from host.hearing.recognizers.registry import RECOGNIZERS, Options, chosen
from host.scenarios.dry_run import commands_in, listening_for
from host.speech.speaker import Speaker
from host.speech.voices import VoiceError, choose_voice, default_voice, system_voices
from host.store.settings import Memory
from host.system.native import runtime_trouble
from host.system.progress import printable
from host.understanding.language_model import language_folder, open_sorter

SENTENCES = 4
FAINT_DB = -45
NOISY_DB = 12


def doctor(arguments: Namespace) -> int:
    if arguments.list:
        return _list()
    microphone, loudspeaker = (
        devices.choose("input", arguments.mic),
        devices.choose("output", arguments.speaker),
    )
    report = _Report()
    if trouble := runtime_trouble():  # without it, speech cannot even be told from silence
        report.fix(f"{trouble}.")
    recognizers = {} if trouble else _check_models(arguments, report)
    _check_loudspeaker(arguments, loudspeaker, report)
    takes = [] if trouble else _check_microphone(microphone, report)
    if takes and recognizers:
        _score(recognizers, chosen(arguments.recognizer, Options(arguments.vosk_model)), takes, report)
    print("All is well." if report.passed else "Change what is marked FIX, and run this again.")
    return 0 if report.passed else 1


class _Report:
    passed = True

    def fine(self, text: str) -> None:
        print(printable(f"ok   {text}"), flush=True)

    def fix(self, text: str) -> None:
        self.passed = False
        print(printable(f"FIX  {text}"), flush=True)


def _list() -> int:
    try:
        for title, names in (("--mic", devices.names("input")), ("--speaker", devices.names("output"))):
            print(
                f"{title}:", *(printable(f"  {number}  {name}") for number, name in names.items()), sep="\n"
            )
        voices = sorted(system_voices().values(), key=lambda name: ("english" not in name.casefold(), name))
    except (NoDevice, VoiceError) as error:
        print(error)
        return 1
    print(
        "--voice:",
        "  piper (a natural voice; needs the piper extra)",
        *(f"  {name}" for name in voices),
        sep="\n",
    )
    return 0


def _check_models(arguments: Namespace, report: _Report) -> dict[str, Recognizer]:
    options = Options(arguments.vosk_model)
    wanted = [
        name
        for name, maker in RECOGNIZERS.items()
        if maker.installed(options) and arguments.recognizer in ("auto", name)
    ]
    if not wanted:
        report.fix(
            f"No speech model is installed. Run 'cluehost models {chosen(arguments.recognizer, options)}'."
        )
    recognizers = {}
    for name in wanted:
        try:
            recognizers[name] = RECOGNIZERS[name].open(options)
            report.fine(f"Model: {recognizers[name].name}")
        except InputError as error:
            report.fix(f"Model: {error}")
    try:
        if language_folder().is_dir():
            open_sorter()
            report.fine("Model: language")
        elif wanted:
            report.fix("Only fixed phrases work, as the language model is missing. Run 'cluehost models'.")
    except InputError as error:
        report.fix(f"Model: {error}")
    return recognizers


def _check_loudspeaker(arguments: Namespace, device: devices.Device | None, report: _Report) -> None:
    troubles: list[str] = []
    try:
        speaker = Speaker(
            choose_voice(arguments.voice) if arguments.voice else default_voice(print),
            device,
            troubles.append,
        )
    except NoDevice as missing:
        report.fix(f"Loudspeaker: {missing}. Plug one in, or choose one with --speaker.")
        return
    speaker.say(line("sound_check"))
    speaker.wait()
    if troubles or speaker.stalled:
        trouble = troubles[0] if troubles else "the loudspeaker takes no sound"
        report.fix(f"Voice: {trouble}. Try another --voice or --speaker.")
    else:
        report.fine(
            "Loudspeaker: a line was played. If you heard nothing, turn it up or choose another with --speaker."
        )
    speaker.close()


def _check_microphone(device: devices.Device | None, report: _Report) -> list[tuple[Sentence, Samples]]:
    try:
        microphone = Microphone(device)
    except NoDevice as missing:
        remedy = "Or" if isinstance(missing, devices.Blocked) else "Plug one in, choose one with --mic, or"
        report.fix(f"Microphone: {missing}. {remedy} play with --input keys.")
        return []
    takes = []
    for sentence in islice(sentences_to_read(load_edition("clue"), Random(0)), SENTENCES):
        print(f"From your seat, say: {sentence.text}", flush=True)
        if (audio := take_sentence(microphone)) is None:
            report.fix(
                "Microphone: no speech was heard. Unmute it, allow its use, or choose another with --mic."
            )
            break
        takes.append((sentence, audio))
    microphone.close()
    if takes:
        _check_levels(np.concatenate([audio for _, audio in takes]), report)
    return takes


def _check_levels(audio: Samples, report: _Report) -> None:
    size = RATE // 20
    room, voice = np.percentile(
        [decibels(audio[at : at + size]) for at in range(0, len(audio), size)], [10, 90]
    )
    if np.mean(np.abs(audio) > 0.98) > 0.002:
        report.fix("Microphone: the sound is clipped. Turn its level down.")
    elif voice < FAINT_DB:
        report.fix(
            f"Microphone: speech is faint ({voice:.0f} dB). Turn its level up, or move the laptop closer."
        )
    elif voice - room < NOISY_DB:
        report.fix(
            f"Microphone: speech is only {voice - room:.0f} dB above the room. Move closer, or away from noise."
        )
    else:
        report.fine(f"Microphone: speech is at {voice:.0f} dB, {voice - room:.0f} dB above the room.")


def _score(
    recognizers: dict[str, Recognizer], default: str, takes: list[tuple[Sentence, Samples]], report: _Report
) -> None:
    listening = listening_for(clue_grammar(load_edition("clue"), ()), "turn")
    scores = {}
    for name, recognizer in recognizers.items():
        heard = (
            [(r.intent, r.slots) for r in commands_in([audio], recognizer, listening)] for _, audio in takes
        )
        scores[name] = sum(
            got == [(said.intent, said.slots)] for got, (said, _) in zip(heard, takes, strict=True)
        )
        print(printable(f"     {recognizer.name} understood {scores[name]} of {len(takes)}."))
    best = max(scores, key=scores.__getitem__)
    if scores[best] < len(takes) - 1:
        report.fix(
            "Too many were missed. Put the laptop in the middle of the table, and speak in whole sentences."
        )
    else:
        report.fine("Hearing")
    if default in scores and len(scores) > 1:
        better, memory = scores[best] > scores[default], Memory()
        memory.keep(replace(memory.settings, recognizer=best if better else None))
        if better:
            report.fine(f"{recognizers[best].name} hears you better, so the host will now listen with it.")
