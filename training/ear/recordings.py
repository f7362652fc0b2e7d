"""Real speech to train on: learners and children reading, and the actors of two games that Debian ships."""

import io
import re
import struct
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from typing import Any

import ctranslate2
import numpy as np
import soundfile
import soxr
from rapidfuzz.fuzz import ratio
from rapidfuzz.process import extractOne
from rapidfuzz.utils import default_process
from tokenizers import Tokenizer

from benchmarks.readers import OLDEST_CHILD, sentences
from benchmarks.scenes import read, without_lulls
from host.audio import RATE, Samples
from host.hearing.recognizers.whisper.features import log_mel
from host.speech.voices import trimmed
from training.ear.clips import Clip, Line, clip

GAMES_RATE = 11025
LONGEST = 4.2
LEAST_MEAN_SCORE = -0.36
"""In nats a token. Stock Whisper's words for an actor's line are taken as true above this."""
_GRUNT = re.compile(
    r"(\W*\b(h+m+|u+g*h+|u+m+|e+r+m*|a+r*g*h+|o+h+|o{2,}f?|o+w+|hu+h|(h[aeo]+h?)+|m{2,})\b\W*)+", re.I
)


def readers(speech: Path) -> Iterator[Clip]:
    for row in sentences(speech):
        text = re.sub(r"\bi\b", "I", row["text"].capitalize())
        asks = re.match(
            r"(what|who|where|why|how) (is|are|do|did|was|can)|(is|are|do|did|can) (you|we|it)\b", text, re.I
        )
        source = "children" if row["age"] <= OLDEST_CHILD else "adults"
        audio = without_lulls(read(row["file"]))
        yield clip(Line(text + ("?" if asks else ".")), source, audio, held_back=row["split"] == "report")


def _amazon_queen(folder: Path) -> list[Callable[[], Samples]]:
    """One archive of MP3s. The hero, whose files have a J, has half of the lines, so most of his are left out."""
    data = (folder / "queen.1c").read_bytes()
    entries = struct.iter_unpack(">12sBII", data[15 : 15 + 21 * int.from_bytes(data[13:15])])
    return [
        lambda mp3=data[start : start + size]: soundfile.read(io.BytesIO(mp3), dtype="float32")[0]  # type: ignore[misc]
        for name, _, start, size in entries
        if re.match(rb"\w{6}P\d\.SB", name) or (re.match(rb"\w{6}J\d\.SB", name) and start % 7 == 0)
    ]


def _steel_sky(folder: Path) -> list[Callable[[], Samples]]:
    """An index, and an archive in which speech is numbered from 50,000 and packed after a header of 22 bytes."""
    data, lines = (folder / "sky.dsk").read_bytes(), list[Callable[[], Samples]]()
    for number, *fields in struct.iter_unpack("<H3s3s", (folder / "sky.dnr").read_bytes()[4:]):
        start, size = (int.from_bytes(field, "little") for field in fields)
        start = (start & 0x7FFFFF) << 4 if start >> 23 else start
        packed = data[start + 22 : start + (size & 0x3FFFFF)]
        if 50000 <= number < 60000 and packed.startswith(b"RNC"):
            lines.append(lambda packed=packed: _unsigned(_unpacked(packed)))  # type: ignore[misc]
    return lines


def _amazon_queens_script(folder: Path) -> list[str]:
    """Its subtitles lie about the archive as plain text, with words in capitals for stress."""
    found = re.findall(
        rb"(?:[A-Z][a-z']|[IA] )[A-Za-z0-9 ,.'?!-]{0,110}[.?!]", (folder / "queen.1c").read_bytes()
    )
    lines = (re.sub(r"\b[A-Z][A-Z']+\b", lambda word: word[0].lower(), own.decode()) for own in found)
    lines = (re.sub(r"\bi'|(?<=[.?!] )[a-z]", lambda first: first[0].upper(), own) for own in lines)
    return sorted({re.sub(r"\.{2,}$", ".", own).replace("...", ",") for own in lines if " " in own})


GAMES = {"flight-of-the-amazon-queen": _amazon_queen, "beneath-a-steel-sky": _steel_sky}


def _unpacked(packed: bytes) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "in").write_bytes(packed)
        subprocess.run(["ancient", "decompress", "in", "out"], cwd=folder, check=True)
        return Path(folder, "out").read_bytes()


def _unsigned(data: bytes) -> Samples:
    samples = np.frombuffer(data, np.uint8).astype(np.float32)
    return np.asarray((samples - samples.mean()) / 128, np.float32)


def fetch_game(package: str, work: Path) -> None:
    """Unpacked, and not installed."""
    if not (work / package).is_dir():
        with tempfile.TemporaryDirectory(dir=work) as folder:
            subprocess.run(["apt-get", "download", "-qq", package], cwd=folder, check=True)
            subprocess.run(["dpkg-deb", "-x", *Path(folder).glob("*.deb"), "all"], cwd=folder, check=True)
            next(Path(folder, "all/usr/share/scummvm").iterdir()).rename(work / package)


def actors(work: Path, package: str, first: int, last: int) -> Iterator[Clip]:
    """Some of a game's lines, each with the words that stock Whisper hears in it, or the subtitle nearest to those."""
    lines = GAMES[package](work / package)
    script = _amazon_queens_script(work / package) if GAMES[package] is _amazon_queen else []
    Random(0).shuffle(lines)
    sounds = (soxr.resample(line(), GAMES_RATE, RATE) for line in lines[first:last])
    short = [own for sound in sounds if 0.25 < len(own := trimmed(sound, RATE)) / RATE < LONGEST]
    model = ctranslate2.models.Whisper(str(work / "stock"), compute_type="int8", intra_threads=1)
    tokenizer: Any = Tokenizer.from_file(str(work / "stock/tokenizer.json")).compile()
    for start in range(0, len(short), 16):
        batch = short[start : start + 16]
        # In a shorter window the stock model says things twice.
        features = np.stack([log_mel(np.pad(own, (3200, 7 * RATE - 3200 - len(own)))) for own in batch])
        results = model.generate(
            ctranslate2.StorageView.from_array(features), [["<|startoftranscript|>", "<|notimestamps|>"]] * len(batch),
            beam_size=1, max_length=40, return_scores=True,
        )  # fmt: skip
        for audio, result in zip(batch, results, strict=True):
            text = tokenizer.decode(result.sequences_ids[0]).strip()
            if _GRUNT.fullmatch(text):
                yield clip(Line(""), package, audio)
            elif " " in text and (
                nearest := extractOne(text, script, scorer=ratio, processor=default_process, score_cutoff=80)
            ):
                yield clip(Line(nearest[0].replace("!", ".")), package, audio)
            elif not (script and len(text.split()) > 2) and _is_believed(
                text, result.scores[0], len(result.sequences_ids[0]), len(audio) / RATE
            ):
                yield clip(Line(text.replace("!", ".")), package, audio)


def _is_believed(text: str, mean_score: float, tokens: int, seconds: float) -> bool:
    pieces = re.findall(r"[\w'][\w' ,]*", text.lower())
    well_formed = re.fullmatch(r"[A-Z][\w ,.'?!-]*[.?!]", text) and not text.isupper()
    # Much of a single word's doubt is only between "Yes." and "Yes!".
    sure = mean_score * tokens > LEAST_MEAN_SCORE * max(tokens, 4)
    return bool(well_formed) and sure and len(set(pieces)) == len(pieces) and 3 < len(text) / seconds < 28
