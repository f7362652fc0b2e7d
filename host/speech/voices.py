"""Turn text into sound, with a voice of the system's or a Piper voice."""

import json
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Mapping
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Protocol

import numpy as np
import soundfile
import yaml

from engine.errors import InputError
from grammars import en
from host.audio import RATE, Samples
from host.system.models import from_hub
from host.system.native import load

TIMEOUT = 6.0
LONGEST_PAUSE = 0.2
SILENCE = 1e-3
"""A sound whose peak is lower holds no speech."""
DEFAULT_PIPER_VOICE = "en_US-john-medium"
PIPER_REVISION = "787e2bde51f316fdd6727dbe37b765f37c766413"
_PITCHES = (1.2, 0.86, 1.32, 1.1, 0.78)
_RENDER_ONCE = Path(__file__).with_name("render_once.py")
_PRONUNCIATIONS = {
    **yaml.load(Path(en.__file__).with_name("pronunciation.yaml").read_bytes(), yaml.CBaseLoader),
    # eSpeak reads [[...]] as phonemes, Windows and macOS read <...> and [[...]] as commands.
    r"[^\w\s.,:;?!'-]|_|-{2,}": " ",
}


class VoiceError(Exception):
    """The voice hung, failed or is not installed."""


class Voice(Protocol):
    def render(self, text: str, speed: float) -> tuple[Samples, int]:
        """Return the sound and its sample rate."""

    def other(self, number: int) -> "Voice":
        """For a computer player. Each number, from 1, gives another while there are any."""


def cause(error: BaseException) -> str:
    """One short line. It may quote the text being spoken, which is public: a voice is given nothing else."""
    if isinstance(error, VoiceError):
        return str(error)
    if isinstance(error, OSError) and error.strerror:
        return error.strerror[:120]
    return " ".join(f"{type(error).__name__}: {error}".split())[:120].rstrip(":.")


def pronounceable(text: str) -> str:
    for written, spoken in _PRONUNCIATIONS.items():
        text = re.sub(written, spoken, text)
    return " ".join(text.split())


def lacks_speech(audio: Samples, text: str) -> bool:
    """An English voice may rightly have nothing to say for a name in another alphabet."""
    return bool(re.search("[A-Za-z0-9]", text)) and not np.abs(audio).max(initial=0) > SILENCE


def _loud(audio: Samples) -> np.ndarray:
    return np.flatnonzero(np.abs(audio) > 0.01 * np.abs(audio).max(initial=0))


def trimmed(audio: Samples, rate: int) -> Samples:
    """Cut the silence that synthesizers put round speech; it would be heard as delay."""
    loud = _loud(audio)
    margin = rate // 100
    return audio[max(0, loud[0] - margin) : loud[-1] + margin] if len(loud) else audio[:0]


def with_short_pauses(audio: Samples, rate: int, longest: float) -> Samples:
    """Piper may stop for a second at a comma, and the table would take the line to be over."""
    loud = _loud(audio)
    keep, margin = np.ones(len(audio), bool), int(longest * rate / 2)
    for place in np.flatnonzero(np.diff(loud) > 2 * margin):
        keep[loud[place] + margin : loud[place + 1] - margin] = False
    return audio[keep]


def default_voice(tell: Callable[[str], None]) -> Voice:
    """The system's on Windows and macOS. Elsewhere that is eSpeak, so Piper is used if it is installed."""
    if sys.platform in ("win32", "darwin") or not find_spec("piper"):
        return SystemVoice()
    try:
        return choose_voice("piper")
    except InputError as error:
        tell(f"Using the system's voice: {error}")
        return SystemVoice()


class LateVoice:
    """For a loudspeaker that may never come: no voice is fetched until there is something to say."""

    def __init__(self, make: Callable[[], Voice]) -> None:
        self._make = cache(make)

    def render(self, text: str, speed: float) -> tuple[Samples, int]:
        return self._make().render(text, speed)

    def other(self, number: int) -> Voice:
        return LateVoice(lambda: self._make().other(number))


def choose_voice(name: str) -> Voice:
    """`name` is part of a system voice's name, `system`, `piper`, or `piper:NAME`."""
    if name.casefold() == "system":
        return SystemVoice()
    maker, _, model = name.partition(":")
    if maker.casefold() == "piper":
        _load_piper(model or DEFAULT_PIPER_VOICE)
        return PiperVoice(model or DEFAULT_PIPER_VOICE)
    try:
        voices = system_voices()
    except VoiceError as error:
        raise InputError(f"cannot choose a voice: {error}") from None
    wanted = name.casefold()
    exact = [
        id_ for id_, label in voices.items() if wanted in (label.casefold(), id_.casefold().split("/")[-1])
    ]
    if found := exact or [id_ for id_, label in voices.items() if wanted in f"{label} {id_}".casefold()]:
        return SystemVoice(found[0])
    raise InputError(f"no voice is called {name[:60]!r}; 'cluehost doctor --list' lists them")


def system_voices() -> dict[str, str]:
    return _run_pyttsx3({})


class SystemVoice:
    """With no `voice_id`, the system's default voice, or an English one if that is not."""

    def __init__(self, voice_id: str | None = None, other: int = 0) -> None:
        self._voice_id, self._other = voice_id, other
        # A computer falls back on the host's voice, and the host on another, unless the user named it.
        self._spare = 0 if other or voice_id else 1

    def other(self, number: int) -> Voice:
        return SystemVoice(self._voice_id, number)

    def render(self, text: str, speed: float) -> tuple[Samples, int]:
        """pyttsx3 writes an empty file now and then, and with some voices always."""
        for other in (self._other, self._other, self._spare):
            audio, rate = self._try(text, speed, other)
            if not lacks_speech(audio, text):
                if other != self._other:  # the one that works is tried first from now on
                    self._other, self._spare = other, self._other
                return audio, rate
        raise VoiceError("the system's voice wrote no sound")

    def _try(self, text: str, speed: float, other: int) -> tuple[Samples, int]:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "line.wav"
            job = {"text": text, "file": str(path), "voice": self._voice_id, "other": other, "speed": speed}
            try:
                # It is kept, as a search through all of the voices would delay each line.
                self._voice_id = _run_pyttsx3(job)["voice"]
                if not self._voice_id:
                    raise VoiceError(
                        "none of the system's voices speaks English; add one in its speech settings, "
                        "or use --voice piper"
                    )
                audio, rate = soundfile.read(path, dtype="float32", always_2d=True)
            except soundfile.SoundFileError:
                return np.zeros(0, np.float32), RATE
            finally:  # on a full disk pyttsx3 hangs, or cuts the sound short, and never says why
                if not shutil.disk_usage(folder).free:
                    raise VoiceError("the disk with the temporary folder is full")
        return audio[:, 0], rate


class PiperVoice:
    def __init__(self, name: str, pitch: float = 1.0) -> None:
        self._name, self._pitch = name, pitch

    def other(self, number: int) -> Voice:
        """The same voice, spoken slower or faster and then played back to time."""
        return PiperVoice(self._name, _PITCHES[(number - 1) % len(_PITCHES)])

    def render(self, text: str, speed: float) -> tuple[Samples, int]:
        from piper import SynthesisConfig

        voice = _load_piper(self._name)
        chunks = voice.synthesize(text, SynthesisConfig(length_scale=self._pitch / speed))
        audio = np.concatenate([np.zeros(0, np.float32), *(chunk.audio_float_array for chunk in chunks)])
        rate = round(voice.config.sample_rate * self._pitch)
        return with_short_pauses(audio, rate, LONGEST_PAUSE / speed), rate


def _piper_file(name: str) -> Path:
    """`name` is a voice of rhasspy/piper-voices, such as en_US-john-medium, or an .onnx file."""
    if Path(name).is_file() and Path(f"{name}.json").is_file():
        return Path(name)
    parts = re.fullmatch(r"(([a-z]+)_[A-Z]+)-(\w+)-(\w+)", name)
    if not parts:
        raise InputError(
            f"{name[:60]!r} is neither a Piper voice such as en_US-john-medium nor an .onnx file"
        )
    file = f"{parts[2]}/{parts[1]}/{parts[3]}/{parts[4]}/{name}.onnx"
    failure = (
        f"cannot fetch the Piper voice {name}; download it with its .json and give --voice piper:FILE.onnx"
    )
    return from_hub("rhasspy/piper-voices", (f"{file}.json", file), failure, PIPER_REVISION) / file


@cache
def _load_piper(name: str) -> Any:
    onnxruntime = load("onnxruntime")  # before Piper imports it unchecked
    try:
        import piper
    except ImportError:
        raise InputError("Piper voices are an extra; start with: uv run --extra piper cluehost") from None
    path = _piper_file(name)
    # Piper's own session would keep 150 MB from its longest line, and its idle threads would spin while the ear works.
    options = onnxruntime.SessionOptions()
    options.enable_cpu_mem_arena = options.enable_mem_pattern = False
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    try:
        config = piper.PiperConfig.from_dict(json.loads(Path(f"{path}.json").read_bytes()))
        return piper.PiperVoice(onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"]), config)
    except Exception:  # onnxruntime, json and Piper each have errors of their own
        raise InputError(
            f"the Piper voice is damaged; delete {path} and its .json, and fetch it again"
        ) from None


def _run_pyttsx3(job: Mapping[str, object]) -> dict[str, Any]:
    try:
        done = subprocess.run(
            [sys.executable, "-P", str(_RENDER_ONCE)],
            input=json.dumps(job), capture_output=True, text=True, timeout=TIMEOUT, check=True,
        )  # fmt: skip
        # The answer comes last, as a voice's own library may print too.
        return dict(json.loads(done.stdout.rstrip().rpartition("\n")[2]))
    except subprocess.TimeoutExpired:
        raise VoiceError("the system's voice did not answer") from None
    except (subprocess.CalledProcessError, ValueError):
        advice = " (install espeak-ng)" if sys.platform not in ("win32", "darwin") else ""
        raise VoiceError(f"the system's voice does not work{advice}") from None
