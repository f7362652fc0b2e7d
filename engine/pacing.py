"""How many witnesses a game with a time limit needs now. It goes by what is public alone."""

from engine.edition import KINDS
from engine.state import State
from engine.witnesses import open_cards, still_to_call

SOLVED_BY = 0.85
"""The share of the time by which the table should have nothing left to find out."""
PATIENCE = 3
"""The power of the time spent by which the doubt must fall. The higher, the longer the table is left to itself."""
MOST_AT_ONCE = 3


def witnesses_due(view: State, time_spent: float) -> int:
    """`time_spent` is a share of the limit. They keep the leading player's doubt within what that allows."""
    if not view.still_in:
        return 0
    innocent = len(view.table.edition.cards) - len(KINDS)
    allowed = max(0, 1 - (time_spent / SOLVED_BY) ** PATIENCE) * (innocent - min(view.hand_sizes.values()))
    unseen = min(_share_unseen(view, player) for player in view.still_in)
    too_many = sum(map(len, open_cards(view))) - len(KINDS) - allowed / unseen if unseen > 0 else 0
    return max(0, min(round(too_many), sum(still_to_call(view)), MOST_AT_ONCE))


def _share_unseen(view: State, player: str) -> float:
    """Of the innocent cards, as far as the table can tell. Some that a player is shown are no news."""
    innocent = len(view.table.edition.cards) - len(KINDS)
    shown = sum(len(asked.refuters) for asked in view.suggestions if asked.player == player)
    return float((1 - view.hand_sizes[player] / innocent) * (1 - 1 / innocent) ** shown)
