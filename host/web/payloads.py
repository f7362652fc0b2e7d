"""What each screen is sent. Everything here is made from a view that `seen_by` has already filtered."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from engine.deduction.facts import ENVELOPE
from engine.deduction.notebook import Notebook
from engine.deduction.story import solution
from engine.edition import KINDS, Edition
from engine.state import State
from grammars.en.boxes import kind_words
from grammars.en.replies import line
from grammars.en.screens import words
from host.dialogue.narration.explain import describe_all, reason
from host.dialogue.narration.naming import winners_called
from host.messages import GUEST, Asked, PrivateView
from host.session.phones import Notes
from host.session.sightings import Sightings
from host.session.snapshot import Snapshot
from host.web.case_book import case_book
from host.web.moves import laptop, phone
from host.web.moves.buttons import Groups, Move, not_offered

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
            "owed": _owed(view, seat.name) if view else "",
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
        "kinds": kind_words(edition.kinds if edition else KINDS),
        "characters": [{"id": c.id, "name": c.name} for c in edition.characters] if edition else [],
        "deal": table.deal if table else "",
        "dealKind": snapshot.deal,
        "winner": winners_called(view) if view and view.winner else None,
        "tied": bool(view and view.tied),
        "timeLeft": snapshot.time_left,
        "cleared": view.cleared_cards if view else (),
        "book": case_book(snapshot),
        "cards": [{"id": c.id, "kind": c.kind, "name": c.name, "short": c.short} for c in edition.cards]
        if edition
        else [],
        "seats": seats,
        "listing": bool(edition and not table),
        "dealt": snapshot.dealt,
        "ownBox": snapshot.own_box and asdict(snapshot.own_box),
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
        "houseRules": [line(f"house_{rule}") for rule in view.house_rules] if view else [],
        "shared": bool(view and view.sharings),
        "envelope": solution(view) if view and snapshot.solution_is_out else None,
        "recap": snapshot.solution_is_out,
        "captions": snapshot.captions,
        "onShow": snapshot.on_show,
        "unread": snapshot.unread,
        "waiting": snapshot.waiting,
        "canSay": snapshot.can_say,
        "question": question and _question(question),
        **_phone_buttons(snapshot, GUEST),
    }


def _owed(view: State, player: str) -> str:
    if player not in view.still_in or view.phase == "over":
        return ""
    return "misses" if player in view.owed.missing else "plays_again" if player in view.owed.extra else ""


def for_seat(
    snapshot: Snapshot,
    player: str,
    view: State | None,
    hand: tuple[str, ...],
    notes: Notes,
    notebook: Notebook,
    mends: Sequence[PrivateView],
) -> Payload:
    """`view` is what this player knows, and `mends` are of the real cards that they have shown or been shown."""
    sightings = Sightings(view, player, notes.seen) if view else None
    due, sighted, blanks = (
        (sightings.due(), sightings.listed(), sightings.blanks()) if sightings else ([], [], [])
    )
    table, own = snapshot.table, [private for private in snapshot.private_views if private.seat == player]
    return {
        "name": player,
        "hand": hand,
        "headStart": view.head_starts[player].cards if view and player in view.head_starts else (),
        "handSize": (view or table).hand_sizes[player] if table else 0,
        "seen": [
            words("seen", card=table.edition.card(card).name, where=seen.where)
            for seen in (*sighted, *mends)
            for card in seen.ticked
            if table
        ],
        "views": [*map(private_view, (*due, *own))],
        "mends": [*map(private_view, (*sighted, *mends))],
        "blanks": [*map(private_view, blanks)],
        "hasHint": has_a_hint(snapshot, player),
        "help": notes.help,
        "marks": notes.marks,
        "inherited": notes.inherited,
        "mayUndo": [seat for seat in snapshot.players if seat in (snapshot.may_undo or ())],
        "notebook": _notebook(view.table.edition, notebook, view.table.players) if view else None,
        **_phone_buttons(snapshot, player),
    }


def has_a_hint(snapshot: Snapshot, player: str) -> bool:
    return bool(snapshot.view and snapshot.view.phase != "over" and player in snapshot.view.still_in)


def for_the_laptop(snapshot: Snapshot) -> Payload:
    """It holds no secret: of private views, only whose they are, and whether they need the player's hands."""
    waiting: dict[str, bool] = {}
    for view in snapshot.at_the_laptop:
        waiting.setdefault(
            view.seat, bool(view.choices) or (snapshot.view is None and snapshot.deal == "draw")
        )
    return {
        "private": [{"seat": seat, "busy": busy} for seat, busy in waiting.items()],
        **_buttons(laptop.likely(snapshot), laptop.others(snapshot)),
    }


def _phone_buttons(snapshot: Snapshot, seat: str) -> Payload:
    buttons = _buttons(phone.likely(snapshot, seat), phone.others(snapshot, seat))
    return buttons | {"mustAnswer": phone.must_answer(snapshot, seat)}


def _buttons(likely: Sequence[Move], others: Groups) -> Payload:
    return {
        "moves": [*map(vars, likely)],
        "more": [(title, [*map(vars, own)]) for title, own in not_offered(others, likely).items()],
    }


def _question(asked: Asked) -> Payload:
    page = asked.page and asdict(asked.page)
    return {"text": asked.text, "answers": [*map(asdict, asked.options)], "seat": asked.seat, "page": page}


def private_view(view: PrivateView) -> Payload:
    return {
        "id": view.id, "title": view.title, "lines": view.lines, "choices": view.choices, "picks": view.picks,
        "back": view.can_go_back, "counts": view.counts, "ticked": view.ticked, "optional": view.phone_only,
        "where": view.where,
    }  # fmt: skip


def _notebook(edition: Edition, notebook: Notebook, players: tuple[str, ...]) -> Payload:
    marks = {
        f"{card}/{holder}": {"held": mark.held, "reason": reason(edition, card, mark)}
        for (card, holder), mark in sorted(notebook.marks.items())
        if holder in (*players, ENVELOPE)
    }
    chances = notebook.chances and {card: round(100 * chance) for card, chance in notebook.chances.items()}
    clashes = sorted({fact.turn for fact in notebook.conflict})
    conflict = describe_all(edition, notebook.conflict)
    return {
        "marks": marks,
        "chances": chances,
        "consistent": not conflict,
        "conflict": conflict,
        "clashes": clashes,
    }
