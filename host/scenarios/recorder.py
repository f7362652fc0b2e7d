"""Keep a live game as a scenario, so that a mishearing at the table can become a test."""

from collections.abc import Callable, Iterator
from dataclasses import fields
from itertools import chain
from pathlib import Path
from typing import Any

import soundfile
import yaml

from engine.edition import KINDS, Edition
from engine.edition_file import BUNDLED, load_edition
from engine.events import CardShown, Guessed, Reticked, SharedOut, TakenOver
from engine.game import Game
from engine.lists import needs_quotes
from engine.state import State
from engine.table import Table
from engine.team import listed_seats
from grammars.en.taps import sentence_for
from host.audio import RATE
from host.dialogue.narration.naming import full_names
from host.messages import Heard, Mend, Spoke
from host.session.environment import Environment
from host.session.event_lines import Line
from host.system.progress import note

_EXPECTED = (
    "suggestion", "passed", "refuted", "unrefuted", "accusation", "overturned", "game_over",
    "extra_turn", "miss_turn", "house_rule", "shared_out", "called_for",
)  # fmt: skip


class _Dumper(yaml.SafeDumper):
    """A name such as Salt and Pepper must not be read back as two."""

    def represent_scalar(self, tag: str, value: str, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(tag, value, '"' if needs_quotes(value) else style)


class Recorder:
    """Follows the first game of the evening. The scenario holds the envelope, so only its owner can read it."""

    def __init__(self, folder: Path, game: Callable[[], Game | None], world: Environment) -> None:
        self._folder, self._current_game, self._world = folder, game, world
        self._style = world.style
        self._game: Game | None = None
        self._opening: tuple[State, float] | None = None
        """The game as it began, with any limit and head starts, and the time of day."""
        self._script: list[dict[str, Any]] = []
        self._last: tuple[dict[str, Any], float, float] | None = None
        self._steps_seen = 0
        self._roll_call: list[Spoke] = []
        self._voices: dict[str, str] | None = None
        """The file of each, once they have been written."""

    def introduced(self, spoke: Spoke) -> None:
        """One who does so during the game is a line of the script."""
        if not self._script:
            self._roll_call, self._voices = [*self._roll_call, spoke], None

    def heard(self, heard: Heard) -> None:
        if not (self._following() and (heard.for_the_host or heard.talk_odds < 0.5)):
            return
        source = heard.source
        entry: dict[str, Any] = {"say": heard.text} | ({"seat": source.seat} if source.seat else {})
        if source.audio is not None:
            name, voice = f"{len(self._script):04}.flac", None if source.by_ear else source.voice
            entry = {"phones": {voice: name}} if voice else {"audio": name}
            self._write(lambda: soundfile.write(self._folder / name, source.audio, RATE))
        self._append(entry)

    def mended(self, mend: Mend) -> None:
        if self._following():
            entry: dict[str, Any] = {"turn": mend.turn, "how": mend.how, "player": mend.player}
            entry |= dict(zip(KINDS, mend.cards, strict=True))
            for field, showed in (("passed", False), ("showed", True)):
                entry[field] = [player for player, answer in mend.answers.items() if answer == showed]
            self._append({"mend": {name: value for name, value in entry.items() if value}})

    def _append(self, entry: dict[str, Any]) -> None:
        if self._last:
            self._last[0]["wait"] = min(3600, round(self._waited, 1))
        self._last = entry, self._world.clock(), self._real_clock()
        self._script.append(entry)

    @property
    def _waited(self) -> float:
        """Since the last line. A time limit runs on while the host speaks."""
        assert self._last
        (_, clock, real), is_timed = self._last, self._game and self._game.state.limit
        return self._real_clock() - real if is_timed else self._world.clock() - clock

    def _real_clock(self) -> float:
        return (self._world.real_clock or self._world.clock)()

    def printed(self, line: Line) -> None:
        if self._following():
            self._note_private_picks()
            if line["type"] in _EXPECTED:
                self._script.append(
                    {"expect": {k: v for k, v in line.items() if k not in ("seq", "replaces", "counts")}}
                )
            self._write(self._write_scenario)

    def _note_private_picks(self) -> None:
        """A computer plays on from the card that is picked for it, and the host from a hand that is ticked again."""
        assert self._game
        state, steps = self._game.state, self._game.steps
        for event in chain.from_iterable(steps[self._steps_seen :]):
            if isinstance(event, SharedOut) and event.shares and not state.knows_hands:
                self._append({"tick": list(state.deal.hands[event.player]), "seat": event.player})
            if isinstance(event, Reticked) or (isinstance(event, TakenOver) and not state.knows_hands):
                self._append({"tick": list(event.cards), "seat": event.player})
            if (
                isinstance(event, Guessed)
                and event.cards
                and not event.aloud
                and event.player in state.people
            ):
                sentence = sentence_for("accuse", full_names(state.table.edition, event.cards))
                self._append({"say": sentence, "seat": event.player})
            asked = (
                state.suggestion_in(event.turn) if isinstance(event, CardShown) and state.computers else None
            )
            if (
                isinstance(event, CardShown)
                and asked
                and event.refuter in state.people
                and state.on_screen(asked, event.refuter)
            ):
                self._append({"show": event.card, "seat": event.refuter})
        self._steps_seen = len(steps)

    def _following(self) -> bool:
        if self._game is None or not self._game.last_move:  # which may yet be taken back to the set-up
            if self._game is not self._current_game():
                self._script, self._last, self._steps_seen = [], None, 0
                self._style = self._world.style
                self._opening = None
            self._game = self._current_game()
            if self._game and not self._opening:
                self._opening = self._game.state, self._world.time_of_day()
        return self._game is not None and self._game is self._current_game()

    def _write(self, write: Callable[[], object]) -> None:
        try:
            write()
        except (OSError, soundfile.SoundFileError):
            note(f"Cannot write the recording in {self._folder}. Play goes on.")

    def _write_scenario(self) -> None:
        assert self._opening
        first, time = self._opening
        table, deal, edition = first.table, first.deal, first.table.edition
        bundled = edition.name in BUNDLED and load_edition(edition.name) == edition
        if self._voices is None:
            self._voices = dict(self._written_voices(table))
        if not bundled:
            self._dump("edition.yaml", _edition_file(edition))
        scenario = {
            "edition": edition.name if bundled else "edition.yaml",
            "mode": table.mode,
            "deal": table.deal,
            "players": [
                f"{seat.name}={seat.character}" if seat.character else seat.name
                for seat in listed_seats(table)
            ],
            "computers": None if table.team else table.computers,
            "team": table.team,
            "minutes": first.limit and first.limit.length // 60,
            "head_start": {player: given.size for player, given in first.head_starts.items()},
            "time": f"{int(time // 3600)}:{int(time // 60 % 60):02}",
            "seed": first.seed,
            "style": self._style if self._style != "plain" else None,
            "first": first.player if first.turns else None,
            "dealt_from": table.dealt_from,
            "envelope": deal.envelope,
            "hands": dict(deal.hands),
            "face_up": deal.face_up,
            "face_down": dict(deal.face_down),
            "voices": self._voices,
            "script": self._script,
        }
        self._dump("scenario.yaml", {name: value for name, value in scenario.items() if value})

    def _written_voices(self, table: Table) -> Iterator[tuple[str, str]]:
        for number, seat in enumerate(table.seats, 1):
            clips = [
                s.source.audio
                for s in self._roll_call
                if s.player == seat.name and s.source.audio is not None
            ]
            # The last is the longest, or takes the place of a mistake.
            for place, (member, clip) in enumerate(zip(seat.members, reversed(clips), strict=False), 1):
                soundfile.write(self._folder / (name := f"voice-{number}-{place}.flac"), clip, RATE)
                yield member, name

    def _dump(self, name: str, content: dict[str, Any]) -> None:
        draft = self._folder / f".{name}"
        draft.touch(mode=0o600)
        text = yaml.dump(
            content, Dumper=_Dumper, sort_keys=False, allow_unicode=True, default_flow_style=None, width=200
        )
        draft.write_text(text, encoding="utf-8")
        draft.replace(self._folder / name)


def _edition_file(edition: Edition) -> dict[str, Any]:
    switches = {
        field.name: getattr(edition, field.name) for field in fields(edition) if field.name != "cards"
    }
    cards = {
        f"{kind}s": {card.id: [card.name, *card.aliases] for card in edition.cards if card.kind == kind}
        for kind in KINDS
    }
    lines: dict[str, Any] = {}
    for name, texts in edition.lines.items():
        part, _, card = name.partition("/")
        lines[part] = {**lines.get(part, {}), card: texts} if card else texts
    return switches | cards | {"lines": lines}
