"""Put deductions into words: reasons, conflicts and the story of a game."""

from collections.abc import Sequence

from engine.deduction.facts import ENVELOPE, FACE_DOWN, FACE_UP, Fact, Moment
from engine.deduction.notebook import Mark
from engine.deduction.story import Story
from engine.detective.player import Detective
from engine.edition import KINDS, Edition, Triple
from engine.state import State
from grammars.en.articles import plural
from grammars.en.boxes import box_line
from grammars.en.replies import in_words, line, listed
from host.dialogue.narration.naming import card_called, full_names, player_called

MOST_FACTS_SPOKEN = 6


def describe(edition: Edition, fact: Fact, about: str | None = None) -> str:
    """With `about`, a fact that holds for each of its cards is told for that card alone."""
    ids = [about] if about and about in fact.cards and fact.has in ("all", "none") else fact.cards
    names = [card_called(edition, card) for card in ids]
    return line(f"fact_{fact.source}", player=fact.player or fact.holder, cards=listed(names), turn=fact.turn)


def describe_all(edition: Edition, facts: Sequence[Fact], about: str | None = None, most: int = 99) -> str:
    told = [describe(edition, fact, about) for fact in sorted(facts, key=lambda fact: fact.turn)]
    if len(told) > most:
        told = [*told[-most:], line("and_more", count=len(told) - most)]
    return "; ".join(told)


def reason(edition: Edition, card: str, mark: Mark) -> str:
    if mark.step is None:
        return _capital(describe_all(edition, mark.grounds, card))
    places = (
        line("the_envelope")
        if place == ENVELOPE
        else line("a_pile")
        if place in (FACE_UP, FACE_DOWN)
        else place
        for place in mark.step.places
    )
    names = list(dict.fromkeys(places))
    step = line(
        f"step_{mark.step.kind}", card=card_called(edition, card), kind=edition.kind_name(edition.card(card).kind),
        count=mark.step.count,
        holder="".join(names[:1]), places=listed(names, "or") if names else "",
        others=card_called(edition, mark.step.card) if mark.step.card else "",
    )  # fmt: skip
    return _capital(line("by_counting", facts=describe_all(edition, mark.grounds), step=step))


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def conflict_notice(view: State, conflict: Sequence[Fact], miscount: tuple[str, int] | None) -> str:
    """`miscount` is a player, and another size of their hand that would leave no conflict."""
    notice = line("conflict", facts=describe_all(view.table.edition, conflict, most=MOST_FACTS_SPOKEN))
    if miscount:
        return f"{notice} {line('mend_sizes', player=miscount[0], count=in_words(miscount[1]))}"
    return f"{notice} {how_to_mend(view, conflict)}".strip()


def how_to_mend(view: State, conflict: Sequence[Fact]) -> str:
    for source in ("pass", "show"):
        if answers := [
            fact for fact in conflict if fact.source == source and fact.holder not in view.computers
        ]:
            return line(f"mend_{source}", player=answers[-1].holder, turn=answers[-1].turn)
    return ""


def how_it_knew(view: State, player: str, detective: Detective) -> str:
    """For after the game, as it tells of the player's hand."""
    edition, facts = view.table.edition, detective.known.facts
    sentences = []
    for kind, (card, *others) in zip(KINDS, detective.open_cards, strict=True):
        if others:
            sentences.append(
                line("knew_not", kinds=plural(edition.kind_name(kind)), count=in_words(len(others) + 1))
            )
            continue
        rivals = set(edition.ids(kind)) - {card}
        held = rivals & {c for f in facts if (f.holder, f.source) == (player, "hand") for c in f.cards}
        seen = rivals & {c for f in facts if f.clears for c in f.cards} - held
        passed = {
            f.holder for f in filter(detective.known.stands, facts) if f.source == "pass" and card in f.cards
        }
        passed -= {player}
        if rivals - held - seen and passed >= set(view.table.players) - {player, *view.left}:
            passers = listed(p for p in view.table.players if p in passed)
            sentences.append(line("knew_by_passes", card=card_called(edition, card), players=passers))
            continue
        counts = {"held": held, "saw": seen, "deduced": rivals - held - seen}
        ways = (line(f"knew_{way}", count=in_words(len(cards))) for way, cards in counts.items() if cards)
        sentences.append(
            line(
                "knew_by_the_rest",
                kinds=plural(edition.kind_name(kind)),
                ways=listed(ways),
                card=card_called(edition, card),
            )
        )
    return line("computer_says", player=player, words=" ".join(sentences))


def solution_line(edition: Edition, solution: Triple | None) -> str:
    return box_line(edition, "solution", **full_names(edition, solution)) if solution else line("no_solution")


def _when(view: State, moment: Moment) -> str:
    turn = moment.turn
    if moment.played:
        return line(
            "when_played", player=player_called(view, view.turns[min(turn, view.turn) - 1], turn), turn=turn
        )
    if leavers := [player for player, left in view.left.items() if left == turn]:
        return line("when_left", players=listed(leavers))
    if leavers := [sharing.player for sharing in view.sharings if sharing.turn == turn]:
        return line("when_left", players=listed(leavers))
    asked = {call.card: call.turn for call in view.calls} | dict(view.revealed)
    cards = listed(card_called(view.table.edition, card) for card, then in asked.items() if then == turn)
    is_a_witness = any(witness.turn == turn for witness in view.cleared)
    return line("when_cleared" if is_a_witness and not cards else "when_revealed", cards=cards, turn=turn)


def recap(view: State, story: Story, most_facts: int = 2) -> list[str]:
    """What follows the solution."""
    sentences = [line("no_turning_point")] if view.suggestions else []
    if moment := story.turning_point:
        doubt, wording = (story.odds, "turning_odds") if story.odds else (story.remaining, "turning_point")
        before = doubt[max(earlier for earlier in doubt if earlier < moment)]
        sentences = [line(wording, when=_when(view, moment), before=before, after=doubt[moment])]
    if story.sure:
        first = min(story.sure.values())
        players = [player_called(view, player, first) for player, turn in story.sure.items() if turn == first]
        sentences.append(line("first_sure", players=listed(players), turn=first))
    elif story.sure is not None:
        sentences.append(line("nobody_sure"))
    if story.slips:
        sentences.append(line("slip", facts=describe_all(view.table.edition, story.slips, most=most_facts)))
    return sentences
