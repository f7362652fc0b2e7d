"""`replay`, `demo` and `hear`: the commands that work from files."""

import json
import time
from argparse import Namespace
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

import audio_fixtures
from engine.deduction.conclusions import deduce
from engine.deduction.facts import knowledge
from engine.lists import split_list
from engine.table import check_seats, parse_seats
from engine.views import public_entry, seen_by
from grammars.en.clue import clue_grammar
from grammars.format.grammar import load_grammar
from host.audio import RATE, Samples
from host.audio.recordings import read_blocks
from host.cli.sound import chosen_recognizer, open_speaker
from host.dialogue.butler import Butler
from host.hearing.recognizers.protocol import Recognizer
from host.messages import Heard
from host.scenarios.dry_run import commands_in, listening_for
from host.scenarios.explaining import explanation, in_lines
from host.scenarios.replay import Replay
from host.scenarios.scenario import load_scenario
from host.scenarios.script import ScriptLine
from host.session.event_lines import Line
from host.session.review import no_sorter_warning
from host.store.boxes import edition_called
from host.system.progress import note, printable, progress_bar
from host.terminal import plain
from host.understanding.language_model import sorter_if_any

DEMO = Path(audio_fixtures.__file__).parent / "games" / "demo" / "scenario.yaml"
LONGEST_PAUSE = 1.5
LARGE_FILE = 1_000_000


def demo(arguments: Namespace) -> int:
    return replay(
        Namespace(
            **vars(arguments),
            file=DEMO,
            speak=True,
            deduce=False,
            record=False,
            explain=False,
            wake_word="optional",
        )
    )


def replay(arguments: Namespace) -> int:
    scenario = load_scenario(arguments.file)
    scenario = replace(scenario, style=arguments.style or scenario.style)
    lines = (entry for entry in scenario.script if isinstance(entry, ScriptLine))
    recordings = [path for entry in lines for path in entry.recordings.values()]
    recognizer = _recognizer_for(recordings, arguments) if recordings else None
    run = Replay(scenario, recognizer, sorter_if_any(), wake_word=arguments.wake_word == "required")
    run.read = _read_with_progress
    run.world.printers.append(plain.print_json if arguments.json else plain.print_caption)
    if not arguments.json:
        run.world.witnesses.append(plain.print_heard)
        if arguments.command == "demo":  # a real table's talk is not printed, as it may give a card away
            run.world.witnesses.append(plain.print_talk)
    if arguments.explain:
        run.world.witnesses.append(partial(_explain, run, as_json=arguments.json))
    if arguments.speak and (speaker := open_speaker(arguments)):

        def speak(entry: Line) -> None:
            if entry["type"] == "said":
                speaker.wait()
                speaker.say(entry["text"], entry.get("speaker", ""), entry.get("cue"))
                speaker.wait()

        def read_aloud(path: Path) -> Iterator[Samples]:
            for number, block in enumerate(read_blocks(path), 1):
                speaker.play(block, RATE)
                if number % 120 == 0:  # a long recording must not pile up in memory
                    speaker.wait()
                yield block

        run.read, run.pause = read_aloud, lambda seconds: time.sleep(min(seconds, LONGEST_PAUSE))
        run.world.printers.append(speak)
    if complaint := run.run():
        note(f"cluehost: {complaint}")
        return 1
    if arguments.deduce and run.session.game:
        _print_deduction(run, as_json=arguments.json)
    if arguments.record and run.session.game:
        _print_record(run, as_json=arguments.json)
    return 0


def hear(arguments: Namespace) -> int:
    if arguments.grammar:
        grammar = load_grammar(arguments.grammar)
    else:
        edition = edition_called(arguments.edition)
        seats = parse_seats(edition, split_list(arguments.players, "players"))
        check_seats(edition, seats)
        grammar = clue_grammar(edition, seats)
    recognizer = _recognizer_for([Path(file) for file in arguments.files], arguments)
    sorter = None if arguments.grammar else sorter_if_any()
    if not (sorter or arguments.grammar):
        note(no_sorter_warning())
    listening = listening_for(grammar, arguments.when, sorter)
    for file in arguments.files:
        commands = commands_in(_read_with_progress(Path(file)), recognizer, listening)
        if arguments.json:
            print(json.dumps({"file": file, "commands": [c._asdict() for c in commands]}), flush=True)
        else:
            told = (
                " ".join([c.intent, *(f"{slot}={value}" for slot, value in c.slots.items())])
                for c in commands
            )
            print(printable(f"{file}: {'; '.join(told) or 'no command'}"), flush=True)
    return 0


def _recognizer_for(recordings: list[Path], arguments: Namespace) -> Recognizer:
    for path in recordings:  # refuse an unreadable one before the model is loaded
        next(read_blocks(path), None)
    recognizer = chosen_recognizer(arguments)
    note(f"Listening with {recognizer.name}.")
    return recognizer


def _read_with_progress(path: Path) -> Iterator[Samples]:
    with progress_bar(path.name, 1, wanted=path.stat().st_size > LARGE_FILE) as show:
        yield from read_blocks(path, show)


def _explain(run: Replay, heard: Heard, *, as_json: bool) -> None:
    """The words of talk are left out here too."""
    butler = run.session.conversation
    if not (isinstance(butler, Butler) and butler.reasons.heard):
        return
    explained = explanation(butler.reasons)
    if as_json:
        plain.print_json(run.session.numbered(**explained, line=run.line_number))
    else:
        print(*(f"{run.line_number:>6}  {printable(row)}" for row in in_lines(explained)), sep="\n")


def _print_record(run: Replay, *, as_json: bool) -> None:
    assert run.session.game
    view = seen_by(run.session.game.state)
    if as_json:
        plain.print_json(run.session.numbered(type="record", suggestions=[*map(public_entry, view.record)]))
        return
    for entry in view.record:
        outcome = (
            f"shown by {', '.join(entry.refuters)}"
            if entry.refuters
            else "nobody could answer" * entry.unrefuted
        )
        cards = ", ".join(card or "?" for card in entry.cards)
        print(printable(f"Turn {entry.turn}. {entry.player or '?'}: {cards}; {outcome or 'answer unknown'}"))


def _print_deduction(run: Replay, *, as_json: bool) -> None:
    assert run.session.game
    deduction = deduce(knowledge(seen_by(run.session.game.state)).without_solution())
    if as_json:
        shares = deduction.probabilities
        fields = {
            "type": "deduction",
            "consistent": deduction.consistent,
            "envelopes": deduction.envelopes,
            "probabilities": None if shares is None else [float(shares[e]) for e in deduction.envelopes],
            "complete": deduction.complete,
        }
        plain.print_json(run.session.numbered(**fields))
        return
    print(f"{len(deduction.envelopes)} envelopes fit the public answers.")
    if deduction.probabilities is None:
        print("This deck is too large to count, so the probabilities are left out.")
    if not deduction.complete:
        print("The work budget ran out, so a few of them may be impossible.")
    shares = deduction.probabilities or {}
    for envelope in sorted(deduction.envelopes, key=lambda envelope: -shares.get(envelope, 0))[:10]:
        print(f"  {', '.join(envelope)}" + (f"  {float(shares[envelope]):.1%}" if shares else ""))
