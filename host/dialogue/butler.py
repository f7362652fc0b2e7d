"""The dialogue of one game: decide what counts as a command, and hand it to the part that answers it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import datetime
from functools import partial
from random import Random

from engine import commands
from engine.deduction.facts import Fact, Knowledge, knowledge
from engine.deduction.story import solution
from engine.game import Game
from engine.state import State
from grammars.en.clue import clue_grammar
from grammars.en.replies import line, listed
from grammars.matching.parser import UNKNOWN
from grammars.matching.reading import Reading
from host.dialogue.accusations import Accusations
from host.dialogue.floor import YES_NO, Floor, Handler
from host.dialogue.mending import Mending
from host.dialogue.narration.explain import solution_line
from host.dialogue.narration.narrator import card_names
from host.dialogue.private import Private
from host.dialogue.protests import (
    casts_doubt,
    disputes_the_accusation,
    ends_with_the_phrase,
    is_protest,
    is_refusal,
)
from host.dialogue.questions import Questions
from host.dialogue.turns import Turns, with_any_named_speaker
from host.messages import Errand, Happened, Heard, Listening, Output, PrivateView, Request

_ANSWERS_A_PROMPT = ("pass", "show", "nobody", "end_turn", "open", "yes", "no", "name", "other_name")
"""Meant for what the host was waiting for when they began, and dropped if that has changed."""
_OWN_MOVES = (
    "suggest", "accuse", "pass", "show", "end_turn", "turn_of", "was_right", "was_wrong", "had_one", "had_none",
    "leave", "reinstate", "enter", "my_hand",
)  # fmt: skip
_SUGGESTERS_MOVES = ("showed", "nobody", "correct", "correct_player", "cancel")
_EXPECTED = {
    "turn": ("suggest", "accuse", "end_turn"),
    "refuting": ("suggest", "accuse", "pass", "show", "showed", "nobody"),
    "unrefuted": ("suggest", "accuse", "end_turn"),
    "checking": ("suggest", "accuse"),
    "over": ("recap", "play_again", "was_wrong"),
}
_TAKE_THE_TURN = ("suggest", "accuse", "end_turn", "turn_of")
_VOICE_ERRANDS: tuple[Errand, ...] = ("louder", "quieter", "slower", "faster")


class Butler:
    def __init__(self, game: Game, dice: Random, *, teach: bool = False, wake_word: bool = False) -> None:
        self._game, self._teach, self._wake_word = game, teach, wake_word
        self._floor = floor = Floor(game)
        self._turns, self._mending, self._private = Turns(floor), Mending(floor), Private(floor, game)
        self.paused = False
        self.phones: set[str] = set()
        self._handlers: dict[str, Handler] = {
            **self._turns.handlers,
            **Accusations(floor, self._turns).handlers,
            **self._mending.handlers,
            **Questions(floor, dice).handlers,
            **self._private.handlers,
            **{errand: partial(self._adjust, errand) for errand in _VOICE_ERRANDS},
            "help": lambda _: floor.say(
                line("you_can_say", phrases=listed(map('"{}"'.format, self.can_say()), "or"))
            ),
            "pause": self._pause,
            "resume": self._resume,
            "recap": self._recap,
            "play_again": self._play_again,
            "free_seat": self._free_seat,
            "quit": self._quit,
            UNKNOWN: self._unknown,
        }

    @property
    def view(self) -> State:
        return self._floor.view

    @property
    def question(self) -> tuple[str, tuple[str, ...], str | None] | None:
        question = self._floor.question
        return (question.text, question.options, question.seat) if question else None

    @property
    def accusation(self) -> tuple[str, tuple[str, ...]] | None:
        """Who is about to be judged, and on which cards."""
        question = self._floor.question
        return (question.seat, question.accused) if question and question.seat and question.accused else None

    @property
    def deadline(self) -> float | None:
        question = self._floor.question
        return None if self.paused else question.expires if question else self._turns.deadline

    @property
    def _about_to_judge(self) -> bool:
        return self.accusation is not None

    def open(self) -> list[Output]:
        floor, view, table = self._floor, self.view, self.view.table
        floor.put(Happened(0, self._game.steps[0], view))
        sentences = [line("welcome", victim=table.edition.victim)]
        if view.deal.face_up:
            sentences.append(line("face_up_are", cards=card_names(table.edition, view.deal.face_up)))
        if table.mode == "check":
            floor.say(*sentences, line("checking"))
            return floor.take()
        if table.extra_deck != "none":
            sentences.append(line(f"deck_{table.extra_deck}"))
        if self._teach:
            teaching = "teach_known" if view.knows_hands else "teach"
            sentences.append(line(teaching, player=table.after(view.player)[0]))
        hint = floor.narrator.hint("end_turn") if self._teach and not view.knows_hands else ""
        floor.say(*sentences, floor.narrator.standing(view), hint)
        return floor.take()

    def reopen(self, begun: datetime, now: float) -> list[Output]:
        """It says which game this is, as the cards on the table may be another's."""
        floor = self._floor
        if self.view.phase == "refuting":
            floor.moved_at = now  # the suggestion is read back again, so it can be corrected again
        day, time = f"{begun:%A} {begun.day} {begun:%B}", f"{begun:%H:%M}"
        floor.say(line("resumed", day=day, time=time), floor.narrator.standing(self.view))
        return floor.take()

    def listening(self, *, typed: bool = False) -> Listening:
        floor, table = self._floor, self.view.table
        grammar = clue_grammar(table.edition, table.seats, foreign_cards=typed)
        live = {*grammar.usual_intents, "claim"}
        expected: tuple[str, ...] = _EXPECTED[self.view.phase]
        if self._turns.correction_likely:
            live |= {"correct", "its_me"}
        if floor.question:
            live |= {*floor.question.answers}
            asked = ("open", "yes", "no") if self._about_to_judge else ("yes", "no", "name", "fragment")
            expected = (*expected[:2], *(intent for intent in asked if intent in floor.question.answers))
        return Listening(grammar, frozenset(live), expected, floor.prompt)

    def hear(self, heard: Heard, now: float) -> list[Output]:
        floor = self._floor
        floor.now, floor.speaker, floor.by_voice = now, heard.seat, heard.prompt is not None
        prompt = floor.prompt if heard.prompt is None else heard.prompt
        readings = heard.readings
        if prompt == floor.prompt and self._declines(heard):
            readings = (Reading("no"), *(reading for reading in readings if reading.intent != UNKNOWN))
        elif prompt == floor.prompt and not (readings or self.paused):
            self._check_for_protest(heard.text)
        for reading in readings:
            late = prompt != floor.prompt and reading.intent in _ANSWERS_A_PROMPT
            if late and (reading.intent in ("name", "other_name") or "player" not in reading.slots):
                continue
            if self._about_to_judge and casts_doubt(floor, reading, heard.text):
                self._not_understood()
            else:
                self._answer(with_any_named_speaker(floor, reading))
        floor.speaker = None
        return floor.take()

    def tick(self, now: float) -> list[Output]:
        floor = self._floor
        floor.now = now
        while (deadline := self.deadline) is not None and deadline <= now:
            if question := floor.question:
                floor.drop_question()
                if question.on_expiry:
                    floor.say(question.on_expiry)
            else:
                self._turns.settle()
        return floor.take()

    def finish(self) -> list[Output]:
        """No more will be said, so there is no correction to wait for."""
        self._turns.settle()
        return self._floor.take()

    def can_say(self) -> list[str]:
        view, question = self.view, self._floor.question
        if self.paused:
            return ["Resume the game"]
        if question:
            return list(question.options) or ["Cancel that"]
        if view.phase == "refuting" and not view.knows_hands:
            showed = f"{view.suggestions[-1].waiting[0]} showed me a card"
            return [
                "I have none of those",
                "I can show a card",
                showed,
                "Nobody showed a card",
                "Take that back",
            ]
        return {
            "turn": ["I suggest ...", "I accuse ...", "End my turn", "Take that back"],
            "refuting": ["No, the ...", "Take that back"],
            "unrefuted": ["I accuse ...", "End my turn", "Take that back"],
            "checking": ["I accuse ...", "Who is still in?"],
            "over": ["Butler, what happened?", "Play again", "Goodbye, Butler"],
        }[view.phase]

    def private_views(self) -> list[PrivateView]:
        return self._private.views()

    def answer_view(self, view: PrivateView, picks: Sequence[str]) -> list[Output]:
        self._private.answer(view, picks)
        return self._floor.take()

    def unchallenged(self) -> Knowledge:
        """The public facts, less the conflicts that the table has been told of and has left unmended."""
        known = knowledge(self.view).without_solution()
        standing = (conflict for conflict in self._mending.conflicts if set(conflict) <= set(known.facts))
        disputed = {fact for conflict in standing for fact in conflict}
        return known.given(fact for fact in known.facts if fact not in disputed)

    def report(self, conflict: Iterable[Fact]) -> list[Output]:
        """Announce a conflict, unless play has moved on and mended it while it was being found."""
        if (facts := list(conflict)) and set(facts) <= set(self.unchallenged().facts):
            self._mending.announce(facts)
        return self._floor.take()

    def _declines(self, heard: Heard) -> bool:
        """Whether it is a no in other words. If the question stayed open, anyone's "yeah" would confirm it."""
        question = self._floor.question
        if not question or question.options != YES_NO:
            return False
        answered = any(reading.intent in question.answers for reading in heard.readings)
        return not answered and is_refusal(heard.text)

    def _check_for_protest(self, talk: str) -> None:
        if not self._about_to_judge:
            if not self._wake_word and is_protest(talk) and self._turns.heeds_protest(talk):
                self._not_understood()
        elif disputes_the_accusation(self._floor, talk):
            self._not_understood()
        elif ends_with_the_phrase(talk):
            self._floor.say(line("if_final"))

    def _unknown(self, reading: Reading) -> None:
        """The phrase that opens the envelope comes here if the second hearing doubted it, as in noise it may."""
        floor, talk = self._floor, reading.text
        doubted = self._about_to_judge and floor.by_voice and ends_with_the_phrase(talk)
        if doubted and not disputes_the_accusation(floor, talk):
            floor.say(line("open_again"))
        else:
            self._not_understood()

    def _not_understood(self) -> None:
        self._turns.wait_for_a_correction()
        self._floor.say(line("not_understood"), self._waiting_for())

    def _answer(self, reading: Reading) -> None:
        floor, question = self._floor, self._floor.question
        addressed = reading.addressed or floor.speaker is not None
        handler = question.answers.get(reading.intent) if question else None
        if self.paused and reading.intent not in ("resume", "quit"):
            if addressed:
                floor.say(line("paused"))
        elif self._wake_word and not (addressed or handler or self._was_invited(reading)):
            self._check_for_protest(reading.text)
        elif "player" in reading.doubts:
            sure = replace(
                reading, doubts={s: v for s, v in reading.doubts.items() if s != "player"}, addressed=True
            )
            floor.ask_who(
                "",
                reading.doubts["player"],
                lambda who: self._answer(sure.amended(Reading("", {"player": who}))),
            )
        elif reading.doubts and reading.intent not in ("suggest", "accuse", "correct", "fragment"):
            self._handlers[UNKNOWN](reading)
        elif floor.speaker and not self._is_their_move(
            reading, floor.speaker, answers_question=bool(handler)
        ):
            floor.refuse("only_yourself")
        elif (
            question
            and self._about_to_judge
            and floor.speaker not in (None, question.seat)
            and reading.intent in _TAKE_THE_TURN
        ):
            floor.refuse("accusation_waiting", player=question.seat or "")
        elif handler := handler or self._handlers.get(reading.intent):
            own = {"player": floor.speaker} if floor.speaker and reading.intent in _OWN_MOVES else {}
            handler(replace(reading, slots={**reading.slots, **own}))
        elif addressed:
            self._handlers[UNKNOWN](reading)

    def _was_invited(self, reading: Reading) -> bool:
        """Like the answer to a question, it needs no wake word."""
        second_try = reading.restated and self._floor.naming_cards is not None
        return second_try or (self.paused and reading.intent == "resume")

    def _is_their_move(self, reading: Reading, seat: str, *, answers_question: bool) -> bool:
        question = self._floor.question
        if question and answers_question:
            if question.seat is None and reading.intent in ("correct", "fragment"):
                return seat in question.options  # the host is asking which of them spoke
            names_another = reading.slots.get("player", seat) != seat
            return (
                question.seat in (None, seat)
                and not names_another
                and reading.intent not in ("turn_of", "its_me")
            )
        if reading.intent == "undo":
            return seat in self._game.last_movers()
        if reading.intent in _SUGGESTERS_MOVES:
            own = bool(self.view.suggestions) and self.view.suggestions[-1].player == seat
            return own and reading.intent != "correct_player"
        return reading.intent not in _OWN_MOVES or reading.slots.get("player", seat) == seat

    def _waiting_for(self) -> str:
        floor = self._floor
        return floor.question.text if floor.question else floor.narrator.standing(self.view)

    def _adjust(self, errand: Errand, _: Reading) -> None:
        self._floor.put(Request(errand))
        self._floor.say(line("adjusted"))

    def _pause(self, _: Reading) -> None:
        self.paused = True
        self._floor.say(self._abandon_question(), line("paused"))

    def _abandon_question(self) -> str:
        """Returns what to say of it, or an accuser would think that the accusation still waits."""
        dropped = self._floor.question.on_expiry if self._floor.question else ""
        self._floor.drop_question()
        return dropped

    def _resume(self, _: Reading) -> None:
        self.paused = False
        self._floor.say(self._waiting_for())

    def _recap(self, _: Reading) -> None:
        if (self.view.solution_told and self.view.phase == "over") or self._floor.do(commands.TellSolution()):
            self._floor.say(solution_line(self.view.table.edition, solution(self.view)))
            self._floor.put(Request("recap"))

    def _play_again(self, _: Reading) -> None:
        if self.view.phase == "over":
            self._floor.put(Request("play_again"))
        else:
            self._floor.confirm(line("confirm_new_game"), lambda: self._floor.put(Request("play_again")))

    def _free_seat(self, reading: Reading) -> None:
        floor, player = self._floor, reading.slots["player"]
        if player in self.phones:
            floor.confirm(
                line("confirm_free_seat", player=player),
                lambda: floor.put(Request("free_seat", player)),
                player,
            )
        else:
            floor.refuse("no_phone", player=player)

    def _quit(self, _: Reading) -> None:
        self._floor.say(self._abandon_question(), line("goodbye"))
        self._floor.put(Request("quit"))
