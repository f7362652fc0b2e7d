"""Answer questions about the rules, as this box and this table have them."""

from grammars.en.rulebook import rule_text
from host.dialogue.context import Context
from host.dialogue.handlers import handles
from host.messages import Act


@handles("rule")
def explain_rule(context: Context, act: Act) -> None:
    table = context.view.table
    context.play.hold()
    context.say(rule_text(act.slots["topic"], table.edition, table))
