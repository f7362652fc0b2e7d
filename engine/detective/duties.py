"""What the computers at a table have to do next. This is the one place that hands each its own view."""

from collections.abc import Iterator, Mapping
from random import Random

from engine import commands
from engine.commands import ByComputer, Command
from engine.deduction.facts import FACE_UP, knowledge
from engine.deduction.solver import Solver
from engine.detective.player import Detective
from engine.last_round import yet_to_guess
from engine.record import Suggestion
from engine.state import State
from engine.views import seen_by

Hands = Mapping[str, tuple[str, ...]]


def detective(state: State, player: str) -> Detective:
    return Detective(seen_by(state, player), player)


def unshown(state: State) -> Iterator[tuple[Suggestion, str]]:
    """Each card that has yet to pass through the host, by its suggestion and its refuter."""
    for asked in state.suggestions[-len(state.table.players) :] if state.is_under_way else ():
        for refuter in asked.refuters:
            if refuter not in asked.shown and state.on_screen(asked, refuter):
                yield asked, refuter


def in_private(state: State, stand_ins: Hands) -> Command | None:
    """A card to show or to look at, which takes no time. The host chooses for people who are in `stand_ins`."""
    for asked, refuter in unshown(state):
        if refuter in state.computers and set(asked.cards) & set(state.hand_in(asked.turn, refuter)):
            return commands.ShowCard(asked.turn, refuter, detective(state, refuter).card_to_show(asked))
        hand = stand_ins.get(refuter, ()) and (state.hand_in(asked.turn, refuter) or stand_ins[refuter])
        held = [card for card in asked.cards if card in hand]
        if held and asked.player in state.computers:
            return commands.ShowCard(asked.turn, refuter, Random(f"{state.seed} {asked.turn}").choice(held))
    if state.phase == "last_round":
        guessers = (p for p in yet_to_guess(state) if p in state.computers)
        return next((ByComputer(detective(state, player).guess()) for player in guessers), None)
    lookers = (p for p in state.computers if state.phase != "over" and state.look_owed(p))
    return next((ByComputer(detective(state, player).look()) for player in lookers), None)


def late_accusation(state: State) -> ByComputer | None:
    """By a computer that has just been shown the last card that it needed."""
    player = state.just_answered
    if state.phase == "turn" and player in state.computers and player in state.still_in:
        cards = detective(state, player).accusation
        return ByComputer(commands.Accuse(player, cards)) if cards else None
    return None


def has_the_turn(state: State) -> bool:
    return state.phase in ("turn", "unrefuted") and state.player in state.computers


def aloud(state: State) -> ByComputer | None:
    if accusation := late_accusation(state):
        return accusation
    return ByComputer(detective(state, state.player).next_move()) if has_the_turn(state) else None


def supposed_hands(state: State) -> Hands:
    """Those that the host knows, and for the rest, some that fit. It is for playing on without the people."""
    known = knowledge(state)
    dealt = known.given(f for f in known.facts if f.source in ("envelope", "hand", "held", "look"))
    for facts in (known, dealt, known.given(f for f in known.facts if f.source == "envelope")):
        if (solver := Solver(facts)).fits():
            break
    cells = sorted(solver.example())
    return {holder: tuple(card for card, at in cells if at == holder) for holder in known.sizes} | dict(
        state.deal.hands
    )


def is_hopeless(state: State) -> bool:
    """Whether every computer that is still in was told that it holds a card of the envelope."""
    return all(set(state.deal.envelope or ()) & set(state.deal.hands.get(p, ())) for p in state.still_in)


def without_people(state: State, hands: Hands) -> Command | None:
    """The next move of a game in which the host answers for everyone. None once it is over."""
    if state.phase == "over":
        return None
    on_the_table = (card for holder in (FACE_UP, *state.turned_up) for card in hands.get(holder, ()))
    told = (
        *state.deal.face_up,
        *state.revealed,
        *(c for p in state.turned_up for c in state.deal.hands.get(p, ())),
    )
    if state.phase != "last_round" and (untold := [card for card in on_the_table if card not in told]):
        return commands.Reveal(untold[0], face_up=untold[0] in hands.get(FACE_UP, ()))
    if private := in_private(state, hands):
        return private
    if state.phase == "last_round":
        return commands.JudgeGuesses()
    if state.phase != "refuting":
        return aloud(state)
    if state.host_answers_next:
        return commands.NameRefuter()
    asked = state.suggestions[-1]
    player = asked.waiting[0]
    return commands.Refute((player,)) if set(asked.cards) & set(hands[player]) else commands.Pass(player)
