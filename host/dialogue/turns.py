"""Suggestions, answers and the passing of turns, for a table that forgets to report some of them."""

from dataclasses import replace
from functools import partial

from engine import commands
from engine.edition import KINDS, Triple
from engine.rules import phase_refusal
from grammars.en.replies import line
from grammars.format.words import plain
from grammars.matching.reading import Reading
from host.dialogue import cards
from host.dialogue.floor import PATIENCE, YES_NO_PATIENCE, Floor, Handler
from host.dialogue.protests import is_protest

UNSURE_WHO = 8.0
"""Seconds after a shown card in which "I" may still be the suggester."""
MOMENT_FOR_CORRECTIONS = 3.0
TIME_FOR_A_SECOND_TRY = 12.0
_PLAINLY_CORRECTING = {"no", "nope", "said", "meant"}
"""The next player may well begin with "actually" or "sorry", but not with these."""


def named_before(floor: Floor, reading: Reading) -> list[str]:
    """The players named in the talk before a command. A character is a card there, unless it introduces itself."""
    source = "player" if {"am", "here", "this"}.intersection(plain(reading.lead)) else "name"
    return sorted(floor.mentions(reading.lead, source), key=floor.view.table.players.index)


def with_any_named_speaker(floor: Floor, reading: Reading) -> Reading:
    """A name before "I accuse" may be the speaker's own or someone they call to, so it leaves a doubt."""
    view = floor.view
    if reading.intent not in ("suggest", "accuse") or view.phase in ("checking", "over"):
        return reading
    if floor.speaker or "player" in (*reading.slots, *reading.doubts):
        return reading
    named = named_before(floor, reading)
    likely = (view.player,) if view.phase == "turn" else (view.player, view.next_after(view.player))
    players = tuple(dict.fromkeys(filter(None, (*likely, *named))))
    if not named or len(players) < 2:
        return reading
    return replace(reading, doubts={**reading.doubts, "player": players})


def both_may_speak(floor: Floor) -> tuple[str, ...]:
    """The suggester and the next player, while either might be the one who says "I"."""
    view = floor.view
    fresh = floor.now - floor.moved_at < UNSURE_WHO and view.table.edition.accuse_after_suggesting
    if fresh and view.just_answered and view.just_answered in set(view.still_in) - {view.player}:
        return view.just_answered, view.player
    return ()


class Turns:
    def __init__(self, floor: Floor) -> None:
        self._floor = floor
        self._draft: Reading | None = None
        """The last suggestion as it was said, so that "me" follows a corrected speaker."""
        self._refuted_at_prompt = -1
        self._refuter_was_guessed = False
        self._waited_for = float("-inf")
        """When the suggestion was made that has been given more time."""
        self.handlers: dict[str, Handler] = {
            "suggest": self._suggest,
            "correct": self._correct,
            "correct_player": self._correct_player,
            "its_me": lambda _: floor.say(line("say_your_name")),
            "pass": self._pass,
            "show": self._show,
            "showed": self._showed,
            "nobody": lambda _: self._answer(commands.NobodyShowed()),
            "end_turn": self._end_turn,
            "turn_of": self._turn_of,
            "cancel": self._cancel,
            "undo": self._undo,
            "enter": self._enter,
        }

    @property
    def correction_likely(self) -> bool:
        """Also just after the host has named the refuter, when a correction deserves to be told it is late."""
        view = self._floor.view
        settled = view.knows_hands and (view.phase == "unrefuted" or view.just_answered is not None)
        return (view.phase == "refuting" or settled) and self._fresh(PATIENCE)

    @property
    def deadline(self) -> float | None:
        """When the host names the refuter itself."""
        floor = self._floor
        due = floor.view.phase == "refuting" and floor.view.knows_hands and floor.question is None
        moments = 3 if self._waited_for == floor.moved_at else 1
        return max(floor.moved_at, 0) + moments * MOMENT_FOR_CORRECTIONS if due else None

    def wait_for_a_correction(self) -> bool:
        """Put off naming the refuter, but only once, so that talk cannot hold up the game."""
        if granted := self.deadline is not None and self._waited_for != self._floor.moved_at:
            self._waited_for = self._floor.moved_at
        return granted

    def heeds_protest(self, talk: str) -> bool:
        """If the host is about to answer from the hands, or the protest follows a read-back and names a card."""
        floor = self._floor
        if self.wait_for_a_correction():
            return True
        just_read = (
            floor.view.phase == "refuting" and self._fresh(TIME_FOR_A_SECOND_TRY) and not floor.question
        )
        return just_read and bool(floor.mentions(talk, "card"))

    def is_restated(self, reading: Reading) -> bool:
        """Whether a whole command is the last suggester's second try, and not the next player's move."""
        floor = self._floor
        if not self.correction_likely or floor.question:
            return False
        last, refuting = floor.view.suggestions[-1], floor.view.phase == "refuting"
        if {floor.speaker or last.player, reading.slots.get("player", last.player)} != {last.player}:
            return False
        other_cards = {reading.slots[kind] for kind in KINDS if kind in reading.slots} - set(last.cards)
        alike = len(other_cards) < 2
        soon = self._fresh(TIME_FOR_A_SECOND_TRY)
        if not reading.restated:  # nobody rolls, moves and speaks so fast, though a script may
            hasty = floor.by_voice and refuting and not last.answers and self._fresh(UNSURE_WHO)
            return alike and ((reading.intent == "suggest" and hasty) or (soon and is_protest(reading.text)))
        if reading.intent == "suggest" and _PLAINLY_CORRECTING.intersection(plain(reading.text)[:3]):
            return soon or (alike and refuting)
        return alike and soon

    def withdraw(self) -> str | None:
        """Undo a suggestion that nobody has answered, with its corrections. Returns whose it was."""
        floor, view = self._floor, self._floor.view
        if view.phase != "refuting" or view.suggestions[-1].answers:
            return None
        while floor.view.suggestion_in(view.turn) and floor.do(commands.Undo(), unannounced=True):
            self._draft = None
        return view.player

    def settle(self) -> bool:
        """Where the host knows the hands, name the refuter now."""
        floor, view = self._floor, self._floor.view
        if view.phase != "refuting" or not view.knows_hands:
            return False
        if view.table.deal == "digital":
            floor.do(commands.Look(view.player, view.suggestions[-1].cards[2]), quietly=True)
        return floor.do(commands.NameRefuter())

    def _fresh(self, seconds: float) -> bool:
        return self._floor.now - self._floor.moved_at < seconds

    def _in_phase(self, command: type) -> bool:
        if refusal := phase_refusal(self._floor.view, command):
            self._floor.refuse(refusal.reason)
        return refusal is None

    def _suggest(self, reading: Reading) -> None:
        floor = self._floor
        if not self._in_phase(commands.Suggest):
            return
        if self._repeats_the_open_one(reading):
            floor.say(floor.narrator.standing(floor.view))
            return
        if self.is_restated(reading):
            self._correct(reading)
            return
        second_try = floor.naming_cards if reading.restated else None
        self.settle()
        view = floor.view
        usual = view.player if view.phase == "turn" else view.next_after(view.player)
        player = reading.slots.get("player") or second_try or usual or view.player
        if floor.permits(commands.SkipTo(player)):
            self._propose(reading, player, view.turn + (view.phase != "turn" or player != view.player))

    def _repeats_the_open_one(self, reading: Reading) -> bool:
        """A suggester says it again for someone who did not hear."""
        view = self._floor.view
        surely_them = "player" in reading.slots or self._fresh(UNSURE_WHO)
        likely = self.is_restated(reading) or (self._floor.by_voice and surely_them)
        if view.phase != "refuting" or not likely:
            return False
        last = view.suggestions[-1]
        return {"player": last.player, **reading.slots} == {
            "player": last.player,
            **cards.as_draft(last.cards).slots,
        }

    def _propose(self, draft: Reading, player: str, turn: int, *, corrects: bool = False) -> None:
        def made(said: Reading, triple: Triple) -> None:
            self._floor.drop_question()
            if self._floor.do(commands.Suggest(player, triple, corrects)):
                self._draft = said

        cards.gather(self._floor, draft, player, turn, made)

    def _open_draft(self) -> Reading:
        return self._draft or cards.as_draft(self._floor.view.suggestions[-1].cards)

    def _correct(self, reading: Reading) -> None:
        view = self._floor.view
        if view.phase == "refuting":
            self._propose(self._open_draft().amended(reading), view.player, view.turn, corrects=True)
        else:
            self._floor.refuse("too_late_to_correct")

    def _correct_player(self, reading: Reading) -> None:
        floor, player = self._floor, reading.slots["player"]
        about_the_past = "was" in plain(reading.text)  # "no, it's Bob" may be about whose turn it is
        if (about_the_past or self._refuter_was_guessed) and self._mend_refuter(player, YES_NO_PATIENCE):
            return
        view = floor.view
        refuters = view.suggestions[-1].refuters if view.just_answered or view.phase == "refuting" else ()
        if about_the_past and refuters:
            too_late = "too_late_to_correct" if view.knows_hands else "answer_stands"
            floor.refuse("already_noted" if player in refuters else too_late)
        elif view.phase != "refuting" or not self._fresh(PATIENCE):
            self._turn_of(reading)
        elif floor.permits(commands.SkipTo(player)):
            draft, propose = self._open_draft(), partial(self._propose, turn=view.turn)
            # It is withdrawn while in dispute, or the host might answer it from the hands.
            if cards.may_mean_the_suspect(floor, reading) and self.withdraw():
                cards.ask_speaker_or_suspect(floor, draft, view.player, reading, propose)
            else:
                propose(draft, player, corrects=True)

    def _answer(self, command: commands.Command) -> bool:
        self._floor.narrator.followed("answer")
        return self.settle() or self._floor.do(command)

    def _answerer(self, reading: Reading) -> str:
        return reading.slots.get("player") or self._floor.view.suggestions[-1].waiting[0]

    def _pass(self, reading: Reading) -> None:
        if self._in_phase(commands.Pass):
            self._answer(commands.Pass(self._answerer(reading)))

    def _show(self, reading: Reading) -> None:
        if "player" in reading.slots:
            self._showed(reading)
        elif self._in_phase(commands.Refute):
            self._refute((self._answerer(reading),), guessed=True)

    def _refute(self, players: tuple[str, ...], *, guessed: bool = False) -> bool:
        if refuted := self._answer(commands.Refute(players)):
            self._refuted_at_prompt, self._refuter_was_guessed = self._floor.prompt, guessed
        return refuted

    def _showed(self, reading: Reading) -> None:
        floor, view = self._floor, self._floor.view
        players = tuple(player for slot, player in reading.slots.items() if slot != "asker")
        last = view.suggestions[-1] if view.suggestions else None
        if last and view.just_answered and set(players) <= set(last.refuters):
            floor.refuse("already_noted")
        elif last and self._just_unrefuted() and not view.knows_hands and players[0] in last.order:
            floor.do(commands.Amend(players[0], last.turn, showed=True))
        # Much later, it may be the answer to a suggestion that the host did not hear.
        elif not self._mend_refuter(players[0], YES_NO_PATIENCE if self._refuter_was_guessed else UNSURE_WHO):
            self._refute(players)

    def _just_unrefuted(self) -> bool:
        """In some editions the turn has passed on by now."""
        view, last = self._floor.view, self._floor.view.suggestions[-1]
        passed_on = view.phase == "turn" and view.turn == last.turn + 1 and self._fresh(YES_NO_PATIENCE)
        return view.phase == "unrefuted" or (last.unrefuted and passed_on)

    def _mend_refuter(self, player: str, within: float) -> bool:
        """The name was misheard, or the host took "I can show a card" for one who had only shaken their head."""
        floor, view = self._floor, self._floor.view
        if self._refuted_at_prompt != floor.prompt or not self._fresh(within) or view.phase != "turn":
            return False
        last = view.suggestions[-1]
        if (
            view.knows_hands
            or view.table.edition.everyone_shows
            or player not in set(last.order) - set(last.refuters)
        ):
            return False
        if floor.speaker not in (None, last.player) and not (
            self._refuter_was_guessed and player in last.waiting
        ):
            return False
        return floor.do(commands.Undo(), unannounced=True) and self._refute((player,))

    def _end_turn(self, reading: Reading) -> None:
        floor = self._floor
        floor.narrator.followed("end_turn")
        if not self._in_phase(commands.EndTurn) or (self.settle() and floor.view.phase == "turn"):
            return
        if floor.speaker and floor.speaker not in (floor.view.player, floor.view.just_answered):
            floor.refuse("not_your_turn", player=floor.view.player)
        elif "player" not in reading.slots and (candidates := both_may_speak(floor)):
            floor.ask_who("", candidates, self._finish)
        else:
            self._finish(reading.slots.get("player", floor.view.player))

    def _finish(self, player: str) -> None:
        floor, view = self._floor, self._floor.view
        if (
            view.phase == "turn"
            and player != view.player == view.next_after(player)
            and player in view.still_in
        ):
            floor.say(floor.narrator.standing(view))  # their turn has ended already
        else:
            floor.do(commands.EndTurn(player))

    def _turn_of(self, reading: Reading) -> None:
        floor, player = self._floor, reading.slots["player"]
        self.settle()
        if floor.view.phase == "turn" and player == floor.view.player:
            floor.moved_at -= UNSURE_WHO  # now there is no doubt who is speaking
            floor.say(floor.narrator.standing(floor.view))
        else:
            floor.do(commands.SkipTo(player))

    def _cancel(self, reading: Reading) -> None:
        if self.withdraw():
            self._floor.say(line("cancelled"), self._floor.narrator.standing(self._floor.view))
        else:
            self._floor.refuse("nothing_to_cancel")

    def _undo(self, _: Reading) -> None:
        if self._floor.do(commands.Undo()):
            self._draft = None

    def _enter(self, reading: Reading) -> None:
        floor, room = self._floor, reading.slots["room"]
        if not self._in_phase(commands.Look):
            return
        self.settle()
        player = reading.slots.get("player", floor.view.player)
        if room not in floor.view.places:
            floor.refuse("no_card_there")
        elif floor.view.table.deal == "digital":
            floor.do(commands.Look(player, room))
        else:
            floor.narrator.told_to_look.add((player, room))
            floor.say(line("look_in_room", player=player, room=floor.view.table.edition.card(room).name))
