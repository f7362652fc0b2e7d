"""A private hint for one player, from their own notebook."""

from collections.abc import Mapping
from random import Random

from engine.deduction.facts import ENVELOPE, Fact, Knowledge
from engine.detective.reasoning import certainty, suspicions
from engine.state import State
from grammars.en.replies import in_words, line, listed
from host.dialogue.narration.naming import card_called, short_names

MOST_ROOMS_NAMED = 3


def hint_for(view: State, player: str, known: Knowledge, marks: Mapping[str, str]) -> str:
    """`view` and `known` are what this player knows, and `marks` are their own, by `card/holder`."""
    edition = view.table.edition
    if not marks and not any((fact.holder, fact.source) == (player, "hand") for fact in known.facts):
        return line("private_hint_tick")
    cells = ((*cell.split("/", 1), mark) for cell, mark in marks.items())
    # A cross in a player's column is as often "crossed off" as "they have not got it", so it is left out.
    crossed_off = tuple(
        card for card, holder, mark in cells if mark == ("no" if holder == ENVELOPE else "yes")
    )
    open_cards = suspicions(known.given((*known.facts, Fact(ENVELOPE, "none", crossed_off, "saw"))), "fair")
    if cards := certainty(open_cards):
        return line("private_hint_sure", **short_names(edition, cards))
    luck, (suspects, weapons, rooms) = Random(f"{view.seed} {len(view.suggestions)}"), open_cards
    where = (
        line("private_hint_rooms", rooms=listed((card_called(edition, room) for room in rooms), "or"))
        if len(rooms) <= MOST_ROOMS_NAMED
        else line("private_hint_any_room", count=in_words(len(rooms)))
    )
    suspect, weapon = (card_called(edition, luck.choice(cards)) for cards in (suspects, weapons))
    return line("private_hint", suspect=suspect, weapon=weapon, rooms=where)
