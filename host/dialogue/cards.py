"""Collect the three cards of a suggestion or an accusation, asking only for what is missing."""

from collections.abc import Callable

from engine.edition import KINDS, Triple
from grammars.en.clue import FOREIGN
from grammars.en.replies import line, listed
from grammars.format.words import plain
from grammars.matching.reading import Reading
from host.dialogue.floor import PATIENCE, Floor, Handler, Question

_ABOUT_THE_SPEAKER = {"i", "this", "turn", "go"}
_WHO_AND_DROPPED = {
    "suggest": ("who_suggests", "suggestion_dropped"),
    "accuse": ("who_accuses", "accusation_dropped"),
}


def gather(
    floor: Floor,
    draft: Reading,
    player: str,
    turn: int,
    then: Callable[[Reading, Triple], None],
    on_expiry: str = "",
) -> None:
    """Call `then` once all three are known. "Me" and "in here" are read for `player` in `turn`."""
    view, edition = floor.view, floor.view.table.edition
    room, called = view.whereabouts(player, turn) or (None, False)
    meaning = {
        "me": view.table.character(player),
        "here": None if called and not edition.suggest_when_called else room,
    }
    known = {
        kind: said if said in edition.ids(kind) else meaning.get(said)
        for kind in KINDS
        if (said := draft.slots.get(kind))
    }
    suspect, weapon, place = (known.get(kind) for kind in KINDS)
    if suspect and weapon and place:
        then(draft, (suspect, weapon, place))
        return

    def more(fragment: Reading) -> None:
        gather(floor, draft.amended(fragment), player, turn, then, on_expiry)

    kind = next(kind for kind in KINDS if not known.get(kind))
    options = [edition.card(card).short for card in draft.doubts.get(kind, ()) if card in edition.ids(kind)]
    text = line("either", choices=listed(options, "or")) if len(options) > 1 else line(f"ask_{kind}")
    if (said := draft.slots.get(kind, "")).startswith(FOREIGN):
        text = f"{line('foreign_card', card=said.removeprefix(FOREIGN))} {text}"
    answers: dict[str, Handler] = dict.fromkeys(("fragment", "correct"), more)
    answers |= dict.fromkeys(("cancel", "hold_on", "undo"), floor.give_up)
    floor.ask(
        Question(
            text[:1].upper() + text[1:], answers, floor.now + PATIENCE, tuple(options), player, on_expiry
        )
    )


def may_mean_the_suspect(floor: Floor, correction: Reading) -> bool:
    """Where a player goes by a character, "No, it was Plum" may mend either the speaker or the suspect."""
    about_the_speaker = _ABOUT_THE_SPEAKER.intersection(plain(correction.text))
    return bool(floor.mentions(correction.text, "suspect")) and not about_the_speaker


def ask_speaker_or_suspect(
    floor: Floor, draft: Reading, player: str, correction: Reading, then: Callable[[Reading, str], None]
) -> None:
    """Ask who spoke. If it was `player` after all, the correction was about the suspect."""
    named, suspect = correction.slots["player"], min(floor.mentions(correction.text, "suspect"))
    if named == player:
        suspects = tuple(dict.fromkeys((draft.slots["suspect"], suspect)))
        then(draft.amended(Reading("", doubts={"suspect": suspects})), player)
        return

    def answered(answer: Reading) -> None:
        speaker = answer.slots["player"]
        then(draft.amended(Reading("", {"suspect": suspect})) if speaker == player else draft, speaker)

    def said_again(again: Reading) -> None:
        if again.slots["player"] != player and may_mean_the_suspect(floor, again):
            ask_speaker_or_suspect(floor, draft, player, again, then)
        else:
            answered(again)

    def corrected(more: Reading) -> None:
        if "suspect" in more.slots:
            then(draft.amended(more), player)
        else:
            ask_speaker_or_suspect(floor, draft.amended(more), player, correction, then)

    answers: dict[str, Handler] = {
        **dict.fromkeys(("name", "turn_of"), answered),
        **dict.fromkeys(("correct_player", "other_name"), said_again),
        **dict.fromkeys(("cancel", "hold_on", "undo"), floor.give_up),
        "correct": corrected,
    }
    who, dropped = _WHO_AND_DROPPED[draft.intent]
    text = f"{line(who)} {line('either', choices=listed((player, named), 'or'))}"
    floor.ask(Question(text, answers, floor.now + PATIENCE, (player, named), player, line(dropped)))


def as_draft(cards: Triple) -> Reading:
    return Reading("suggest", dict(zip(KINDS, cards, strict=True)))
