"""Answer the table's questions about the game so far, with public facts only. None of them changes it."""

from grammars.en.replies import line, listed
from host.dialogue.floor import Floor
from host.dialogue.handlers import handles
from host.dialogue.narration.narrator import retell
from host.dialogue.states.questions import Paused
from host.dialogue.states.staging import Revealing
from host.messages import UNKNOWN, Reading


def can_say(floor: Floor) -> list[str]:
    view, question = floor.view, floor.question
    if isinstance(floor.play, Revealing):
        return [line("can_say_revealing")]
    if question and question.options:
        return [option.label for option in question.options]
    moment = "paused" if isinstance(floor.state, Paused) else "asking" if question else view.phase
    if moment == "refuting" and not view.host_answers_next:
        return line("can_say_answering", player=view.suggestions[-1].waiting[0]).splitlines()
    return line(f"can_say_{moment}").splitlines()


@handles("help")
def what_to_say(floor: Floor, _: Reading) -> None:
    floor.say(line("you_can_say", phrases=listed(map('"{}"'.format, can_say(floor)), "or")))


@handles(UNKNOWN)
def unknown(floor: Floor, _: Reading) -> None:
    floor.not_understood()


@handles("repeat")
def repeat(floor: Floor, _: Reading) -> None:
    floor.play.hold()
    floor.say(floor.last_said)


@handles("whose_turn")
def whose_turn(floor: Floor, _: Reading) -> None:
    view = floor.view
    implied = view.phase in ("checking", "over") or (view.phase == "turn" and not floor.question)
    floor.say("" if implied else line("whose_turn", player=view.player), floor.waiting_for())


@handles("who_answers")
def who_answers(floor: Floor, reading: Reading) -> None:
    view = floor.view
    if view.phase == "refuting" and not view.host_answers_next and not floor.question:
        floor.say(line("waiting_answer", player=view.suggestions[-1].waiting[0]))
    elif view.knows_hands and view.just_answered and not floor.question:
        floor.say(retell(view, view.suggestions[-1]))
    else:
        whose_turn(floor, reading)


@handles("last_suggestion")
def what_was_suggested(floor: Floor, reading: Reading) -> None:
    view, player = floor.view, reading.slots.get("player")
    floor.play.hold()
    if reading.inferred and player is None and floor.pending_speakers:  # "What did she say?"
        floor.say(floor.waiting_for())
    elif made := view.latest_suggestion(player):
        floor.say(retell(view, made))
    else:
        floor.say(line("no_suggestion_from", player=player) if player else line("no_suggestion_yet"))


@handles("who_is_in")
def who_is_in(floor: Floor, _: Reading) -> None:
    players = floor.view.still_in
    floor.say(line("still_in", players=listed(players)) if players else line("nobody_in"))


@handles("secret")
def keep_the_secret(floor: Floor, _: Reading) -> None:
    floor.say(line("secret"))
