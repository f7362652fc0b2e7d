"""Answer questions about the rules, as this box and this table have them."""

from engine.house_rules import in_force
from engine.state import State
from grammars.en.replies import line, listed
from grammars.en.rulebook import rule_text
from host.dialogue.context import Context
from host.dialogue.handlers import handles
from host.messages import Act


@handles("rule")
def explain_rule(context: Context, act: Act) -> None:
    table = context.view.table
    context.play.hold()
    own = _house_rules(context.view) if act.slots["topic"] in ("house-rules", "this-box") else ""
    context.say(rule_text(act.slots["topic"], table.edition, table), own)


@handles("ask_rules")
def list_the_house_rules(context: Context, _: Act) -> None:
    context.say(_house_rules(context.view) or line("usual_rules"))


def _house_rules(view: State) -> str:
    rules = in_force(view.table.edition, [rule for _, rule in view.rule_changes])
    return line("your_rules", rules=listed(line(f"house_{rule}") for rule in rules)) if rules else ""
