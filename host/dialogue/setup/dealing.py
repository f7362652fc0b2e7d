"""What every deal has in common, and its last steps: dealing the real cards out, and who starts."""

from __future__ import annotations

from dataclasses import dataclass, replace
from random import Random
from typing import ClassVar

from engine.dealing import Deal
from engine.game import Game
from engine.table import Table
from grammars.en.boxes import box_line
from grammars.en.replies import in_words, line, listed
from host.dialogue.handlers import handles
from host.dialogue.setup.steps import Leader, Party, Step
from host.dialogue.states import offer, offer_names
from host.messages import Act, Begin, Cue, Option


def dealable(table: Table) -> bool:
    """Ticked hands cannot tell face-down cards from the envelope."""
    return not (table.deal == "hands" and (table.face_down_count or table.spare_count))


@dataclass(frozen=True, repr=False)
class Round:
    """One attempt at a deal."""

    table: Table
    places: tuple[str, ...]
    serial: int
    """It is in the id of each private view, so that a tap on an older deal's view does nothing."""
    seed: int


@dataclass(frozen=True, repr=False)
class Dealing(Step):
    round: Round

    @property
    def table(self) -> Table:
        return self.round.table

    @property
    def party(self) -> Party:
        return Party.at(self.table)

    def hand(self, player: str) -> tuple[str, ...]:
        return ()

    def has_secret(self, player: str) -> bool:
        """Whether a phone in this seat could now see something that is only the player's to know."""
        return bool(self.hand(player))

    def without_word_from(self, player: str) -> Dealing:
        """This step, less what a wrong phone has said for the player."""
        return self

    def finish(self, set_up: Leader, deal: Deal, *preamble: str) -> None:
        if _is_rolled_for(self.table):
            set_up.go(WhoStarts(self.round, deal), *preamble)
        else:
            set_up.put(Begin(self.game(deal, self.table.first_by_character()), preamble))

    def game(self, deal: Deal, first: str) -> Game:
        told = deal.face_up if self.table.deal == "draw" else ()
        dealt = replace(deal, face_up=()) if told else deal
        return Game.start(self.table, dealt, first, self.round.places, told, self.round.seed)

    def how_to_deal(self) -> str:
        table = self.table
        first = table.people[0]
        if table.team and not (table.face_up_count or table.spare_count):
            return line("deal_to_the_team")
        way = "deal_equal" if table.face_up_count else "deal_and_spare" if table.spare_count else "deal_out"
        how = line(way, count=table.hand_sizes[first], player=first)
        return f"{how} {line('deal_to_people', players=listed(table.people))}" if table.computers else how

    def about_places(self, verb: str) -> str:
        edition, places = self.table.edition, self.round.places
        if not places:
            return ""
        if edition.two_players == "beside":
            return line(f"{verb}_beside", count=in_words(len(places)))
        return line(f"{verb}_in_rooms", rooms=listed(edition.card(room).name for room in places))

    def about_the_board(self) -> str:
        table = self.table
        if table.mode == "check":
            return ""
        deck = line(f"lay_deck_{table.extra_deck}") if table.extra_deck != "none" else ""
        return f"{box_line(table.edition, f'weapons_{table.edition.weapons_start}')} {deck}".strip()


def _is_rolled_for(table: Table) -> bool:
    return table.mode == "play" and not table.team and table.edition.starts != "first-character"


@dataclass(frozen=True, repr=False)
class Dealt(Dealing):
    """The host holds the envelope."""

    deal: Deal

    def hand(self, player: str) -> tuple[str, ...]:
        return self.deal.hands.get(player, ())

    @handles("reveal", "face_up")
    def face_up(self, set_up: Leader, act: Act) -> None:
        card, told = act.slots["card"], self.deal.face_up
        if card in told or len(told) == self.table.face_up_count:
            set_up.complain(line("refuse_already_noted" if card in told else "no_more_face_up"))
        else:
            noted = line("revealed", card=self.table.edition.card(card).short)
            set_up.go(replace(self, deal=replace(self.deal, face_up=(*told, card))), noted)

    @handles("unreveal")
    def not_face_up(self, set_up: Leader, act: Act) -> None:
        card, told = act.slots["card"], self.deal.face_up
        if card in told and self.table.deal == "draw":
            deal = replace(self.deal, face_up=tuple(other for other in told if other != card))
            set_up.go(replace(self, deal=deal), line("unrevealed", card=self.table.edition.card(card).short))
        else:
            set_up.complain(line("refuse_not_told"))

    @handles("dealt_from")
    def dealt_from(self, set_up: Leader, act: Act) -> None:
        if self.table.deal != "draw":
            set_up.complain(line("refuse_hands_known"))
            return
        if act.slots["player"] in self.table.computers:
            set_up.complain(line("refuse_not_dealt_to", player=act.slots["player"]))
            return
        table = replace(self.table, dealt_from=act.slots["player"])
        set_up.go(
            replace(self, round=replace(self.round, table=table)), line("dealt_from", player=table.dealt_from)
        )


@dataclass(frozen=True, repr=False)
class DealingOut(Dealt):
    expected: ClassVar[tuple[str, ...]] = ("everyone",)

    @property
    def text(self) -> str:
        face_up = line("tell_face_up") if self.table.face_up_count else ""
        sentences = self.about_places("lay"), self.how_to_deal(), face_up, self.about_the_board()
        return " ".join(filter(None, (*sentences, line("say_ready"))))

    @property
    def options(self) -> tuple[Option, ...]:
        return (offer("everyone/ready"),)

    @handles("everyone", "yes")
    def ready(self, set_up: Leader, act: Act) -> None:
        agrees_with_someone = act.source.spoken and (act.intent == "yes" or act.shows(Cue.YES_OR_NO))
        if not agrees_with_someone or act.addressed or (act.intent == "everyone" and act.listed):
            self.finish(set_up, self.deal)

    @handles("turn_of", "name")
    def starts(self, set_up: Leader, act: Act) -> None:
        """A name that is only called across the table starts nothing."""
        if _is_rolled_for(self.table) and (act.shows(Cue.TURN) or not act.source.spoken):
            set_up.put(Begin(self.game(self.deal, act.slots["player"])))
        elif not act.source.spoken:
            set_up.not_understood()

    @handles("suggest", "accuse")
    def playing_already(self, set_up: Leader, act: Act) -> None:
        player = act.slots.get("player", act.seat)
        if self.table.team and player in (None, self.table.players[0]):
            set_up.put(Begin(self.game(self.deal, self.table.players[0]), with_a_move=True))
        elif self.table.team or (_is_rolled_for(self.table) and player is None):
            self.finish(set_up, self.deal)
        else:
            set_up.put(
                Begin(self.game(self.deal, player or self.table.first_by_character()), with_a_move=True)
            )


@dataclass(frozen=True, repr=False)
class WhoStarts(Dealt):
    expected = ("name", "turn_of", "other_name", "correct_player")

    @property
    def text(self) -> str:
        dice = Random(self.round.serial)
        rolls = (
            line("has_rolled", player=player, roll=dice.randint(1, 6)) for player in self.table.computers
        )
        return " ".join((*rolls, line(f"who_rolled_{self.table.edition.starts}")))

    @property
    def options(self) -> tuple[Option, ...]:
        return offer_names(self.table.players)

    @handles(*expected)
    def named(self, set_up: Leader, act: Act) -> None:
        set_up.put(Begin(self.game(self.deal, act.slots["player"])))
