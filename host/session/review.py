"""Warn the table, before play, of names that the host will not hear well."""

from collections.abc import Callable

from engine.edition import KINDS
from engine.table import Table
from grammars.en.clue import clue_grammar
from grammars.en.replies import line, listed
from grammars.format.hints import sound_alikes, unsayable

MOST_WARNINGS = 4


def name_warnings(table: Table, knows: Callable[[str], bool] = lambda _: True) -> list[str]:
    grammar = clue_grammar(table.edition, table.seats)
    warnings = []
    for lists, kind in ((KINDS, "cards"), (("name",), "players")):
        if unknown := unsayable(grammar, lists, knows):
            warnings.append(line(f"unknown_{kind}", names=listed(unknown)))
        pairs = sound_alikes(grammar, lists)[:MOST_WARNINGS]
        warnings += (line(f"alike_{kind}", first=first, second=second) for first, second in pairs)
    return warnings
