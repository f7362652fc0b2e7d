"""Ask the table about its box and its players, and get a game ready."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random

from engine.edition import Edition
from engine.edition_file import known_cards, load_edition
from engine.errors import InputError
from engine.game import Game
from engine.table import DealKind, Mode, Seat, Table, check_seats, parse_seats
from grammars.en.clue import SPEAKER, choice_grammar, clue_grammar
from grammars.en.replies import line, listed
from host.dialogue.setup.deals import dealable, lead_deal
from host.dialogue.setup.script import Ask, Script, StartOver
from host.dialogue.states.base import offer, offer_names
from host.messages import SEATING, Begin, Option, Reading, Request, Say, Seated


@dataclass(frozen=True)
class Plan:
    """What is settled before the host asks anything."""

    mode: Mode = "play"
    deal: DealKind = "draw"
    edition: Edition | None = None
    table: Table | None = None
    remembered: Table | None = None
    unfinished: tuple[str, ...] = ()
    """The players of a saved game that could go on."""


def set_up(plan: Plan, rng: Random) -> Script[None]:
    table = None
    while table is None:
        with suppress(StartOver):
            if plan.unfinished and (
                yield from _yes_no(line("offer_resume", players=listed(plan.unfinished)))
            ):
                yield Request("resume")
                return
            table = plan.table or (yield from _table(plan))
    yield from deal_and_begin(table, rng)


def deal_and_begin(table: Table, rng: Random) -> Script[None]:
    if not dealable(table):
        yield Say(line("cannot_tick"))
        table = replace(table, deal="draw")
    yield Seated(table)
    deal, places = yield from lead_deal(table, rng)
    first = table.first_by_character()
    if table.mode == "play" and table.edition.starts != "first-character":
        answer: Reading = yield Ask(
            line(f"who_rolled_{table.edition.starts}"),
            clue_grammar(table.edition, table.seats),
            ("name", "turn_of", "other_name", "correct_player"),
            offer_names(table.players),
        )
        first = answer.slots["player"]
    yield Begin(Game.start(table, deal, first, places))


def _table(plan: Plan) -> Script[Table]:
    edition, last = plan.edition, plan.remembered
    if last and edition in (None, last.edition):
        if (yield from _yes_no(line("same_table", players=listed(last.players)))):
            return replace(last, mode=plan.mode, deal=plan.deal)
        if edition is None and (yield from _yes_no(line("same_box"))):
            edition = last.edition
    edition = edition or (yield from _box(plan.deal))
    return (yield from _players(edition, plan))


def _box(deal: DealKind) -> Script[Edition]:
    """Ask only what the box's owner can see in it."""
    suspects = {card.short: card.spellings for card in map(known_cards().card, ("white", "orchid"))}
    name = "cluedo"
    if (yield from _choose(line("which_suspect"), suspects)) == "White":
        name = "clue" if (yield from _yes_no(line("is_chef"))) else "classic"
    if name == "classic" and (yield from _yes_no(line("has_peach"))):
        return load_edition("master-detective")
    edition = load_edition(name if (yield from _yes_no(line("has_billiard_room"))) else f"{name}+modern")
    if (centre := (yield from _yes_no(line("from_centre")))) != (edition.accuse_from == "centre"):
        edition = replace(
            edition, accuse_from="centre" if centre else "any-room", accuse_after_suggesting=not centre
        )
    if edition.extra_deck != "none" and deal != "digital":
        played = yield from _yes_no(line("with_extra_cards", deck=edition.extra_deck.capitalize()))
        edition = replace(edition, extra_cards=played)
    return edition


def _players(edition: Edition, plan: Plan) -> Script[Table]:
    seats: tuple[Seat, ...] = ()
    before = seats  # what "take that back" leaves
    question = line("who_plays")
    while True:
        options = (offer("yes"), offer("no"), offer("undo")) if seats else ()
        intents = (*(("yes",) if seats else ()), "no", "everyone", "start_over", "undo", "unseat")
        said: Reading = yield Ask(question, clue_grammar(edition, seats), intents, options, edition)
        answer = said.intent
        if answer in ("undo", "start_over") and not seats:
            raise StartOver
        try:
            if answer in ("yes", "everyone"):
                return Table(edition, seats, plan.mode, plan.deal)
            if answer == SEATING:
                entries = yield from _by_name(said.entries, edition)
                check_seats(edition, more := _joined(seats, parse_seats(edition, entries)))
                if len(more) > edition.max_players:
                    raise InputError(line("too_many_players", most=edition.max_players))
                before, seats = more[:-1] if len(more) > len(seats) else seats, more
            elif answer == "unseat":
                before, seats = seats, tuple(seat for seat in seats if seat.name != said.slots["player"])
            elif answer != "no":
                seats = before if answer == "undo" else ()
                before = seats[:-1]
        except InputError as error:
            yield Say(line("bad_players", problem=error))
        enough = len(seats) >= edition.min_players and answer != "no"
        roll_call = line("seated", players=listed(_introduce(edition, seat) for seat in seats))
        question = (
            f"{roll_call} {line('is_everyone' if enough else 'who_else')}" if seats else line("who_plays")
        )


def _by_name(entries: Sequence[str], edition: Edition) -> Script[Sequence[str]]:
    """Neither "four" nor "me" is a name."""
    if not entries:
        yield Say(line("names_not_number"))
    while any(entry.startswith(SPEAKER) for entry in entries):
        said: Reading = yield Ask(line("who_is_me"), clue_grammar(edition, ()), ("undo",), (), edition)
        if len(said.entries) != 1:  # the list is taken back, or given afresh
            entries = said.entries
            continue
        own = said.entries[0]
        entries = [
            (own if "=" in own else entry.replace(SPEAKER, own, 1)) if entry.startswith(SPEAKER) else entry
            for entry in entries
        ]
    return entries


def _joined(seats: tuple[Seat, ...], more: tuple[Seat, ...]) -> tuple[Seat, ...]:
    """A player who is seated without a character can be given one: "Bob is Plum"."""
    cast = {seat.name: seat for seat in more if seat.character}
    kept = tuple(seat if seat.character else cast.get(seat.name, seat) for seat in seats)
    return kept + tuple(seat for seat in more if seat in seats or seat not in kept)


def _introduce(edition: Edition, seat: Seat) -> str:
    if seat.character is None or seat.goes_by_character(edition):
        return seat.name
    return line("seat_with_character", name=seat.name, character=edition.card(seat.character).short)


def _choose(text: str, choices: Mapping[str, tuple[str, ...]]) -> Script[str]:
    options = tuple(Option(choice, "choice", {"choice": choice}) for choice in choices)
    answer: Reading = yield Ask(text, choice_grammar(choices), ("choice",), options, restarts=True)
    return answer.slots["choice"]


def _yes_no(text: str) -> Script[bool]:
    answer: Reading = yield Ask(
        text, choice_grammar({}), ("yes", "no"), (offer("yes"), offer("no")), restarts=True
    )
    return answer.intent == "yes"
