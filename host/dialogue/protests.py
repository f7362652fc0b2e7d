"""Notice a correction that could not be made out. Silence would let its speaker believe that it had been heard."""

from engine.edition import KINDS
from grammars.format.words import plain
from grammars.matching.reading import Reading
from host.dialogue.floor import Floor

_OPENINGS = {
    "no", "nope", "not", "wait", "stop", "sorry", "oops", "actually", "change", "hang", "hold", "meant",
}  # fmt: skip
_ANYWHERE = {"misheard", "wrong", "mistake", "cancel", "undo"}
_REFUSALS = {"no", "nope", "nah", "not", "never", "stay", "stays", "staying"}
_ABOUT_WHO = {"accuses", "accusing", "accusation", "turn", "not"}


def is_protest(talk: str) -> bool:
    said = plain(talk)
    return bool(_OPENINGS.intersection(said[:3]) or _ANYWHERE.intersection(said))


def is_refusal(talk: str) -> bool:
    """Such as "Oh, Butler, no, he's only getting a drink" or "I'm not leaving"."""
    opening = plain(talk)[:4]
    return opening[:1] != ("yes",) and bool(_REFUSALS.intersection(opening))


def begins_with_an_answer(talk: str) -> bool:
    return plain(talk)[:1] in (("no",), ("nope",), ("nah",), ("yes",), ("yep",))


def ends_with_the_phrase(talk: str) -> bool:
    return plain(talk)[-3:] == ("open", "the", "envelope")


def disputes_the_accusation(floor: Floor, talk: str) -> bool:
    """It is a protest, or names a card or an accuser other than those read back."""
    assert floor.question
    said = set(plain(talk))
    other_cards = floor.mentions(talk, "card") - set(floor.question.accused)
    other_players = floor.mentions(talk, "name") - {floor.question.seat}
    protests = is_protest(talk) or ("envelope" in said and said & _OPENINGS)
    return bool(protests or other_cards or (other_players and said & _ABOUT_WHO) or "suggestion" in said)


def casts_doubt(floor: Floor, reading: Reading, talk: str) -> bool:
    """Whether "open the envelope" came with a doubt, or another accusation came as someone's retort."""
    assert floor.question
    if reading.intent == "open":
        return bool(_OPENINGS.intersection(plain(talk))) or disputes_the_accusation(floor, talk)
    other_cards = {reading.slots[kind] for kind in KINDS if kind in reading.slots} - set(
        floor.question.accused
    )
    return reading.intent == "accuse" and bool(reading.lead) and len(other_cards) > 1
