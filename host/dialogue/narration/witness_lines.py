"""Put witnesses, head starts, the time limit, the last round and a team's rounds into words."""

from collections.abc import Iterator
from math import ceil

from engine import events
from engine.events import Step
from engine.last_round import cards_right, guessers, yet_to_guess
from engine.state import State
from grammars.en.replies import in_words, line, listed
from host.dialogue.narration.naming import card_called, short_names, winners_called
from host.dialogue.narration.wording import Wording


def in_minutes(seconds: float) -> str:
    minutes = max(1, ceil(seconds / 60))
    return line("some_minutes", count=minutes) if minutes > 1 else line("one_minute")


def in_cards(count: int) -> str:
    return line("some_cards", count=in_words(count)) if count > 1 else line("one_card")


def at_the_start(view: State) -> str:
    table = view.table
    sentences = (
        line("team_opening", rounds=table.rounds, rivals=listed(table.computers)) if table.team else "",
        *(
            line("head_start_given", player=p, cards=in_cards(own.size))
            for p, own in view.head_starts.items()
        ),
        line("limit_set_first", time=in_minutes(view.limit.left)) if view.limit else "",
    )
    return " ".join(filter(None, sentences))


def news(step: Step, view: State, wording: Wording) -> Iterator[str]:
    for event in step:
        match event:
            case events.Cleared(card):
                yield testimony(view, card, wording)
            case events.HeadStartGiven(player, cards):
                yield line("head_start_given", player=player, cards=in_cards(len(cards)))
            case events.PlayResumed():
                yield line("play_resumed")
            case events.LimitSet(0):
                yield line("limit_dropped")
            case events.LimitSet(seconds, paced=False):
                yield f"{line('limit_set', time=in_minutes(seconds))} {line('no_witnesses')}"
            case events.LimitSet(seconds):
                is_new = view.limit and view.limit.length == seconds
                yield line("limit_set_first" if is_new else "limit_set", time=in_minutes(seconds))
            case events.TimeCalled():
                yield from _last_round(view)
            case events.Guessed(player, cards, aloud) if player not in view.computers:
                if cards and aloud:
                    yield line("last_read_back", player=player, **short_names(view.table.edition, cards))
                else:
                    yield line("has_chosen" if cards else "last_struck", player=player)
                yield _who_is_next(view)


def testimony(view: State, card: str, wording: Wording) -> str:
    edition = view.table.edition
    kind = edition.card(card).kind
    # The wording moves on with each `player`.
    told = wording.line(view, f"witness_{kind}", card=card_called(edition, card), player=card)
    return f"{told} {line('what_a_witness_means')}" if view.cleared_cards[0] == card else told


def _last_round(view: State) -> Iterator[str]:
    table, people = view.table, [player for player in guessers(view) if player in view.people]
    why = "time_is_up" if view.limit and not view.limit.left else "stopping_early"
    yield line("rounds_are_up" if view.is_out_of_rounds else why)
    if people:
        how = "last_round_of_a_team" if table.team else "last_round_how" if people[1:] else "last_round_alone"
        yield line(how, player=people[0])


def _who_is_next(view: State) -> str:
    if not view.read_out:
        return ""
    return "".join(line("next_answer", player=p) for p in yet_to_guess(view)[:1]) or line("all_have_accused")


def awaited_in_the_last_round(view: State) -> str:
    awaited = yet_to_guess(view)
    return line("still_to_accuse", players=listed(awaited)) if awaited else line("all_have_accused")


def last_verdict(view: State, wording: Wording) -> Iterator[str]:
    """What follows the envelope's cards."""
    assert view.judged_by
    rights = {player: cards_right(cards, view.judged_by) for player, cards in view.guesses.items() if cards}
    scores = (
        line("score", player=player, count=in_words(rights[player]) if rights[player] else line("no_cards"))
        for player in sorted(rights, key=rights.__getitem__)
    )
    winners = winners_called(view)
    yield line("scores", scores=listed(scores)) if rights else ""
    if view.tied:
        yield line("share_the_win", players=winners)
    else:
        yield wording.line(view, "wins", player=winners) if winners else wording.line(view, "nobody_wins")
    yield "" if view.table.deal == "digital" else line("paper_has_the_last_word")


def team_turn(view: State) -> tuple[str, str]:
    """Which round it is, and the member who moves the pawn in it."""
    table, members = view.table, view.table.seats[0].members
    return line("team_round", round=view.round, rounds=table.rounds), members[(view.round - 1) % len(members)]
