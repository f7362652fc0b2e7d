"""The rules for mending the record. No mend makes the host answer from a hand, or depends on one."""

from engine import commands, events
from engine.edition import PartTriple
from engine.record import Entry
from engine.ruling import Refused, Ruling
from engine.state import State


def note_unclear(ruling: Ruling, command: commands.NoteUnclear) -> None:
    player = command.player
    ruling.require_in(player)
    ruling.require_cards(command.cards)
    if player != ruling.state.player or ruling.state.entry_in(ruling.state.turn):
        ruling.add(events.TurnBegan(player, ruling.state.turn + 1))
    suggester, turn = player if command.surely else None, ruling.state.turn
    ruling.add(events.Revised(turn, suggester, command.cards, ruling.state.answerers(suggester, turn)))


def strike(ruling: Ruling, turn: int) -> None:
    if (entry := ruling.state.entry_in(turn)) is None:
        raise Refused("no_such_suggestion")
    _require_untold(ruling.state, entry)
    _leave_the_suggestion(ruling, turn)
    ruling.add(events.Struck(turn))


def insert(ruling: Ruling, command: commands.Insert) -> None:
    player, turn = command.player, command.turn
    if not 1 <= turn <= ruling.state.turn:
        raise Refused("no_such_suggestion")
    ruling.add(events.Inserted(turn, player))
    revise(ruling, commands.Revise(turn, player, command.cards, command.answers))
    state = ruling.state
    # The host was still waiting for the turn that it had missed.
    if (state.phase, state.turn, state.player) == ("turn", turn + 1, player) and not state.entry_in(turn + 1):
        ruling.add(events.TurnBegan(state.next_after(player) or player, state.turn))


def revise(ruling: Ruling, command: commands.Revise) -> None:
    state, turn, suggester, cards = ruling.state, command.turn, command.suggester, command.cards
    ruling.require_cards(cards)
    entry = state.entry_in(turn)
    if entry is None:
        _require_a_missed_turn(state, turn)
    if entry is None or (suggester, cards) != (entry.player, entry.cards):
        if entry:
            _require_untold(state, entry)
        if suggester not in (None, *state.table.players):
            raise Refused("unknown_player")
        if suggester and state.by_computer(suggester, turn):
            raise Refused("plays_itself", player=suggester)
        _identify(ruling, turn, suggester, cards)
    _answer(ruling, command)
    if not ruling.events:
        raise Refused("already_noted")
    if ruling.state.phase == "unrefuted" and not ruling.state.suggestions[-1].unrefuted:
        ruling.pass_turn(ruling.state.player)
    ruling.close_if_answered()


def _require_a_missed_turn(state: State, turn: int) -> None:
    if not 1 <= turn < state.turn + (not state.is_under_way):
        raise Refused("no_such_suggestion")
    if state.table.deal == "digital":
        raise Refused("nothing_missed")
    if state.by_computer(player := state.turns[turn - 1], turn):
        raise Refused("plays_itself", player=player)


def _require_untold(state: State, entry: Entry) -> None:
    if entry.player and state.by_computer(entry.player, entry.turn):
        raise Refused("plays_itself", player=entry.player)
    if entry.told:
        raise Refused("too_late_to_correct")


def _answer(ruling: Ruling, command: commands.Revise) -> None:
    state, turn = ruling.state, command.turn
    entry = state.entry_in(turn)
    assert entry
    # In an open suggestion, to pass for one hand would make the host answer from the next.
    is_open = turn == state.turn and state.phase in ("turn", "refuting")
    are_the_hosts = state.table.deal == "digital" or is_open or (entry.told and not command.overrules)
    for player in entry.order:
        if (showed := command.answers.get(player)) == entry.answers.get(player):
            continue
        if state.knows_hands and are_the_hosts:
            raise Refused("host_answers")
        if state.by_computer(player, turn):
            raise Refused("answers_itself", player=player)
        ruling.add(
            events.AnswerStruck(player, turn) if showed is None else events.Amended(player, turn, showed)
        )


def _identify(ruling: Ruling, turn: int, suggester: str | None, cards: PartTriple) -> None:
    state = ruling.state
    (suspect, weapon, room), order = cards, state.answerers(suggester, turn)
    if not (suggester and suspect and weapon and room):
        _leave_the_suggestion(ruling, turn)
    elif turn == state.turn and state.phase == "turn":  # it is clear in time to be answered
        ruling.require_in(suggester)
        if suggester != state.player:
            ruling.add(events.TurnBegan(suggester, turn))
        ruling.add(events.Suggested(suggester, (suspect, weapon, room), order))
        return
    ruling.add(events.Revised(turn, suggester, cards, order))


def _leave_the_suggestion(ruling: Ruling, turn: int) -> None:
    """If it is the one being answered, its turn begins again."""
    if turn == ruling.state.turn and ruling.state.phase in ("refuting", "unrefuted"):
        ruling.add(events.TurnBegan(ruling.state.player, turn))
