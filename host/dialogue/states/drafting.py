"""Bring a suggestion or an accusation to the point where it can be made: its cards, its speaker, its read-back."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from engine import commands
from engine.edition import KINDS, Triple
from engine.state import State
from grammars.en.clue import FOREIGN
from grammars.en.replies import either, line
from host.dialogue.handlers import handles
from host.dialogue.narration.narrator import accusation_read_back
from host.dialogue.states.base import Draft, Question, offer, offer_names, parting_for
from host.dialogue.states.questions import ask_who
from host.messages import Cue, Option, Reading

if TYPE_CHECKING:
    from host.dialogue.context import Context


def proceed(context: Context, draft: Draft, *, afresh: bool = False) -> None:
    """Ask for what is missing, or else go on. Unless `afresh`, the draft takes the place of the open question."""
    accusing = draft.reading.intent == "accuse"
    may_be_made = context.any_accusation(draft.player) if accusing else commands.SkipTo(draft.player)
    if not (context.permits_speaking_for(draft.player) and context.permits(may_be_made)):
        if not afresh:
            context.drop_question()
        return
    if not afresh:
        context.settle_question()
    known = _cards_meant(context.view, draft)
    if not (accusing or known.get("room") or "room" in draft.reading.doubts) and context.play.room_entered:
        known["room"] = context.play.room_entered
        draft = draft.amended(Reading("", {"room": context.play.room_entered}))
    suspect, weapon, room = (known.get(kind) for kind in KINDS)
    if not (suspect and weapon and room):
        context.ask(_collecting(context.view, draft, next(kind for kind in KINDS if not known.get(kind))))
    elif accusing:
        cards = suspect, weapon, room
        text = accusation_read_back(context.view, draft.player, cards, draft.others)
        options = offer("open"), offer("cancel")
        context.ask(ReadBack(text, parting_for(draft.reading), draft, cards, options=options))
    else:
        context.do(commands.Suggest(draft.player, (suspect, weapon, room), draft.corrects), draft)


def with_the_last_cards(context: Context, reading: Reading) -> Reading:
    """For "I accuse the same three"."""
    last = context.view.latest_suggestion()
    cards = dict[str, str](zip(KINDS, last.cards, strict=True)) if last else {}
    return replace(reading, slots=cards, doubts={}).amended(reading)


def _cards_meant(view: State, draft: Draft) -> dict[str, str | None]:
    edition, said = view.table.edition, draft.reading.slots
    turn_is_spent = view.phase in ("refuting", "unrefuted") and not draft.corrects
    next_turn = draft.reading.intent == "suggest" and draft.player != view.player and not draft.corrects
    room, called = view.whereabouts(draft.player, view.turn + (turn_is_spent or next_turn)) or (None, False)
    meaning = {
        "me": view.table.character(draft.player),
        "here": None if called and not edition.suggest_when_called else room,
    }
    return {
        kind: card if card in edition.ids(kind) else meaning.get(card)
        for kind, card in said.items()
        if kind in KINDS
    }


def _collecting(view: State, draft: Draft, kind: str) -> Collecting:
    edition, reading = view.table.edition, draft.reading
    likely = (edition.card(card) for card in reading.doubts.get(kind, ()) if card in edition.ids())
    options = tuple(Option(card.short, "fragment", {kind: card.id}) for card in likely)
    text = either(option.label for option in options) if len(options) > 1 else line(f"ask_{kind}")
    if (said := reading.slots.get(kind, "")).startswith(FOREIGN):
        text = f"{line('foreign_card', card=said.removeprefix(FOREIGN))} {text}"
    parting = line("unanswered") if draft.corrects else parting_for(reading)
    return Collecting(text[:1].upper() + text[1:], parting, draft, options=options)


def suspect_meant(context: Context, correction: Reading) -> str | None:
    """Where a player goes by a character, "No, it was Plum" may mend either the speaker or the suspect."""
    suspects = correction.cards.intersection(context.view.table.edition.ids("suspect"))
    return None if correction.shows(Cue.SPEAKER, Cue.TURN) else min(suspects, default=None)


def change_speaker(context: Context, draft: Draft, correction: Reading) -> None:
    named, suspect = correction.players[0], suspect_meant(context, correction)
    if len(correction.players) > 1:
        context.settle_question()
        ask_who(context, draft.reading, correction.players)
    elif suspect is None:
        proceed(context, draft.said_by(named))
    elif named == draft.player:
        suspects = tuple(dict.fromkeys((draft.reading.slots.get("suspect", suspect), suspect)))
        proceed(context, draft.amended(Reading("", doubts={"suspect": suspects})))
    else:
        context.settle_question()
        players = draft.player, named
        text = f"{line(f'who_{draft.reading.intent}s')} {either(players)}"
        options = offer_names(players)
        context.ask(Disputed(text, parting_for(draft.reading), draft, suspect, options=options))


@dataclass(eq=False)
class Drafting(Question):
    draft: Draft
    seat: str | None = field(default=None, init=False)

    def __post_init__(self) -> None:
        self.seat = self.draft.player

    @property
    def about(self) -> str:
        return self.draft.reading.intent

    @property
    def speakers(self) -> tuple[str, ...]:
        return (self.draft.player,)

    def invites(self, reading: Reading) -> bool:
        return super().invites(reading) or reading.shows(Cue.RESTATED)

    @handles("correct")
    def corrected(self, context: Context, more: Reading) -> None:
        proceed(context, self.draft.amended(more))


@dataclass(eq=False)
class Collecting(Drafting):
    """A card is missing, or in doubt."""

    trigger = "card_missing"
    expected = ("fragment",)

    def overhear(self, context: Context, talk: Reading) -> None:
        if talk.shows(Cue.SAME) and not talk.cards and context.view.suggestions:
            proceed(context, replace(self.draft, reading=with_the_last_cards(context, self.draft.reading)))

    @handles("fragment")
    def more_cards(self, context: Context, more: Reading) -> None:
        self.corrected(context, more)

    @handles("enter")
    def in_room(self, context: Context, arrival: Reading) -> None:
        self.corrected(context, Reading("fragment", {"room": arrival.slots["room"]}))

    @handles("correct_player", "turn_of")
    def named(self, context: Context, reading: Reading) -> None:
        if reading.shows(Cue.TURN) and reading.slots.get("player") not in (None, self.draft.player):
            context.drop_question()
            context.obey(reading)
        elif suspect := suspect_meant(context, reading):
            proceed(context, self.draft.amended(Reading("", {"suspect": suspect})))
        else:
            change_speaker(context, self.draft, reading)


@dataclass(eq=False)
class Disputed(Drafting):
    """Who spoke? If it was the draft's player after all, the correction was about the suspect."""

    trigger = "speaker_disputed"
    expected = ("name",)
    suspect: str

    @handles("name", "turn_of", "correct_player", "other_name")
    def named(self, context: Context, answer: Reading) -> None:
        said_again = answer.intent in ("correct_player", "other_name")
        if answer.players == (self.draft.player,):
            proceed(context, self.draft.amended(Reading("", {"suspect": self.suspect})))
        else:
            change_speaker(context, self.draft, answer if said_again else replace(answer, cards=frozenset()))

    @handles("correct")
    def corrected(self, context: Context, more: Reading) -> None:
        self.draft = self.draft.amended(more)
        if "suspect" in more.slots:
            proceed(context, self.draft)
        else:
            self.ask_again(context, self.text)


@dataclass(eq=False)
class ReadBack(Drafting):
    """An accusation waits for "open the envelope". Silence must not let a protest pass for heard."""

    trigger = "accusation"
    patience = 55.0
    expected = ("open", "yes", "no")
    cards: Triple

    def takes_tap(self, reading: Reading, seat: str) -> bool:
        switches = reading.intent == "correct_player" and {seat, *reading.players} <= {
            self.seat,
            *self.draft.others,
        }
        return switches or super().takes_tap(reading, seat)

    def intercepts(self, context: Context, reading: Reading) -> bool:
        other_cards = {reading.slots[kind] for kind in KINDS if kind in reading.slots} - set(self.cards)
        retort = reading.intent == "accuse" and reading.shows(Cue.AFTER_TALK) and len(other_cards) > 1
        if retort or (
            reading.intent == "open" and (reading.shows(Cue.HESITATION) or self._disputed_by(reading))
        ):
            context.not_understood()
        elif reading.intent == "suggest" and reading.question:  # someone asks what was said
            context.say(self.text)
        else:
            return False
        return True

    def overhear(self, context: Context, talk: Reading) -> None:
        idle = talk.shows(Cue.IDLE) and not (talk.shows(Cue.ENVELOPE) or talk.cards - set(self.cards))
        if self._disputed_by(talk) and not idle:
            context.not_understood()
        elif talk.shows(Cue.THE_PHRASE):
            context.say(line("phrase_alone"))

    def _disputed_by(self, talk: Reading) -> bool:
        return bool(
            talk.shows(Cue.PROTEST, Cue.SUGGESTION)
            or (talk.shows(Cue.ENVELOPE) and talk.shows(Cue.HESITATION))
            or talk.cards - set(self.cards)
            or (talk.names - {self.seat} and talk.shows(Cue.ACCUSER))
        )

    @handles("open")
    def judge(self, context: Context, reading: Reading) -> None:
        if reading.confidence:
            context.settle_question()
            context.do(commands.Accuse(self.draft.player, self.cards), self.draft)
        else:
            self.ask_again(context, line("open_again"))

    @handles("correct")
    def corrected(self, context: Context, more: Reading) -> None:
        """The other possible accuser may be giving their character for their name."""
        characters = {context.view.table.character(other): other for other in self.draft.others}
        if more.slots.keys() == {"suspect"} and (other := characters.get(more.slots["suspect"])):
            change_speaker(
                context, self.draft, Reading("name", {"player": other}, cards=frozenset(more.slots.values()))
            )
        else:
            super().corrected(context, more)

    @handles("yes")
    def remind(self, context: Context, reading: Reading) -> None:
        context.say(line("phrase_alone" if reading.shows(Cue.THE_PHRASE) else "if_final"))

    @handles("no")
    def refused(self, context: Context, reading: Reading) -> None:
        self.give_up(context, reading)

    @handles("fragment", "claim")
    def other_cards(self, context: Context, more: Reading) -> None:
        """A card named with no "no" may be a correction, or only the table's talk. So the host asks."""
        said = dict[str, str](zip(KINDS, self.cards, strict=True))
        differing = {
            k: (said[k], card) for k, card in more.slots.items() if card not in (said[k], "me", "here")
        }
        if differing:
            self.corrected(
                context, more if more.shows(Cue.SECOND_THOUGHTS) else Reading("", doubts=differing)
            )

    @handles("name")
    def called(self, context: Context, reading: Reading) -> None:
        """A bare name is only someone being called, but a character may be meant as the suspect."""
        claims = reading.shows(Cue.SPEAKER, Cue.PAST) or set(reading.players) & set(self.draft.others)
        if claims and reading.players != (self.seat,):
            self._ask_who(context, (self.draft.player, *reading.players))
        elif suspect := suspect_meant(context, reading):
            self.other_cards(context, Reading("fragment", {"suspect": suspect}))

    @handles("correct_player", "other_name", "turn_of")
    def other_accuser(self, context: Context, reading: Reading) -> None:
        """People also say whose turn it is to hurry each other along."""
        if reading.intent == "turn_of" and reading.shows(Cue.TURN) and reading.players != (self.seat,):
            self._ask_who(context, (self.draft.player, *reading.players))
        else:
            change_speaker(context, self.draft, reading)

    @handles("its_me")
    def claimed(self, context: Context, _: Reading) -> None:
        self._ask_who(context, context.view.people_in, line("who_accuses"))

    def _ask_who(self, context: Context, players: tuple[str, ...], text: str = "") -> None:
        context.settle_question()
        ask_who(context, self.draft.reading, tuple(dict.fromkeys(players)), text)
