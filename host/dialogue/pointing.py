"""Which suggestion of the record a line points to: by its number, its player, its place or its cards."""

from collections.abc import Callable
from dataclasses import replace

from engine.edition import KINDS, Edition, PartTriple
from engine.record import Entry
from engine.state import RECENT, State
from host.following.accounts import Cards
from host.messages import Act, Cue

_MENDS = {
    **dict.fromkeys(("correct", "fragment", "echo"), "revise"),
    "pass": "had_none", "show": "had_one", "showed": "showed", "nobody": "nobody",
}  # fmt: skip


def entry_meant(view: State, act: Act, fits: Callable[[Entry], object] = bool) -> Entry | None:
    """The latest that fits all of it. A line that points to nothing means the last one."""
    if "number" in act.slots:
        return view.entry_in(int(act.slots["number"]))
    entries, names = list(filter(fits, view.record[-RECENT:])), _owners(act)
    if names:
        own = [entry for entry in entries if entry.player in names]
        # In "Ann showed it, not Dee", Dee is no suggester.
        denies = act.intent in ("had_one", "showed") and act.shows(Cue.INSTEAD)
        shown = [entry for entry in entries if denies and names.intersection(entry.refuters)]
        entries = [entry for entry in own if entry in shown] or (shown if len(names) == 1 else []) or own
    if act.place:
        entries = entries[act.place - (act.place > 0) :][:1] if abs(act.place) <= len(entries) else []
    if not (others := act.cards - set(act.slots.values())):
        return entries[-1] if entries else None

    def likeness(entry: Entry) -> int:
        """The sorter may have taken the old card for the new."""
        return len(others.intersection(entry.cards)) + len(act.cards.intersection(entry.cards))

    best = max(reversed(entries), key=likeness, default=None)
    return best if best and (likeness(best) or names or act.place) else None


def _owners(act: Act) -> frozenset[str]:
    mine = [act.source.voice] if act.shows(Cue.MINE) and act.source.voice else []
    return act.names.union(mine) - set(act.players)


def cards_meant(edition: Edition, act: Act, entry: Entry, named: Cards) -> PartTriple:
    """Of two cards of a kind, as in "Dee said hall, you heard study", the new one is that which the entry lacks."""
    meant = []
    for kind, old, new in zip(KINDS, entry.cards, named, strict=True):
        said = act.cards.intersection(edition.ids(kind))
        meant.append(
            min(said - {old}) if old in said and len(said) == 2 else new[0] if len(new) == 1 else old
        )
    return meant[0], meant[1], meant[2]


def as_a_mend(view: State, act: Act) -> Act:
    """Told to the host, words that would be a move may be about a turn that is past."""
    plain = act.listed and not (act.intent == "correct" and _owners(act))
    denies = act.intent == "showed" and act.shows(Cue.INSTEAD) and _owners(act)
    if act.intent not in _MENDS or plain or not (act.addressed or denies or "number" in act.slots):
        return act
    entry = entry_meant(view, act)
    if entry is None and view.record and act.intent == "correct":
        return replace(act, intent="revise")  # which says that there is no such suggestion
    if entry is None or entry.turn == view.turn:
        return act
    return replace(act, intent=_MENDS[act.intent]).filled(number=str(entry.turn))
