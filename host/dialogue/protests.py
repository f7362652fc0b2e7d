"""Notice a correction that could not be made out. Silence would let its speaker believe that it had been heard."""

from grammars.words import plain
from host.dialogue.floor import Floor

_OPENINGS = {
    "no", "nope", "not", "wait", "stop", "sorry", "oops", "actually", "change", "hang", "hold", "meant",
}  # fmt: skip
_ANYWHERE = {"misheard", "wrong", "mistake", "cancel", "undo"}
_ABOUT_WHO = {"accuses", "accusing", "accusation", "turn", "not"}


def is_protest(talk: str) -> bool:
    said = plain(talk)
    return bool(_OPENINGS.intersection(said[:3]) or _ANYWHERE.intersection(said))


def ends_with_the_phrase(talk: str) -> bool:
    return plain(talk)[-3:] == ("open", "the", "envelope")


def disputes_the_accusation(floor: Floor, talk: str) -> bool:
    """It is a protest, or names a card or an accuser other than those read back."""
    assert floor.question
    said = set(plain(talk))
    other_cards = floor.mentions(talk, "card") - set(floor.question.accused)
    other_players = floor.mentions(talk, "name") - {floor.question.seat}
    return bool(
        is_protest(talk) or other_cards or (other_players and said & _ABOUT_WHO) or "suggestion" in said
    )


def holds_back(floor: Floor, talk: str) -> bool:
    """Whether "open the envelope" came with a doubt, before it or after."""
    return bool(_OPENINGS.intersection(plain(talk))) or disputes_the_accusation(floor, talk)
