"""A resumed game is as it was left."""

import shutil

from host.messages import Mend
from host.store import saves
from tests.support import ROOT, SUGGEST, Evening, make_game


def resumed(table=None):
    if table:
        table.session.close()
    later = Evening(saving=True)
    later.session.resume(*saves.Save.reopen(saves.saved_paths()[-1]))
    return later


def test_a_prompt_that_was_dismissed_stays_away_and_one_that_was_not_comes_back():
    table = Evening(make_game(), saving=True)
    table.say(SUGGEST, "Bob showed me a card")
    note, pick = table.views
    table.answer(note)
    assert [view.id for view in resumed(table).views] == [pick.id]


def test_a_card_that_has_been_looked_at_is_not_shown_again():
    table = Evening(make_game(deal="digital"), saving=True)
    table.say(SUGGEST)
    table.answer(table.views[0], table.views[0].choices[0][0])
    again = resumed(table)
    (shown,) = again.views
    again.answer(shown)
    assert resumed(again).views == ()


def test_a_save_that_does_not_say_what_was_dismissed_asks_nothing_that_is_optional(home):
    shutil.copytree(ROOT / "tests" / "saves" / "version-1" / "games", home / "games")
    assert [view for view in resumed().views if view.phone_only] == []


def test_a_paused_game_is_still_paused_even_after_a_goodbye():
    table = Evening(make_game(), saving=True)
    table.say("Pause the game", "Goodbye, Butler")
    again = resumed(table)
    assert (again.session.snapshot.paused, again.say(SUGGEST)) == (True, [])
    assert again.say("Resume the game").said.only("your_turn", player="Ann")
    assert not resumed(again).session.snapshot.paused


def test_an_added_turn_is_saved():
    table = Evening(make_game(), saving=True)
    table.say(SUGGEST, "Bob showed me a card")
    table.session.mend(Mend("insert", 1, "Cy", ("plum", "rope", None), {"Ann": True}))
    assert resumed(table).state == table.state
