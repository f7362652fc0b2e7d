"""The rules for what a family adds: extra and missed turns, a change of rule, a shared hand, a card called for."""

from dataclasses import replace
from random import Random

from engine import commands, events
from engine.errors import InputError
from engine.house_rules import HOUSE_RULES, under, variants
from engine.ruling import Refused, Ruling
from engine.sharing import counts_for, deal_on
from engine.state import State
from engine.table import Table


def grant_turn(ruling: Ruling, command: commands.GrantTurn) -> None:
    state, player = ruling.state, command.player
    ruling.require_in(player)
    if command.at_once and state.turn_is_untouched and state.turns[-2] == player != state.player:
        ruling.add(events.TurnGranted(player, state.turn - 1))
        ruling.add(events.TurnBegan(player, state.turn))
    else:
        ruling.add(events.TurnGranted(player, state.turn))


def forfeit_turn(ruling: Ruling, command: commands.ForfeitTurn) -> None:
    state, player = ruling.state, command.player
    ruling.require_in(player)
    if command.at_once and state.turn_is_untouched and state.turns[-2] != player == state.player:
        ruling.add(events.TurnForfeited(player, state.turn - 1))
        following = replace(state.owed, extra=()).route(player, state.still_in)[-1]
        ruling.add(events.TurnBegan(following, state.turn))
    else:
        ruling.add(events.TurnForfeited(player, state.turn))


def change_rule(ruling: Ruling, rule: str) -> None:
    state = ruling.state
    if rule not in variants(ruling.edition):
        is_moot = "extra_cards" in HOUSE_RULES.get(rule, ()) and ruling.edition.extra_deck == "none"
        raise Refused("no_extra_deck" if is_moot else "rule_in_force")
    if rule not in HOUSE_RULES:
        raise Refused("other_box")
    try:
        _require_the_same_hands(state, replace(state.table, edition=under(ruling.edition, rule)))
    except InputError:
        raise Refused("cards_are_dealt") from None
    ruling.add(events.RuleChanged(rule))
    if "everyone_shows" in HOUSE_RULES[rule]:
        ruling.close_if_answered()


def _require_the_same_hands(state: State, table: Table) -> None:
    """The table can only be saying how it really dealt, which must fit what the host knows of the deal."""
    old = state.table
    if (table.face_up_count, table.spare_count) == (old.face_up_count, old.spare_count):
        return
    if state.knows_hands:
        raise Refused("cards_are_dealt")
    counted = (*state.deal.hands, *(sharing.player for sharing in state.sharings))
    if resized := [player for player in counted if table.hand_sizes[player] != old.hand_sizes[player]]:
        raise Refused("hand_is_counted", player=resized[0], count=str(old.hand_sizes[resized[0]]))
    if len(state.deal.face_up) > table.face_up_count:
        raise Refused("told_face_up")


def share_out(ruling: Ruling, player: str, ticked: tuple[str, ...] = (), *, seen: bool) -> None:
    """Ticked cards are not checked against any that are hidden, as that would probe them."""
    state = ruling.state
    if player not in state.turned_up or any(sharing.player == player for sharing in state.sharings):
        raise Refused("already_noted" if player in state.left else "nobody_has_left")
    if player in state.computers and state.table.deal != "digital":
        raise Refused("cannot_hand_round", player=player)
    hand, size = state.deal.hands.get(player, ticked), state.hand_sizes[player]
    if ticked and len(set(hand).intersection(ruling.edition.ids())) != size:
        raise Refused("hands_unknown")
    # A computer cannot be dealt a card that the host does not know.
    present = [other for other in state.answerers(player, state.turn) if hand or other in state.people]
    if not present:
        raise Refused("nobody_to_share_with")
    counts = counts_for(present, size)
    shares = deal_on(hand, counts, Random(f"{state.seed} shares of {player}")) if hand else {}
    ruling.add(events.SharedOut(player, counts, shares, seen))


def call_for(ruling: Ruling, card: str) -> None:
    state = ruling.state
    if state.table.extra_deck == "none":
        raise Refused("no_clue_cards")
    if card not in ruling.edition.ids():
        raise Refused("unknown_card")
    if card in (*state.revealed, *state.deal.face_up, *(call.card for call in state.calls)):
        raise Refused("already_noted")
    if any(call.turn == state.turn for call in state.calls):  # or it would be a way to read their hands
        raise Refused("one_call_a_turn")
    asked = tuple(player for player in state.computers if player not in state.left)
    holder = next((player for player in asked if card in state.deal.hands[player]), None)
    ruling.add(events.CalledFor(card, asked, holder))
    if holder:
        ruling.add(events.Revealed(card, False))
