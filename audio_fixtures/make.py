"""Make clips/ and games/ again from scripts.yaml: python -m audio_fixtures.make [clips|GAME]..."""

import json
import re
import shutil
import sys
from pathlib import Path
from typing import Any

import numpy as np
import soundfile
import yaml

from audio_fixtures.voices import synthesize
from host.audio import RATE, Samples

HERE = Path(__file__).parent
PAUSE = 0.7
MARGIN = 0.3
BACKGROUND_DOWN_DB = 18


def speak(text: str, voice: str) -> Samples:
    parts = [np.pad(synthesize(part, voice), (0, int(PAUSE * RATE))) for part in text.split("|")]
    return np.pad(np.concatenate(parts), (int(MARGIN * RATE), 0))[: -int((PAUSE - MARGIN) * RATE)]


def make_clips(clips: list[dict[str, Any]]) -> None:
    folder, rows = _emptied(HERE / "clips"), []
    for clip in clips:
        file = _file_name(clip["text"])
        soundfile.write(folder / file, speak(clip["text"], clip["voice"]), RATE)
        rows.append(json.dumps({"file": file, "synthetic": True, "intent": None, "slots": {}} | clip))
    (folder / "manifest.jsonl").write_text("\n".join([*rows, ""]), encoding="utf-8")


def make_game(name: str, game: dict[str, Any]) -> None:
    folder = _emptied(HERE / "games" / name)
    background = (
        synthesize(game["background"], "flite:awb") if "background" in game else np.zeros(1, np.float32)
    )
    lines = ["# Synthetic speech, made by audio_fixtures/make.py from scripts.yaml."]
    lines += [f"{field}: {_inline(value)}" for field, value in {"edition": "clue", **game["table"]}.items()]
    lines.append("script:")
    for number, entry in enumerate(game["script"], 1):
        ((speaker, text),) = entry.items()
        if speaker in ("expect", "show", "wait"):  # a wait belongs to the line before it
            lines.append(f"  {' ' if speaker == 'wait' else '-'} {speaker}: {_inline(text)}")
            continue
        audio, file = speak(text, game["voices"][speaker]), f"{number:02}-{_file_name(text)}"
        talk = np.resize(np.roll(background, number * RATE), len(audio)) * 10 ** (-BACKGROUND_DOWN_DB / 20)
        soundfile.write(folder / file, audio + talk, RATE)
        lines.append(f"  - audio: {file}  # {speaker}: {text}")
    (folder / "scenario.yaml").write_text("\n".join([*lines, ""]), encoding="utf-8")


def _inline(value: object) -> str:
    return yaml.safe_dump([value], default_flow_style=True, sort_keys=False, width=200).strip()[1:-1]


def _file_name(text: str) -> str:
    return "-".join(re.findall(r"[a-z]+", text.lower().replace("'", ""))[:5]) + ".flac"


def _emptied(folder: Path) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    return folder


if __name__ == "__main__":
    scripts = yaml.safe_load((HERE / "scripts.yaml").read_text(encoding="utf-8"))
    for wanted in sys.argv[1:] or ["clips", *scripts["games"]]:
        if wanted == "clips":
            make_clips(scripts["clips"])
        else:
            make_game(wanted, scripts["games"][wanted])
