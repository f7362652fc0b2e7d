"""How many witnesses a game with a time limit needs now. It goes by what is public alone."""

from math import ceil

from engine.edition import KINDS
from engine.state import State
from engine.witnesses import open_cards, still_to_call

SOLVED_BY = 0.8
"""The share of the time by which the table should have nothing left to find out."""
QUIET_START = 0.15
"""The share of the time in which no witness is called."""
MOST_AT_ONCE = 3


def witnesses_due(view: State, time_spent: float) -> int:
    """`time_spent` is a share of the limit. The doubt that is allowed falls steadily, and witnesses keep to it."""
    if not view.still_in:
        return 0
    innocent = sum(map(len, open_cards(view))) - len(KINDS)
    allowed = max(0, SOLVED_BY - time_spent) / (SOLVED_BY - QUIET_START)
    unseen = min(_share_unseen(view, player) for player in view.still_in)
    wanted = allowed * _share_in_doubt_at_the_start(view) * (len(view.table.edition.cards) - len(KINDS))
    due = ceil(innocent - wanted / unseen) if unseen > 0 and time_spent > QUIET_START else 0
    return max(0, min(due, sum(still_to_call(view)), MOST_AT_ONCE))


def _share_in_doubt_at_the_start(view: State) -> float:
    return 1 - min(view.hand_sizes.values()) / (len(view.table.edition.cards) - len(KINDS))


def _share_unseen(view: State, player: str) -> float:
    """Of the innocent cards, as far as the table can tell. Some that a player is shown are no news."""
    innocent = len(view.table.edition.cards) - len(KINDS)
    shown = sum(len(asked.refuters) for asked in view.suggestions if asked.player == player)
    return float((1 - view.hand_sizes[player] / innocent) * (1 - 1 / innocent) ** shown)
