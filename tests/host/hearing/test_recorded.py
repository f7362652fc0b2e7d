"""Recordings through the real recognisers. All of the speech is synthetic."""

import shutil
from functools import partial
from itertools import islice
from pathlib import Path
from random import Random

import av
import numpy as np
import pytest
import soundfile
import soxr

from audio_fixtures.margin import CLIPS, GAMES, clip_fault, game_fault, lasting_faults
from audio_fixtures.voices import synthesize
from benchmarks import phrases, talking
from engine.edition_file import load_edition
from engine.errors import InputError
from engine.table import parse_seats
from grammars.en.clue import clue_grammar
from grammars.format.hints import Hints
from grammars.format.words import plain
from host.audio import RATE
from host.audio.echo import EchoGate
from host.audio.recordings import read_blocks
from host.dialogue.setup.steps import Plan
from host.hearing.channel import Frame
from host.hearing.decoding import decode, hints_for
from host.hearing.endpointer import FRAME
from host.hearing.listener import Listener
from host.hearing.microphones import Microphones
from host.hearing.recognizers.registry import open_recognizer
from host.hearing.recognizers.vosk.model import vosk_folder
from host.messages import Source, Text, Utterance
from host.scenarios.dry_run import commands_in, listening_for
from host.session.review import name_warnings
from host.speech.voices import trimmed
from host.understanding.lines import understand
from tests.support import (
    FIXTURES,
    OPEN,
    SUGGEST,
    TINY_VOSK,
    Evening,
    PerfectEar,
    acts_in,
    cluehost,
    events,
    make_game,
    make_table,
    sorter,
)

GRAMMAR = clue_grammar(phrases.EDITION, phrases.SEATS)
TURN, QUESTION = (listening_for(GRAMMAR, when, sorter()) for when in ("turn", "question"))
ONE_VOICE = FIXTURES / "games" / "one-voice-game" / "01-i-suggest-colonel-mustard-with.flac"
MUSTARD = [("suggest", {"suspect": "mustard", "weapon": "rope", "room": "library"})]
VOSK_MODELS = [TINY_VOSK, *[vosk_folder()] * vosk_folder().is_dir()]


def heard(blocks, recognizer, listening=TURN):
    return [(reading.intent, reading.slots) for reading in commands_in(blocks, recognizer, listening)]


@pytest.fixture(scope="module", params=VOSK_MODELS, ids=lambda path: path.name)
def vosk(request):
    return open_recognizer("vosk", request.param)


@pytest.mark.parametrize("clip", CLIPS, ids=lambda clip: clip["file"])
def test_clip(clip, whisper):
    assert not lasting_faults(partial(clip_fault, clip, whisper, sorter()))


@pytest.mark.parametrize("game", [game for game in GAMES if not game.startswith(("demo", "one-voice"))])
def test_game_with_whisper(game, whisper):
    """test_install.py plays the demo, and the one-voice games are for Vosk."""
    assert not lasting_faults(partial(game_fault, game, whisper, sorter()))


@pytest.mark.parametrize("game", ["one-voice-game", "one-voice-check"])
def test_game_with_vosk(game, vosk):
    assert not lasting_faults(partial(game_fault, game, vosk, sorter()))


@pytest.mark.parametrize(
    ("misheard", "passes"), [((), True), ((0,), True), ((0, 3), True), ((0, 1, 4), False), (range(5), False)]
)
def test_a_recording_is_let_off_only_if_its_other_takes_are_right(misheard, passes):
    assert (not lasting_faults(lambda take: "misheard" if take in misheard else None)) == passes


def test_vosk_ignores_talk_and_reports_the_words_that_it_lacks(vosk):
    assert heard(read_blocks(FIXTURES / "clips" / "should-i-accuse-professor-plum.flac"), vosk) == []
    (warning,) = name_warnings(make_table(players=["Ann", "Bob", "Xqzzyk"]), vosk.knows)
    assert "cannot hear Xqzzyk. Call them by their characters" in warning


@pytest.mark.parametrize("part", ["am/final.mdl", "graph/HCLr.fst"])
def test_a_damaged_vosk_model_is_refused_and_kills_nothing(tmp_path, part):
    shutil.copytree(TINY_VOSK, tmp_path / "model")
    (tmp_path / "model" / part).write_bytes((TINY_VOSK / part).read_bytes()[:2000])
    done = cluehost("hear", ONE_VOICE, "--vosk-model", tmp_path / "model")
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1), done.stderr
    assert "is damaged" in done.stderr


def test_a_seeded_slice_guards_accuracy_in_noise(whisper, program):
    """A talker and hiss 15 dB down. The benchmark's figures are in docs/benchmarks.md."""
    program("flite"), program("espeak-ng")
    rng = np.random.default_rng(0)
    talk = synthesize(
        "We ought to book the holiday before the prices go up again, says your sister. " * 2, "flite:awb"
    )

    def hearings(kind, count):
        for line in islice(
            (x for x in phrases.lines(kind, "report") if not x.voice.startswith("piper")), count
        ):
            speech = np.pad(synthesize(line.text, line.voice, line.speed), RATE // 2)
            noise = np.resize(talk, len(speech)) + rng.normal(0, 0.02, len(speech))
            yield line, heard([(speech + noise * 10 ** (-15 / 20)).astype(np.float32)], whisper)

    commands = [
        "right" if got == [(line.intent, line.slots)] else "wrong" if got else "nothing"
        for line, got in (*hearings("commands", 7), *hearings("answers", 5))
    ]
    assert commands.count("right") >= 9
    assert commands.count("wrong") <= 1
    mistaken = {(line.text, intent) for line, got in hearings("near-misses", 6) for intent, _ in got}
    assert len(mistaken) <= 1
    assert not {intent for _, intent in mistaken} & {"suggest", "accuse"}


def test_a_seeded_slice_guards_free_talk_from_speech(whisper, program):
    program("flite")

    def say(session, text):
        speech = np.pad(synthesize(text, "flite:rms"), RATE // 2)
        for utterance in Microphones(whisper, session.listening).hear_all({None: [speech]}):
            session.hear(utterance)

    commands = [case for case in talking.cases("report") if case.group == "commands"]
    outcomes = [talking.outcome(case, sorter(), say) for case in Random(0).sample(commands, 12)]
    assert sum(outcome.startswith("right") for outcome in outcomes) >= 9
    assert outcomes.count("wrong") <= 1


def listened(recognizer, audio, listening=TURN, **how):
    """Each utterance, with the seconds by which it follows the sound."""
    listener, padded = (
        Listener(recognizer, lambda: listening),
        np.pad(audio, (0, 3 * RATE - len(audio) % FRAME)),
    )
    for number, frame in enumerate(padded[: len(padded) // FRAME * FRAME].reshape(-1, FRAME), 1):
        yield from (
            (said, (number * FRAME - len(audio)) / RATE)
            for said in listener.utterances(frame, 0, False, **how)
        )


def test_decoding_early_gives_the_same_commands_with_no_more_work(tiny_vosk):
    def listen(spare):
        decodes = []

        class Counted:
            def texts(self, audio, hints):
                decodes.append(len(audio))
                return tiny_vosk.texts(audio, hints)

        said = listened(Counted(), np.concatenate([*read_blocks(ONE_VOICE)]), time_to_spare=spare)
        return [Utterance(each.decoded.texts, Source(spoken=True)) for each, _ in said], decodes

    (early, early_decodes), (late, late_decodes) = listen(True), listen(False)
    assert early == late
    assert [(act.intent, act.slots) for act in acts_in(early, TURN)] == MUSTARD
    assert early_decodes.count(late_decodes[-1]) == len(late_decodes) == 1


def test_complete_words_are_answered_soonest_and_unfinished_ones_last():
    speech = trimmed(np.concatenate([*read_blocks(ONE_VOICE)]), RATE)
    waits = [
        wait
        for words in (
            SUGGEST,
            "Who wants some tea?",
            "I suggest Mustard with the rope.",
            "And then I went to the...",
        )
        for _, wait in listened(PerfectEar(words), speech)
    ]
    assert waits[0] < 0.33
    assert waits[0] + 0.1 < waits[1] < waits[2] - 0.5 == waits[3] - 0.5


def fed(room, audio, over_host):
    room.add(None, audio, 0, lambda frame, _: Frame(frame, 0, over_host))
    return list(room.hear())


def test_the_envelope_does_not_open_over_the_hosts_own_voice(tiny_vosk):
    audio = np.concatenate(
        [*read_blocks(next(ONE_VOICE.parent.glob("*open*"))), np.zeros(2 * RATE, np.float32)]
    )

    def intents(over_host):
        said = fed(Microphones(tiny_vosk, lambda: QUESTION), audio, over_host)
        return [act.intent for act in acts_in(said, QUESTION)]

    assert (intents(False), intents(True)) == (["open"], [])


@pytest.mark.parametrize(("speed", "commands"), [(1, [("open", {})]), (1.7, []), (2, [])])
def test_the_envelope_does_not_open_on_too_little_speech(program, speed, commands):
    """At 1.7 times the speed there is enough for any other command of that length."""
    program("flite")

    assert heard([synthesize(OPEN, "flite:rms", speed)], PerfectEar(OPEN), QUESTION) == commands


def test_a_command_that_follows_talk_over_the_host_is_heard(whisper, program):
    """The host's echo is at full strength, and it falls silent when the gate tells it to."""
    program("flite"), program("espeak-ng")
    line = "Roll two dice and move up to that many squares, or take a secret passage. "
    played = synthesize(line * 3, "espeak:en-gb")
    person = np.zeros_like(played)
    words = synthesize(f"Okay, hold on, thank you. {SUGGEST}", "flite:rms") * 1.8
    person[3 * RATE :][: len(words)] = words
    gate, room = EchoGate(lambda: played[at + 512 :].fill(0)), Microphones(whisper, lambda: TURN)
    readings = []
    for at in range(2048, len(played) - 512, 512):
        for step in gate.feed(person[at:][:512] + played[at - 1500 :][:512], played[at:][:512], 0):
            readings += acts_in(fed(room, step.audio, step.over_host), TURN)
    assert [(r.intent, r.slots) for r in readings] == [("suggest", MUSTARD[0][1] | {"room": "kitchen"})]


@pytest.mark.parametrize(
    ("words", "over_host", "intents"),
    [(SUGGEST, True, ["suggest"]), (SUGGEST, False, []), ("End my turn", True, []), (OPEN, True, [])],
)
def test_words_garbled_by_the_hosts_voice_do_not_spoil_a_long_command_after_them(words, over_host, intents):
    speech = np.concatenate([*read_blocks(ONE_VOICE)])

    class GarbledByTheFirstSecond:
        def texts(self, audio, hints, **_):
            return [Text("Folk nig girl." if len(audio) > len(speech) - RATE else words)]

    room = Microphones(GarbledByTheFirstSecond(), lambda: QUESTION)
    said = fed(room, speech[: 3 * RATE // 2], over_host)
    said += room.hear_all({None: [speech[3 * RATE // 2 :]]})
    assert [act.intent for act in acts_in(said, QUESTION)] == intents


@pytest.mark.parametrize(("gap", "answers"), [(0.6, 0), (2.0, 1)])
def test_a_scrap_of_running_talk_is_no_answer(gap, answers):
    texts = [
        "I asked the man at the garage if he had any tyres for the old car and he said",
        "Sorry, not a sausage.",
    ]

    class InTurn:
        def texts(self, audio, hints):
            return [Text(texts[room.seconds > len(speech) / RATE + 1])]

    speech, table = trimmed(np.concatenate([*read_blocks(ONE_VOICE)]), RATE), Evening(make_game())
    table.say(SUGGEST)
    sound = [speech, np.zeros(int(gap * RATE), np.float32), speech]
    room = Microphones(InTurn(), table.session.listening)
    for utterance in room.hear_all({None: sound}):
        table.session.hear(utterance)
    assert (utterance.texts[0].words, len(table.state.suggestions[-1].answers)) == (texts[1], answers)


def test_a_faint_voice_is_heard(whisper):
    assert heard((block * 0.01 for block in read_blocks(ONE_VOICE)), whisper) == MUSTARD


def test_recordings_as_people_make_them(tmp_path):
    audio, _ = soundfile.read(ONE_VOICE, dtype="float32")
    stereo = np.stack([soxr.resample(audio, RATE, 44100)] * 2, axis=1)
    soundfile.write(tmp_path / "24 bit: stereo.wav", stereo, 44100, "PCM_24")
    soundfile.write(tmp_path / "right-only.flac", stereo * [0, 1], 44100)
    for name, codec in (("phone.m4a", "aac"), ("song.MP3", "libmp3lame")):
        with av.open(str(tmp_path / name), "w", "mp3" if codec != "aac" else "ipod") as container:
            stream = container.add_stream(codec, 44100)
            frame = av.AudioFrame.from_ndarray(np.ascontiguousarray(stereo.T), "fltp", "stereo")
            frame.sample_rate = 44100
            container.mux([*stream.encode(frame), *stream.encode(None)])
    files = sorted(map(str, tmp_path.iterdir()))
    lines = events(cluehost("hear", "--json", "--recognizer", "whisper", *files))
    assert [line["file"] for line in lines] == files
    assert [[(c["intent"], c["slots"]) for c in line["commands"]] for line in lines] == [MUSTARD] * 4


def test_a_channel_that_is_inverted_does_not_cancel_the_other(tmp_path):
    audio, _ = soundfile.read(ONE_VOICE, dtype="float32")
    soundfile.write(tmp_path / "inverted.wav", np.stack([audio, -audio], axis=1), RATE, "FLOAT")
    assert np.allclose(np.concatenate([*read_blocks(tmp_path / "inverted.wav")]), audio)


def test_joined_mp3s_of_different_rates_are_read_whole(tmp_path):
    with (tmp_path / "joined.mp3").open("wb") as joined:
        for rate, channels in ((44100, 2), (22050, 1)):
            tone = np.sin(np.arange(2 * rate) * 2 * np.pi * 440 / rate) / 2
            soundfile.write(tmp_path / "part.mp3", np.stack([tone] * channels, axis=1), rate)
            joined.write((tmp_path / "part.mp3").read_bytes())
    audio = np.concatenate([*read_blocks(tmp_path / "joined.mp3")])
    pitches = [
        np.abs(np.fft.rfft(audio[start : start + RATE])).argmax() for start in (RATE // 2, 5 * RATE // 2)
    ]
    assert (len(audio) / RATE, pitches) == (pytest.approx(4, abs=0.2), [440, 440])


def test_a_long_recording_comes_in_small_blocks(tmp_path):
    soundfile.write(tmp_path / "long.flac", np.zeros(600 * 8000), 8000)
    progress = []
    sizes = [len(block) for block in read_blocks(tmp_path / "long.flac", progress.append)]
    assert (sum(sizes), max(sizes), progress[-1]) == (600 * RATE, RATE // 4, 1)


def test_a_playlist_is_not_followed(tmp_path, monkeypatch):
    shutil.copy(ONE_VOICE, tmp_path)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "list.wav").write_text(f"ffconcat version 1.0\nfile {ONE_VOICE.name}\n")
    with pytest.raises(InputError, match="not a recording"):
        list(read_blocks(tmp_path / "list.wav"))


def test_with_vosk_the_players_are_named_without_the_grammar(tiny_vosk, monkeypatch):
    monkeypatch.setattr(
        tiny_vosk, "_decode", lambda _, *grammar: "xxx xxx and xxx" if grammar else "ann, bob and cy"
    )
    table = Evening()
    table.session.set_up(Plan(edition=phrases.EDITION))
    listening = table.session.listening()
    texts = decode(tiny_vosk, np.ones(1, np.float32), listening, 30, 30).texts
    assert understand(Utterance(texts, Source(spoken=True)), listening).likeliest.entries == (
        "Ann",
        "Bob",
        "Cy",
    )


def test_the_prompt_holds_only_what_the_adapter_was_not_trained_on():
    box = load_edition(str(Path(phrases.__file__).with_name("pirates.yaml")))
    prompts = (
        Hints(clue_grammar(own, parse_seats(own, ["Cy", "Mei"])), frozenset()).prompt
        for own in (phrases.EDITION, box)
    )
    assert list(prompts) == ["Cy, Mei.", f"Cy, Mei. {', '.join(card.name for card in box.cards)}."]


def test_a_themed_boxs_cards_and_new_names_are_heard(whisper, program):
    program("flite")
    box = load_edition(str(Path(phrases.__file__).with_name("pirates.yaml")))
    listening = listening_for(clue_grammar(box, parse_seats(box, ["Keiko", "Jaxon", "Fatima"])), "turn")
    speech = synthesize("Fatima suggests Barnacle Pete with the cutlass in the galley.", "flite:rms")
    slots = {"player": "Fatima", "suspect": box.ids("suspect")[-1], "weapon": "cutlass", "room": "galley"}
    assert heard([speech], whisper, listening) == [("suggest", slots)]


def test_noise_is_written_as_nothing_and_the_odds_never_add_up_to_more_than_one(whisper):
    hiss = np.random.default_rng(0).normal(0, 0.1, RATE).astype(np.float32)
    for audio, words in ((hiss, ()), (np.concatenate([*read_blocks(ONE_VOICE)]), ("i", "suggest"))):
        texts = whisper.texts(audio, hints_for(TURN))
        assert (plain(texts[0].words)[:2], len(texts) > 1) == (words, True)
        assert 0.5 < sum(text.odds for text in texts) <= 1
