"""What a button is, and those that a phone and the laptop have in common."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from engine.edition import KINDS
from engine.state import State
from engine.table import Table
from grammars.en.screens import words
from grammars.en.taps import sentence_for
from host.messages import Asked
from host.session.snapshot import Snapshot


@dataclass(frozen=True)
class Move:
    label: str
    intent: str
    slots: Mapping[str, str] = field(default_factory=dict)
    main: bool = False
    form: str = ""
    """It opens the form for three cards, which stays open for as long as a move with this name is offered."""
    menu: tuple[str, tuple[tuple[str, str], ...]] | None = None
    """A slot to choose from a list, and each value with its label."""
    timeless: bool = False
    """It means the same whatever has happened since it was shown."""


Groups = dict[str, list[Move]]
"""By heading."""


def said(intent: str, *, main: bool = False, timeless: bool = False, **slots: str) -> Move:
    return Move(sentence_for(intent, slots), intent, slots, main, timeless=timeless)


def menu(label: str, intent: str, slot: str, options: Iterable[tuple[str, str]]) -> list[Move]:
    choices = tuple(options)
    return [Move(label, intent, menu=(slot, choices), timeless=True)] if choices else []


def menu_of_players(label: str, intent: str, players: Iterable[str]) -> list[Move]:
    return menu(label, intent, "player", ((player, player) for player in players))


def answers(question: Asked, seat: str | None) -> list[Move]:
    options = (option for option in question.options if (seat, option.intent) != question.barred)
    return [Move(option.label, option.intent, option.slots, main=True) for option in options]


def not_offered(groups: Groups, likely: Iterable[Move]) -> Groups:
    offered = {move.intent for move in likely}
    groups = {
        title: [move for move in moves if move.intent not in offered] for title, moves in groups.items()
    }
    return {title: moves for title, moves in groups.items() if moves}


def form_name(view: State, intent: str, player: str) -> str:
    """A form is for one turn of that player's: the present one, or else their next."""
    ended = view.turns[:-1].count(player) - (intent == "accuse" and view.just_answered == player)
    made = view.suggestions if intent == "suggest" else view.verdicts
    return f"{intent}:{player}:{ended}:{sum(own.player == player for own in made)}"


def corrections(view: State, correct: str, cancel: str) -> Iterator[Move]:
    """Of the suggestion that is being answered."""
    last = view.suggestions[-1]
    if not view.computers.keys() & last.answers:
        cards = dict[str, str](zip(KINDS, last.cards, strict=True))
        yield Move(correct, "correct", cards, form=f"correct:{last.turn}")
    if not last.answers:
        yield Move(cancel, "cancel")


def hidden_rooms(view: State) -> list[tuple[str, str]]:
    """Those whose card the host could show in this turn."""
    table = view.table
    if table.deal != "digital" or table.edition.two_players != "rooms":
        return []
    has_looked = any(look.turn == view.turn for look in view.looks)
    return [] if has_looked else [(room, table.edition.card(room).name) for room in view.places]


def after_the_game(view: State) -> list[Move]:
    how = [said("how_knew", player=view.winner)] if view.winner and view.winner in view.computers else []
    return [Move(words("what_happened"), "recap", main=True), *how, said("play_again")]


def face_up(snapshot: Snapshot) -> list[Move]:
    table, told = snapshot.table, snapshot.face_up
    if table is None or told is None or len(told) == table.face_up_count:
        return []
    cards = ((card.id, card.name) for card in table.edition.cards if card.id not in told)
    return menu(words("lies_face_up"), "reveal/face_up", "card", cards)


def strike_out(table: Table, cards: Iterable[str]) -> list[Move]:
    named = ((card, table.edition.card(card).name) for card in cards)
    return menu(words("not_face_up"), "unreveal", "card", named)


def dealt_from(snapshot: Snapshot) -> list[Move]:
    table = snapshot.table
    shared_since = snapshot.view and snapshot.view.sharings
    uneven = table and table.deal == "draw" and not shared_since and table.other_deals()
    return menu_of_players(words("deal_began_with"), "dealt_from", snapshot.people if uneven else ())


def mends_of_the_deal(snapshot: Snapshot, view: State) -> list[Move]:
    if not view.is_under_way:
        return []
    return [*strike_out(view.table, view.told_cards), *dealt_from(snapshot), *face_up(snapshot)]


def mends_of_phones(snapshot: Snapshot, but: str | None = None) -> list[Move]:
    phones = [player for player in snapshot.players if player in snapshot.phones and player != but]
    return [
        *menu_of_players(words("phone_has_died"), "stand_in", phones),
        *menu_of_players(words("on_the_wrong_phone"), "wrong_phone", phones),
    ]


def questions(view: State) -> Iterator[Move]:
    yield said("repeat", timeless=True)
    if view.suggestions and view.phase != "over":
        yield said("last_suggestion", timeless=True)
    if view.has_a_turn:
        yield said("roll")


def learning(snapshot: Snapshot, view: State, seat: str | None) -> Iterator[Move]:
    yield said("what_now")
    if view.phase == "over":
        return
    if seat is None:
        yield from menu_of_players(words("hint_for"), "hint", view.people_in)
        yield from menu_of_players(words("someone_is_new"), "teach", view.people)
    elif seat in view.people_in:
        yield from (
            said("hint", timeless=True),
            Move(words("i_am_new"), "teach", {"player": seat}, timeless=True),
        )
    yield said("teach")
    if snapshot.has_beginners:
        yield said("stop_teaching", timeless=True)


def evening(snapshot: Snapshot, view: State, *, has_the_turn: bool) -> Iterator[Move]:
    table, under_way = view.table, view.phase != "over"
    if view.has_a_turn and table.extra_deck == "clue" and has_the_turn:
        yield said("glass")
    if view.is_under_way and (table.extra_deck != "none" or (view.turned_up and not view.knows_hands)):
        known = (*view.revealed, *view.deal.face_up)
        cards = ((card.id, card.name) for card in table.edition.cards if card.id not in known)
        yield from menu(words("is_revealed"), "reveal", "card", cards)
    if under_way:
        yield said("pause")
    for voice in ("louder", "quieter", "slower", "faster"):
        yield Move(words(f"speak_{voice}"), voice, timeless=True)
    yield said("plain_style" if snapshot.style == "theatre" else "theatre_style", timeless=True)
    if under_way:
        yield Move(words("new_game"), "play_again")
    yield said("change_players")
