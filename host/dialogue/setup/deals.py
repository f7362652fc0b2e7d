"""Lead the table through a deal, until the host holds the envelope."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from engine import dealing
from engine.dealing import Deal
from engine.edition import KINDS
from engine.table import Table
from grammars.en.clue import choice_grammar
from grammars.en.replies import line, listed
from host.dialogue.setup.script import Script, Show, StartOver
from host.messages import BACK, PrivateView, Say


def dealable(table: Table) -> bool:
    """Ticked hands cannot tell face-down cards from the envelope."""
    return not (table.deal == "hands" and table.face_down_count)


def lead_deal(table: Table, rng: Random) -> Script[tuple[Deal, tuple[str, ...]]]:
    places = dealing.face_down_places(table, rng)
    while True:
        try:
            if table.deal == "draw":
                return (yield from _draw(table, places, rng)), places
            if table.deal == "hands":
                return (yield from _hands(table)), places
            return (yield from _digital(table, places, rng)), places
        except StartOver:
            yield Say(line("deal_again"))


def layer_views(table: Table, rows: Sequence[Sequence[str]]) -> list[PrivateView]:
    names = [[table.edition.card(card).name for card in row] for row in rows]
    pages = [
        (line("view_lay", kind=kind), tuple(f"{place}. {name}" for place, name in enumerate(row, 1)))
        for kind, row in zip(KINDS, names, strict=True)
    ]
    return _pages(table.players[0], [*pages, (line("view_recheck_rows"), tuple(map(", ".join, names)))])


def taker_views(table: Table, places: Sequence[int]) -> list[PrivateView]:
    numbered = [{"kind": kind, "place": place + 1} for kind, place in zip(KINDS, places, strict=True)]
    pages = [(line("view_take", **row), (line("view_take_how"),)) for row in numbered]
    summary = tuple(line("view_place", **row).capitalize() for row in numbered)
    return _pages(table.players[1], [*pages, (line("view_recheck_places"), summary)])


def _pages(player: str, pages: Sequence[tuple[str, tuple[str, ...]]]) -> list[PrivateView]:
    return [
        PrivateView(f"page:{number}:{player}", player, title, lines, can_go_back=number > 0)
        for number, (title, lines) in enumerate(pages)
    ]


def _show(*views: PrivateView) -> Script[tuple[PrivateView, tuple[str, ...]]]:
    answer: tuple[PrivateView, tuple[str, ...]] = yield Show(views, choice_grammar({}))
    return answer


def _leaf_through(pages: Sequence[PrivateView]) -> Script[None]:
    number = 0
    while number < len(pages):
        _, picks = yield from _show(pages[number])
        number += -1 if picks == BACK else 1


def _draw(table: Table, places: tuple[str, ...], rng: Random) -> Script[Deal]:
    draw, (layer, taker) = dealing.draw(table, rng), table.players[:2]
    yield Say(line("draw_lay", player=layer))
    yield from _leaf_through(layer_views(table, draw.rows))
    yield Say(line("draw_take", player=taker, other=layer))
    yield from _leaf_through(taker_views(table, draw.places))
    sentences = [line("envelope_ready")]
    if places:
        sentences.append(_about_places(table, places, "lay"))
    if table.face_up_count:
        sentences += line("deal_equal", count=table.hand_sizes[layer], player=layer), line("tell_face_up")
    else:
        sentences.append(line("deal_out", player=layer))
    yield Say(" ".join([*sentences, _tokens(table)]).strip())
    return Deal(draw.envelope)


def _hands(table: Table) -> Script[Deal]:
    first, face_up = table.players[0], tuple[str, ...]()
    equal = line("deal_equal", count=table.hand_sizes[first], player=first)
    yield Say(f"{line('fill_envelope')} {equal if table.face_up_count else line('deal_out', player=first)}")
    while True:
        if table.face_up_count:
            ticked = yield from _tick(table, {first: table.face_up_count}, "view_tick_face_up", ())
            face_up = ticked[first]
        yield Say(line("tick_hands"))
        hands = yield from _tick(table, table.hand_sizes, "view_tick", face_up)
        while clashing := dealing.clashing(hands):
            yield Say(line("tick_again", players=listed(clashing)))
            hands |= yield from _tick(table, {p: table.hand_sizes[p] for p in clashing}, "view_tick", face_up)
        if envelope := dealing.left_over(
            table, [*face_up, *(card for hand in hands.values() for card in hand)]
        ):
            yield Say(f"{line('envelope_ready')} {_tokens(table)}".strip())
            return Deal(envelope, {player: hands[player] for player in table.players}, face_up)
        yield Say(line("tick_all_again"))


def _tick(
    table: Table, sizes: dict[str, int], title: str, taken: Sequence[str]
) -> Script[dict[str, tuple[str, ...]]]:
    """Each player ticks, then confirms. Every card is offered to all, or the list would betray other hands."""
    choices = tuple((card.id, card.name) for card in table.edition.cards if card.id not in taken)
    ticking = {
        p: PrivateView(f"tick:0:{p}", p, line(title, count=n), (), choices, n) for p, n in sizes.items()
    }
    views, ticked = dict(ticking), dict[str, tuple[str, ...]]()
    while views:
        view, picks = yield from _show(*views.values())
        player = view.seat
        if picks == BACK:
            views[player] = ticking[player]
        elif not view.choices:
            del views[player]
        elif len(picks) != view.picks:
            yield Say(line("wrong_count", player=player, count=view.picks))
        else:
            ticked[player] = picks
            names = tuple(label for card, label in choices if card in picks)
            views[player] = replace(
                view,
                id=f"sure:0:{player}",
                title=line("view_confirm"),
                lines=names,
                choices=(),
                picks=0,
                can_go_back=True,
            )
    return ticked


def _digital(table: Table, places: tuple[str, ...], rng: Random) -> Script[Deal]:
    deal = dealing.shuffle_and_deal(table, places, rng)
    yield Say(line("see_hands"))
    views = {
        player: PrivateView(
            f"dealt:0:{player}",
            player,
            line("view_hand"),
            tuple(c.name for c in table.edition.cards if c.id in hand),
        )
        for player, hand in deal.hands.items()
    }
    while views:
        view, _ = yield from _show(*views.values())
        del views[view.seat]
    if notes := f"{_about_places(table, places, 'held') if places else ''} {_tokens(table)}".strip():
        yield Say(notes)
    return deal


def _about_places(table: Table, places: tuple[str, ...], verb: str) -> str:
    if table.edition.two_players == "beside":
        return line(f"{verb}_beside")
    return line(f"{verb}_in_rooms", rooms=listed(table.edition.card(room).name for room in places))


def _tokens(table: Table) -> str:
    return line(f"weapons_{table.edition.weapons_start}") if table.mode == "play" else ""
