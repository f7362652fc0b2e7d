"""House rules in a scenario, and in a game that is recorded as one."""

import pytest

from engine.errors import InputError
from host.scenarios.recorder import Recorder
from host.scenarios.replay import Replay
from host.scenarios.scenario import load_scenario
from tests.support import Evening, make_game, sorter

FOUR = "players: [Ann, Bob, Cy, Dee]\nenvelope: [plum, knife, library]\n"


def test_a_scenario_names_its_house_rules_and_may_give_the_spare_cards(tmp_path):
    more = "house_rules: [one-die, spare-face-down]\nface_down: [rope, hall]\ncomputers: [Ann, Bob, Cy, Dee]"
    (path := tmp_path / "own.yaml").write_text(FOUR + more)
    scenario = load_scenario(path)
    held = {card for hand in scenario.deal.hands.values() for card in hand}
    assert (scenario.table.edition.dice, len(held), held & {"rope", "hall"}) == (1, 16, set())


def test_an_unknown_house_rule_is_refused_with_its_line(tmp_path):
    (path := tmp_path / "own.yaml").write_text(FOUR + "house_rules: three-dice")
    with pytest.raises(InputError, match=r"line 3.*three-dice"):
        load_scenario(path)


def test_a_recorded_game_replays_its_house_rules(tmp_path):
    table = Evening(has_private_screen=True)
    recorder = Recorder(tmp_path, lambda: table.session.game, table.session.world)
    table.session.world.printers.append(recorder.printed)
    table.session.world.witnesses.append(recorder.heard)
    table.session.begin(make_game(players=4, computers={"Dee": "fair"}))
    table.say("We play with one die", "I get another turn", "Cy misses a go", "End my turn")
    table.say("Whoever has the rope must reveal it", "Yes", "Bob is leaving the game", "Share them out")
    state = table.state
    hand = [c for c in state.table.edition.ids() if c not in (*state.deal.hands["Dee"], *state.deal.envelope)]
    table.answer(table.views[0], *hand[:5])
    replay = Replay(load_scenario(tmp_path / "scenario.yaml"), None, sorter())
    assert replay.run() is None
    assert replay.session.game.steps[1:] == table.session.game.steps[1:]
    assert table.state.sharings
