from collections import Counter
from dataclasses import replace
from itertools import permutations, product
from random import Random

import pytest

from engine.dealing import Draw, draw
from host.dialogue.setup.deals import layer_pages, taker_pages
from tests.support import make_table

TABLE = make_table()


def test_every_envelope_fits_the_layers_view_equally():
    rows = draw(TABLE, Random(1)).rows
    envelopes = Counter(Draw(rows, places).envelope for places in product(range(6), range(6), range(9)))
    assert (len(envelopes), set(envelopes.values())) == (324, {1})


def test_every_card_fits_the_takers_view_equally():
    drawn = draw(TABLE, Random(1))
    orders = permutations(TABLE.edition.ids("suspect"))
    suspects = Counter(replace(drawn, rows=(order, *drawn.rows[1:])).envelope[0] for order in orders)
    assert (len(suspects), set(suspects.values())) == (6, {120})


@pytest.mark.parametrize("row", range(3))
def test_the_drawn_card_is_independent_of_each_view(row):
    """Chi-squared, against the place taken and against the first card laid."""
    rng = Random(row)
    draws = [draw(TABLE, rng) for _ in range(8000)]
    size = len(draws[0].rows[row])
    for seen in (lambda d: d.places[row], lambda d: d.rows[row][0]):
        counts, expected = Counter((seen(d), d.envelope[row]) for d in draws), len(draws) / size**2
        assert len(counts) == size**2
        assert sum((n - expected) ** 2 / expected for n in counts.values()) < 1.8 * size**2


def test_the_taker_is_shown_no_card_and_the_layer_sees_the_same_whatever_is_taken():
    drawn = draw(TABLE, Random(2))
    taken = " ".join(text for title, lines in taker_pages(TABLE, drawn.places) for text in (title, *lines))
    assert not any(card.name in taken for card in TABLE.edition.cards)
    laid = " ".join(text for _, lines in layer_pages(TABLE, drawn.rows) for text in lines)
    assert all(card.name in laid for card in TABLE.edition.cards)
