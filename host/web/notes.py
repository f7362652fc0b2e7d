"""Change a seat's private notes, as its phone asks."""

from engine.deduction.facts import ENVELOPE
from engine.views import seen_by
from grammars.en.screens import words
from host.session.phones import BLANK
from host.session.session import Session
from host.session.sightings import SEEN, Sightings
from host.web.requests import NoteChange, Rejected, ViewAnswer


def change(session: Session, player: str, wanted: NoteChange) -> None:
    phones = session.phones
    if phones.notes(player).inherited and wanted.inherited:
        if wanted.inherited == "wipe":
            phones.change(player, **BLANK, handed_down=False)
        phones.change(player, inherited=False)
    try:
        _write(session, player, wanted)
    finally:
        session.refresh()


def answer_view(session: Session, player: str, answer: ViewAnswer) -> None:
    """With no pick, a card that was seen is noted as not known."""
    if not (answer.id.startswith(SEEN) and session.game):
        session.answer_view(answer.id, player, answer.picks)
        return
    _require_own_notes(session, player)
    seen = session.phones.notes(player).seen
    sightings = Sightings(seen_by(session.game.state, player), player, seen)
    for view in (*sightings.listed(), *sightings.blanks()):
        if view.id == answer.id and len(answer.picks) < 2 and set(answer.picks) <= dict(view.choices).keys():
            session.phones.change(player, seen=seen | {view.id.removeprefix(SEEN): "".join(answer.picks)})
            session.refresh()


def _require_own_notes(session: Session, player: str) -> None:
    if session.phones.notes(player).inherited:
        raise Rejected(409, words("whose_notes_first"))


def _write(session: Session, player: str, wanted: NoteChange) -> None:
    phones, table = session.phones, session.snapshot.table
    if wanted.cell is not None or wanted.hand is not None:
        _require_own_notes(session, player)
    if wanted.help:
        phones.change(player, help=wanted.help)
    if wanted.cell is not None:
        card, _, holder = wanted.cell.partition("/")
        if not table or card not in table.edition.ids() or holder not in (*table.players, ENVELOPE):
            raise Rejected(400, words("no_such_square"))
        marks = phones.notes(player).marks | {wanted.cell: wanted.mark}
        phones.change(player, marks={cell: mark for cell, mark in marks.items() if mark})
    if wanted.hand is not None:
        if not table or table.deal != "draw":
            raise Rejected(400, words("no_hand_to_tick"))
        cards, size = table.edition.ids(), (session.snapshot.view or table).hand_sizes[player]
        # After a change of the hands' sizes there may be too many, and they can then only be unticked.
        fewer = set(wanted.hand) < set(phones.notes(player).own_cards)
        if not set(wanted.hand) <= set(cards) or (len(wanted.hand) > size and not fewer):
            raise Rejected(400, words("choose_up_to", count=size))
        phones.change(player, own_cards=tuple(card for card in cards if card in wanted.hand))
