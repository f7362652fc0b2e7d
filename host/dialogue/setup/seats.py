"""Take down who plays, as whom, and in what order."""

from collections.abc import Sequence
from dataclasses import replace

from engine.edition_file import known_cards
from engine.errors import InputError
from engine.names import tidy
from engine.table import USUAL_LEVEL, Seat, parse_level, parse_seats
from grammars.en.clue import SPEAKER
from grammars.en.replies import line
from host.dialogue.handlers import handles
from host.dialogue.setup.draft import LIKELY, POSSIBLE, Draft
from host.dialogue.setup.read_back import name_of
from host.dialogue.setup.team import computer_name
from host.dialogue.setup.wishing import form_a_team
from host.messages import COMPUTERS, MOVING, RESEATING, SEATING, SWAPPING, Act, Cue


@handles(SEATING)
def seat_players(draft: Draft, act: Act) -> None:
    if not (act.entries or act.computers):
        raise InputError(line("no_name"))
    how, was_empty = act.slots.get("how"), not draft.seats
    listed = [seat for entry in act.entries for seat in _seats_in(draft, entry, act)]
    is_own = len(listed) == 1 and not act.computers and _is_own(draft, act, listed[0])
    if act.introduces:
        _name_the_speaker(draft, act, next(s for s in listed if act.introduces in s.name.split("+")))
    elif is_own:
        listed = [_as_the_speaker(draft, act, listed[0])]
    before = {seat.name for seat in draft.seats}
    listed = [replace(new, name=_placed(draft, new, again=bool(how))) for new in listed]
    for new in listed:
        _cast(draft, new, listed, is_seated=new.name in before, is_own=is_own)
    names = list(dict.fromkeys(seat.name for new in listed if (seat := draft.seat(new.name))))
    if how == "afresh":
        draft.seats = tuple(seat for seat in draft.seats if seat.name in names or seat.computer)
    if how in ("in order", "afresh"):
        in_order = iter([draft.seat(name) for name in names])
        draft.seats = tuple((next(in_order) if seat.name in names else None) or seat for seat in draft.seats)
        draft.shows_seats = True
    if is_own and act.source.voiceprint:
        draft.introduced = act, names[0]
    if names:
        draft.note(spoken_of=tuple(names), maybe_me=act.slots.get("maybe_me", draft.told.maybe_me))
    _add_computers(draft, act.computers)
    if (
        was_empty
        and draft.edition
        and draft.mode == "play"
        and not (act.computers or draft.introduced or draft.told.team)
    ):
        draft.advice += [line("or_add_a_computer")] * (len(draft.seats) < draft.edition.min_players)


def _seats_in(draft: Draft, entry: str, act: Act) -> list[Seat]:
    said, equals, character = entry.partition("=")
    if character in known_cards().ids("suspect") and character not in draft.characters:
        draft.news.append(line("foreign_card", card=known_cards().card(character).name))
        equals = character = ""
    members = [draft.names(member, act) for member in said.split("+")]
    names = ("+".join(name for own in members for name in own),) if members[1:] else members[0]
    return [
        Seat(name, character or None)
        if name == SPEAKER
        else parse_seats(draft.cards, [name + equals + character])[0]
        for name in names
    ]


def _is_own(draft: Draft, act: Act, new: Seat) -> bool:
    """ "Mustard, then" finishes an introduction, if it is in the same voice."""
    last = draft.seats[-1] if draft.seats else None
    goes_on = last and not last.character and act.source.speakers.get(last.name, 0) > LIKELY
    says_i = act.entries[0].startswith(f"{SPEAKER}=")
    return bool(act.introduces or says_i or (goes_on and new.goes_by_character(draft.cards)))


def _as_the_speaker(draft: Draft, act: Act, new: Seat) -> Seat:
    """Of one who has given only a character. Where everyone does so, or it is a new voice, that is their name."""
    cards, me = draft.cards, draft.seat(draft.speaker(act))
    is_another = me and me.goes_by_character(cards) and not (act.source.speakers or act.shows(Cue.OBJECTS))
    if me and not is_another:
        return replace(new, name=me.name)
    could_be_seated = not act.source.speakers and any(
        not (seat.character or seat.computer) for seat in draft.seats
    )
    if could_be_seated or not new.character:
        return replace(new, name=SPEAKER)
    draft.note(me=(name := cards.card(new.character).short))
    return replace(new, name=name)


def _name_the_speaker(draft: Draft, act: Act, new: Seat) -> None:
    """They may be seated already: as "me", as a character, or under a name that was misheard."""
    name, odds, same = act.introduces, act.source.speakers, draft.seat(act.introduces)
    me = draft.seat(draft.speaker(act))
    if (
        same
        and odds
        and odds.get(same.name, 1) < POSSIBLE
        and same.character
        and new.character not in (None, same.character)
    ):
        raise InputError(line("two_of_a_name", name=name))
    if unnamed := draft.seat(SPEAKER):
        _rename(draft, unnamed, SPEAKER, name)
    elif me and not same and not me.members[1:]:
        objects = act.shows(Cue.OBJECTS) and (bool(odds) or act.shows(Cue.YES_OR_NO))
        said_again = bool(odds) and new.character is not None and new.character == me.character
        if (
            objects
            or said_again
            or (me.goes_by_character(draft.cards) and new.character in (None, me.character))
        ):
            _rename(draft, me, me.name, name)
    draft.note(me=name)


def _rename(draft: Draft, seat: Seat, old: str, new: str) -> None:
    """`old` may be one of a team. If `new` has a seat too, they were one person all along."""
    if old == SPEAKER == seat.name and (twin := draft.seat(new)):
        draft.seats = tuple(own for own in draft.seats if own is not seat)
        draft.change(
            twin, character=seat.character or twin.character, beginner=twin.beginner or seat.beginner
        )
        return
    if old == SPEAKER and (twin := draft.seat(new)):  # the team has their seat
        draft.seats = tuple(own for own in draft.seats if own is not twin)
    members = seat.name.split("+")
    draft.change(
        seat, name="+".join(new if own == old else own for own in members) if old in members else new
    )
    told = draft.told
    draft.note(me=new if told.me == old else told.me, spoken_of=(new,))
    wishes = told.wishes
    starts = {new if name == old else name: count for name, count in wishes.head_starts.items()}
    children = tuple(new if name == old else name for name in wishes.children)
    draft.note(wishes=replace(wishes, head_starts=starts, children=children))


def _placed(draft: Draft, new: Seat, *, again: bool) -> str:
    """Give them a seat, unless they have one. Returns its name. A team sits where its first member did."""
    members = new.name.split("+")
    seated = [seat for member in members if (seat := draft.seat(member))]
    is_cast = new.character and not new.goes_by_character(draft.cards)
    if seated and not members[1:] and (again or is_cast or new.name == SPEAKER):
        return seated[0].name
    if seated and members[1:] and again:
        character = next((seat.character for seat in seated if seat.character), None)
        draft.seats = tuple(seat for seat in draft.seats if seat == seated[0] or seat not in seated)
        draft.change(seated[0], name=new.name, character=character, beginner=any(s.beginner for s in seated))
        return new.name
    beginner = draft.told.all_new and new.name not in draft.told.old_hands
    draft.seats += (Seat(new.name, None if is_cast else new.character, beginner=beginner),)
    return new.name


def _cast(draft: Draft, new: Seat, listed: Sequence[Seat], *, is_seated: bool, is_own: bool) -> None:
    """A player who is given another's character swaps with them. One who only asks for it must choose again."""
    if not new.character or not (seat := draft.seat(new.name)) or seat.character == new.character:
        return
    holder = next((own for own in draft.seats if own.character == new.character and not own.computer), None)
    character, others = draft.cards.card(new.character).short, tuple(s for s in draft.seats if s is not seat)
    if holder and holder.goes_by_character(draft.cards) and not (is_seated or is_own):
        draft.seats = others  # "Scarlet" now has a name
        draft.change(holder, name=seat.name)
    elif holder and (
        (is_seated and not is_own) or any(own.name == holder.name and own.character for own in listed)
    ):
        draft.change(holder, character=seat.character)
        draft.change(seat, character=new.character)
    elif holder and seat.name == SPEAKER and is_own and not is_seated:  # nothing tells who asked
        draft.seats = others
        draft.news.append(line("character_is_taken", holder=holder.name, character=character))
    elif holder and (is_own or len(listed) > 1):
        draft.question = line(
            "character_taken", holder=holder.name, character=character, player=name_of(seat)
        )
    else:
        draft.change(seat, character=new.character)


@handles("everyone")
def close_the_list(draft: Draft, _: Act) -> None:
    """If "me" still has no name, then "me, Sam, Dad and Priya" were three. That is read back before the deal."""
    unnamed, name = draft.seat(SPEAKER), draft.told.maybe_me
    if unnamed and draft.seat(name):
        _rename(draft, unnamed, SPEAKER, name)
        draft.note(me=name)
        draft.news.append(line("me_is", player=name))
    else:
        draft.note(closed=bool(draft.seats))


@handles("add_computer")
def add_a_computer(draft: Draft, act: Act) -> None:
    _add_computers(draft, [act.slots.get("level", USUAL_LEVEL)])


def _add_computers(draft: Draft, levels: Sequence[str]) -> None:
    if levels and draft.mode == "check":
        draft.news.append(line("no_computers_to_check"))
        return
    if levels and draft.told.team and draft.seats[1:]:
        draft.news.append(line("team_is", level=draft.told.team))
        return
    if levels and draft.told.team:  # one who is alone wants an ordinary game after all
        draft.note(team=None)
        draft.news.append(line("no_team"))
    is_first = not any(seat.computer for seat in draft.seats)
    for level in levels:
        draft.seats += (Seat(computer_name(draft.cards, draft.seats), computer=parse_level(level)),)
    if levels and is_first:
        draft.advice.append(line("levels", player=draft.seats[-1].name))


@handles(COMPUTERS)
def count_the_computers(draft: Draft, act: Act) -> None:
    computers = [seat for seat in draft.seats if seat.computer]
    total = (
        int(act.slots["total"]) if "total" in act.slots else max(0, len(computers) - int(act.slots["fewer"]))
    )
    draft.seats = tuple(seat for seat in draft.seats if seat not in computers[total:])
    _add_computers(draft, [act.slots.get("level", USUAL_LEVEL)] * (total - len(computers)))


@handles("set_level")
def set_level(draft: Draft, act: Act) -> None:
    seats = draft.seats_for(act) if "player" in act.slots else draft.seats
    if draft.told.team:
        form_a_team(draft, act)
    elif computers := [seat for seat in seats if seat.computer]:
        for seat in computers[-1:] if act.listed else computers:
            draft.change(seat, computer=parse_level(act.slots["level"]))
        draft.shows_seats = True
    elif act.listed and (act.addressed or not act.source.spoken):  # "Bob is clever" may be a remark
        draft.news.append(line("no_such_computer"))


@handles("unseat")
def remove_a_player(draft: Draft, act: Act) -> None:
    for name in draft.names(act.slots["player"], act):
        if (seat := draft.seat(name)) and name in seat.members and seat.members[1:]:
            draft.change(seat, name="+".join(member for member in seat.members if member != name))
        elif seat:
            draft.note(vacated=(draft.seats.index(seat), seat.character))
            draft.seats = tuple(own for own in draft.seats if own is not seat)


@handles(RESEATING)
def reseat(draft: Draft, act: Act) -> None:
    """To take another's character is to swap with them."""
    slots = act.slots
    for old in draft.seats_for(act)[:1]:
        place, character = draft.seats.index(old), slots.get("suspect", old.character) or None
        for holder in (seat for seat in draft.seats if character and seat.character == character):
            draft.change(holder, character=old.character)
        draft.change(old, character=character)
        if "name" in slots:
            _rename(draft, old, slots["player"], tidy(slots["name"]))
        _move(draft, draft.seats[place], int(slots.get("place", place)))
        draft.shows_seats = True


@handles(MOVING)
def move(draft: Draft, act: Act) -> None:
    side = next(
        (slot for slot in ("after", "before") if slot in act.slots and draft.seats_for(act, slot)), ""
    )
    for seat in draft.seats_for(act)[:1]:
        others = [own for own in draft.seats if own is not seat]
        if side and (neighbour := draft.seats_for(act, side)[0]) is not seat:
            _move(draft, seat, others.index(neighbour) + (side == "after"))
        elif "place" in act.slots:
            _move(draft, seat, int(act.slots["place"]) % len(draft.seats))
        elif "instead" in act.slots and draft.told.vacated:
            place, character = draft.told.vacated
            is_free = character in draft.characters and all(own.character != character for own in others)
            _move(draft, seat, place)
            draft.change(seat, character=seat.character or (character if is_free else None))
            draft.note(vacated=None)
        draft.note(spoken_of=(seat.name,))
        draft.shows_seats = True


def _move(draft: Draft, seat: Seat, place: int) -> None:
    others = [own for own in draft.seats if own is not seat]
    draft.seats = (*others[:place], seat, *others[place:])


@handles(SWAPPING)
def swap(draft: Draft, act: Act) -> None:
    for one, other in zip(draft.seats_for(act), draft.seats_for(act, "second"), strict=False):
        have_chosen = all(seat.character and not seat.goes_by_character(draft.cards) for seat in (one, other))
        if act.slots["what"] == "seats" or (act.slots["what"] == "either" and not have_chosen):
            draft.seats = tuple(
                one if seat is other else other if seat is one else seat for seat in draft.seats
            )
        else:
            draft.change(one, character=other.character)
            draft.change(other, character=one.character)
