from random import Random

from host.dialogue.setup.steps import Plan
from tests.support import Evening


def setting_up(seed=0, phones=(), **plan):
    table = Evening(has_private_screen=True)
    table.session.world.rng = Random(seed)
    table.session.set_up(Plan(**plan))
    table.session.phones.in_use = bool(phones)
    for player in phones:
        table.claim(player)
    return table


def leaf_through(table):
    pages = []
    while table.views:
        pages.append(table.views[0])
        table.answer(pages[-1])
    return pages


def dealt(table):
    """Go through the draw, and deal the rest out."""
    pages = leaf_through(table)
    table.say("Ready")
    return pages
