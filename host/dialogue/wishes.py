"""Give a game that is about to begin what the table asked for while it was set up."""

from engine import commands
from engine.commands import Refusal
from engine.game import Game
from engine.team import CHALLENGES
from engine.witnesses import largest_head_start, usual_head_start
from grammars.en.replies import line
from host.messages import Wishes

HALF_A_DAY = 12 * 60
"""Minutes."""


def seconds_until(clock: str, time_of_day: float) -> int:
    """Until a clock's face next shows this time, in whole minutes."""
    hour, minute = map(int, clock.split(":"))
    return 60 * ((hour * 60 + minute - int(time_of_day // 60)) % HALF_A_DAY or HALF_A_DAY)


def clock_face(time_of_day: float) -> str:
    hour, minute = divmod(round(time_of_day / 60) % HALF_A_DAY, 60)
    return f"{hour or 12}:{minute:02}"


def grant(game: Game, wishes: Wishes, time_of_day: float) -> str:
    """Returns word of a time that cannot be kept."""
    table = game.state.table
    seats = {name: seat.name for seat in table.seats for name in (seat.name, *seat.members)}
    for player, count in (
        (seats[name], count) for name, count in wishes.head_starts.items() if name in seats
    ):
        game.do(commands.GiveHeadStart(player, min(count, largest_head_start(game.state, player))))
    team = table.players[0]
    if table.team and (count := usual_head_start(game.state, team, CHALLENGES[table.team].head_start)):
        game.do(commands.GiveHeadStart(team, count))
    seconds = seconds_until(wishes.clock, time_of_day) if wishes.clock else 60 * wishes.minutes
    is_refused = seconds and isinstance(game.do(commands.SetLimit(seconds)), Refusal)
    return line("time_has_passed", clock=wishes.clock) if is_refused else ""
