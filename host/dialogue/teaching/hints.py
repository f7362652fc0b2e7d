"""A hint for one player, with its reason, from no more than they know."""

from collections.abc import Mapping
from random import Random

from engine.deduction.facts import ENVELOPE, Fact, Knowledge
from engine.detective.reasoning import Suspicions, certainty, suspicions
from engine.state import State
from grammars.en.boxes import box_line
from grammars.en.replies import in_words, line, listed
from host.dialogue.narration.naming import card_called, short_names

MOST_ROOMS_NAMED = 3


def hint_for(view: State, player: str, known: Knowledge, marks: Mapping[str, str]) -> str:
    """`view` and `known` are what this player knows, and `marks` are their own, by `card/holder`."""
    if not has_notes(player, known, marks):
        return line("private_hint_tick")
    cells = ((*cell.split("/", 1), mark) for cell, mark in marks.items())
    # A cross in a player's column is as often "crossed off" as "they have not got it", so it is left out.
    crossed_off = tuple(
        card for card, holder, mark in cells if mark == ("no" if holder == ENVELOPE else "yes")
    )
    known = known.given((*known.facts, Fact(ENVELOPE, "none", crossed_off, "saw")))
    open_cards = suspicions(known, "fair")
    if cards := certainty(open_cards):
        return box_line(view.table.edition, "private_hint_sure", **short_names(view.table.edition, cards))
    return f"{_what_to_ask(view, open_cards)} {_where_to_go(view, open_cards[2])}"


def has_notes(player: str, known: Knowledge, marks: Mapping[str, str]) -> bool:
    return bool(marks) or any((fact.holder, fact.source) == (player, "hand") for fact in known.facts)


def open_hint(view: State, known: Knowledge) -> str:
    """One that may be said aloud. `view` and `known` are public."""
    return _passed_on(view, suspicions(known, "fair")) or box_line(view.table.edition, "open_hint")


def _what_to_ask(view: State, open_cards: Suspicions) -> str:
    edition, luck = view.table.edition, Random(f"{view.seed} {len(view.suggestions)}")
    unsolved = [card_called(edition, luck.choice(cards)) for cards in open_cards[:2] if cards[1:]]
    solved = [card_called(edition, cards[0]) for cards in open_cards if not cards[1:]]
    sentences = (
        line("private_hint_solved", cards=listed(solved)) if solved else "",
        _passed_on(view, open_cards) or (line("private_hint", cards=listed(unsolved)) if unsolved else ""),
    )
    return " ".join(filter(None, sentences))


def _passed_on(view: State, open_cards: Suspicions) -> str:
    """Of the cards still in doubt, the one that most players lack is the likeliest to be in the envelope."""
    passes = [
        (card, player)
        for asked in view.suggestions
        for player in asked.passers
        for card in asked.cards
        if not any(player in own.counts and own.came_after(asked.turn, player) for own in view.sharings)
    ]
    passers = {
        card: list(dict.fromkeys(player for passed, player in passes if passed == card))
        for kind in open_cards
        for card in (kind if kind[1:] else ())
    }
    card = max(passers, key=lambda card: len(passers[card]), default="")
    if not passers.get(card):
        return ""
    first, *others = passers[card]
    name = "private_hint_passes" if others else "private_hint_pass"
    return line(name, player=first, others=listed(others), card=card_called(view.table.edition, card))


def _where_to_go(view: State, rooms: tuple[str, ...]) -> str:
    edition = view.table.edition
    if len(rooms) > MOST_ROOMS_NAMED:
        return box_line(edition, "private_hint_any_room", count=in_words(len(rooms)))
    named = listed((card_called(edition, room) for room in rooms), "or")
    return line("private_hint_rooms" if rooms[1:] else "private_hint_solved_room", places=named)
