"""The search, on a small grammar and a scripted decoder whose odds are known."""

from math import log

import numpy as np
import pytest

from grammars.format.automaton import Automaton
from grammars.format.grammar import load_grammar
from host.hearing.recognizers.whisper import decoder as decoder_module
from host.hearing.recognizers.whisper.guided_search import MISSING_SLOT, GuidedSearch

GRAMMAR = """
lists:
  suspect: {plum: [Plum], green: [Green]}
  room: {hall: [hall], ballroom: [ballroom], study: [study]}
intents:
  suggest: {say: [I suggest], slots: [suspect, room], required: [suspect, room], glue: [in]}
  end_turn: {say: [end my turn]}
  roll: {say: [roll two]}
fillers: [okay]
decoys: [should]
sounds_like: {plum: [plumb]}
"""
END, PROMPT, VOCABULARY = "<end>", "<prompt>", 200
PLUM = "i suggest plum in hall"


class ScriptedDecoder:
    """It believes in a few texts, each with its probability. Off them, it has no idea what comes next."""

    def __init__(self, *hearings):
        self._numbers, self.steps = {}, 0
        self.prompts = [[self.number(f"{PROMPT}{n}")] * 2 for n in range(len(hearings))]
        self._beliefs = {
            (*prompt, *self.tokenize(f" {text}"), self.number(END)): p
            for prompt, beliefs in zip(self.prompts, hearings, strict=True)
            for text, p in beliefs.items()
        }

    def number(self, token):
        return self._numbers.setdefault(token, len(self._numbers))

    def tokenize(self, text):
        """A word or a mark is a token, save that "ballroom" takes two."""
        return [self.number(token) for token in text.replace("ballroom", "ball ~room").split()]

    def rows(self, tokens):
        return tuple(tokens)

    def odds(self, said):
        odds = np.full(VOCABULARY, 1e-12)
        for tokens, probability in self._beliefs.items():
            if tokens[: len(said)] == said:
                odds[tokens[len(said)]] += probability
        return np.log(odds / odds.sum())


class ScriptedDecoding:
    def __init__(self, decoder, _encoded, capacity):
        self._decoder, self._capacity, self._nodes, self.size = decoder, capacity, [], 0

    def extend(self, tokens, parents, wanted=None):
        for token, parent in zip(tokens, parents, strict=True):
            self._nodes.append((*(self._nodes[parent] if parent >= 0 else ()), token))
        self.size = len(self._nodes)
        assert self.size <= self._capacity
        self._decoder.steps += 1
        return np.array([self._decoder.odds(node) for node in self._nodes[-(wanted or len(tokens)) :]])


@pytest.fixture
def search(tmp_path, monkeypatch):
    (tmp_path / "grammar.yaml").write_text(GRAMMAR)
    grammar = load_grammar(tmp_path / "grammar.yaml")
    monkeypatch.setattr(decoder_module, "Decoding", ScriptedDecoding)

    def search(*hearings, live=grammar.intents, most_tokens=20):
        decoder = search.decoder = ScriptedDecoder(*hearings)
        guide = GuidedSearch(
            decoder, decoder.tokenize, decoder.number(END), Automaton(grammar, live), lambda _: []
        )
        return guide.search(None, decoder.prompts, most_tokens)

    return search


def texts(sentences):
    return [sentence.text for sentence in sentences]


def near(value):
    return pytest.approx(value, abs=1e-3)


@pytest.mark.parametrize(
    ("heard", "text", "long"),
    [
        ("I suggest Plum in hall .", PLUM, True),
        ("Okay , I suggest ballroom , Green", "okay i suggest ballroom green", True),
        ("I suggest plumb in Hall ?", PLUM, True),
        ("End my turn .", "end my turn", False),
        ("Roll 2", "roll two", False),
    ],
)
def test_a_clear_sentence_is_found_however_it_is_written(search, heard, text, long):
    found = search({heard: 1})[0]
    assert (found.text, found.score, found.strain, found.long) == (text, near(0), near(0), long)


def test_the_best_sentence_of_the_grammar_wins_over_a_likelier_one_outside_it(search):
    (found,) = search({"I suggest Plum in haul": 0.9, "I suggest Plum in hall": 0.1})
    assert (found.text, found.score, found.strain) == (PLUM, near(log(0.1)), near(0))
    assert [word.score for word in found.words] == near([0, 0, 0, 0, log(0.1)])


def test_a_card_must_suit_both_hearings_but_an_opener_only_one(search):
    swayed = {"I suggest Plum in study": 0.9, "I suggest Plum in hall": 0.1}
    other = {"I suggest Plum in hall": 0.00999, "I suggest Plum in study": 0.00001, "I sugar": 0.99}
    found = search(swayed, other)[0]
    assert (found.text, found.words[1].score) == (PLUM, near(log(0.505)))


def test_a_decoy_is_heard_as_it_was_said(search):
    assert (
        search({"Should I suggest Plum in hall": 0.9, "I suggest Plum in hall": 0.1})[0].text
        == f"should {PLUM}"
    )


def test_a_sentence_that_starts_behind_can_win(search):
    beliefs = {
        "I suggest Green in haul": 0.79,
        "I suggest Green in hall": 0.01,
        "I suggest Plum in hall": 0.2,
    }
    assert search(beliefs)[0].text == PLUM


def test_close_rivals_follow_the_best_and_distant_ones_are_left_out(search):
    rooms = {"study": 0.01, "ballroom": 0.6, "hall": 0.39}
    found = search({f"I suggest Plum in {room}": p for room, p in rooms.items()})
    assert texts(found) == ["i suggest plum in ballroom", PLUM]
    assert [sentence.score for sentence in found] == near([log(0.6), log(0.39)])


def test_the_spellings_of_one_sentence_add_up(search):
    found = search(
        {"I suggest Plum in hall": 0.3, "I suggest Plum in Hall": 0.3, "I suggest Plum in study": 0.4}
    )
    assert (texts(found), found[0].score) == ([PLUM, "i suggest plum in study"], near(log(0.6)))


def test_each_missing_slot_is_paid_for(search):
    assert search({"I suggest Plum": 1})[0].score == near(-MISSING_SLOT)
    assert search({"I suggest": 1})[0].score == near(-2 * MISSING_SLOT)


def test_a_blurred_last_word_does_not_end_the_sentence(search):
    assert search({"I suggest Plum": 0.9, "I suggest Plum in hall": 0.1})[0].text == PLUM


def test_a_doubtful_opener_is_strain(search):
    (found,) = search({"I suggested Plum in hall": 0.8, "I suggest Plum in hall": 0.2})
    assert (found.opening_regret, found.closing_regret, found.strain) == near((log(4), 0, log(4)))


def test_so_is_a_sentence_that_seems_to_go_on_but_not_talk_after_its_full_stop(search):
    (found,) = search({"End my turn soon": 0.8, "End my turn": 0.2})
    assert (found.opening_regret, found.closing_regret, found.strain) == near((0, log(4), log(4)))
    assert search({"End my turn . Tea anyone": 1})[0].score == near(0)
    assert search({"End my turn . Tea anyone": 1})[0].strain == near(0)


@pytest.mark.parametrize(
    "beliefs",
    [
        {"Shall we order pizza": 1},
        {"Shall we order pizza": 0.999, "I suggest Plum in hall": 0.001},
        {"I think so": 0.999, "I suggest Plum in hall": 0.001},
    ],
)
def test_other_talk_is_given_up_within_its_first_words(search, beliefs):
    assert (search(beliefs), search.decoder.steps <= 2) == ([], True)


def test_so_is_sound_that_could_be_anything(search):
    """No token is likelier than the grammar's, so there is no regret to go by."""
    assert (search({}), search.decoder.steps <= 3) == ([], True)


def test_only_live_sentences_are_found(search):
    assert search({"End my turn": 1}, live=["suggest"]) == []


def test_a_sentence_too_long_for_the_sound_is_not_found(search):
    assert [texts(search({"End my turn": 1}, most_tokens=most)) for most in (3, 4)] == [[], ["end my turn"]]
