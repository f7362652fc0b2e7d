import re

from host.cli import main
from host.store.settings import Memory
from tests.lines import Line, Said, Staged
from tests.support import OPEN, RIGHT, SCENARIO, Evening, cluehost, events, make_game

PLAIN = Line("welcome", victim="Boddy Black")


def test_a_game_is_in_character_until_the_flag_or_the_table_says_otherwise(tmp_path):
    def opening(*flags, keys=""):
        return events(cluehost("play", "--setup", setup, "--input", "keys", "--json", *flags, keys=keys)).said

    (setup := tmp_path / "table.yaml").write_text(SCENARIO)
    assert opening(keys="Butler, just the facts").has(
        Staged("greeting_as", player="Ann", character="Scarlett")
    )
    assert opening().begins(PLAIN)
    assert not opening("--style", "theatre").has(PLAIN)
    assert Memory().settings.style == "theatre"


def test_a_replay_is_plain_unless_the_scenario_or_the_flag_asks(tmp_path, capsys):
    def is_plain(text, *flags):
        (path := tmp_path / "table.yaml").write_text(SCENARIO + text)
        assert main(["replay", str(path), *flags]) == 0
        return Said(capsys.readouterr().out).has(PLAIN)

    theatre = "style: theatre"
    found = (
        is_plain(""),
        is_plain(theatre),
        is_plain("", "--style", "theatre"),
        is_plain(theatre, "--style", "plain"),
    )
    assert found == (True, False, False, True)


def test_the_history_ends_with_each_players_games_and_wins(capsys):
    for players in (["Ann", "Bob", "Cy"], ["Bob+Ann", "Cy", "Dee"]):
        Evening(make_game(players=players), saving=True).say(RIGHT, OPEN)
    Evening(make_game(), saving=True)
    assert main(["history"]) == 0
    rows = re.findall(r"^(\w+) +(\d+) +(\d+)$", capsys.readouterr().out, re.MULTILINE)
    assert rows == [("Ann", "2", "2"), ("Bob", "2", "1"), ("Dee", "1", "0"), ("Cy", "2", "0")]
