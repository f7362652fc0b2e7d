"""Make clips/ and games/ again from scripts.yaml: python -m audio_fixtures.make [clips|GAME][/START]...

With START, only the files whose names begin so are made again, and any that are missing. Piper never says a line the
same way twice, and the others may have been measured with audio_fixtures.margin.
"""

import json
import re
import sys
from collections.abc import Collection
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


def make_clips(clips: list[dict[str, Any]], start: str = "") -> None:
    folder, rows = HERE / "clips", []
    _clear(folder, start, [_file_name(clip["text"]) for clip in clips])
    for clip in clips:
        file = _file_name(clip["text"])
        if not (folder / file).exists():
            soundfile.write(folder / file, speak(clip["text"], clip["voice"]), RATE)
        rows.append(json.dumps({"file": file, "synthetic": True, "intent": None, "slots": {}} | clip))
    (folder / "manifest.jsonl").write_text("\n".join([*rows, ""]), encoding="utf-8")


def make_game(name: str, game: dict[str, Any], start: str = "") -> None:
    folder, script = HERE / "games" / name, [next(iter(entry.items())) for entry in game["script"]]
    files = {
        number: f"{number:02}-{_file_name(text)}"
        for number, (speaker, text) in enumerate(script, 1)
        if speaker not in ("expect", "show", "wait")
    }
    _clear(folder, start, files.values())
    background = (
        synthesize(game["background"], "flite:awb") if "background" in game else np.zeros(1, np.float32)
    )
    lines = ["# Synthetic speech, made by audio_fixtures/make.py from scripts.yaml."]
    lines += [f"{field}: {_inline(value)}" for field, value in {"edition": "clue", **game["table"]}.items()]
    lines.append("script:")
    for number, (speaker, text) in enumerate(script, 1):
        if number not in files:  # a wait belongs to the line before it
            lines.append(f"  {' ' if speaker == 'wait' else '-'} {speaker}: {_inline(text)}")
            continue
        if not (path := folder / files[number]).exists():
            audio = speak(text, game["voices"][speaker])
            talk = np.resize(np.roll(background, number * RATE), len(audio))
            soundfile.write(path, audio + talk * 10 ** (-BACKGROUND_DOWN_DB / 20), RATE)
        lines.append(f"  - audio: {path.name}  # {speaker}: {text}")
        if "pace" in game and "wait" not in dict(script[number : number + 1]):
            lines.append(f"    wait: {game['pace']}")
    (folder / "scenario.yaml").write_text("\n".join([*lines, ""]), encoding="utf-8")


def _inline(value: object) -> str:
    return yaml.safe_dump([value], default_flow_style=True, sort_keys=False, width=200).strip()[1:-1]


def _file_name(text: str) -> str:
    return "-".join(re.findall(r"[a-z]+", text.lower().replace("'", ""))[:5]) + ".flac"


def _clear(folder: Path, start: str, wanted: Collection[str]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for path in folder.glob("*.flac"):
        if path.name.startswith(start) or path.name not in wanted:
            path.unlink()


if __name__ == "__main__":
    scripts = yaml.safe_load((HERE / "scripts.yaml").read_text(encoding="utf-8"))
    for argument in sys.argv[1:] or ["clips", *scripts["games"]]:
        name, _, start = argument.partition("/")
        if name == "clips":
            make_clips(scripts["clips"], start)
        else:
            make_game(name, scripts["games"][name], start)
