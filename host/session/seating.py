"""Take a seat from a phone, and mend what that phone has seen or said."""

from grammars.en.replies import line
from host.dialogue.butler import Butler
from host.dialogue.conversation import Conversation
from host.dialogue.seat_requests import SeatRequests
from host.dialogue.setup.leader import SetUp
from host.messages import Output, Request, Say
from host.session.environment import Environment
from host.session.phones import Phones


def vacate(
    request: Request,
    phones: Phones,
    conversation: Conversation,
    seat_requests: SeatRequests,
    world: Environment,
) -> list[Output]:
    """Until the first move, a seat that is freed with no reason given was most likely taken by mistake."""
    player = request.player
    if player not in phones.held:
        return []
    early = not isinstance(conversation, Butler) or conversation.can_return_to_set_up
    wrong = request.errand == "wrong_phone" or (request.errand == "free_seat" and early)
    phones.release(player, keep_notes=not wrong)
    stand_in = line("seat_stand_in" if world.has_private_screen else "seat_no_stand_in", player=player)
    outputs: list[Output] = [Say(f"{line('seat_freed', player=player)} {stand_in}", "notice")]
    outputs += seat_requests.seat_vacated(player, world.clock())
    if wrong and isinstance(conversation, SetUp):
        outputs += conversation.disown_phone(player)
    elif (
        wrong
        and isinstance(conversation, Butler)
        and conversation.view.knows_hands
        and conversation.view.phase != "over"
    ):
        outputs += seat_requests.ask(
            line("confirm_redeal", player=player), Request("play_again"), world.clock()
        )
    return outputs
