"""The buttons of the set-up. A `seat` may be GUEST, or None for the laptop."""

from collections.abc import Iterator

from engine.house_rules import variants
from engine.table import DEALS, LEVELS
from grammars.en.clue import clue_grammar
from grammars.en.screens import words
from host.messages import GUEST
from host.session.snapshot import Snapshot
from host.web.moves import buttons, witnesses
from host.web.moves.buttons import Groups, Move, said


def likely(snapshot: Snapshot, seat: str | None) -> list[Move]:
    edition, question, seats = snapshot.edition, snapshot.question, snapshot.seats
    is_asking = question and not (snapshot.table or snapshot.own_box or question.page or question.barred)
    has_room = is_asking and edition and 0 < len(seats) < edition.max_players and not snapshot.told.team
    all_new = seats and all(own.beginner or own.computer for own in seats)
    return [
        *(buttons.answers(question, seat) if question else ()),
        *([said("add_computer")] if has_room else ()),
        *([said("teach", timeless=True)] if is_asking and not all_new else ()),
        *buttons.face_up(snapshot),
    ]


def others(snapshot: Snapshot, seat: str | None) -> Groups:
    offers_an_old_game = snapshot.question and snapshot.question.barred
    deals = (deal for deal in DEALS if deal != snapshot.deal and not offers_an_old_game)
    return {
        words("put_right"): list(_mends(snapshot, seat)),
        words("the_box"): list(_box(snapshot)),
        words("witnesses_and_time"): list(() if offers_an_old_game else witnesses.at_the_set_up(snapshot)),
        words("learn_the_game"): list(() if offers_an_old_game else _teaching(snapshot)),
        words("the_deal"): [Move(words(f"deal_{d}"), "use_deal", {"deal": d}, timeless=True) for d in deals],
    }


def _mends(snapshot: Snapshot, seat: str | None) -> Iterator[Move]:
    removable = [player for player in snapshot.players if seat != GUEST or player not in snapshot.phones]
    if snapshot.may_undo is None:
        yield Move(words("step_back"), "undo")
    if snapshot.table:
        yield said("change_players")
    for player, own in ({} if snapshot.told.team else snapshot.computers).items():
        levels = tuple((level, words(f"level_{level}")) for level in LEVELS if level != own)
        yield Move(words("how_well", player=player), "set_level", {"player": player}, menu=("level", levels))
    if not (snapshot.table and snapshot.table.team):
        yield from buttons.menu_of_players(words("remove_a_player"), "unseat", removable)
    ticking = {view.seat for view in snapshot.private_views} if snapshot.deal == "hands" else set()
    done = [player for player in snapshot.people if ticking and player not in ticking]
    if seat is None:
        yield from buttons.menu_of_players(words("someone_ticked_wrongly"), "retick", done)
    elif seat in done:
        yield said("retick")
    if snapshot.table and snapshot.face_up is not None:
        yield from buttons.dealt_from(snapshot)
        yield from buttons.strike_out(snapshot.table, snapshot.face_up if snapshot.deal == "draw" else ())
    if snapshot.seats and seat != GUEST:
        yield said("start_over")
    yield said("repeat", timeless=True)


def _teaching(snapshot: Snapshot) -> Iterator[Move]:
    old_hands = [seat.name for seat in snapshot.seats if not (seat.computer or seat.beginner)]
    yield from buttons.menu_of_players(words("someone_is_new"), "teach", old_hands)
    if old_hands or not snapshot.seats:
        yield said("teach", timeless=True)


def _box(snapshot: Snapshot) -> Iterator[Move]:
    if snapshot.edition:
        yield from (said("other_box"), said("read_cards"))
        phrases = clue_grammar(snapshot.edition, snapshot.seats).lists["variant"]
        yield from (
            Move(phrases[name][0], "variant", {"variant": name}) for name in variants(snapshot.edition)
        )
