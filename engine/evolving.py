"""How each event moves a game on."""

from dataclasses import replace

from engine import events, flow
from engine.dealing import reticked
from engine.house_rules import under
from engine.record import Entry, Suggestion, with_entry, without_turn
from engine.sharing import Sharing
from engine.state import Call, HeadStart, Limit, State, Verdict
from engine.turn_order import TurnChange


def begin(event: events.Started) -> State:
    return evolve(State(event.table, event.deal, event.places, seed=event.seed), event)


def evolve(state: State, event: events.Event) -> State:
    phase = flow.advance(state.phase, event, check_only=state.table.mode == "check")
    return replace(_changed(state, event), phase=phase)


def _changed(state: State, event: events.Event) -> State:
    match event:
        case events.TurnBegan(player, number):
            last = state.suggestion_in(number - 1) if state.phase != "turn" else None
            no_second_chance = last and last.unrefuted and not state.table.edition.accuse_after_suggesting
            answered = last.player if last and (last.refuters or no_second_chance) else None
            if number == state.turn and TurnChange(state.player, False, number - 1) in state.turn_changes:
                answered = state.just_answered  # the one who was called is only skipped
            return replace(state, turns=(*state.turns[: number - 1], player), just_answered=answered)
        case events.Suggested(player, cards, order, corrects):
            earlier = state.suggestions[:-1] if corrects else state.suggestions
            made = Suggestion(state.turn, player, cards, order)
            unclear = without_turn(state.unclear, state.turn)
            sharings = tuple(
                replace(own, answered=frozenset()) if own.turn == state.turn else own
                for own in state.sharings
            )
            return replace(
                state, suggestions=(*earlier, made), unclear=unclear, just_answered=None, sharings=sharings
            )
        case events.Passed(player) | events.Refuted(player):
            state = _answered(state, state.turn, player, isinstance(event, events.Refuted))
            if state.answers_for(player):
                return _with(state, replace(state.suggestions[-1], told=True))
        case events.Amended(player, turn, showed):
            return _answered(state, turn, player, showed)
        case events.AnswerStruck(player, turn):
            return _answered(state, turn, player, None)
        case events.Revised():
            return _revised(state, event)
        case events.Struck(turn):
            return _without(state, turn)
        case events.Inserted(turn, player):
            return _with_a_turn_before(state, turn, player)
        case events.Reticked(player, cards):
            sharings = tuple(own.after_a_new_tick(player, cards) for own in state.sharings)
            deal = reticked(state.table, state.deal, player, cards, [own.player for own in sharings])
            return replace(state, deal=deal, sharings=sharings)
        case events.CardShown(turn, refuter, card):
            suggestion = state.suggestion_in(turn)
            if suggestion and refuter in suggestion.refuters:  # else the answer has been taken back
                return _with(state, replace(suggestion, shown={**suggestion.shown, refuter: card}))
        case events.Accused(player, cards, correct):
            verdicts = (*state.verdicts, Verdict(state.turn, player, cards, correct))
            return replace(state, verdicts=verdicts, out=state.out if correct else state.out | {player})
        case events.Overturned(player, right):
            old = state.verdict_on(player)
            verdicts = tuple(
                replace(v, correct=right, overturned=not v.overturned) if v is old else v
                for v in state.verdicts
            )
            out = state.out - {player} if right else state.out | {player}
            return replace(state, verdicts=verdicts, out=out, winner=None)
        case events.GameOver(winner, tied):
            return replace(state, winner=winner, tied=tied, just_answered=None)
        case events.Reinstated(player):
            return replace(state, out=state.out - {player})
        case events.Left(player):
            state = replace(state, left={**state.left, player: state.turn})
            if state.phase == "refuting" and player in (open_one := state.suggestions[-1]).waiting:
                return _with(state, replace(open_one, order=tuple(p for p in open_one.order if p != player)))
        case events.SharedOut():
            return _shared_out(state, event)
        case events.TurnGranted(player, turn) | events.TurnForfeited(player, turn):
            change = TurnChange(player, isinstance(event, events.TurnGranted), turn)
            return replace(state, turn_changes=(*state.turn_changes, change))
        case events.RuleChanged(rule):
            table = replace(state.table, edition=under(state.table.edition, rule))
            return replace(state, table=table, rule_changes=(*state.rule_changes, (state.turn, rule)))
        case events.CalledFor(card, asked, holder):
            return replace(
                state, calls=(*state.calls, Call(card, asked, holder, state.turn, len(state.sharings)))
            )
        case events.Revealed(card, face_up=True):
            return replace(state, deal=replace(state.deal, face_up=(*state.deal.face_up, card)))
        case events.Revealed(card):
            return replace(state, revealed={**state.revealed, card: state.turn})
        case events.Unrevealed(card):
            deal = replace(state.deal, face_up=tuple(other for other in state.deal.face_up if other != card))
            return replace(
                state, deal=deal, revealed={c: turn for c, turn in state.revealed.items() if c != card}
            )
        case events.DealtFrom(player):
            return replace(state, table=replace(state.table, dealt_from=player))
        case events.Looked():
            return replace(state, looks=(*state.looks, event))
        case events.Moved():
            return replace(state, moves=(*state.moves, event), just_answered=None)
        case events.TakenOver(player, level, cards):
            deal = replace(state.deal, hands={**state.deal.hands, player: cards})
            return replace(state, deal=deal, taken_over={**state.taken_over, player: (level, state.turn)})
        case events.Cleared():
            return replace(state, cleared=(*state.cleared, event))
        case events.HeadStartGiven(player, cards):
            return replace(state, head_starts={**state.head_starts, player: HeadStart(len(cards), cards)})
        case events.LimitSet(seconds, paced):
            spent = state.limit.length - state.limit.left if state.limit else 0
            return replace(state, limit=Limit(spent + seconds, seconds, paced) if seconds else None)
        case events.ClockRead(left):
            return replace(state, limit=state.limit and state.limit._replace(left=left))
        case events.TimeCalled() | events.PlayResumed():
            return replace(state, guesses={}, read_out=(), just_answered=None)
        case events.Guessed(player, cards, aloud):
            guesses = {other: own for other, own in {**state.guesses, player: cards}.items() if own}
            others = (other for other in state.read_out if other != player)
            return replace(state, guesses=guesses, read_out=(*others, *[player] * bool(aloud and cards)))
        case events.GuessesJudged(guesses, envelope):
            return replace(state, guesses=guesses, judged_by=envelope, solution_told=True)
        case events.SolutionTold():
            return replace(state, solution_told=True)
    return state


def _shared_out(state: State, event: events.SharedOut) -> State:
    entry, hands = state.entry_in(state.turn), dict(state.deal.hands)
    for player in hands.keys() & event.shares.keys():
        hands[player] += event.shares[player]
    if event.shares:
        hands[event.player] = tuple(sorted(card for share in event.shares.values() for card in share))
    answered = frozenset(entry.answers if entry else ())
    sharing = Sharing(event.player, state.turn, event.counts, event.shares, event.seen, answered)
    return replace(state, deal=replace(state.deal, hands=hands), sharings=(*state.sharings, sharing))


def _answered(state: State, turn: int, player: str, showed: bool | None) -> State:
    entry = state.entry_in(turn)
    if entry is None:
        raise ValueError(f"turn {turn} has no suggestion")
    answers = {
        other: answer for other, answer in {**entry.answers, player: showed}.items() if answer is not None
    }
    shown = {refuter: card for refuter, card in entry.shown.items() if refuter != player}
    return _with(state, replace(entry, answers=answers, shown=shown))


def _revised(state: State, event: events.Revised) -> State:
    turn, player, (suspect, weapon, room) = event.turn, event.player, event.cards
    old = state.entry_in(turn) or Entry(turn, player, event.cards, event.order)
    answers = {other: showed for other, showed in old.answers.items() if other in event.order}
    # Only the suggester saw a card, so another suggester must not inherit it.
    shown = {by: card for by, card in old.shown.items() if player == old.player and card in event.cards}
    entry = Entry(turn, player, event.cards, event.order, answers, shown)
    if player and suspect and weapon and room:
        entry = Suggestion(turn, player, (suspect, weapon, room), event.order, answers, shown)
    turns = (*state.turns[: turn - 1], player or state.turns[turn - 1], *state.turns[turn:])
    stands = turn != state.turn - 1 or (isinstance(entry, Suggestion) and player == old.player)
    just_answered = state.just_answered if stands else None
    return replace(_with(_without(state, turn), entry), turns=turns, just_answered=just_answered)


def _with_a_turn_before(state: State, turn: int, player: str) -> State:
    def moved(number: int) -> int:
        return number + (number >= turn)

    return replace(
        state,
        turns=(*state.turns[: turn - 1], player, *state.turns[turn - 1 :]),
        suggestions=tuple(replace(own, turn=moved(own.turn)) for own in state.suggestions),
        unclear=tuple(replace(own, turn=moved(own.turn)) for own in state.unclear),
        verdicts=tuple(replace(own, turn=moved(own.turn)) for own in state.verdicts),
        looks=tuple(replace(own, turn=moved(own.turn)) for own in state.looks),
        moves=tuple(replace(own, turn=moved(own.turn)) for own in state.moves),
        left={leaver: moved(number) for leaver, number in state.left.items()},
        revealed={card: moved(number) for card, number in state.revealed.items()},
        taken_over={seat: (level, moved(number)) for seat, (level, number) in state.taken_over.items()},
        turn_changes=tuple(own._replace(turn=moved(own.turn)) for own in state.turn_changes),
        rule_changes=tuple((moved(number), rule) for number, rule in state.rule_changes),
        sharings=tuple(replace(own, turn=moved(own.turn)) for own in state.sharings),
        calls=tuple(own._replace(turn=moved(own.turn)) for own in state.calls),
        cleared=tuple(replace(own, turn=moved(own.turn)) for own in state.cleared),
    )


def _with(state: State, entry: Entry) -> State:
    if isinstance(entry, Suggestion):
        return replace(state, suggestions=with_entry(state.suggestions, entry))
    return replace(state, unclear=with_entry(state.unclear, entry))


def _without(state: State, turn: int) -> State:
    return replace(
        state,
        suggestions=without_turn(state.suggestions, turn),
        unclear=without_turn(state.unclear, turn),
        just_answered=None if turn == state.turn - 1 else state.just_answered,
    )
