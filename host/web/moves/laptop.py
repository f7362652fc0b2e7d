"""The laptop's buttons. It acts for the whole table, so each names the player whose move it is."""

from collections.abc import Iterator
from dataclasses import replace

from engine.last_round import yet_to_guess
from engine.state import State
from grammars.en.screens import words
from host.session.snapshot import Snapshot
from host.web.moves import buttons, set_up, witnesses
from host.web.moves.buttons import Groups, Move, menu_of_players, said
from host.web.moves.house_rules import house_rules


def likely(snapshot: Snapshot) -> list[Move]:
    question, view, accusation = snapshot.question, snapshot.view, snapshot.accusation
    if snapshot.seat_question:
        return buttons.answers(snapshot.seat_question, None)
    if view is None:
        return set_up.likely(snapshot, None)
    if snapshot.paused:
        return [said("resume", main=True)]
    if question:
        rivals = (player for player in view.people_in if accusation and player != accusation.player)
        own = buttons.answers(question, None) or [said("cancel")]
        return [*own, *menu_of_players(words("accusation_was_by"), "correct_player", rivals)]
    if accusation:
        return [said("skip")]
    if view.phase == "over":
        return [*buttons.after_the_game(view), said("change_players"), *_verdicts(view)]
    if view.phase == "last_round":
        papers = (
            replace(_form(view, "accuse", player), label=words("read_out_for", player=player))
            for player in yet_to_guess(view)
        )
        mends = [said("undo")] * bool(view.read_out)
        return [
            *papers,
            *witnesses.in_the_last_round(view),
            *mends,
        ]
    return [
        *_in_play(snapshot, view),
        *_verdicts(view, only=snapshot.judged if snapshot.wrong_verdict else ""),
    ]


def _in_play(snapshot: Snapshot, view: State) -> Iterator[Move]:
    if snapshot.is_opening and view.player in view.computers:
        yield said("skip", main=True)
    if view.phase == "checking":
        yield from (_form(view, "accuse", player) for player in view.still_in)
    elif view.phase == "refuting":
        yield from _answers(view)
    else:
        yield from _turn(view)
    if not view.people_in:
        yield said("skip_to_end")
    if snapshot.instruction:
        yield from buttons.face_up(snapshot)
    if view.table.deal == "digital":
        yield from _hands(snapshot, view)
    can_be_cancelled = view.phase == "refuting" and not view.suggestions[-1].answers
    if snapshot.may_undo and not (snapshot.untouched or can_be_cancelled):
        yield said("undo")


def _turn(view: State) -> Iterator[Move]:
    player, late = view.player, view.just_answered
    if player in view.people_in:
        if view.phase == "turn":
            if rooms := tuple(buttons.hidden_rooms(view)):
                yield Move(words("enters", player=player), "enter", {"player": player}, menu=("room", rooms))
            yield _form(view, "suggest", player, main=True)
        yield _form(view, "accuse", player)
        yield Move(words("end_turn_of", player=player), "end_turn", {"player": player})
    if late and late != player and late in view.people_in and view.table.edition.accuse_after_suggesting:
        yield _form(view, "accuse", late)


def _answers(view: State) -> Iterator[Move]:
    first, *later = view.suggestions[-1].waiting
    if not view.host_answers_next:
        yield Move(words("has_none", player=first), "pass", {"player": first}, main=True)
        yield Move(words("shows_a_card", player=first), "showed", {"player": first}, main=True)
        people = [player for player in later if not view.answers_for(player)]
        yield from menu_of_players(words("another_showed"), "showed", people)
        if later:
            yield said("nobody")
    if view.player in view.people:
        yield from buttons.corrections(view, words("correct_it"), words("cancel_it"))


def _form(view: State, intent: str, player: str, *, main: bool = False) -> Move:
    label = words(f"open_{intent}_for", player=player)
    return Move(label, intent, {"player": player}, main, buttons.form_name(view, intent, player))


def _hands(snapshot: Snapshot, view: State) -> list[Move]:
    people = (player for player in view.people if player not in snapshot.phones)
    return menu_of_players(
        words("see_my_cards"), "my_hand", people if view.holds_a_hand or view.head_starts else ()
    )


def _verdicts(view: State, only: str | None = None) -> Iterator[Move]:
    """What the paper envelope may say against the host."""
    if view.table.deal == "digital" or view.judged_by:
        return
    if view.winner:
        yield from (said("was_right", player=player) for player in view.named_it_first[:1])
        yield said("was_wrong", player=view.winner)
        return
    out = [player for player in view.people if player in view.out and only in (None, player)]
    if len(out) == 1:
        yield said("was_right", player=out[0])
    else:
        yield from menu_of_players(words("someone_was_right"), "was_right", out)


def others(snapshot: Snapshot) -> Groups:
    view, stop = snapshot.view, Move(words("save_and_stop"), "quit", timeless=True)
    groups: Groups
    if snapshot.paused:
        groups = {words("the_evening"): [stop]}
    elif view is None:
        groups = set_up.others(snapshot, None) | {words("the_evening"): [stop]}
    else:
        groups = {
            words("put_right"): list(_mends(snapshot, view)),
            words("house_rules"): list(house_rules(view)),
            words("witnesses_and_time"): list(witnesses.in_play(view)),
            words("learn_the_game"): list(buttons.learning(snapshot, view, None)),
            words("ask_the_host"): [*_hands(snapshot, view), *buttons.questions(view)],
            words("the_evening"): [
                *buttons.evening(snapshot, view, has_the_turn=True),
                *_leaving(view),
                stop,
            ],
        }
    return groups | {words("phones"): buttons.mends_of_phones(snapshot)}


def _mends(snapshot: Snapshot, view: State) -> Iterator[Move]:
    if snapshot.may_undo and not snapshot.question:
        yield said("undo")
    if view.has_a_turn and not snapshot.accusation:
        players = (player for player in view.still_in if player != view.player)
        yield from menu_of_players(words("anothers_turn"), "turn_of", players)
    if view.table.deal == "hands":
        yield from menu_of_players(words("someone_ticked_wrongly"), "retick", view.people)
    yield from buttons.mends_of_the_deal(snapshot, view)
    yield from _verdicts(view)
    if not (view.winner or view.solution_told):
        yield from menu_of_players(
            words("put_someone_back"), "reinstate", (p for p in view.people if p in view.out)
        )
    if (judged := snapshot.judged) and judged not in view.computers:
        rivals = (player for player in view.people if player != judged)
        yield from menu_of_players(words("accusation_was_by"), "correct_player", rivals)


def _leaving(view: State) -> Iterator[Move]:
    if view.is_under_way:
        yield from menu_of_players(words("someone_leaves"), "leave", view.people)
    if view.has_a_turn:
        yield from menu_of_players(words("computer_takes_over"), "take_over", view.people)
