"""Answer questions about the rules, as this edition has them."""

from engine.edition import Edition
from engine.table import Table
from grammars.en.replies import in_words, line, listed
from host.dialogue.context import Context
from host.dialogue.handlers import handles
from host.messages import Act


@handles("rule")
def explain_rule(context: Context, act: Act) -> None:
    context.play.hold()
    context.say(_rule(context.view.table, act.slots["topic"]))


def _rule(table: Table, topic: str) -> str:
    edition = table.edition
    moving = edition.help.get("move", line("rule_move"))
    if topic == "move":
        return f"{moving} {_passages(edition)}".strip()
    if topic in edition.help:
        return edition.help[topic]
    match topic:
        case "blocked":
            return line("rule_blocked", moving=moving)
        case "passage":
            return (
                f"{_passages(edition)} {line('rule_passage')}"
                if edition.passages
                else line("rule_no_passage")
            )
        case "accuse":
            when = "rule_accuse_after" if edition.accuse_after_suggesting else "rule_accuse_not_after"
            return f"{line(f'rule_accuse_{edition.accuse_from}')} {line(when)}"
        case "extra_deck":
            unused = edition.extra_deck not in ("none", table.extra_deck)
            return f"{line(f'rule_deck_{edition.extra_deck}')} {line('rule_deck_unused') * unused}".strip()
        case "two_players":
            return line(
                f"rule_two_players_{edition.two_players}",
                least=edition.min_players,
                most=edition.max_players,
                count=in_words(edition.face_down_cards),
            )
    variants = {
        **dict.fromkeys(("suggest", "order"), "_everyone" * edition.everyone_shows),
        **dict.fromkeys(("stay", "moved"), "_must_move" * (not edition.suggest_when_called)),
        "unrefuted": "_not_after" * (not edition.accuse_after_suggesting),
        "start": f"_{edition.starts}",
        "deal": f"_{edition.leftovers}",
    }
    return line(f"rule_{topic}{variants.get(topic, '')}", first=edition.card(edition.ids("suspect")[0]).name)


def _passages(edition: Edition) -> str:
    pairs = [
        line("passage", one=edition.card(one).name, other=edition.card(other).name)
        for one, other in edition.passages
    ]
    return line("rule_passages", pairs=listed(pairs)) if pairs else ""
