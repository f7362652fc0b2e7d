import re
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from benchmarks import detectives
from engine import commands
from engine.awards import Award, awards
from engine.deduction.facts import knowledge
from engine.edition import KINDS
from engine.edition_file import BUNDLED, known_cards, load_edition
from engine.errors import InputError
from engine.views import seen_by
from grammars.en import theatre
from grammars.en.replies import has_line, line
from host.speech.speaker import GAP, pieces
from host.speech.voices import SystemVoice, pronounceable, trimmed
from host.web.payloads import public
from tests.lines import Line, Said, Staged
from tests.random_games import random_game, random_sentences, redealt
from tests.support import OPEN, RIGHT, SUGGEST, WRONG, Evening, Reply, make_game

typed_only = pytest.mark.only("typed")


def staged(game=None, **world):
    return Evening(game or make_game("classic"), style="theatre", **world)


def sayings(lines):
    return [Said(entry["text"]) for entry in lines if entry["type"] == "said"]


def whole_game(seed, style, edition="classic"):
    """Three people make the suggestions of three computers, and answer aloud. Returns each turn's words."""
    model = detectives.play_out(detectives.seated(edition, ["fair"] * 3, seed)).game.state
    table, turns = Evening(make_game(edition, envelope=model.deal.envelope, seed=seed), style=style), []
    for asked in model.suggestions:
        place = model.table.players.index(asked.player)
        while table.state.table.players.index(table.state.player) != place:  # the dice reached no room
            table.say("End my turn")
        seen = len(table.lines)
        table.tap(table.state.player, "suggest", gap=0, **dict(zip(KINDS, asked.cards, strict=True)))
        for shows in asked.answers.values():
            table.say("I can show a card" if shows else "I have none of those")
        if asked.unrefuted:
            table.say("End my turn")
        turns.append(Reply(table.lines[seen:]).said)
    return table, turns


@typed_only
def test_turns_vary_and_average_no_more_words_than_plain_ones():
    plain, varied = (
        [t for seed in range(4) for t in whole_game(seed, style)[1][2:]] for style in ("plain", "theatre")
    )
    assert len(" ".join(varied).split()) <= min(len(" ".join(plain).split()), 21 * len(varied))
    assert any(turn.has(Staged(remark)) for turn in varied for remark in ("picked_on", "same_room"))


def test_no_turn_is_called_in_the_same_way_twice_running():
    table = staged()
    calls = [re.sub("Ann|Bob|Cy", "", said := table.say("End my turn").said) for _ in range(30)]
    assert len(set(calls)) >= 12
    assert all(one != other for one, other in pairwise(calls))
    assert table.say("Whose turn is it?").said.endswith(said)


@typed_only
def test_every_wording_has_the_facts_of_its_plain_line_in_their_order():
    def blanks(template):
        return re.findall(r"\{(\w+)", template)

    script, marked = (
        theatre._script(),
        {name: f"{{{name}}}" for name in ("player", "players", "others", "card", *KINDS)},
    )
    for name, wordings in script["lines"].items():
        assert len(set(wordings)) == len(wordings)
        if has_line(name):
            assert len(wordings) > 1
            assert all(blanks(text) == blanks(line(name, **marked)) for text in wordings), name
    assert script["confessions"].keys() == set(known_cards().ids())
    assert script["asides"].keys() == set(known_cards().ids("suspect"))


@typed_only
def test_the_start_of_each_reply_has_been_prepared():
    table = staged()
    for sentence in (
        SUGGEST,
        "I have none of those",
        "I can show a card",
        "End my turn",
        SUGGEST,
        "Nobody showed a card",
    ):
        prepared = {piece for text in table.session.snapshot.upcoming for piece in pieces(text)}
        assert pieces(table.say(sentence).said)[0] in prepared


@typed_only
@pytest.mark.parametrize("players", [4, 6, 10])
def test_the_opening_greets_everyone_in_under_25_seconds(players, program):
    program("espeak-ng")
    names = "Alexander Beatrice Christopher Dorothy Elizabeth Frederick Georgina Harriet Isabella Jonathan".split()
    seats = [
        f"{name}={pawn}" for name, pawn in zip(names, load_edition("master-detective").ids(), strict=False)
    ]
    envelope = ("plum", "knife", "library")
    longest = max(
        (
            Reply(staged(make_game("master-detective", seats[:players], envelope, seed)).lines).said
            for seed in range(8)
        ),
        key=len,
    )
    audio, rate = SystemVoice().render(pronounceable(longest), 1)
    assert all(name in longest for name in names[:players])
    assert len(trimmed(audio, rate)) / rate + GAP * len(pieces(longest)) < 23.5  # and the thunder


@pytest.mark.parametrize(("sentence", "types"), [("Skip", []), (SUGGEST, ["suggestion"])])
def test_any_command_cuts_the_opening_short(sentence, types):
    hushes = []
    reply = staged(errands={"hush": lambda: hushes.append(1)}).say(sentence)
    assert (reply.types, hushes) == (types, [1])
    assert reply.said.begins(Staged("read_back" if types else "your_turn", player="Ann"))


def test_a_right_verdict_is_saved_at_once_and_shown_card_by_card_with_the_voice():
    table, shown = staged(), []
    table.say(RIGHT)
    table.session.world.screens.append(
        lambda snapshot: shown.append((snapshot.captions[-1], public(snapshot)))
    )
    assert table.say(OPEN, gap=0).types == ["accusation", "game_over"]
    table.wait(15)
    beats = dict(shown)
    told = [(view["accusation"] or {}).get("revealed") for view in beats.values()]
    assert told == [(), ("library",), ("knife", "library"), *[("plum", "knife", "library")] * 2, None]
    assert [bool(view["envelope"]) or view["phase"] == "over" for view in beats.values()] == [False] * 5 + [
        True
    ]
    _, room, weapon, suspect, confession, outcome = beats
    assert ("library" in room, "knife" in weapon, "Plum" in suspect) == (True,) * 3
    assert Said(outcome).has(Staged("wins", player="Ann"))
    assert Said(confession).begins(Staged("confession", suspect="Professor Plum"))
    assert all(word in confession for word in ("Mr Boddy", "knife", "library"))


def test_every_wrong_verdict_has_the_same_words_and_timing_and_begins_as_a_right_one_does():
    def verdict(envelope):
        table, heard = staged(make_game("classic", envelope=envelope)), []
        table.say(WRONG)
        table.session.world.printers.append(
            lambda entry: heard.append((table.now, entry.get("text"), entry.get("cue")))
        )
        table.say(OPEN)
        return [saying for saying in heard if saying[1]]

    far, near, right = map(
        verdict, (("plum", "knife", "hall"), ("green", "rope", "hall"), ("green", "rope", "kitchen"))
    )
    assert (far, far[0], far[1][0]) == (near, right[0], right[1][0])


@pytest.mark.parametrize(
    ("sentence", "cuts_it"),
    [("Skip", True), ("Butler, what happened?", True), ("Oh no!", False), (OPEN, False)],
)
def test_a_command_brings_the_verdict_at_once_but_a_gasp_does_not(sentence, cuts_it):
    table = staged()
    table.say(RIGHT, OPEN, gap=1)
    assert table.say(sentence, gap=0).said.has(Staged("wins", player="Ann")) == cuts_it


def test_the_verdict_is_told_if_the_input_ends_during_it():
    table = staged()
    table.say(WRONG, OPEN, gap=0)
    table.session.end_of_input()
    assert sayings(table.lines)[-1].has(Staged("wrong", player="Ann"))


def test_a_game_that_only_checks_is_plain_but_for_the_verdict():
    plain, table = (Evening(make_game(mode="check"), style=style) for style in ("plain", "theatre"))
    accusation = "Bob accuses Plum with the knife in the library"
    assert (table.say(accusation), table.lines) == (plain.say(accusation), plain.lines)
    assert [entry.get("speaker") for entry in table.say(OPEN)].count("Professor Plum") == 1


def test_just_the_facts_turns_it_all_off_and_is_passed_on_to_be_remembered():
    remembered = []
    table, plain = staged(errands={"plain": lambda: remembered.append(1)}), Evening(make_game("classic"))
    assert table.say("Butler, just the facts").said.only("style_plain", Line("your_turn", player="Ann"))
    for sentence in (SUGGEST, "Bob showed me a card", RIGHT, OPEN):
        assert table.say(sentence).said == plain.say(sentence).said
    assert remembered == [1]


@typed_only
def test_the_awards_come_from_the_public_record():
    game = make_game("classic")
    for player, cards, refuter in [
        ("Ann", ("green", "knife", "library"), None), ("Bob", ("plum", "knife", "hall"), "Cy"),
        ("Ann", ("white", "rope", "hall"), "Cy"), ("Bob", ("white", "rope", "study"), "Cy"),
    ]:  # fmt: skip
        game.do(commands.Suggest(player, cards))
        game.do(commands.Refute((refuter,)) if refuter else commands.NobodyShowed())
    game.do(commands.Accuse("Ann", ("plum", "knife", "library")))
    assert awards(seen_by(game.state)) == [
        Award("bluff", "Ann", card="green"), Award("nearest_miss", "Bob", 2), Award("obliging", "Cy", 3),
    ]  # fmt: skip
    assert [award.kind for award in awards(replace(seen_by(game.state), winner=None))] == ["obliging"]


@typed_only
def test_a_custom_box_reads_well_and_may_add_lines(tmp_path):
    def evening(lines):
        (path := tmp_path / "ours.yaml").write_text(
            f"extends: classic\nvictim: the goldfish\nsuspects: [Gran, Rex, Otto]\nweapons: [Dad's spade, sock]\n"
            f"rooms: [2 o'clock, The Old Mill, attic]\n{lines}"
        )
        table = staged(make_game(str(path), ["Ann=Gran", "Bob=Rex", "Cy"], ("rex", "dads-spade", "2-oclock")))
        table.say(
            "I suggest Rex with the sock in the old mill", "Bob showed me a card", *["End my turn"] * 15
        )
        table.say("I accuse Rex, Dad's spade, 2 o'clock", OPEN)
        return Reply(table.lines).said

    said = evening("")
    assert "at 2 o'clock" in said
    assert not re.search(r"the (2|Dad|The)|[.!?:] the goldfish [a-z]", said)
    said = evening(
        "lines:\n  opening: Alas for {victim} {and} {0.x}.\n  your_turn: ['{player}, walkies.']\n"
        "  asides: {Rex: wagging.}\n  confessions: {Rex: [Woof.]}"
    )
    assert all(text in said for text in ("Alas for the goldfish {and} {0.x}.", "walkies"))
    assert said.has(Staged("greeting_as", character="Rex", aside="wagging."))
    assert said.has(Staged("confession", suspect="Rex", words="Woof."))
    with pytest.raises(InputError, match=r"must have \{player\}"):
        evening("lines: {your_turn: Next.}")


@typed_only
@pytest.mark.parametrize("seed", range(len(BUNDLED) * 2))
def test_redealing_the_hidden_cards_changes_nothing_that_is_said_played_or_shown(seed):
    def play(game):
        table, rng, shown = staged(game), Random(seed), []
        table.session.world.screens.append(
            lambda snapshot: shown.append((table.now, public(snapshot), snapshot.upcoming))
        )
        for sentence in random_sentences(game.state.table, rng, 30):
            if not sentence.startswith(("Butler, what happened", "Wait")):
                table.say(sentence, gap=rng.choice((1, 15, 15)))
        return table.lines, shown

    game = random_game(seed)
    evening = play(game)
    assert play(redealt(game, knowledge(seen_by(game.state)), Random(seed))) == evening
