"""Work out from the flags how an evening starts. Bad input is refused here, before any device is opened."""

from argparse import Namespace
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from random import Random

from engine.edition_file import load_edition
from engine.errors import InputError
from engine.last_round import LONGEST_LIMIT
from engine.lists import split_list
from engine.names import spelling, tidy
from engine.table import (
    USUAL_LEVEL,
    DealKind,
    Level,
    Mode,
    Seat,
    Table,
    check_count,
    parse_level,
    parse_seats,
    with_computers,
)
from engine.team import listed_seats
from host.dialogue.setup.dealing import dealable
from host.dialogue.setup.steps import Party, Plan, Told
from host.dialogue.setup.team import table_for
from host.messages import Wishes
from host.scenarios.roll_call import roll_call
from host.scenarios.scenario import load_scenario
from host.session.session import Session
from host.store import saves, unbegun
from host.store.boxes import edition_called
from host.store.saves import Save
from host.store.settings import Memory
from host.system.progress import note

Opening = Callable[[Session], None]


def new_game(arguments: Namespace, mode: Mode, memory: Memory, *, offer_resume: bool = True) -> Opening:
    computers, team = _computers(arguments.computer), parse_level(arguments.team) if arguments.team else None
    if team and (computers or mode == "check" or arguments.setup or arguments.deal == "hands"):
        raise InputError(
            "--team brings its own computers, and is not for check, --computer, --setup or --deal hands"
        )
    if computers and (mode == "check" or arguments.setup):
        raise InputError(
            "--setup gives the computer players too, under 'computers', so leave out --computer"
            if arguments.setup
            else "a computer player needs the host to run the turns, so use play, not check"
        )
    if computers and arguments.deal == "hands":
        raise InputError(
            "nobody could tick a computer's cards without seeing them; use --deal draw or digital"
        )
    if arguments.setup:
        if arguments.players is not None or arguments.edition:
            raise InputError(
                "--setup gives the players and the edition, so leave out --players and --edition"
            )
        scenario = load_scenario(arguments.setup)
        game = scenario.hosted_as(mode if mode == "check" else None, arguments.deal, Random()).game()
        met, wishes = roll_call(scenario.voices), _wishes(arguments, scenario.table, scenario.wishes)

        def begin_as_given(session: Session) -> None:
            session.world.style = arguments.style or scenario.style or session.world.style
            session.begin(game, met=met, wishes=wishes)

        return begin_as_given
    last = memory.settings.table
    stopped = unbegun.load()
    deal: DealKind = arguments.deal or "draw"
    edition = edition_called(arguments.edition) if arguments.edition is not None else None
    table, earlier = None, Wishes()
    if arguments.players is not None:
        edition = edition or (last.edition if last else load_edition("clue"))
        seats = with_computers(
            edition, parse_seats(edition, split_list(arguments.players, "players")), computers
        )
        table = table_for(edition, seats, mode, deal, team)
        if not dealable(table):
            raise InputError(
                "the hands deal is not for games with face-down cards; use --deal draw or digital"
            )
    unfinished = _offer() if offer_resume else None
    plan = Plan(mode, deal, edition, table, last, unfinished.game.state.table.players if unfinished else ())
    if stopped and table is None and edition in (None, stopped.edition):
        plan = replace(
            plan, deal=arguments.deal or stopped.deal, listed=Party(stopped.edition, stopped.seats)
        )
        team, earlier = team or (stopped.team if mode == "play" and not computers else None), stopped.wishes
    plan = replace(plan, told=Told(team=team, wishes=_wishes(arguments, table, earlier)))
    if computers and table is None:
        plan = _with_only_computers_given(plan, computers)

    def begin(session: Session) -> None:
        if unfinished:
            session.world.errands["resume"] = lambda: session.resume(*Save.reopen(unfinished.path))
            session.phones.code = unfinished.phones.get("code", session.phones.code)
        if stopped:
            session.phones.restore(stopped.phones)
        session.set_up(plan)

    return begin


def _wishes(arguments: Namespace, table: Table | None, earlier: Wishes) -> Wishes:
    head_starts = dict(earlier.head_starts)
    for entry in (entry for flag in arguments.head_start for entry in split_list(flag, "players")):
        name, equals, count = (part.strip() for part in entry.partition("="))
        if table is None:
            raise InputError("--head-start names a player, so give --players too")
        if equals and not (count.isascii() and count.isdigit() and len(count) < 4 and int(count)):
            raise InputError(f"the head start {entry[:40]!r} needs a number of cards after the '='")
        head_starts[table.find(name)] = int(count or 0)
    if arguments.minutes is None:
        return replace(earlier, head_starts=head_starts)
    if not 0 < arguments.minutes <= LONGEST_LIMIT // 60:
        raise InputError(f"--minutes must be from 1 to {LONGEST_LIMIT // 60}")
    return replace(earlier, head_starts=head_starts, minutes=arguments.minutes, clock="")


def _computers(flags: list[str]) -> dict[str, Level]:
    levels: dict[str, Level] = {}
    for entry in (entry for flag in flags for entry in split_list(flag, "players")):
        check_count(len(levels) + 1)
        name, equals, level = entry.partition("=")
        if spelling(name) in map(spelling, levels):
            raise InputError(f"two computer players are called {tidy(name)!r}")
        levels[tidy(name)] = parse_level(level) if equals else USUAL_LEVEL
    return levels


def _with_only_computers_given(plan: Plan, computers: dict[str, Level]) -> Plan:
    """They join the people who played last, and the table is asked whether that is everyone."""
    last = plan.remembered if plan.remembered and plan.edition in (None, plan.remembered.edition) else None
    box = last.edition if last else plan.edition
    known = plan.listed or (Party(box, listed_seats(last) if last else ()) if box else None)
    if known is None:
        return replace(plan, computers=tuple(Seat(name, computer=level) for name, level in computers.items()))
    people = [seat for seat in known.seats if not seat.computer]
    return replace(plan, listed=Party(known.edition, with_computers(known.edition, people, computers)))


def saved_game(arguments: Namespace, memory: Memory) -> Opening:
    path = saves.find(arguments.game) if arguments.game else _last_unfinished()
    if path is None:
        if stopped := unbegun.load():
            return new_game(arguments, stopped.mode, memory)
        raise InputError("there is no unfinished game to resume")
    save, saved = Save.reopen(path)
    table_flags = ("players", "computer", "team", "edition", "deal", "setup", "minutes", "head_start")
    if any(getattr(arguments, flag) for flag in table_flags):
        note("A resumed game keeps its own players, edition, deal and time limit.")
    return lambda session: session.resume(save, saved)


def _last_unfinished() -> Path | None:
    for path in reversed(saves.saved_paths()):
        if (saved := saves.load(path)) and saved.game.state.phase != "over":
            return path
    return None


def _offer() -> saves.SavedGame | None:
    """Only the latest game is offered: the table has already turned down any before it."""
    try:
        paths = saves.saved_paths()
        saved = saves.load(paths[-1]) if paths else None
    except InputError as error:
        note(f"The last game cannot be resumed: {error}")
        return None
    return saved if saved and saved.game.state.phase != "over" and not saves.in_use(saved.path) else None
