"""Answer questions about the rules, as this box and this table have them."""

from engine.state import State
from grammars.en.replies import line, listed
from grammars.en.rulebook import rule_text
from host.dialogue.context import Context
from host.dialogue.handlers import handles
from host.dialogue.narration.naming import card_names
from host.messages import Act


@handles("rule")
def explain_rule(context: Context, act: Act) -> None:
    table = context.view.table
    context.play.hold()
    context.questions_answered += 1
    at_this_table = _AT_THIS_TABLE.get(act.slots["topic"], lambda _: "")
    time_left = context.time_left() if act.slots["topic"] == "length" else ""
    context.say(time_left or rule_text(act.slots["topic"], table.edition, table), at_this_table(context.view))


@handles("ask_rules")
def list_the_house_rules(context: Context, _: Act) -> None:
    context.say(_house_rules(context.view) or line("usual_rules"))


def _house_rules(view: State) -> str:
    rules = view.house_rules
    return line("your_rules", rules=listed(line(f"house_{rule}") for rule in rules)) if rules else ""


def _seen_by_all(view: State) -> str:
    cards = dict.fromkeys((*view.deal.face_up, *view.revealed))
    cards |= dict.fromkeys(view.cleared_cards)
    return line("all_have_seen", cards=card_names(view.table.edition, cards)) if cards else ""


_AT_THIS_TABLE = {"house-rules": _house_rules, "this-box": _house_rules, "seen-by-all": _seen_by_all}
