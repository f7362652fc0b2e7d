"""Hold back a costly move until the screen that sent it has said yes. It is asked there, and not aloud."""

from collections import Counter
from dataclasses import dataclass

from engine.house_rules import variants
from engine.state import State
from engine.table import Table
from grammars.en.replies import line
from host.dialogue import seat_requests
from host.messages import GUEST, Act, Heard
from host.session.seating import means_a_wrong_phone
from host.session.snapshot import Snapshot
from host.web.moves.phone import must_answer

WORTH_ASKING = 0.1
"""The odds from which a typed sentence may be taken for such a move."""


@dataclass(frozen=True, repr=False)
class Held:
    heard: Heard
    question: str
    moment: str
    """What an answer gives as its `at`."""
    beside: tuple[object, ...]
    """What else the phone was being asked. If that changes, a yes could be for it."""


class Confirmations:
    def __init__(self) -> None:
        self._held: dict[str, Held] = {}
        """By token, so that a seat's next phone inherits none."""
        self._counts: Counter[str] = Counter()

    def hold(self, token: str, heard: Heard, snapshot: Snapshot) -> str:
        """Return the question, if this must wait for a yes."""
        if question := _question(snapshot, heard):
            self._counts[token] += 1
            self._held[token] = Held(heard, question, f"?{self._counts[token]}", _beside(snapshot, heard))
        return question

    def waiting(self, token: str, snapshot: Snapshot) -> Held | None:
        """It lapses as soon as the question would be another."""
        if held := self._held.get(token):
            now = _question(snapshot, held.heard), _beside(snapshot, held.heard)
            if now != (held.question, held.beside):
                self.drop(token)
        return self._held.get(token)

    def drop(self, token: str) -> None:
        self._held.pop(token, None)


def _beside(snapshot: Snapshot, heard: Heard) -> tuple[object, ...]:
    return snapshot.question, snapshot.seat_question, must_answer(snapshot, heard.source.seat or "")


def _question(snapshot: Snapshot, heard: Heard) -> str:
    acts = (act for acts, odds in heard.candidates if odds > WORTH_ASKING for act in acts)
    return next(filter(None, (_about(snapshot, act) for act in acts)), "")


def _about(snapshot: Snapshot, act: Act) -> str:
    seat, view = act.seat, snapshot.view
    if act.source.seat == GUEST or (seat and seat not in (act.named or (seat,))):
        return ""  # that is refused, or needs another's consent
    if act.intent == "quit":
        return line("sure_quit" if view else "sure_quit_the_set_up")
    if seat and act.intent in seat_requests.INTENTS:
        wrong = means_a_wrong_phone(act.intent, snapshot)
        return line("sure_wrong_seat" if wrong else "sure_leave_seat", player=seat)
    if view is None:
        if act.intent == "start_over" and snapshot.seats:
            return line("sure_deal_again" if snapshot.table else "sure_clear_players")
        if act.intent == "use_deal" and snapshot.table and act.slots.get("deal") != snapshot.deal:
            return line("sure_deal_again")
        if act.intent in ("team", "no_team") and snapshot.table:
            return line("sure_deal_again")
        if act.intent == "variant" and snapshot.table and _is_dealt_otherwise(snapshot.table, act):
            return line("sure_deal_again")
        return line("sure_step_back") if act.intent == "undo" and snapshot.table else ""
    return "" if snapshot.paused else _ending(snapshot, view, act) or _moving(snapshot, view, act, seat)


def _is_dealt_otherwise(table: Table, variant: Act) -> bool:
    edition = variants(table.edition).get(variant.slots.get("variant", ""), table.edition)
    return edition.cards != table.edition.cards or bool(
        table.left_over_count and edition.leftovers != table.edition.leftovers
    )


def _ending(snapshot: Snapshot, view: State, act: Act) -> str:
    """During a game, the dialogue asks these aloud."""
    over = view.phase == "over"
    match act.intent:
        case "play_again" if over:
            return line("sure_play_again")
        case "change_players" if over or snapshot.untouched:
            return line("sure_other_players")
        case "recap" if over and not snapshot.solution_is_out:
            return line("sure_tell_solution")
        case "undo" if snapshot.untouched and not snapshot.question:
            return line("sure_back_to_set_up")
    return ""


def _moving(snapshot: Snapshot, view: State, act: Act, seat: str | None) -> str:
    if not view.has_a_turn or snapshot.accusation:
        return ""
    if act.intent == "enter" and view.table.deal == "digital" and act.slots.get("room") in view.places:
        return line("sure_enter", room=view.table.edition.card(act.slots["room"]).name)
    if seat not in view.still_in:  # or it is the laptop, whose buttons name the player
        return ""
    own_turn, unanswered = view.player == seat, view.phase == "refuting"
    match act.intent:
        case "suggest" if not own_turn:
            return line("sure_suggest_unanswered" if unanswered else "sure_suggest", player=view.player)
        case "accuse" if not own_turn and seat != view.just_answered:
            return line("sure_accuse", player=view.player)
        case "turn_of" if not own_turn:
            return line("sure_my_turn", player=view.player)
        case "end_turn" if own_turn and unanswered and not view.knows_hands:
            return line("sure_end_turn")
    return ""
