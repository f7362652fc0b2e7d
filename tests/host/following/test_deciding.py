import pytest

from host.following.deciding import COSTS, Choice, decide


@pytest.mark.parametrize("kind", COSTS)
def test_the_surer_the_host_is_the_more_it_does(kind):
    order = [Choice.SILENT, Choice.ASK, Choice.ACT]
    steps = [order.index(decide(kind, percent / 100).choice) for percent in range(101)]
    assert steps == sorted(steps)


@pytest.mark.parametrize(
    ("kind", "choice"), [("suggestion", Choice.ACT), ("hands", Choice.ASK), ("verdict", Choice.ASK)]
)
def test_the_more_an_act_costs_the_surer_it_must_be(kind, choice):
    assert decide(kind, 0.9).choice == choice


def test_questions_that_are_ignored_stop_but_never_make_the_host_rash():
    assert [decide("suggestion", 0.5, ignored).choice for ignored in (0, 5)] == [Choice.ASK, Choice.SILENT]
    assert {decide(kind, 0.9, 100).choice for kind in ("hands", "verdict", "ending")} == {Choice.SILENT}


def test_nor_is_an_accuser_ever_guessed():
    assert decide("accuser", 0.5, 100).choice == Choice.ASK
