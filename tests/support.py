"""Ways to sit at a table, and to run the real program."""

import io
import json
import os
import subprocess
import sys
import threading
import time
from contextlib import redirect_stderr, redirect_stdout
from functools import cache
from pathlib import Path
from random import Random
from unittest.mock import patch

import numpy as np

from engine.dealing import face_down_places, known_after_a_draw, shuffle_and_deal
from engine.edition_file import load_edition
from engine.game import Game
from engine.table import Table, parse_seats, with_computers
from host.cli import main
from host.hearing.decoding import decode
from host.messages import Source, Text, Utterance
from host.session.environment import Environment
from host.session.phones import new_token
from host.session.session import Session
from host.understanding import taps
from host.understanding.language_model import open_sorter
from host.understanding.lines import understand
from tests.lines import Said

ROOT = Path(__file__).parent.parent
FIXTURES = ROOT / "audio_fixtures"
IMPORT_PATH = str(ROOT) if sys.platform == "linux" else f"{ROOT}{os.pathsep}{ROOT / 'tests' / 'no_sound'}"
CACHE_VARIABLE = "WIN_PD_OVERRIDE_LOCAL_APPDATA" if sys.platform == "win32" else "XDG_CACHE_HOME"
TINY_VOSK = FIXTURES / "tiny_vosk"
PLAYERS = ("Ann=scarlet", "Bob=mustard", "Cy=plum", "Dee=green", "Eve=peacock", "Frank")
ENVELOPE = ("plum", "knife", "library")
SCENARIO = "players: [Ann=scarlet, Bob=mustard, Cy=plum]\nenvelope: [plum, knife, library]\n"
SUGGEST = "I suggest Colonel Mustard with the rope in the kitchen"
WRONG = "I accuse Green with the rope in the kitchen"
RIGHT = "I accuse Plum with the knife in the library"
OPEN = "Open the envelope"


sorter = cache(open_sorter)


def make_table(edition="clue", players=3, computers=None, **options):
    edition = load_edition(edition) if isinstance(edition, str) else edition
    entries = PLAYERS[:players] if isinstance(players, int) else players
    return Table(edition, with_computers(edition, parse_seats(edition, entries), computers or {}), **options)


def make_game(edition="clue", players=3, envelope=ENVELOPE, seed=0, **options):
    table, rng = make_table(edition, players, **options), Random(seed)
    places = face_down_places(table, rng)
    deal = shuffle_and_deal(table, places, rng, envelope)
    deal = known_after_a_draw(table, deal) if table.deal == "draw" else deal
    return Game.start(table, deal, table.players[0], places, seed=seed)


class PerfectEar:
    """A recogniser that hears the words it is given."""

    def __init__(self, words, odds=1.0):
        self._text = Text(words, odds)

    def texts(self, audio, hints, *, closely=False):
        return [self._text]


def acts_in(utterances, listening):
    """Those that are likelier than not."""
    best = (
        candidate for utterance in utterances for candidate in understand(utterance, listening).candidates[:1]
    )
    return [act for acts, odds in best for act in acts if odds > 0.5]


class Evening:
    """A session on a clock that the test turns."""

    by_voice = False

    def __init__(self, game=None, **world):
        self.now, self.lines, world = 0.0, [], {"sorter": sorter(), **world}
        self.session = Session(
            Environment(lambda: self.now, Random(0), printers=[self.lines.append], **world)
        )
        self.session.world.screens.append(lambda _: None)
        if game:
            self.session.begin(game)

    @property
    def state(self):
        return self.session.game.state

    @property
    def views(self):
        return self.session.snapshot.private_views

    def say(self, *sentences, gap=15, seat=None, by=None):
        """Return what the last sentence brought about."""
        for sentence in sentences:
            seen = len(self.lines)
            if self.by_voice and seat is None:
                self.session.hear(self.hearing(sentence, by=by))
            else:
                self.session.typed(sentence, seat=seat, addressed=seat is not None, by=by)
            self.wait(gap)
        return Reply(self.lines[seen:])

    def hearing(self, sentence, odds=1.0, by=None, **source):
        """What the host hears, if it is spoken now."""
        listening = self.session.listening()
        decoded = decode(PerfectEar(sentence, odds), np.ones(1, np.float32), listening, 30, 30)
        speakers = {by: 1.0} if by else {}
        return Utterance(
            decoded.texts, Source(spoken=True, prompt=listening.prompt, speakers=speakers, **source)
        )

    def tap(self, seat, intent, gap=15, **slots):
        seen = len(self.lines)
        self.session.tick()
        self.session.heard(taps.tapped(intent, slots, self.session.listening(), seat))
        self.wait(gap)
        return Reply(self.lines[seen:])

    def claim(self, player):
        self.session.phones.in_use = True
        self.session.phones.change(player, token=new_token())
        self.session.refresh()

    def wait(self, seconds):
        seen, end = len(self.lines), self.now + seconds
        while (deadline := self.session.deadline) is not None and deadline <= end:
            self.now = max(self.now, deadline)
            self.session.tick()
        self.now = end
        return Reply(self.lines[seen:])

    def answer(self, view, *picks):
        seen = len(self.lines)
        self.session.answer_view(view.id, view.seat, picks)
        return Reply(self.lines[seen:])


class Reply(list):
    @property
    def said(self):
        return Said(" ".join(line["text"] for line in self if line["type"] == "said"))

    @property
    def types(self):
        return [line["type"] for line in self if line["type"] != "said"]

    @property
    def refusal(self):
        return self.one("refused")["reason"]

    def one(self, kind):
        (found,) = (line for line in self if line["type"] == kind)
        return found


def cluehost(*arguments, keys="", env=None, cwd=None):
    return subprocess.run(
        [sys.executable, "-m", "host", *map(str, arguments)],
        input=keys, capture_output=True, text=True, timeout=200, cwd=cwd,
        env={**os.environ, "PYTHONPATH": IMPORT_PATH, **(env or {})},
    )  # fmt: skip


def in_process(*arguments):
    """The same, many times quicker, for a command that starts no evening."""
    output, errors = io.StringIO(), io.StringIO()
    with redirect_stdout(output), redirect_stderr(errors), patch("host.cli.replaying.sorter_if_any", sorter):
        status = main([*map(str, arguments)])
    return subprocess.CompletedProcess(arguments, status, output.getvalue(), errors.getvalue())


def events(done):
    assert done.returncode == 0, done.stderr
    return Reply(map(json.loads, done.stdout.splitlines()))


def assert_refused(done, *fragments):
    assert done.returncode == 2, done.stderr
    assert len(done.stderr.splitlines()) == 1, done.stderr
    assert all(fragment in done.stderr for fragment in fragments), done.stderr


def wait_until(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (outcome := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.01)
    return outcome


class Running:
    """`cluehost --json` as a process that is still going."""

    def __init__(self, *arguments, env=None):
        self.process = subprocess.Popen(
            [sys.executable, "-m", "host", *map(str, arguments), "--json"],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True,
            env={**os.environ, "PYTHONPATH": IMPORT_PATH, **(env or {})},
        )  # fmt: skip
        self.lines = Reply()
        whole = (json.loads(text) for text in self.process.stdout if text.endswith("\n"))
        self._reader = threading.Thread(target=self.lines.extend, args=[whole], daemon=True)
        self._reader.start()

    def __enter__(self):
        wait_until(lambda: self.lines.said or self.process.poll() is not None, 90)
        assert self.lines, self.process.stderr.read()
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self._reader.join()
        print(*self.lines, sep="\n")  # pytest shows it if the test fails

    def type(self, text):
        print(text, file=self.process.stdin, flush=True)
