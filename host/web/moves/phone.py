"""A phone's buttons, which act for its own seat. A `seat` may be GUEST."""

from collections.abc import Iterator
from dataclasses import replace

from engine.state import State
from grammars.en.screens import words
from host.messages import GUEST, Asked
from host.session.snapshot import Snapshot
from host.web.moves import buttons, set_up, witnesses
from host.web.moves.buttons import Groups, Move, menu_of_players, said
from host.web.moves.house_rules import house_rules


def must_answer(snapshot: Snapshot, seat: str) -> bool:
    asked = snapshot.seat_question
    if asked and seat in asked.phones:
        return True
    return (
        bool(snapshot.question and snapshot.question.seat == seat) or snapshot.answer_of(seat) == "answering"
    )


def likely(snapshot: Snapshot, seat: str) -> list[Move]:
    asked, question, view = snapshot.seat_question, snapshot.question, snapshot.view
    if seat == GUEST and snapshot.dealt:
        return [said("play_again")] if view and view.phase == "over" and not question else []
    if asked and seat in asked.phones:
        return buttons.answers(asked, seat)
    if view is None:
        return set_up.likely(snapshot, seat)
    if snapshot.paused:
        return [said("resume", main=True)]
    if snapshot.accusation and seat in snapshot.accusation.others:
        return [Move(words("my_accusation"), "correct_player", {"player": seat})]
    if question and question.seat in (None, seat) and (answers := _own_answers(question, seat)):
        return answers
    if snapshot.accusation:
        return []
    if view.phase == "last_round":
        return list(witnesses.in_the_last_round(view))
    return buttons.after_the_game(view) if view.phase == "over" else list(_in_play(snapshot, view, seat))


def _own_answers(question: Asked, seat: str) -> list[Move]:
    """To "Ann or Bob?", each phone can give only its own name."""
    if not question.options:
        return [said("cancel")]
    return [
        move
        for move in buttons.answers(question, seat)
        if question.for_anyone or move.slots.get("player") in (None, seat)
    ]


def _in_play(snapshot: Snapshot, view: State, seat: str) -> Iterator[Move]:
    last, own_turn = snapshot.suggestion, snapshot.standing_of(seat) == "turn"
    if snapshot.is_opening and view.player in view.computers:
        yield said("skip")
    if snapshot.answer_of(seat) == "answering":
        yield from (said("pass", main=True), said("show", main=True))
    if last and view.phase == "refuting" and last.player == seat:
        yield from (said("showed", player=player) for player in last.waiting if not view.answers_for(player))
        if not view.knows_hands:
            yield said("nobody")
        yield from buttons.corrections(view, words("correct_mine"), words("cancel_mine"))
    elif seat in view.still_in and (own_turn or view.phase == "checking"):
        if view.phase == "turn":
            yield from buttons.menu(words("i_enter"), "enter", "room", buttons.hidden_rooms(view))
            yield replace(_form(view, "suggest", seat), main=True)
        yield _form(view, "accuse", seat)
        if own_turn:
            yield said("end_turn")
    elif seat == view.just_answered and seat in view.still_in and view.table.edition.accuse_after_suggesting:
        yield _form(view, "accuse", seat)
    if not view.people_in:
        yield said("skip_to_end")
    if snapshot.instruction:
        yield from buttons.face_up(snapshot)


def _form(view: State, intent: str, seat: str) -> Move:
    return Move(words(f"open_{intent}"), intent, form=buttons.form_name(view, intent, seat))


def others(snapshot: Snapshot, seat: str) -> Groups:
    view = snapshot.view
    groups: Groups
    if snapshot.paused or (seat == GUEST and snapshot.dealt):
        groups = {}
    elif view is None:
        groups = set_up.others(snapshot, seat)
    else:
        own_turn = view.turns[-1:] == (seat,)
        groups = {
            words("out_of_turn"): list(_out_of_turn(snapshot, view, seat)),
            words("put_right"): list(_mends(snapshot, view, seat)),
            words("house_rules"): list(house_rules(view)),
            words("witnesses_and_time"): list(witnesses.in_play(view)),
            words("learn_the_game"): list(buttons.learning(snapshot, view, seat)),
            words("ask_the_host"): list(buttons.questions(view)),
            words("the_evening"): [
                *buttons.evening(snapshot, view, has_the_turn=own_turn),
                *_leaving(view, seat),
            ],
        }
    if seat != GUEST:
        groups[words("anothers_phone")] = buttons.mends_of_phones(snapshot, but=seat)
    return groups


def _out_of_turn(snapshot: Snapshot, view: State, seat: str) -> Iterator[Move]:
    """The host cannot see the board, so its turn may lag behind the table's."""
    if seat not in view.still_in or not view.has_a_turn or snapshot.accusation:
        return
    if view.player != seat:
        yield Move(words("my_turn"), "turn_of", {"player": seat})
        yield from (_form(view, "suggest", seat), _form(view, "accuse", seat))
    elif view.phase == "refuting" and not view.knows_hands:
        if view.table.edition.accuse_after_suggesting:
            yield _form(view, "accuse", seat)
        yield said("end_turn")


def _mends(snapshot: Snapshot, view: State, seat: str) -> Iterator[Move]:
    real_cards, last = view.table.deal != "digital", view.latest_suggestion()
    if seat in (snapshot.may_undo or ()) and not snapshot.question:
        yield said("undo")
    if view.phase != "over" and real_cards and last and seat in last.answers:
        slots = {"player": seat, "number": str(last.turn)}
        yield Move(words("none_after_all"), "had_none", slots) if last.answers[seat] else said("had_one")
    if view.table.deal == "hands" and seat in view.people:
        yield said("retick")
    yield from buttons.mends_of_the_deal(snapshot, view)
    if seat in view.out and seat not in view.left and not (view.winner or view.judged_by):
        if real_cards:
            yield said("was_right")
        if not view.solution_told:
            yield Move(words("put_me_back"), "reinstate", {"player": seat})
    if seat in view.named_it_first and real_cards:
        yield said("was_right")
    if seat == view.winner and real_cards and not view.judged_by:
        yield said("was_wrong")
    if (judged := snapshot.judged) and judged not in view.computers:
        rivals = (player for player in snapshot.people if player != judged and seat in (judged, player))
        yield from menu_of_players(words("accusation_was_by"), "correct_player", rivals)


def _leaving(view: State, seat: str) -> Iterator[Move]:
    if view.is_under_way and seat not in view.left:
        yield said("leave")
        if view.phase != "checking":
            yield said("take_over")
