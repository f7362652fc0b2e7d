import re
from pathlib import Path

import pytest

from engine.errors import InputError
from grammars.en.clue import clue_grammar
from grammars.en.taps import TAPS
from host.messages import TALK, UNKNOWN, Cue, Listening, Source
from host.understanding.lines import typed, understand
from host.understanding.taps import tapped
from host.web import moves
from tests.support import SUGGEST, Evening, acts_in, make_game, make_table


def listening(players=3):
    table = make_table(players=players)
    grammar = clue_grammar(table.edition, table.seats)
    return Listening(grammar, frozenset(grammar.intents))


def act(text, **source):
    return understand(typed(text, Source(**source)), listening()).likeliest


@pytest.mark.parametrize(
    ("text", "question"), [(SUGGEST, False), (f"{SUGGEST}?", True), ("was it plum in the hall", True)]
)
def test_an_act_tells_whether_it_was_a_question(text, question):
    assert act(text).shows(Cue.QUESTION) == question


def test_whose_phone_it_came_from_and_whether_it_was_addressed_are_two_facts():
    acts = (
        act("Nice cake", seat="Bob"),
        act("Nice cake", addressed=True),
        act("Butler, nice cake"),
    )
    assert [(r.intent, r.seat) for r in acts] == [(TALK, "Bob"), (UNKNOWN, None), (UNKNOWN, None)]


def test_talk_keeps_its_cues_cards_and_names():
    talk = act("You misheard, Bob said the rope and so did I")
    assert (talk.intent, talk.shows(Cue.OBJECTS), talk.cards, talk.names) == (TALK, True, {"rope"}, {"Bob"})
    assert act(f"Bob here, {SUGGEST}").players == ("Bob",)


@pytest.mark.parametrize("player", ["Bob", "O'Neil", "Sam K", "Dee+Eve"])
@pytest.mark.parametrize("intent", sorted(TAPS.keys() - {"choice"}))
def test_a_taps_sentence_means_the_same_so_that_a_recording_replays(intent, player):
    now = listening(["Sam B", "Sam K", "Bob", "O'Neil", "Dee+Eve"])
    values = {
        "player": player,
        "suspect": "plum",
        "weapon": "pipe",
        "room": "hall",
        "card": "rope",
        "topic": "win",
        "level": "sharp",
        "number": "4",
        "minutes": "20",
        "variant": "garage",
        "deal": "hands",
    }
    for slots in TAPS[intent]:
        heard = tapped(intent, {slot: values[slot] for slot in slots}, now, "Bob")
        again = understand(typed(heard.text, Source()), now).likeliest
        assert (again.intent, again.slots) == (heard.likeliest.intent, heard.likeliest.slots)
        assert heard.likeliest.cues == frozenset()


def test_every_button_of_the_page_sends_a_known_command():
    source = "".join(path.read_text(encoding="utf-8") for path in Path(moves.__file__).parent.glob("*.py"))
    intents = set(re.findall(r'''(?:said\(|\(\s*words\([^()]*\),\s*)"([a-z_/]+)"''', source))
    assert {"end_turn", "pass", "undo", "stand_in"} < intents <= TAPS.keys()


@pytest.mark.parametrize(
    ("intent", "slots"),
    [
        ("help", {}),
        ("showed", {}),
        ("nobody", {"player": "Bob"}),
        ("showed", {"player": "Zed"}),
        ("enter", {"room": "rope"}),
    ],
)
def test_a_tap_that_no_button_sends_is_refused(intent, slots):
    with pytest.raises(InputError):
        tapped(intent, slots, listening(), "Ann")


@pytest.mark.parametrize(
    "again", ["Cy showed me a card. Cy showed me a card.", f"{SUGGEST}. I suggest Plum."]
)
def test_what_a_recogniser_says_twice_counts_once(again):
    table = Evening(make_game())
    assert len(acts_in([table.hearing(again)], table.session.listening())) == 1
