"""What each screen is sent. Everything here is made from a view that `seen_by` has already filtered."""

from dataclasses import asdict
from typing import Any

from engine.deduction.facts import ENVELOPE
from engine.deduction.notebook import Notebook
from engine.deduction.story import solution
from engine.edition import Edition
from engine.state import State
from host.dialogue.narration.explain import describe_all, reason
from host.dialogue.narration.hints import hint_for
from host.dialogue.private import cards_seen
from host.messages import GUEST, Asked, PrivateView
from host.session.phones import Notes
from host.session.snapshot import Snapshot
from host.web import moves

Payload = dict[str, Any]


def public(snapshot: Snapshot, listening: frozenset[str] = frozenset()) -> Payload:
    table, edition, view, suggestion = snapshot.table, snapshot.edition, snapshot.view, snapshot.suggestion
    seats = [
        {
            "name": seat.name,
            "character": seat.character,
            "computer": snapshot.computers.get(seat.name),
            "standing": snapshot.standing_of(seat.name),
            "answer": snapshot.answer_of(seat.name),
            "phone": seat.name in snapshot.phones,
            "listening": seat.name in listening & snapshot.phones,
        }
        for seat in snapshot.seats
    ]
    question, verdict = snapshot.seat_question or snapshot.question, snapshot.wrong_verdict
    return {
        "phase": "paused" if snapshot.paused else view.phase if view else "setup",
        "moment": snapshot.moment,
        "style": snapshot.style,
        "victim": edition.victim if edition else "",
        "deal": table.deal if table else "",
        "cards": [{"id": c.id, "kind": c.kind, "name": c.name} for c in edition.cards] if edition else [],
        "seats": seats,
        "listing": bool(edition and not table),
        "dealt": snapshot.dealt,
        "suggestion": suggestion
        and {
            "player": suggestion.player,
            "cards": suggestion.cards,
            "order": suggestion.order,
            "unrefuted": suggestion.unrefuted,
        },
        "accusation": snapshot.accusation and asdict(snapshot.accusation),
        "speaker": snapshot.last_speaker and asdict(snapshot.last_speaker),
        "judged": snapshot.judged,
        "wrong": verdict and {"player": verdict.player, "cards": verdict.cards},
        "faceUp": [*(snapshot.face_up or ()), *(view.revealed if view else ())],
        "envelope": solution(view) if view and snapshot.solution_is_out else None,
        "recap": snapshot.solution_is_out,
        "captions": snapshot.captions,
        "onShow": snapshot.on_show,
        "waiting": snapshot.waiting,
        "canSay": snapshot.can_say,
        "question": question and _question(question),
        **_buttons(snapshot, GUEST),
    }


def for_seat(
    snapshot: Snapshot,
    player: str,
    view: State | None,
    hand: tuple[str, ...],
    notes: Notes,
    notebook: Notebook,
) -> Payload:
    """`view` is what this player knows."""
    table, own = snapshot.table, [private for private in snapshot.private_views if private.seat == player]
    return {
        "name": player,
        "hand": hand,
        "handSize": table.hand_sizes[player] if table else 0,
        "seen": cards_seen(view, player) if view else [],
        "views": [_private_view(private) for private in own if not private.on_request],
        "mends": [_private_view(private) for private in own if private.on_request],
        "hint": hint_for(view, player, notes.own_cards, notes.marks)
        if view
        and snapshot.style == "theatre"
        and snapshot.standing_of(player) in ("", "turn")
        and view.phase != "over"
        else "",
        "help": notes.help,
        "marks": notes.marks,
        "inherited": notes.inherited,
        "mayUndo": [seat for seat in snapshot.players if seat in (snapshot.may_undo or ())],
        "notebook": _notebook(view.table.edition, notebook, view.table.players) if view else None,
        **_buttons(snapshot, player),
    }


def _buttons(snapshot: Snapshot, seat: str) -> Payload:
    return {
        "moves": [*map(vars, moves.likely(snapshot, seat))],
        "more": [(title, [*map(vars, group)]) for title, group in moves.others(snapshot, seat).items()],
        "mustAnswer": moves.must_answer(snapshot, seat),
    }


def _question(asked: Asked) -> Payload:
    return {"text": asked.text, "answers": [*map(asdict, asked.options)], "seat": asked.seat}


def _private_view(view: PrivateView) -> Payload:
    return {
        "id": view.id, "title": view.title, "lines": view.lines, "choices": view.choices, "picks": view.picks,
        "back": view.can_go_back, "counts": view.counts, "ticked": view.ticked, "optional": view.phone_only,
    }  # fmt: skip


def _notebook(edition: Edition, notebook: Notebook, players: tuple[str, ...]) -> Payload:
    marks = {
        f"{card}/{holder}": {"held": mark.held, "reason": reason(edition, card, mark)}
        for (card, holder), mark in sorted(notebook.marks.items())
        if holder in (*players, ENVELOPE)
    }
    chances = notebook.chances and {card: round(100 * chance) for card, chance in notebook.chances.items()}
    conflict = describe_all(edition, notebook.conflict)
    return {"marks": marks, "chances": chances, "consistent": not conflict, "conflict": conflict}
