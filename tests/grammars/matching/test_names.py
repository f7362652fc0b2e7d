"""Any name works in any sentence, however a recogniser spells it, and none is guessed at."""

import pytest

from grammars.en.clue import clue_grammar
from grammars.format.grammar import SLOT, load_grammar
from grammars.format.hints import hints, spoken
from grammars.format.words import plain
from grammars.matching.parser import parser_for
from host.session.review import name_warnings
from tests.lines import Said, accuses, either
from tests.support import Evening, make_game, make_table

AWKWARD = [
    "O'Neil", "O\u2019Neil", "O`Neil", "D'Arcy", "Mary-Jo", "James", "Sa'd", "Ka'ren't", "De've", "Oz", "J.R.",
    "Sam B.", "Ra'Shaun O'Hara", "Zoë",
]  # fmt: skip
SAMS = ["Sam B", "Sam K", "Priya"]
CARDS = " White with the rope in the hall"


def grammar_of(players):
    table = make_table(players=players)
    return clue_grammar(table.edition, table.seats)


def who(sentence, players):
    """The player whom the sentence names, or all who are in doubt."""
    grammar = grammar_of(players)
    readings = parser_for(grammar).parse(sentence, {*grammar.usual_intents, "name"})
    return [p for r in readings for p in r.doubts.get("player", [r.slots.get("player")]) if p]


def sentences_with_a_player(grammar, name):
    values = {
        "player": name,
        "name": name,
        "number": "four",
        "room": "hall",
        "level": "sharp",
        "clock": "eight",
    }
    for intent in grammar.intents.values():
        for template in intent.sentences:
            slots = {slot: source or slot for slot, source in SLOT.findall(template)}
            if named := [slot for slot, source in slots.items() if source in grammar.name_lists]:
                sentence = SLOT.sub(lambda slot: values[slot[2] or slot[1]], template)
                yield intent.name, named, sentence + CARDS * bool(intent.slots)


@pytest.mark.parametrize("name", AWKWARD)
def test_every_template_takes_an_awkward_name(name):
    grammar = grammar_of([name, "Priya", "Tom"])
    sentences = list(sentences_with_a_player(grammar, name))
    assert len(sentences) > 100
    for intent, slots, sentence in sentences[AWKWARD.index(name) % 3 :: 3]:  # the names share them out
        (reading,) = parser_for(grammar).parse(sentence, grammar.intents)
        assert (reading.intent, {reading.slots[slot] for slot in slots}) == (intent, {name}), sentence


def test_a_possessive_may_be_a_bare_apostrophe_but_a_quotation_is_none():
    assert who("It's James' turn", ["James", "Priya", "Tom"]) == ["James"]
    assert who("Free James\u2019 seat", ["James", "Priya", "Tom"]) == ["James"]
    assert plain("say 'yes' now") == ("say", "yes", "now")
    assert spoken("It\u2019s O\u2019Neil\u2019s turn") == "it's o'neil's turn"


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("Cy", "Sigh"), ("Cy", "Sai"), ("Ann", "And"), ("Ann", "Anne"), ("Dee", "D"), ("Sean", "Shawn"),
        ("Kay", "K"), ("Leigh", "Lee"), ("Hugh", "Hue"), ("Geoff", "Jeff"), ("Ty", "Tie"), ("Bea", "B"),
        ("Aimee", "Amy"), ("Mei", "May"), ("Mary-Jo", "Mary Joe"), ("O'Neil", "O Neil"),
    ],
)  # fmt: skip
def test_a_name_is_known_by_its_sound(name, written):
    assert who(f"{written} is done", [name, "Priya", "Tom"]) == [name]


@pytest.mark.parametrize(
    ("name", "talk"),
    [
        ("Shea", "She showed me a card"), ("Hugh", "He has none of those"), ("Yu", "You showed me a card"),
        ("Kay", "It's okay"), ("Ann", "And..."), ("Ann", "It's an, um"), ("Mee", "It's me"), ("Noe", "No"),
        ("Ann", "He got up, and showed me a card"), ("Ty", "The tea is done"), ("Ty", "Tea is done"),
        ("Leigh", "It's light"), ("Sean", "It's mean"), ("Jon", "It's on"), ("Hal", "It's hall"),
        ("Ai", "I suggest Plum with the rope in the hall"),
    ],
)  # fmt: skip
def test_talk_names_nobody(name, talk):
    assert who(talk, [name, "Priya", "Tom"]) == []


@pytest.mark.parametrize(
    ("players", "said", "meant"),
    [
        (SAMS, "Sam", ["Sam B", "Sam K"]),
        (SAMS, "Sam D", ["Sam B", "Sam K"]),
        (SAMS, "Sam Dee", ["Sam B", "Sam K"]),
        (SAMS, "Sam Jay", ["Sam B", "Sam K"]),
        (SAMS, "Samm", ["Sam B", "Sam K"]),
        (SAMS, "Sam K", ["Sam K"]),
        (SAMS, "Sam Kay", ["Sam K"]),
        (SAMS, "Sam B.", ["Sam B"]),
        (SAMS, "Sam Bee", ["Sam B"]),
        (["Sam", "Sam K", "Tom"], "Sam", ["Sam"]),
        (["Sam", "Sam K", "Tom"], "Sam Jay", ["Sam", "Sam K"]),
        (["Jo Smith", "Al Smith", "Tom"], "Smith", ["Jo Smith", "Al Smith"]),
        (["Jo Smith", "Al Smith", "Tom"], "Joe Smith", ["Jo Smith"]),
        (["Jo Smith", "Al Smith", "Tom"], "Mo Smith", ["Jo Smith", "Al Smith"]),
        (["Mary-Jo", "Mary-Ann", "Tom"], "Mary", ["Mary-Jo", "Mary-Ann"]),
        (["Sean B", "Shawn K", "Tom"], "Shawn", ["Sean B", "Shawn K"]),
        (["Sean", "Shawn", "Tom"], "Shaun", ["Sean", "Shawn"]),
        (["Sean", "Shawn", "Tom"], "Shawn", ["Shawn"]),
        (["Sam B+Jo", "Sam K", "Tom"], "Sam", ["Sam B+Jo", "Sam K"]),
        (["Tom=plum", "Plum=green", "Jo"], "Plum", ["Plum"]),
    ],
)
@pytest.mark.parametrize("sentence", ["{} accuses" + CARDS, "{} showed me a card", "It's {}'s turn"])
def test_words_that_fit_several_players_leave_all_in_doubt(players, said, meant, sentence):
    assert who(sentence.format(said), players) == meant


def test_the_host_asks_which_sam():
    evening = Evening(make_game("classic", SAMS))
    assert evening.say("End my turn", "Sam accuses" + CARDS, gap=1).said.only(either("Sam B", "Sam K"))
    assert evening.say("Sam Kay", gap=1).said.has(accuses("Sam K"))


def test_vosk_may_hear_a_shared_name_alone():
    grammar = grammar_of(SAMS)
    assert "sam accuses" in hints(grammar, grammar.usual_intents).phrases


def test_the_table_is_warned_of_homophones_but_not_of_a_shared_surname():
    (warning,) = name_warnings(make_table(players=["Sean", "Shawn", "Tom"]))
    assert Said(warning).only("alike_players", first="Sean", second="Shawn")
    assert name_warnings(make_table(players=["Priya Smith", "Jonathan Smith", "Tom"])) == []


def test_a_grammar_file_may_still_respell_a_word(tmp_path):
    (path := tmp_path / "grammar.yaml").write_text(
        "lists: {who: [Niamh]}\nsounds_like: {niamh: [neeve]}\nprompt_as: {Niamh: Neeve}\n"
        "intents: {call: {say: ['call {who}']}}"
    )
    grammar = load_grammar(path)
    expected = hints(grammar, grammar.usual_intents)
    assert [reading.slots for reading in parser_for(grammar).parse("Call Neeve")] == [{"who": "Niamh"}]
    assert expected.prompt == "Call Neeve."
