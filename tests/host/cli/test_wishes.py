"""A limit, head starts and a team in flags, in scenarios and in recordings."""

import pytest

from host.messages import Wishes
from host.scenarios.recorder import Recorder
from host.scenarios.replay import Replay
from host.scenarios.scenario import load_scenario
from tests.support import OPEN, SCENARIO, Evening, assert_refused, cluehost, events, in_process, sorter

TEAM = "players: Ann, Bob\nteam: easy\nenvelope: [plum, knife, library]\n"


def test_flags_give_a_limit_and_a_head_start(tmp_path):
    (path := tmp_path / "table.yaml").write_text(SCENARIO)
    flags = "--minutes", 20, "--head-start", "cy=3", "--input", "keys", "--json"
    lines = events(cluehost("play", "--setup", path, *flags))
    assert (lines.one("time_limit")["seconds"], lines.one("head_start")["count"]) == (1200, 3)


@pytest.mark.parametrize(
    ("flags", "complaint"),
    [
        (("--minutes", 0), "--minutes must be"),
        (("--team", "expert"), "expert"),
        (("--team", "--computer", "Max"), "its own computers"),
        (("--head-start", "Cy"), "give --players"),
        (("--players", "Ann,Bob,Cy", "--head-start", "Dee"), "Dee"),
        (("--players", "Ann,Bob,Cy", "--head-start", "Cy=lots"), "number of cards"),
    ],
)
def test_bad_flags_are_refused(flags, complaint):
    assert_refused(in_process("play", *flags), complaint)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (SCENARIO + "time: teatime", "no time of day"),
        (SCENARIO + "minutes: 1000", "360"),
        (SCENARIO + "head_start: Dee", "Dee"),
        (TEAM + "mode: check", "its own computers"),
    ],
)
def test_bad_scenarios_are_refused(tmp_path, text, complaint):
    (path := tmp_path / "table.yaml").write_text(text)
    assert_refused(in_process("replay", path), complaint)


@pytest.mark.parametrize("text", [TEAM, SCENARIO])
def test_a_recorded_game_plays_again_to_the_same_last_round(tmp_path, text):
    (path := tmp_path / "table.yaml").write_text(text)
    table = Evening(has_private_screen=True)
    recorder = Recorder(tmp_path, lambda: table.session.game, table.session.world)
    table.session.world.witnesses.append(recorder.heard)
    table.session.world.printers.append(recorder.printed)
    table.session.begin(load_scenario(path).game(), wishes=Wishes(minutes=30, head_starts={"Bob": 2}))
    table.say("Butler, finish by five past seven", gap=320)
    while views := [view for view in table.views if view.seat != "Cy"]:
        table.answer(views[0], *[card for card, _ in views[0].choices[:1]])
        table.wait(2)
    table.say("Plum, knife, library", OPEN)
    replay = Replay(load_scenario(tmp_path / "scenario.yaml"), None, sorter())
    assert (replay.run(), table.state.phase) == (None, "over")
    again = replay.session.game.state
    assert (again.guesses, again.head_starts) == (table.state.guesses, table.state.head_starts)
