"""The buttons for a family's own rules, which any seat and the laptop have alike."""

from collections.abc import Iterator

from engine.house_rules import HOUSE_RULES, variants
from engine.state import State
from grammars.en.replies import line
from grammars.en.screens import words
from host.web.moves.buttons import Move, menu, menu_of_players


def house_rules(view: State) -> Iterator[Move]:
    table = view.table
    if view.has_a_turn:
        yield from menu_of_players(words("gets_another_turn"), "extra_turn", view.still_in)
        yield from menu_of_players(words("misses_a_turn"), "miss_turn", view.still_in)
        if table.extra_deck != "none" and view.computers.keys() - view.left.keys():
            known = (*view.revealed, *view.deal.face_up, *(call.card for call in view.calls))
            cards = ((card.id, card.name) for card in table.edition.cards if card.id not in known)
            yield from menu(words("must_be_revealed"), "call_for", "card", cards)
    if view.is_under_way:
        rules = (
            rule
            for rule in variants(table.edition)
            if rule in HOUSE_RULES and not (view.knows_hands and "leftovers" in HOUSE_RULES[rule])
        )
        yield from menu(words("our_rule_is"), "variant", "variant", ((r, line(f"house_{r}")) for r in rules))
