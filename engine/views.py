"""What each viewpoint may know. A thing is secret unless this module passes it on."""

from dataclasses import replace
from typing import Any

from engine import events
from engine.dealing import Deal
from engine.edition import KINDS
from engine.last_round import cards_right
from engine.record import Entry, Suggestion
from engine.state import State

PUBLIC = (
    "table", "places", "phase", "turns", "verdicts", "out", "left", "revealed", "looks", "just_answered",
    "winner", "solution_told", "seed", "moves", "taken_over", "turn_changes", "rule_changes", "calls",
    "cleared", "limit", "read_out", "judged_by", "tied",
)  # fmt: skip
"""The fields of the state that everyone may see whole. Any other is left empty, unless `seen_by` fills it."""


def seen_by(state: State, player: str | None = None) -> State:
    """The state as one player knows it, or, with no player, as the whole table does."""
    deal, order = state.deal, state.table.edition.ids()
    looked_at = {look.place for look in state.looks if look.player == player}
    known = Deal(
        envelope=deal.envelope if state.solution_told and state.phase == "over" else None,
        hands={
            holder: tuple(sorted(hand, key=order.index))
            for holder, hand in deal.hands.items()
            if holder == player or holder in state.turned_up
        },
        face_up=deal.face_up,
        face_down={place: card for place, card in deal.face_down.items() if place in looked_at},
    )
    suggestions = tuple(_as_seen_by(s, player) if player else s.public for s in state.suggestions)
    unclear = tuple(
        own if player and own.player == player else replace(own, shown={}) for own in state.unclear
    )
    public = {name: getattr(state, name) for name in PUBLIC}
    sharings = tuple(own.seen_by(player, real_cards=state.table.deal != "digital") for own in state.sharings)
    head_starts = {p: own if p == player else own._replace(cards=()) for p, own in state.head_starts.items()}
    guesses = {
        p: cards if p in (player, *state.read_out) or state.judged_by else None
        for p, cards in state.guesses.items()
    }
    return State(
        deal=known, suggestions=suggestions, unclear=unclear, sharings=sharings, head_starts=head_starts,
        guesses=guesses, **public,
    )  # fmt: skip


def _as_seen_by(asked: Suggestion, player: str) -> Suggestion:
    if player == asked.player:
        return asked
    return replace(asked, shown={player: asked.shown[player]}) if player in asked.shown else asked.public


def public_entry(entry: Entry) -> dict[str, Any]:
    """An entry of the record in the form that `--record` prints."""
    shown_by = list(entry.refuters) if entry.refuters or entry.unrefuted else None
    return {"player": entry.player, **dict(zip(KINDS, entry.cards, strict=True)), "shown_by": shown_by}


def public_event(event: events.Event) -> dict[str, Any] | None:
    """An event in the form that `--json` prints, or None for one that is private."""
    match event:
        case events.Started(table, deal):
            return {
                "type": "started", "edition": table.edition.name, "mode": table.mode, "deal": table.deal,
                "players": list(table.players), "characters": [seat.character for seat in table.seats],
                "face_up": list(deal.face_up), "computers": table.computers,
                **({"team": table.seats[0].members, "rounds": table.rounds} if table.team else {}),
            }  # fmt: skip
        case events.TurnBegan(player, number):
            return {"type": "turn", "player": player, "number": number}
        case events.Suggested(player, cards, order):
            return {
                "type": "suggestion",
                "player": player,
                **dict(zip(KINDS, cards, strict=True)),
                "order": list(order),
            }
        case events.Passed(player):
            return {"type": "passed", "player": player}
        case events.Refuted(player):
            return {"type": "refuted", "player": player}
        case events.Unrefuted():
            return {"type": "unrefuted"}
        case events.Amended(player, turn, showed):
            return {"type": "refuted" if showed else "passed", "player": player, "mends_turn": turn}
        case events.Revised(turn, player, cards, order):
            kind = "suggestion" if player and all(cards) else "unclear"
            fields = dict[str, Any](zip(KINDS, cards, strict=True))
            return {"type": kind, "player": player, **fields, "order": list(order), "mends_turn": turn}
        case events.AnswerStruck(player, turn):
            return {"type": "answer_struck", "player": player, "mends_turn": turn}
        case events.Struck(turn):
            return {"type": "struck", "mends_turn": turn}
        case events.Inserted(turn, player):
            return {"type": "inserted", "player": player, "mends_turn": turn}
        case events.Reticked(player):
            return {"type": "reticked", "player": player}
        case events.Accused(player, cards, correct):
            return {
                "type": "accusation",
                "player": player,
                **dict(zip(KINDS, cards, strict=True)),
                "correct": correct,
            }
        case events.Overturned(player, right):
            return {"type": "overturned", "player": player, "correct": right}
        case events.GameOver(winner, tied):
            return {"type": "game_over", "winner": winner} | ({"tied": list(tied)} if tied else {})
        case events.Cleared(card):
            return {"type": "cleared", "card": card}
        case events.HeadStartGiven(player, cards):
            return {"type": "head_start", "player": player, "count": len(cards)}
        case events.LimitSet(seconds):
            return {"type": "time_limit", "seconds": seconds or None}
        case events.TimeCalled():
            return {"type": "last_round"}
        case events.PlayResumed():
            return {"type": "play_resumed"}
        case events.Guessed(player, None):
            return {"type": "last_accusation_struck", "player": player}
        case events.Guessed(player, (_, _, _) as cards, aloud):
            named = dict[str, Any](zip(KINDS, cards, strict=True)) if aloud else {}
            return {"type": "last_accusation", "player": player, **named}
        case events.GuessesJudged(guesses, envelope):
            made = [
                {
                    "player": player,
                    **dict(zip(KINDS, cards, strict=True)),
                    "right": cards_right(cards, envelope),
                }
                for player, cards in guesses.items()
            ]
            return {"type": "last_accusations", "accusations": made}
        case events.Reinstated(player):
            return {"type": "reinstated", "player": player}
        case events.Left(player, cards):
            return {"type": "left", "player": player, "cards": list(cards)}
        case events.SharedOut(player, counts):
            return {"type": "shared_out", "player": player, "counts": dict(counts)}
        case events.TurnGranted(player):
            return {"type": "extra_turn", "player": player}
        case events.TurnForfeited(player):
            return {"type": "miss_turn", "player": player}
        case events.RuleChanged(rule):
            return {"type": "house_rule", "rule": rule}
        case events.CalledFor(card, asked, holder):
            return {"type": "called_for", "card": card, "asked": list(asked), "player": holder}
        case events.Revealed(card):
            return {"type": "revealed", "card": card}
        case events.Unrevealed(card):
            return {"type": "unrevealed", "card": card}
        case events.DealtFrom(player):
            return {"type": "dealt_from", "player": player}
        case events.Looked(player, place):
            return {"type": "looked", "player": player, "place": place}
        case events.Moved(player, _, roll, place, squares, glass):
            moved = {"type": "moved", "player": player, "roll": roll, "place": place, "squares": squares}
            return moved | ({"glass": True} if glass else {})
        case events.TakenOver(player, level):
            return {"type": "taken_over", "player": player, "level": level}
        case events.Undone():
            return {"type": "undone"}
    return None
