"""Answer the table's questions about the rules and the game so far. None of them changes it."""

from engine.edition import Edition
from grammars.en.replies import line, listed
from host.dialogue.floor import Floor
from host.dialogue.handlers import handles
from host.dialogue.narration.narrator import last_suggestion
from host.dialogue.states.questions import Paused
from host.messages import UNKNOWN, Reading


def can_say(floor: Floor) -> list[str]:
    view, question = floor.view, floor.question
    if question and question.options:
        return [option.label for option in question.options]
    moment = "paused" if isinstance(floor.state, Paused) else "asking" if question else view.phase
    if moment == "refuting" and not view.knows_hands:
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


@handles("last_suggestion")
def what_was_suggested(floor: Floor, _: Reading) -> None:
    floor.say(last_suggestion(floor.view) if floor.view.suggestions else line("no_suggestion_yet"))


@handles("who_is_in")
def who_is_in(floor: Floor, _: Reading) -> None:
    players = floor.view.still_in
    floor.say(line("still_in", players=listed(players)) if players else line("nobody_in"))


@handles("rule")
def explain_rule(floor: Floor, reading: Reading) -> None:
    floor.say(_rule(floor.view.table.edition, reading.slots["topic"]))


def _rule(edition: Edition, topic: str) -> str:
    if topic == "move":
        pairs = [
            line("passage", one=edition.card(one).name, other=edition.card(other).name)
            for one, other in edition.passages
        ]
        passages = f" {line('rule_passages', pairs=listed(pairs))}" if pairs else ""
        return edition.help.get(topic, line("rule_move")) + passages
    if topic in edition.help:
        return edition.help[topic]
    if topic == "accuse":
        when = "rule_accuse_after" if edition.accuse_after_suggesting else "rule_accuse_not_after"
        return f"{line(f'rule_accuse_{edition.accuse_from}')} {line(when)}"
    return line("rule_suggest_everyone" if topic == "suggest" and edition.everyone_shows else f"rule_{topic}")
