"""What is on the screens stays for as long as it is news, and no longer."""

from itertools import pairwise

from host.session.captions import SECONDS_A_WORD
from tests.lines import Said
from tests.support import OPEN, SUGGEST, WRONG, Evening, make_game


def test_with_no_loudspeaker_computers_wait_until_each_move_could_be_read():
    table = Evening(
        make_game(computers={"Bob": "fair", "Cy": "fair"}, deal="digital"), is_silent=lambda: True
    )
    shown = []
    table.session.world.screens.append(lambda snapshot: shown.append((table.now, " ".join(snapshot.on_show))))
    table.wait(30)
    table.say("End my turn", gap=120)
    changes = [(time, text) for (_, before), (time, text) in pairwise(shown) if text != before]
    assert len(changes) > 1
    for (time, text), (later, following) in pairwise(changes):
        assert text in following or later - time >= SECONDS_A_WORD * len(text.split()) - 1e-6


def test_a_reply_that_another_follows_at_once_stays_for_its_reading_time():
    table = Evening(make_game(), is_silent=lambda: True)
    table.wait(30)
    read_back = table.say(SUGGEST, gap=1).said
    table.say("Bob has none", gap=1)
    assert (table.session.snapshot.unread, Said(table.session.snapshot.on_show[0]).only("next_answer")) == (
        (read_back,),
        True,
    )
    table.wait(SECONDS_A_WORD * len(read_back.split()))
    assert table.session.snapshot.unread == ()


def test_a_wrong_verdict_is_news_for_one_turn():
    table = Evening(make_game())
    table.say(WRONG, OPEN)
    assert table.session.snapshot.wrong_verdict.player == "Ann"
    table.say("End my turn")
    assert table.session.snapshot.wrong_verdict is None
