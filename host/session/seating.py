"""Give seats to phones and take them away, and mend what a wrong phone has seen or said."""

from engine.table import Seat
from grammars.en.replies import line
from host.dialogue.butler import Butler
from host.dialogue.conversation import Conversation
from host.dialogue.seat_requests import SeatRequests
from host.dialogue.setup.leader import SetUp
from host.messages import Output, Request, Say
from host.session.environment import Environment
from host.session.phones import Phones
from host.session.snapshot import Snapshot


def means_a_wrong_phone(errand: str, snapshot: Snapshot) -> bool:
    """Until the first move, a seat that is freed with no reason given was most likely taken by mistake."""
    return errand == "wrong_phone" or (
        errand == "free_seat" and (snapshot.view is None or snapshot.untouched)
    )


class Seating:
    def __init__(self, phones: Phones, requests: SeatRequests, world: Environment) -> None:
        self._phones, self._requests, self._world = phones, requests, world

    def claim(
        self, player: str, token: str, conversation: Conversation, *, wrong_phone: bool
    ) -> list[Output]:
        """The phone with this token asks for the seat. A consent is for that phone, and no other."""
        taken, notes, now = player in self._phones.held, self._phones.notes(player), self._world.clock()
        if not (taken or notes.are_written_in or conversation.holds_secrets_of(player)):
            return [Request("give_seat", player, token)]
        if taken and wrong_phone:
            question, request = "confirm_claim_from_wrong_phone", Request("wrong_phone", player, token)
        elif taken:
            question, request = "confirm_claim_of_taken_seat", Request("stand_in", player, token)
        else:
            question, request = "confirm_claim", Request("give_seat", player, token)
        self._requests.ask(line(question, player=player), request, now)
        return []

    def follow_a_new_name(self, player: str, name: str, conversation: Conversation) -> None:
        """A phone stays with its player, unless that would show it what was dealt to someone of that name."""
        if self._phones.notes(player).token and not (
            self._phones.notes(name).token or conversation.holds_secrets_of(name)
        ):
            self._phones.rename(player, name)

    def join_a_team(self, seat: Seat) -> None:
        """One of its members' phones takes the seat. The others can only watch."""
        for member in (member for member in seat.team if member in self._phones.held):
            if seat.name in self._phones.held:
                self._phones.release(member, "wipe")
            else:
                self._phones.rename(member, seat.name)

    def give(self, request: Request) -> list[Output]:
        self._requests.withdraw(request.player, self._world.clock())
        self._phones.change(request.player, token=request.token)
        return [Say(line("seat_claimed", player=request.player), "notice")]

    def vacate(self, request: Request, conversation: Conversation, snapshot: Snapshot) -> list[Output]:
        player, world = request.player, self._world
        hand_over: list[Output] = [Request("give_seat", player, request.token)] if request.token else []
        if player not in self._phones.held:
            return hand_over
        wrong = means_a_wrong_phone(request.errand, snapshot)
        self._phones.release(player, "wipe" if wrong else "keep" if request.errand == "stand_in" else "ask")
        if player not in self._requests.claims.values():
            self._requests.withdraw(player, world.clock())
        stand_in = line("seat_stand_in" if world.has_private_screen else "seat_no_stand_in", player=player)
        outputs = hand_over or [Say(f"{line('seat_freed', player=player)} {stand_in}", "notice")]
        if wrong and isinstance(conversation, SetUp):
            outputs += conversation.disown_phone(player)
        elif (
            wrong
            and isinstance(conversation, Butler)
            and conversation.view.knows_hands
            and conversation.view.phase != "over"
        ):
            self._requests.ask(line("confirm_redeal", player=player), Request("play_again"), world.clock())
        return outputs
