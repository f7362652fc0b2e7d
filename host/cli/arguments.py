"""The commands and their flags."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from typing import NoReturn

from engine.edition_file import BUNDLED
from engine.errors import InputError
from engine.table import LEVELS, USUAL_LEVEL
from host.hearing.recognizers.registry import RECOGNIZERS

DEFAULT_PORT = 8765


class _Parser(ArgumentParser):
    def __init__(self, **options: object) -> None:
        super().__init__(allow_abbrev=False, **options)  # type: ignore[arg-type]

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message[:300]} (see '{self.prog} --help')")


def parse_arguments(argv: Sequence[str]) -> Namespace:
    parser = _Parser(
        prog="cluehost", description="An offline voice host for Clue. With no command, it plays."
    )
    parser.add_argument("--version", action="version", version=f"cluehost {version('cluehost')}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    hearing, sound, table, output = _hearing(), _sound(), _table(), _Parser(add_help=False)
    output.add_argument("--json", action="store_true", help="print one JSON object a line")
    wake = _Parser(add_help=False)
    wake.add_argument(
        "--wake-word",
        choices=("optional", "required"),
        default="optional",
        help='whether commands need "Butler"',
    )
    style = _Parser(add_help=False)
    style.add_argument("--style", choices=("plain", "theatre"), help="just the facts, or Butler in character")
    hosting = [table, hearing, sound, wake, style, output]

    def command(name: str, summary: str, *parents: _Parser) -> ArgumentParser:
        return commands.add_parser(name, help=summary, description=summary, parents=parents)

    command("play", "host a game", *hosting)
    command("check", "only hold the envelope and judge accusations", *hosting)
    resume = command("resume", "go on with a saved game", *hosting)
    resume.add_argument(
        "game", nargs="?", help="its number or name in the history (default: the last unfinished)"
    )

    replay = command("replay", "play a scenario", hearing, sound, wake, style, output)
    replay.add_argument("file", type=Path)
    replay.add_argument("--speak", action="store_true", help="play the recordings and the replies aloud")
    replay.add_argument(
        "--deduce", action="store_true", help="end with the envelopes that the public answers allow"
    )
    replay.add_argument("--record", action="store_true", help="end with the suggestions as the host has them")
    replay.add_argument(
        "--explain", action="store_true", help="show what the host made of each line, and why"
    )
    command("demo", "replay a bundled recorded game", hearing, sound, style, output)

    hear = command("hear", "tell what the host understands in recordings", hearing, output)
    hear.add_argument("files", nargs="+", metavar="FILE")
    hear.add_argument(
        "--when", choices=("turn", "question"), default="turn", help="question also takes yes and no"
    )
    hear.add_argument("--grammar", type=Path, metavar="FILE", help="a grammar file in place of Clue's")
    hear.add_argument("--edition", default="clue", metavar="NAME_OR_FILE")
    hear.add_argument("--players", default="Ann,Bob,Cy", help="the names to listen for (default: Ann,Bob,Cy)")

    record = command("record", "record sentences as fixtures, or a live game as a scenario", *hosting)
    record.add_argument("folder", type=Path, nargs="?", default=Path("recordings"))
    record.add_argument(
        "--sentences", type=int, default=12, metavar="N", help="how many to prompt (default: 12)"
    )
    record.add_argument("--game", action="store_true", help="host a game, and keep it as a scenario")

    doctor = command("doctor", "check the models, the loudspeaker and the microphone", hearing, sound)
    doctor.add_argument("--list", action="store_true", help="only list microphones, loudspeakers and voices")

    models = command("models", "fetch speech models")
    models.add_argument("which", nargs="?", choices=("all", *RECOGNIZERS), default="all")
    models.add_argument("--vosk-url", metavar="URL", help="a mirror of the Vosk model's zip file")

    history = command("history", "list past games, or write one as a page")
    history.add_argument("game", nargs="?", help="its number or name in the list, or 'last'")
    history.add_argument(
        "--output", type=Path, metavar="FILE", help="the page to write (default: cluehost-NAME.html)"
    )

    implied = not argv or (argv[0].startswith("-") and argv[0] not in ("-h", "--help", "--version"))
    return parser.parse_args(["play", *argv] if implied else argv)


def _table() -> _Parser:
    parser = _Parser(add_help=False)
    parser.add_argument("--players", help='clockwise, as in "Ann=scarlet,Bob,Plum"; a team is "Ann+Bob"')
    parser.add_argument(
        "--computer",
        action="append",
        default=[],
        metavar="NAME=LEVEL",
        help=f"a seat that the host plays; may be repeated; levels: {', '.join(LEVELS)}",
    )
    parser.add_argument(
        "--team",
        nargs="?",
        const=USUAL_LEVEL,
        metavar="LEVEL",
        help="the people play as one against two computers",
    )
    parser.add_argument("--minutes", type=int, metavar="N", help="a time limit, from the first turn")
    parser.add_argument(
        "--head-start", action="append", default=[], metavar="NAME", help="or NAME=CARDS; may be repeated"
    )
    parser.add_argument("--edition", metavar="NAME_OR_FILE", help=f"{', '.join(BUNDLED)}, or your own file")
    parser.add_argument("--deal", choices=("draw", "hands", "digital"), help="how the host gets the envelope")
    parser.add_argument("--input", choices=("mic", "keys"), default="mic", help="keys: no microphone")
    parser.add_argument("--setup", type=Path, metavar="SCENARIO", help="take the table from a scenario")
    parser.add_argument(
        "--screen", action="store_true", help="serve a table screen and phones on the home network"
    )
    parser.add_argument("--no-browser", action="store_true", help="do not open the laptop's own screen")
    parser.add_argument(
        "--port", type=int, default=DEFAULT_PORT, help=f"for the screens (default: {DEFAULT_PORT})"
    )
    parser.add_argument(
        "--bind", default="0.0.0.0", metavar="ADDRESS", help="for other devices (default: every address)"
    )
    parser.add_argument(
        "--https-port",
        type=int,
        metavar="PORT",
        help="for phones as microphones (default: the next after --port)",
    )
    parser.add_argument("--certificate", type=Path, metavar="FILE", help="in PEM, in place of the host's own")
    parser.add_argument(
        "--certificate-key", type=Path, metavar="FILE", help="its key, if in a file of its own"
    )
    return parser


def _hearing() -> _Parser:
    parser = _Parser(add_help=False)
    parser.add_argument(
        "--recognizer",
        choices=("auto", *RECOGNIZERS),
        default="auto",
        help="; ".join(
            [
                "auto: the one that doctor scored best, else Whisper",
                *(f"{name}: {maker.summary}" for name, maker in RECOGNIZERS.items()),
            ]
        ),
    )
    parser.add_argument("--vosk-model", type=Path, metavar="DIR", help="the folder of a Vosk model")
    return parser


def _sound() -> _Parser:
    parser = _Parser(add_help=False)
    parser.add_argument("--voice", help="part of a system voice's name, or system, or piper, or piper:NAME")
    parser.add_argument("--mic", metavar="DEVICE", help="a number, or part of a name")
    parser.add_argument("--speaker", metavar="DEVICE", help="a number, or part of a name")
    return parser
