"""What a computer player says, and where its pawn is to be put. Like all narration, it has only the public view."""

from collections.abc import Iterator

from engine import events
from engine.board import CENTRE
from engine.events import Step
from engine.state import State
from grammars.en.replies import line
from host.dialogue.narration.naming import short_names
from host.dialogue.narration.wording import Wording
from host.messages import Say


def declarations(step: Step, view: State, wording: Wording) -> Iterator[Say]:
    for event in step:
        if isinstance(event, events.Suggested | events.Accused) and event.player in view.computers:
            cards = short_names(view.table.edition, event.cards)
            words = wording.line(
                view, "it_suggests" if isinstance(event, events.Suggested) else "it_accuses", **cards
            )
            yield Say(line("computer_says", player=event.player, words=words), voice=event.player)


def pawn_moved(move: events.Moved, view: State) -> str:
    edition, character = view.table.edition, view.table.character(move.player)
    pawn = edition.card(character).short if character else line("its_pawn", player=move.player)
    place = line("the_centre") if move.place == CENTRE else edition.card(move.place).name
    stays = view.whereabouts(move.player, move.turn) == (move.place, True)
    how = (
        "it_walks"
        if move.squares
        else "it_arrives"
        if move.roll
        else "it_stays"
        if stays
        else "it_takes_a_passage"
    )
    return line(how, player=move.player, roll=move.roll, pawn=pawn, place=place)
