"""Tell whether a deal that is under way can go on at a table that has changed."""

from dataclasses import replace

from engine.table import Table
from host.dialogue.setup.dealing import Dealing
from host.dialogue.setup.team import drawers


def going_on(step: Dealing, table: Table) -> Dealing | None:
    """The same step at this table, unless any card would now go elsewhere."""
    table = replace(table, dealt_from=step.table.dealt_from)
    return (
        replace(step, round=replace(step.round, table=table)) if _dealt(table) == _dealt(step.table) else None
    )


def _dealt(table: Table) -> tuple[object, ...]:
    hands = table.players, table.people, drawers(table), table.hand_sizes
    return (
        table.edition.cards,
        table.deal,
        hands,
        table.face_up_count,
        table.spare_count,
        table.face_down_count,
        table.edition.two_players,
    )
