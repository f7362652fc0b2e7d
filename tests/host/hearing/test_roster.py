import pytest

from engine.table import Seat
from host.hearing.voices.roster import MOST_LINES, Roster
from host.messages import KnownLine, Source
from tests.voices import voice


def roster_of(*seats, met=()):
    roster = Roster()
    roster.seat([Seat(name) for name in seats])
    for person in met:
        roster.learn(next(seat for seat in seats if person in seat), KnownLine(voice(person), "introduced"))
    return roster


def heard(roster, *people, **source):
    return roster.hear(Source(voiceprint=voice(*people), **source))


@pytest.fixture
def roster():
    return roster_of("Ann", "Bob", "Cy", met=("Ann", "Bob", "Cy"))


def test_nothing_is_claimed_before_a_voice_is_known():
    assert heard(roster_of("Ann", "Bob"), "Ann").speakers == {}


def test_each_player_gets_odds_and_so_does_a_stranger(roster):
    assert heard(roster, "Bob").sure_voice == "Bob"
    assert heard(roster, "the television").stranger > 0.75
    between = heard(roster, "Ann", "Cy")
    assert between.speakers["Ann"] + between.speakers["Cy"] > 0.95
    assert sum(between.speakers.values()) + between.stranger == pytest.approx(1)


def test_a_new_voice_is_likeliest_the_player_who_has_not_been_heard():
    odds = heard(roster_of("Ann", "Bob", "Cy", met=("Ann", "Bob")), "Cy")
    assert odds.speakers["Cy"] > 0.5
    assert odds.voice is None


def test_a_faint_line_is_likelier_a_strangers_until_the_players_are_faint_too(roster):
    def stranger(level):
        return roster.hear(Source(voiceprint=voice("Ann", blur=3, level=level))).stranger

    for _ in range(4):
        heard(roster, "Bob")
    assert stranger(-15) > 0.8 > 0.4 > stranger(0)
    for _ in range(12):
        roster.hear(Source(voiceprint=voice("Bob", level=-15)))
    assert stranger(-15) == pytest.approx(stranger(0))


def test_a_phone_outweighs_a_doubtful_voice_but_not_a_sure_one(roster):
    agreed = heard(roster, "Ann", "Bob", speakers={"Bob": 1.0})
    assert (agreed.sure_voice, agreed.by_ear) == ("Bob", False)
    overruled = heard(roster, "Ann", speakers={"Bob": 1.0})
    assert (overruled.voice, overruled.by_ear) == ("Ann", True)
    assert heard(roster, "Ann", speakers={"Bob": 1.0}, addressed=True).voice == "Bob"  # its button was held


def test_voices_that_are_too_alike_are_never_told_apart():
    roster = roster_of("Ann", "Bea", "Cy", met=("Cy",))
    for twin in ("Ann", "Bea"):
        roster.learn(twin, KnownLine(voice("twin"), "introduced"))
    assert roster.alike == ["Ann", "Bea"]
    assert {heard(roster, "twin").voice for _ in range(20)} == {None}
    assert heard(roster, "Cy").voice == "Cy"


def test_each_member_of_a_team_speaks_for_it():
    roster = roster_of("Ann+Bob", "Cy", met=("Ann", "Cy"))
    assert roster.unmet(Seat("Ann+Bob")) == 1
    roster.learn("Ann+Bob", KnownLine(voice("Bob"), "introduced"))
    assert [heard(roster, person).voice for person in ("Ann", "Bob", "Cy")] == ["Ann+Bob", "Ann+Bob", "Cy"]


def test_a_line_in_a_known_voice_is_not_learnt_as_anothers(roster):
    for turn in range(10):
        roster.learn("Bob", KnownLine(voice("Ann"), "inferred", turn))
    assert [heard(roster, person).sure_voice for person in ("Ann", "Bob")] == ["Ann", "Bob"]


def test_a_wrong_mend_is_outgrown(roster):
    roster.learn("Bob", KnownLine(voice("Ann"), "told"))
    for turn in range(2):
        roster.learn("Bob", KnownLine(voice("Bob"), "inferred", turn))
    assert [heard(roster, person).sure_voice for person in ("Ann", "Bob")] == ["Ann", "Bob"]


def test_a_voice_from_play_alone_is_never_beyond_doubt():
    roster = roster_of("Ann", "Bob", "Cy", met=("Ann", "Bob"))
    for turn in range(MOST_LINES):
        roster.learn("Cy", KnownLine(voice("Cy"), "inferred", turn))
    odds = heard(roster, "Cy")
    assert (odds.voice, odds.sure_voice) == ("Cy", None)


def test_one_mend_renames_a_voice_that_was_learnt_under_the_wrong_name():
    roster = roster_of("Ann", "Bob", "Cy")
    for turn in range(5):
        roster.learn("Ann", KnownLine(voice("Bob"), "inferred", turn))
    roster.learn("Bob", KnownLine(voice("Bob"), "told", 6))
    odds = heard(roster, "Bob").speakers
    assert odds["Bob"] > 0.7
    assert odds["Ann"] < 0.15


def test_a_long_evening_keeps_the_introduction_and_only_the_latest_lines(roster):
    for turn in range(3 * MOST_LINES):
        roster.learn("Ann", KnownLine(voice("Ann"), "inferred", turn))
    ((first, *rest),) = roster.lines()["Ann"]
    assert (first.how, len(rest), rest[-1].turn) == ("introduced", MOST_LINES, 3 * MOST_LINES - 1)
