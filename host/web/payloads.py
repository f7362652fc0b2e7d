"""What each screen is sent. Everything here is made from a view that `seen_by` has already filtered."""

from dataclasses import asdict
from typing import Any

from engine.deduction.facts import ENVELOPE
from engine.deduction.notebook import Notebook
from engine.deduction.story import solution
from engine.edition import Edition
from engine.state import State
from host.dialogue.narration.explain import reason
from host.dialogue.private import cards_seen
from host.messages import Asked, PrivateView
from host.session.phones import Notes
from host.session.scene import Scene

Payload = dict[str, Any]


def public(scene: Scene) -> Payload:
    table, view, suggestion = scene.table, scene.view, scene.suggestion
    seats = [
        {
            "name": seat.name,
            "character": seat.character,
            "standing": scene.standing_of(seat.name),
            "answer": scene.answer_of(seat.name),
            "phone": seat.name in scene.phones,
        }
        for seat in (table.seats if table else ())
    ]
    opened = view and view.phase == "over" and (view.winner or view.solution_told)
    return {
        "phase": "paused" if scene.paused else view.phase if view else "setup",
        "victim": table.edition.victim if table else "",
        "deal": table.deal if table else "",
        "cards": [{"id": c.id, "kind": c.kind, "name": c.name} for c in table.edition.cards] if table else [],
        "seats": seats,
        "suggestion": suggestion
        and {"player": suggestion.player, "cards": suggestion.cards, "order": suggestion.order},
        "accusation": scene.accusation and asdict(scene.accusation),
        "judged": scene.judged,
        "faceUp": [*view.deal.face_up, *view.revealed] if view else [],
        "envelope": solution(view) if view and opened else None,
        "captions": scene.captions,
        "canSay": scene.can_say,
        "question": scene.question and _question(scene.question),
    }


def for_seat(scene: Scene, player: str, view: State | None, notes: Notes, notebook: Notebook) -> Payload:
    """`view` is what this player knows."""
    edition = scene.table.edition if scene.table else None
    return {
        "name": player,
        "hand": view.deal.hands.get(player, notes.own_cards) if view else (),
        "seen": cards_seen(view, player) if view else [],
        "views": [_private_view(private) for private in scene.private_views if private.seat == player],
        "help": notes.help,
        "marks": notes.marks,
        "notebook": _notebook(edition, notebook, view.table.players) if edition and view else None,
    }


def _question(asked: Asked) -> Payload:
    """`options` is for pages that send sentences."""
    labels = [option.label for option in asked.options]
    return {
        "text": asked.text,
        "options": labels,
        "answers": [*map(asdict, asked.options)],
        "seat": asked.seat,
    }


def _private_view(view: PrivateView) -> Payload:
    return {
        "id": view.id, "title": view.title, "lines": view.lines, "choices": view.choices, "picks": view.picks,
        "back": view.can_go_back,
    }  # fmt: skip


def _notebook(edition: Edition, notebook: Notebook, players: tuple[str, ...]) -> Payload:
    marks = {
        f"{card}/{holder}": {"held": mark.held, "reason": reason(edition, card, mark)}
        for (card, holder), mark in sorted(notebook.marks.items())
        if holder in (*players, ENVELOPE)
    }
    chances = notebook.chances and {card: round(100 * chance) for card, chance in notebook.chances.items()}
    return {"marks": marks, "chances": chances, "consistent": notebook.consistent}
