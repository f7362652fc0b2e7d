"""Words that a Vosk model lacks, with stand-ins for its word list."""

import json
from types import SimpleNamespace

import numpy as np
import pytest

from engine.edition_file import BUNDLED, known_cards
from grammars.en.clue import clue_grammar
from grammars.format.hints import hints, spoken
from grammars.matching.parser import parser_for
from host.hearing.recognizers.vosk import recognizer
from host.hearing.recognizers.vosk.vocabulary import Vocabulary
from host.messages import STRAY
from host.session.review import name_warnings
from tests.lines import Said
from tests.support import TINY_VOSK, make_table

EVERYDAY = set(
    """a ann ball bath bed bill bob bow brew candle carriage chef colonel conserve court cy dagger dining
    doctor drawing fountain free game games garage go gray green grey gun hall her here horse house is it's
    kid kitchen knife lead library living lounge madam mayor me miss mister mrs mustard net not office or pea
    cock peach pipe piping pistol plum poison pool professor reverend revolve room rope rose scarlet seat see
    sergeant shoe solicitor span stick studio study that tory trophy turn was white wrench yard yards
    your""".split()
)
"""It has no possessive, no compound, and none of the cards' rarer words."""
VOCABULARY = Vocabulary(EVERYDAY.__contains__)


def knows(word):
    return bool(VOCABULARY.spellings(word))


def test_every_name_of_every_bundled_card_can_be_heard_and_comes_back_as_it_was():
    names = [spoken(name) for card in known_cards().cards for name in card.spellings]
    respelt = VOCABULARY.respell(names)
    assert set(" ".join(respelt.phrases).split()) <= EVERYDAY
    changed = set(names) - set(map(respelt.restore, respelt.phrases))
    assert changed == {"scarlett", "miss scarlett"}  # the card has a name with one T too


@pytest.mark.parametrize("edition", BUNDLED)
def test_no_bundled_edition_is_warned_of(edition):
    assert name_warnings(make_table(edition), knows) == []


def test_a_users_card_is_warned_of_only_if_none_of_its_names_can_be_heard(tmp_path):
    (path := tmp_path / "ours.yaml").write_text(
        "extends: clue\nweapons: [rope, poolstick, zweihander, bedgun]"
    )
    warnings = name_warnings(make_table(str(path)), knows)
    assert Said(" ".join(warnings)).only("unknown_cards", names=("zweihander", "bedgun"))


@pytest.mark.parametrize(
    ("heard", "meant"),
    [
        ("mrs white", "missus white"),
        ("go see bow. candle stick", "gazebo. candlestick"),
        ("free bob seat", "free bob's seat"),
        ("free bob is seat", "free bob's seat"),
        ("that is bob", "that's bob"),
        ("it's bob", "it's bob"),
        ("bob. turn", "bob. turn"),
        ("see bob go", f"{STRAY} bob go"),
        ("ball room", "ball room"),
    ],
)
def test_what_is_heard_is_turned_back_but_a_phrases_own_words_stay(heard, meant):
    phrases = [
        "missus white",
        "gazebo",
        "candlestick",
        "free bob's seat",
        "it's bob's turn",
        "that was bob's",
    ]
    respelt = VOCABULARY.respell([*phrases, "it's bob", "that's bob", "go", "ballroom", "ball room"])
    assert respelt.restore(heard) == meant


def test_a_word_that_the_model_has_is_left_alone_and_one_with_no_stand_in_loses_only_its_phrases():
    respelt = Vocabulary({"bob's", "bob", "is", "turn", "missus", "mrs"}.__contains__).respell(
        ["bob's turn", "missus", "xqzzyk's turn"]
    )
    assert (respelt.phrases, respelt.restore("bob's turn")) == (("bob's turn", "missus"), "bob's turn")


def test_the_recogniser_gives_vosk_only_its_own_words_and_the_parser_gets_the_command(monkeypatch):
    given = []

    def decoder(_model, _rate, grammar="[]"):
        given.extend(json.loads(grammar))
        words = [{"word": word, "conf": 1, "start": 0, "end": 0} for word in ("free", "bob", "seat")]
        return SimpleNamespace(
            SetWords=bool, AcceptWaveform=lambda _: False, FinalResult=lambda: json.dumps({"result": words})
        )

    model = SimpleNamespace(vosk_model_find_word=lambda word: 1 if word in EVERYDAY else -1)
    monkeypatch.setattr(recognizer.vosk, "Model", lambda _: model)
    monkeypatch.setattr(recognizer.vosk, "KaldiRecognizer", decoder)
    table, vosk = make_table(), recognizer.VoskRecognizer(TINY_VOSK)
    grammar, live = clue_grammar(table.edition, table.seats), frozenset({"free_seat"})
    text, *_ = vosk.texts(np.zeros(1, np.float32), hints(grammar, live))
    (match,) = parser_for(grammar).parse(text.words, live)
    assert (match.intent, match.slots) == ("free_seat", {"player": "Bob"})
    assert ("free bob seat" in given, set(" ".join(given).split()) - EVERYDAY) == (True, {"[unk]"})
    assert (vosk.knows("gazebo"), vosk.knows("xqzzyk")) == (True, False)
