"""What a player should do at this moment, from the public view alone."""

from engine.state import State
from grammars.en.boxes import box_line
from grammars.en.replies import line, listed
from host.dialogue.narration.naming import card_called
from host.dialogue.narration.witness_lines import awaited_in_the_last_round


def what_now(view: State, player: str | None, room: str | None = None) -> str:
    """With no `player`, it is for whoever is awaited. `room` is the one that the pawn is said to be in."""
    if view.phase == "over":
        return line("now_over")
    if view.phase == "last_round":
        return f"{line('refuse_last_round')} {awaited_in_the_last_round(view)}"
    if view.phase == "checking":
        return line("now_out_of_a_check", player=player) if player in view.out else tip(view, "checking", "")
    if player in view.left:
        return line("refuse_has_left", player=player)
    if view.phase == "refuting":
        return _during_the_answers(view, player)
    shown_one = (
        view.just_answered if view.just_answered in view.people and view.suggestions[-1].refuters else None
    )
    crossing = (
        tip(view, "cross_off", shown_one) if shown_one and player in (None, shown_one) and not room else ""
    )
    if view.player not in view.computers and player in (None, view.player):
        return f"{crossing} {_in_their_turn(view, room)}".strip()
    if room and player in view.people_in:  # turns have passed in silence
        return how_to_suggest(view, player, room)
    # The host cannot see the board, so the turn may be theirs after all.
    skipped = line("now_if_theirs", player=player) if player in view.people_in and not crossing else ""
    return f"{crossing or _waiting(view, player)} {line('whose_turn', player=view.player)} {skipped}".strip()


def tip(view: State, name: str, player: str, room: str | None = None) -> str:
    """One thing that a player must know, as it is for the last suggestion."""
    edition, asked = view.table.edition, view.suggestions[-1] if view.suggestions else None
    return box_line(
        edition, f"tip_{name}", player=player, dice=line(f"dice_{edition.dice}"),
        room=edition.card(room).name if room else "", asker=asked.player if asked else "",
        cards=listed((card_called(edition, card) for card in (asked.cards if asked else ())), "or"),
        where=line(f"tip_accuse_from_{edition.accuse_from}"),
    )  # fmt: skip


def how_to_suggest(view: State, player: str, room: str) -> str:
    edition = view.table.edition
    tokens = "" if edition.pawns or edition.has_own_kinds else tip(view, "tokens", player)
    return f"{tip(view, 'suggest', player, room)} {tokens}".strip()


def how_to_answer(view: State, player: str) -> str:
    return tip(view, "answer_on_screen" if view.on_screen(view.suggestions[-1], player) else "answer", player)


def called_to(view: State) -> str | None:
    """The room that a suggestion has moved this turn's pawn to."""
    room, called = view.whereabouts(view.player, view.turn) or (None, False)
    return room if called else None


def how_to_go_on_from(view: State, room: str) -> str:
    return tip(
        view, "called" if view.table.edition.suggest_when_called else "called_must_move", view.player, room
    )


def _in_their_turn(view: State, room: str | None) -> str:
    if view.phase == "unrefuted":
        return f"{tip(view, 'unrefuted', view.player)} {tip(view, 'accuse_or_end', view.player)}"
    if room:
        return how_to_suggest(view, view.player, room)
    called = called_to(view)
    return how_to_go_on_from(view, called) if called else tip(view, "move", view.player)


def _during_the_answers(view: State, player: str | None) -> str:
    asked = view.suggestions[-1]
    first = asked.waiting[0]
    if view.host_answers_next:
        return line("now_host_answers")
    if player in (None, first):
        return how_to_answer(view, first)
    if player == asked.player:
        return line("now_await_an_answer", player=player, other=first)
    if player in asked.waiting:
        return f"{line('waiting_answer', player=first)} {tip(view, 'get_ready', player or '')}"
    return f"{_waiting(view, player)} {line('waiting_answer', player=first)}"


def _waiting(view: State, player: str | None) -> str:
    return line("now_out" if player in view.out else "now_wait", player=player) if player else ""
