"""Put a family's own rules into words: changes to the turns, a shared hand, and a computer's Clue card."""

from collections.abc import Iterator

from engine import events
from engine.events import Step
from engine.state import State
from grammars.en.replies import in_words, line, listed
from host.dialogue.narration.naming import card_called

TIMES_IN_FULL = 2
"""How often the table is told all that it can say about a computer's Clue card."""


def news(step: Step, view: State) -> Iterator[str]:
    """A change that takes effect at once is told with the turn."""
    kinds = set(map(type, step))
    for event in step:
        match event:
            case events.TurnGranted(player) if events.TurnBegan not in kinds:
                yield line("extra_turn" if player == view.player else "extra_turn_later", player=player)
            case events.TurnForfeited(player) if events.TurnBegan not in kinds:
                yield line("miss_turn", player=player)
            case events.RuleChanged(rule):
                yield line(f"variant_{rule}")
            case events.SharedOut():
                yield "" if event.seen else line("left_to_share", player=event.player)
                yield _shared_out(event, view)
            case events.CalledFor(card, asked, holder):
                name = card_called(view.table.edition, card)
                how = "it_reveals" if holder else "none_reveals" if asked[1:] else "it_reveals_nothing"
                yield line(how, player=holder or listed(asked), card=name)
                yield "" if holder else line("reveal_it_yourselves", card=name)
    begins = events.TurnBegan in kinds and not kinds & {events.TurnGranted, events.TurnForfeited}
    if begins and (computer := owed_a_clue_card(view)):
        yield line("its_clue_card", player=computer)
        if sum(move.glass for move in view.moves) <= TIMES_IN_FULL:
            example = card_called(view.table.edition, view.table.edition.ids("weapon")[0])
            yield line("its_clue_card_how", player=computer, card=example)


def _shared_out(event: events.SharedOut, view: State) -> str:
    counts = listed(line("share_of", player=to, count=in_words(count)) for to, count in event.counts.items())
    how = (
        "shared_digital"
        if view.table.deal == "digital"
        else "shared_as_told"
        if event.shares
        else "shared_blind"
    )
    return line(how, player=event.player, counts=counts)


def out_of_order(view: State) -> str:
    """Why the turn has not simply passed to the left."""
    if view.is_an_extra_turn:
        return line("plays_again", player=view.player)
    skipped = list(dict.fromkeys(player for player in view.skipped if player != view.player))
    return line("are_skipped" if skipped[1:] else "is_skipped", players=listed(skipped)) if skipped else ""


def owed_a_clue_card(view: State) -> str | None:
    """The computer that rolled a magnifying glass in the turn that has just ended, if someone is there to draw."""
    moves = view.moves[-1:] if view.people_in and view.turn_is_untouched else ()
    return next(
        (m.player for m in moves if m.glass and m.turn == view.turn - 1 and m.player in view.still_in), None
    )
