"""Find who keeps losing, to offer them a head start."""

from collections.abc import Iterable
from itertools import islice, takewhile

from engine.state import State
from engine.table import Table

MOST_GAMES = 8
"""That are looked back on."""


def unlucky(table: Table, latest_first: Iterable[State]) -> tuple[str, ...]:
    """Those with the longest run of lost games, once each of the others could have had a win in it."""
    games = [game for game in islice(latest_first, MOST_GAMES) if game.winners and not game.table.team]

    def losses(player: str) -> int:
        own = (game for game in games if player in game.table.players)
        return sum(1 for _ in takewhile(lambda game: player not in game.winners, own))

    runs = {player: losses(player) for player in table.people}
    longest = max([2, len(table.players) - 1, *runs.values()])
    return () if table.team else tuple(player for player, run in runs.items() if run == longest)
