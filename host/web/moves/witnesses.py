"""The buttons for witnesses, the time limit, head starts and a team, which any seat and the laptop have alike."""

from collections.abc import Iterator

from engine.last_round import yet_to_guess
from engine.state import State
from engine.table import LEVELS
from engine.witnesses import HEAD_START_ROUNDS, still_to_call
from grammars.en.screens import words
from host.dialogue.narration.witness_lines import in_minutes
from host.session.snapshot import Snapshot
from host.web.moves.buttons import Move, menu, menu_of_players, said

LIMITS, MORE = (15, 20, 30, 45, 60, 90), (5, 10, 15, 30)
"""Minutes."""


def _minutes(label: str, intent: str, choices: tuple[int, ...]) -> list[Move]:
    return menu(words(label), intent, "minutes", ((str(own), in_minutes(60 * own)) for own in choices))


def in_play(view: State) -> Iterator[Move]:
    if not view.is_under_way:
        return
    if any(still_to_call(view)):
        yield Move(words("call_a_witness"), "witness", timeless=True)
    yield from _minutes("set_a_limit", "time_limit", LIMITS)
    if view.limit:
        yield from (*_minutes("add_time", "more_time", MORE), said("no_limit", timeless=True))
    if view.round <= HEAD_START_ROUNDS:
        people = (player for player in view.people_in if player not in view.head_starts)
        yield from menu_of_players(words("head_start_for"), "head_start", people)
    yield said("last_round")


def in_the_last_round(view: State) -> Iterator[Move]:
    yield said("open", main=not yet_to_guess(view))
    if not view.is_out_of_rounds:
        yield from _minutes("add_time", "more_time", MORE)


def at_the_set_up(snapshot: Snapshot) -> Iterator[Move]:
    wishes, team = snapshot.told.wishes, snapshot.told.team
    yield from _minutes("set_a_limit", "time_limit", LIMITS)
    if wishes.minutes or wishes.clock:
        yield said("no_limit", timeless=True)
    people = (player for player in snapshot.people if player not in wishes.head_starts)
    yield from menu_of_players(words("head_start_for"), "head_start", () if team else people)
    if wishes.head_starts:
        yield said("no_head_start", timeless=True)
    levels = ((level, words(f"level_{level}")) for level in LEVELS if level != team)
    yield from menu(words("play_as_a_team"), "team", "level", levels)
    if team:
        yield said("no_team")
