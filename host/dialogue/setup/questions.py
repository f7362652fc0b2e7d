"""Ask the table about its box and its players."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from engine.edition import Edition
from engine.edition_file import load_edition
from engine.errors import InputError
from engine.names import key, spelling
from engine.table import Seat, Table, cast, check_seats, parse_level, parse_seats
from grammars.en.clue import BOXES, EITHER_WHITE, SPEAKER, choice_grammar
from grammars.en.replies import line, listed
from grammars.format.grammar import Grammar
from host.dialogue.handlers import handles
from host.dialogue.setup.roll_call import meet
from host.dialogue.setup.steps import Leader, Party, Plan, Step
from host.dialogue.states import offer
from host.messages import INTRODUCTION, SEATING, Act, Cue, Option, Request


def first_question(plan: Plan) -> Step:
    if plan.remembered and plan.edition in (None, plan.remembered.edition):
        return SameTable(plan.remembered)
    return Players(Party(plan.edition)) if plan.edition else Box(plan.computers)


@dataclass(frozen=True, repr=False)
class YesOrNo(Step):
    expected = ("yes", "no")

    @property
    def options(self) -> tuple[Option, ...]:
        return offer("yes"), offer("no")


@dataclass(frozen=True, repr=False)
class Resuming(YesOrNo):
    players: tuple[str, ...]

    @property
    def text(self) -> str:
        return line("offer_resume", players=listed(self.players))

    @handles("yes")
    def go_on(self, set_up: Leader, _: Act) -> None:
        set_up.put(Request("resume"))

    @handles("no")
    def start_anew(self, set_up: Leader, _: Act) -> None:
        set_up.begin_anew()


@dataclass(frozen=True, repr=False)
class SameTable(YesOrNo):
    last: Table

    @property
    def text(self) -> str:
        return line("same_table", players=listed(self.last.players))

    @handles("yes")
    def same(self, set_up: Leader, _: Act) -> None:
        if self.last.computers and set_up.plan.mode == "check":
            people = tuple(seat for seat in self.last.seats if not seat.computer)
            set_up.go(Players(Party(self.last.edition, people)), line("no_computers_to_check"))
        else:
            set_up.deal(replace(self.last, mode=set_up.plan.mode, deal=set_up.plan.deal))

    @handles("no")
    def other(self, set_up: Leader, _: Act) -> None:
        set_up.go(Players(Party(self.last.edition)) if set_up.plan.edition else SameBox(self.last.edition))


@dataclass(frozen=True, repr=False)
class SameBox(YesOrNo):
    edition: Edition

    @property
    def text(self) -> str:
        return line("same_box")

    @handles("yes")
    def same(self, set_up: Leader, _: Act) -> None:
        set_up.go(Players(Party(self.edition)))

    @handles("no")
    def other(self, set_up: Leader, _: Act) -> None:
        set_up.go(Box())


@dataclass(frozen=True, repr=False)
class Box(Step):
    """One suspect tells the boxes apart. The rest is assumed, and the table can say otherwise."""

    expected = ("choice",)
    seats: tuple[Seat, ...] = ()
    """Those who have been listed already."""

    @property
    def text(self) -> str:
        return line("which_box")

    @property
    def options(self) -> tuple[Option, ...]:
        return tuple(Option(line(f"box_{name}"), "choice", {"choice": name}) for name in BOXES)

    @property
    def grammar(self) -> Grammar:
        return choice_grammar(BOXES | EITHER_WHITE)

    @handles("choice")
    def chosen(self, set_up: Leader, act: Act) -> None:
        named = set(act.doubts.get("choice") or (act.slots["choice"],))
        boxes = named.intersection(BOXES)
        if "master-detective" in boxes:  # which has a Mrs White too
            _open_the_box(set_up, "master-detective", self.seats)
        elif len(boxes) == 1:
            _open_the_box(set_up, min(boxes), self.seats)
        elif "cluedo" not in boxes:
            set_up.go(IsChef(self.seats))
        else:
            set_up.not_understood()


@dataclass(frozen=True, repr=False)
class IsChef(YesOrNo):
    seats: tuple[Seat, ...]

    @property
    def text(self) -> str:
        return line("is_chef")

    @handles("yes", "no")
    def told(self, set_up: Leader, act: Act) -> None:
        _open_the_box(set_up, "clue" if act.intent == "yes" else "classic", self.seats)


def _open_the_box(set_up: Leader, name: str, seats: tuple[Seat, ...]) -> None:
    edition = load_edition(name)
    kept = tuple(seat if seat.character in edition.ids() else replace(seat, character=None) for seat in seats)
    remark = line("if_a_garage") if name in ("clue", "cluedo") else ""
    set_up.go(Players(Party(edition, kept[: edition.max_players])), line(f"box_{name}") + ".", remark)


@dataclass(frozen=True, repr=False)
class Players(Step):
    takes_names = calls_the_roll = True
    expected = ("yes", "no", "everyone")
    so_far: Party
    more_to_come: bool = False
    aloud: bool = False
    """The laptop is listening."""

    @property
    def party(self) -> Party:
        return self.so_far

    @property
    def _enough(self) -> bool:
        return len(self.party.seats) >= self.party.edition.min_players

    @property
    def text(self) -> str:
        if not self.party.seats:
            return line("who_plays_aloud" if self.aloud else "who_plays")
        everyone = listed(_introduce(self.party.edition, seat) for seat in self.party.seats)
        return f"{line('seated', players=everyone)} {self.question}"

    @property
    def question(self) -> str:
        return line("is_everyone" if self._enough and not self.more_to_come else "who_else")

    @property
    def options(self) -> tuple[Option, ...]:
        if not self._enough:
            return ()
        return (offer("everyone"),) if self.more_to_come else (offer("yes"), offer("no"))

    @handles("yes", "everyone")
    def close(self, set_up: Leader, _: Act) -> None:
        if not self.party.seats:
            set_up.not_understood()
            return
        try:
            table = Table(self.party.edition, self.party.seats, set_up.plan.mode, set_up.plan.deal)
        except InputError as error:
            set_up.complain(line("bad_players", problem=error))
        else:
            set_up.deal(table)

    @handles(INTRODUCTION)
    def read_out(self, set_up: Leader, act: Act) -> None:
        """One who is seated says more, as they were asked to."""
        if (player := act.introduces) in (seat.name for seat in self.party.seats if not seat.computer):
            more = meet(set_up, act, self.party.seats, player)
            set_up.say(more or f"{line('voice_met', player=player)} {self.question}")
        elif act.cards:
            set_up.say(line("not_understood"), self.question)

    @handles("no")
    def wait_for_more(self, set_up: Leader, _: Act) -> None:
        set_up.go(replace(self, more_to_come=True), again=True)


@dataclass(frozen=True, repr=False)
class DrawInstead(YesOrNo):
    """The hands cannot be ticked with a computer at the table."""

    table: Table

    @property
    def party(self) -> Party:
        return Party(self.table.edition, self.table.seats)

    @property
    def text(self) -> str:
        return line("no_hands_for_computers")

    @handles("yes")
    def draw(self, set_up: Leader, _: Act) -> None:
        set_up.deal(replace(self.table, deal="draw"))

    @handles("no")
    def other_players(self, set_up: Leader, _: Act) -> None:
        set_up.go(Players(self.party))


@dataclass(frozen=True, repr=False)
class WhoIsMe(Step):
    takes_names = True
    so_far: Party
    entries: tuple[str, ...]
    computers: tuple[str, ...] = ()

    @property
    def party(self) -> Party:
        return self.so_far

    @property
    def text(self) -> str:
        return line("who_is_me")

    @handles(SEATING)
    def named(self, set_up: Leader, act: Act) -> None:
        entries = act.entries  # the list may be given afresh
        if len(entries) == 1:
            (own,) = entries
            entries = tuple(
                (own if "=" in own else entry.replace(SPEAKER, own, 1))
                if entry.startswith(SPEAKER)
                else entry
                for entry in self.entries
            )
        seat(set_up, self.party, entries, act.computers or self.computers)


def seat(
    set_up: Leader,
    party: Party,
    entries: Sequence[str],
    computers: Sequence[str] = (),
    own: Act | None = None,
) -> None:
    """Neither "four" nor "me" is a name. `computers` are the levels of any to add. `own` is the line, if its speaker
    gave only their own entry."""
    if computers and set_up.plan.mode == "check":
        set_up.complain(line("no_computers_to_check"))
        return
    if not (entries or computers):
        set_up.refuse(line("names_not_number"))
        return
    if any(entry.startswith(SPEAKER) for entry in entries):
        set_up.go(WhoIsMe(party, tuple(entries), tuple(computers)), again=True)
        return
    taken = ""
    try:
        more = parse_seats(party.edition, entries)
        if own and (place := _own_place(party, more[0], own)) is not None:
            more = (_as_said_again(party.edition, party.seats[place], more[0]),)
            seats = (*party.seats[:place], *more, *party.seats[place + 1 :])
        else:
            if own and (taken := _taken(party, more[0])):
                more = (Seat(more[0].name),)
            seats = _joined(party.seats, more)
        for level in computers:
            seats += (Seat(_spare_name(party.edition, seats), computer=parse_level(level)),)
        check_seats(party.edition, seats := cast(party.edition, seats))
        if len(seats) > party.edition.max_players:
            raise InputError(line("too_many_players", most=party.edition.max_players))
    except InputError as error:
        set_up.refuse(line("bad_players", problem=error))
        return
    if own:  # they go round without waiting, so the host says little
        step, name = Players(replace(party, seats=seats)), more[0].name
        noted = line("seated", players=_introduce(party.edition, more[0]))
        a_little_more = meet(set_up, own, seats, name)
        set_up.go_on(step, taken or a_little_more or f"{noted} {step.question}")
        return
    # "Take that back" then drops one name, and not the whole list.
    for count in range(len(party.seats) + 1, len(seats)):
        set_up.pass_through(Players(replace(party, seats=seats[:count])))
    set_up.go(Players(replace(party, seats=seats)), again=True)
    if set_up.plan.mode == "play" and not any(seat.computer for seat in party.seats):
        if computers:
            set_up.say(line("levels", player=seats[-1].name))
        elif not party.seats and len(seats) < party.edition.min_players:
            set_up.say(line("or_add_a_computer"))


def _own_place(party: Party, new: Seat, own: Act) -> int | None:
    """Of one who is seated already. They may be putting their name or their character right, or adding one."""
    for place, seat in enumerate(party.seats):
        same_name, odds = spelling(new.name) in map(spelling, seat.members), own.source.speakers
        same_voice, other_voice = odds.get(seat.name, 0) > 0.5, bool(odds) and odds.get(seat.name, 0) < 0.3
        adds = seat is party.seats[-1] and not seat.character and new.goes_by_character(party.edition)
        two_of_a_name = other_voice and new.character not in (None, seat.character) and seat.character
        renames = own.shows(Cue.OBJECTS) or (new.character and new.character == seat.character)
        if not seat.computer and ((same_name and not two_of_a_name) or (same_voice and (renames or adds))):
            return place
    return None


def _taken(party: Party, new: Seat) -> str:
    """What to say to one who wants another person's character. They are seated without it."""
    holder = next((s for s in party.seats if s.character == new.character and not s.computer), None)
    if not (holder and new.character) or new.goes_by_character(party.edition):
        return ""
    character = party.edition.card(new.character).short
    return line("character_taken", holder=holder.name, character=character, player=new.name)


def _as_said_again(edition: Edition, seat: Seat, new: Seat) -> Seat:
    keeps_its_name = new.goes_by_character(edition) or seat.members[1:]
    return Seat(seat.name if keeps_its_name else new.name, new.character or seat.character)


def _spare_name(edition: Edition, seats: Sequence[Seat]) -> str:
    """One that begins as no other does, if there is one, as it is then easy to tell apart."""
    taken = [key(name) for seat in seats for name in seat.members] + [
        key(card.short) for card in edition.cards
    ]
    names = (name for name in line("computer_names").split() if key(name) not in taken)
    return min(names, key=lambda name: any(key(name)[:2] == other[:2] for other in taken), default="")


def _joined(seats: tuple[Seat, ...], more: tuple[Seat, ...]) -> tuple[Seat, ...]:
    """A computer, or a player who is seated without a character, can be given one: "Bob is Plum"."""
    roles = {seat.name: seat.character for seat in more if seat.character}
    recast = {seat.name for seat in seats if seat.name in roles and (seat.computer or not seat.character)}
    kept = tuple(replace(seat, character=roles[seat.name]) if seat.name in recast else seat for seat in seats)
    return kept + tuple(seat for seat in more if seat.name not in recast)


def _introduce(edition: Edition, seat: Seat) -> str:
    if seat.computer and seat.character:
        character = edition.card(seat.character).short
        return line("seat_of_a_computer", name=seat.name, level=seat.computer, character=character)
    if seat.character is None or seat.goes_by_character(edition):
        return seat.name
    return line("seat_with_character", name=seat.name, character=edition.card(seat.character).short)
