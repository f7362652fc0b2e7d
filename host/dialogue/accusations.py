"""Accusations, and the steps that undo a verdict. None of them happens on one hearing."""

from engine import commands
from engine.edition import KINDS, Triple
from engine.rules import phase_refusal
from grammars.en.replies import line
from grammars.format.words import plain
from grammars.matching.reading import Reading
from host.dialogue import cards
from host.dialogue.floor import PATIENCE, Floor, Handler, Question
from host.dialogue.narration.narrator import card_names, short_names
from host.dialogue.turns import Turns, both_may_speak, named_before

TIME_TO_OPEN = 55.0
STILL_THEIR_TURN = 20.0
"""After this long with no report of the answers, the next player may be the one who speaks."""
_NOBODY = ("", float("-inf"))
_REMINDERS = {"any-room": "from_any-room", "centre": "from_centre_reminder"}


class Accusations:
    def __init__(self, floor: Floor, turns: Turns) -> None:
        self._floor, self._turns = floor, turns
        self._announced = _NOBODY
        """In a check game, who said "It's NAME", and when."""
        self.handlers: dict[str, Handler] = {
            "accuse": self._accuse,
            "open": lambda _: floor.refuse("no_accusation"),
            "was_right": lambda reading: self._overturn(reading, right=True),
            "was_wrong": lambda reading: self._overturn(reading, right=False),
            "reinstate": self._reinstate,
        }
        if floor.view.table.mode == "check":
            self.handlers |= dict.fromkeys(("turn_of", "correct_player"), self._announce)

    def _announce(self, reading: Reading) -> None:
        player = reading.slots["player"]
        if self._may_accuse(player):
            self._announced = player, self._floor.now
            self._floor.say(line("go_ahead", player=player))

    def _accuse(self, reading: Reading) -> None:
        floor = self._floor
        if refusal := phase_refusal(floor.view, commands.Accuse):
            floor.refuse(refusal.reason)
            return
        misheard_as_suggesting = self._turns.withdraw() if self._turns.is_restated(reading) else None
        self._turns.settle()
        player = reading.slots.get("player", misheard_as_suggesting)
        candidates = (player,) if player else self._with_any_pending(self._who_might_accuse(reading))
        if len(candidates) == 1:
            self._draft(reading, candidates[0])
        else:
            self._ask_who(reading, candidates, line("who_accuses") if floor.view.phase == "checking" else "")

    def _ask_who(self, draft: Reading, candidates: tuple[str, ...], text: str) -> None:
        table = self._floor.view.table

        def on_cards(more: Reading) -> None:
            """The rest of the sentence may still come, but a second suspect is someone's character."""
            if more.intent == "correct" or set(more.slots) != {"suspect"} or "suspect" not in draft.slots:
                self._ask_who(draft.amended(more), candidates, text)
            elif player := next((s.name for s in table.seats if s.character == more.slots["suspect"]), None):
                self._draft(draft, player)
            else:
                self._ask_who(draft, candidates, line("who_accuses"))

        self._floor.ask_who(
            text, candidates, lambda player: self._draft(draft, player), on_cards, line("accusation_dropped")
        )

    def _with_any_pending(self, candidates: tuple[str, ...]) -> tuple[str, ...]:
        """Someone whose cards or name are being settled may be saying it all again."""
        question = self._floor.question
        if not question or "correct" not in question.answers:
            return candidates
        pending = (question.seat,) if question.seat else question.options
        return tuple(dict.fromkeys((*pending, *candidates)))

    def _who_might_accuse(self, reading: Reading) -> tuple[str, ...]:
        floor, view = self._floor, self._floor.view
        if view.phase == "checking":
            player, when = self._announced
            surely_them = floor.now - when < PATIENCE and set(named_before(floor, reading)) <= {player}
            return (player,) if surely_them else view.still_in
        if view.phase == "refuting":
            following = view.next_after(view.player) or view.player
            if floor.now - floor.moved_at >= STILL_THEIR_TURN:
                both = tuple(dict.fromkeys((view.player, following)))
                return both if view.table.edition.accuse_after_suggesting else (following,)
        return both_may_speak(floor) or (view.player,)

    def _may_accuse(self, player: str) -> bool:
        suspect, weapon, room = (self._floor.view.table.edition.ids(kind)[0] for kind in KINDS)
        return self._floor.permits(commands.Accuse(player, (suspect, weapon, room)))

    def _draft(self, reading: Reading, player: str) -> None:
        floor, view = self._floor, self._floor.view
        floor.drop_question()
        self._announced = _NOBODY
        if self._may_accuse(player):
            has_suggested = view.phase in ("refuting", "unrefuted")
            turn = view.turn + has_suggested  # so that "in here" is the room just suggested
            cards.gather(
                floor,
                reading,
                player,
                turn,
                lambda said, triple: self._read_back(said, player, triple),
                line("accusation_dropped"),
            )

    def _read_back(self, draft: Reading, player: str, triple: Triple) -> None:
        floor, edition = self._floor, self._floor.view.table.edition

        def judge(_: Reading) -> None:
            floor.drop_question()
            floor.do(commands.Accuse(player, triple))

        def other_cards(more: Reading) -> None:
            """A card named with no "no" may be a correction, or only the table's talk. So the host asks."""
            said = dict[str, str](zip(KINDS, triple, strict=True))
            differing = {
                k: (said[k], card) for k, card in more.slots.items() if card not in (said[k], "me", "here")
            }
            if differing:
                change = more if more.second_thoughts else Reading("", doubts=differing)
                self._draft(draft.amended(change), player)

        def introduced(other: Reading) -> None:
            """A bare name is only someone being called, but a character may be meant as the suspect."""
            named = other.slots["player"]
            if named != player and {"this", "i", "was"} & set(plain(other.text)):
                self._ask_who(draft, (player, named), "")
            elif suspects := floor.mentions(other.text, "suspect"):
                other_cards(Reading("fragment", {"suspect": min(suspects)}))

        def other_accuser(other: Reading) -> None:
            if cards.may_mean_the_suspect(floor, other):
                cards.ask_speaker_or_suspect(floor, draft, player, other, self._draft)
            else:
                self._draft(draft, other.slots["player"])

        def turn_claimed(other: Reading) -> None:
            """People also say whose turn it is to hurry each other along."""
            named = other.slots["player"]
            if named != player and {"turn", "go"} & set(plain(other.text)):
                self._ask_who(draft, (player, named), "")
            else:
                other_accuser(other)

        answers: dict[str, Handler] = {
            "open": judge,
            "turn_of": turn_claimed,
            "fragment": other_cards,
            "claim": other_cards,
            "name": introduced,
            "its_me": lambda _: self._ask_who(draft, floor.view.still_in, line("who_accuses")),
            "correct": lambda more: self._draft(draft.amended(more), player),
            "yes": lambda _: floor.say(line("if_final")),
            **dict.fromkeys(("cancel", "hold_on", "no", "undo"), floor.give_up),
            **dict.fromkeys(("correct_player", "other_name"), other_accuser),
        }
        in_a_room = edition.accuse_from == "any-room" and floor.view.phase != "turn"
        reminder = "" if in_a_room else _REMINDERS.get(edition.accuse_from, "")
        sentences = (
            line("accusation", player=player, **short_names(edition, triple)),
            reminder and line(reminder),
        )
        text = " ".join(filter(None, (*sentences, line("if_final"))))
        options = ("Open the envelope", "Cancel that")
        dropped = line("accusation_dropped")
        floor.ask(Question(text, answers, floor.now + TIME_TO_OPEN, options, player, dropped, triple))

    def _overturn(self, reading: Reading, *, right: bool) -> None:
        floor, view = self._floor, self._floor.view
        latest = next((v.player for v in reversed(view.verdicts) if v.correct != right), None)
        player = reading.slots.get("player", latest)
        if player is None:
            floor.refuse("no_verdict")
        elif floor.permits(command := commands.Overturn(player, right)) and (
            verdict := view.verdict_on(player)
        ):
            named = card_names(view.table.edition, verdict.cards)
            text = line("confirm_right" if right else "confirm_wrong", player=player, cards=named)
            floor.confirm(text, lambda: floor.do(command), player)

    def _reinstate(self, reading: Reading) -> None:
        floor, player = self._floor, reading.slots["player"]
        if floor.permits(command := commands.Reinstate(player)):
            floor.confirm(line("confirm_reinstate", player=player), lambda: floor.do(command), player)
