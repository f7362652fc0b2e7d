"""A game that never ends. `python -m benchmarks stress` has the times."""

import pytest

from benchmarks.stress import Endless
from engine import state


@pytest.mark.only("typed")
@pytest.mark.parametrize("deal", ["draw", "digital"])
def test_the_work_of_a_turn_looks_back_only_so_far(deal, monkeypatch):
    monkeypatch.setattr(state, "RECENT", 10)
    table, facts = Endless("clue", 3, deal), []
    for _ in range(40):
        table.turn()
        facts.append(len(table.session.conversation.conflicts.unchallenged().facts))
    assert (len(table.game.state.suggestions), max(facts) <= 10 * 2) == (40, True)
    assert table.session.conversation.conflicts.possible == (deal == "draw")
