from typing import get_args

import pytest
from transitions import MachineError

from engine import commands, events, flow
from tests.support import ROOT, make_game


def test_the_documented_diagram_is_the_machine():
    assert flow.diagram() in (ROOT / "docs" / "architecture.md").read_text()


def test_the_triggers_are_the_events_and_the_states_are_the_phases():
    assert {t["trigger"] for t in flow.TRANSITIONS} == {e.__name__ for e in get_args(events.Event)} - {
        "Undone"
    }
    assert {s for t in flow.TRANSITIONS for s in (*t["source"], t["dest"])} == {*flow.PHASES, "="}


def test_an_event_out_of_place_cannot_be_folded():
    with pytest.raises(MachineError):
        flow.advance("turn", events.Passed("Bob"), check_only=False)


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        (commands.Pass("Bob"), "no_suggestion"),
        (commands.Suggest("Zed", ("plum", "rope", "hall")), "unknown_player"),
        (commands.Suggest("Ann", ("rope", "plum", "hall")), "unknown_card"),
        (commands.Accuse("Ann", ("orchid", "rope", "hall")), "unknown_card"),
        (commands.TellSolution(), "not_over"),
        (commands.Undo(), "nothing_to_undo"),
    ],
)
def test_a_refusal_gives_its_reason_and_changes_nothing(command, reason):
    game = make_game()
    assert game.do(command).reason == reason
    assert len(game.steps) == 1


def test_no_repr_shows_a_secret():
    game = make_game(deal="digital")
    assert "envelope=" not in repr((game.state, game.steps))
    assert "hands=" not in repr((game.state, game.steps))
