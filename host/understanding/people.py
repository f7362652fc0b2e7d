"""Make the acts of a line of the set-up that are about people."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from grammars.en.clue import SPEAKER
from grammars.en.set_up import phrases
from grammars.en.set_up.mentions import CHARACTER, COMPUTER, pronoun
from grammars.en.set_up.names import is_kin, misheard_as
from grammars.en.talk import says
from host.messages import MOVING, RESEATING, SEATING, SWAPPING, TAUGHT, Act, Cue
from host.understanding.parts import Part, Parts

_LISTED = ("plays", "joins", "pawn", "box", "instead")
_BY_THE_WAY = ("new", "moves", "first", "last")
"""To say these of someone is also to say that they play."""
_PLAYING = (*_LISTED, *_BY_THE_WAY, "self", "partner")


def act_of(parts: Parts, intent: str, **slots: str) -> Act:
    return replace(parts.talk, intent=intent, slots=slots, introduces="")


def arrivals(parts: Parts) -> Iterator[Act]:
    """Those who leave make room first."""
    seated, corrected = parts.seated, _corrections(parts)
    yield from (act_of(parts, "unseat", player=name) for name in _leavers(parts) if name in seated)
    for old, new in corrected.items():
        if old in seated and new in seated and new != old:
            yield act_of(parts, SWAPPING, player=old, second=new, what="seats")
        elif old in seated:
            yield act_of(parts, RESEATING, player=old, name=new)
    cast = {corrected.get(name, name): character for name, character in _characters(parts)}
    listed, teams = list(dict.fromkeys(corrected.get(name, name) for name in _listed(parts))), _teams(parts)
    if len(listed) == 1 and listed[0] in corrected.values() and not cast:
        return
    if listed and _is_for_the_host(parts, listed, is_bare=not (cast or teams)):
        entries = (
            "=".join([team, *(cast[own] for own in team.split("+") if own in cast)][:2])
            for team in dict.fromkeys(teams.get(name, name) for name in listed)
        )
        slots = {"how": _how(parts, listed, are_cast=bool(cast)), "maybe_me": _beside_me(parts)}
        act = act_of(parts, SEATING, **{slot: value for slot, value in slots.items() if value})
        yield replace(act, entries=tuple(entries), introduces=parts.speaker * (parts.speaker in listed))


def changes(parts: Parts) -> Iterator[Act]:
    """Those that may be about people who have only now been seated."""
    corrected = _corrections(parts)
    for name in (name for name in _leavers(parts) if name not in parts.seated):
        yield act_of(parts, "unseat", player=name)
    of_seats = any(word.text in phrases("of_seats") for word in parts.line.words)
    for role, what in (("swap", "seats" if of_seats else "either"), ("trade", "characters")):
        if len(pair := parts.named(role)) > 1:
            yield act_of(parts, SWAPPING, player=pair[0], second=pair[1], what=what)
    new = parts.named("new")
    for part, name in ((own, name) for own in parts.of_people for name in own.names):
        if part.role == "new" or (part.role == "old" and name not in new):
            yield act_of(parts, "teach" if part.role == "new" else TAUGHT, player=name)
        elif part.role in ("first", "last"):
            yield act_of(parts, MOVING, player=name, place="0" if part.role == "first" else "-1")
        elif part.role == "instead" and name not in corrected.values():
            yield act_of(parts, MOVING, player=name, instead="yes")
        elif part.role in ("after", "before") and (mover := parts.nearest(part, *_PLAYING)):
            yield act_of(parts, MOVING, player=mover, **{part.role: name})


def _leavers(parts: Parts) -> list[str]:
    """ "She's Peacock, or she's not playing" gives her a character."""
    return [name for name in parts.named("leaves") if name not in dict(_characters(parts))]


def _corrections(parts: Parts) -> dict[str, str]:
    """Each name that was wrong, with the right one. "I meant Tim" is of the player whose name is nearest."""
    wrong, right, listed = parts.named("wrong"), parts.named("instead"), parts.named("plays", "joins", "self")
    wrong = [name for name in wrong if right or name not in listed]  # the list was only begun again
    if wrong and not right:
        right = [name for name in listed if name not in parts.seated][-1:]
    if right and not (wrong or parts.with_role("leaves")):
        wrong = [*filter(None, [misheard_as(right[0], {*parts.seated, *listed} - {right[0]})])]
    return dict(zip(wrong, right, strict=False))


def _listed(parts: Parts) -> Iterator[str]:
    """In order. Where a name comes twice, its place is where it is only listed."""
    bare = [part for part in parts.with_role(*_LISTED) if not _is_cast(parts, part)]
    placed = {name for part in bare for name in part.names}
    gone = set(_leavers(parts)).intersection(parts.seated)
    for part in parts.with_role(*_PLAYING, "mine"):
        for name in (parts.speaker or SPEAKER,) if part.role == "mine" else part.names:
            is_news = part.role not in _BY_THE_WAY or name not in parts.seated or _is_cast(parts, part)
            if name not in gone and (part in bare or (is_news and name not in placed)):
                yield name


def _is_cast(parts: Parts, part: Part) -> bool:
    following = parts.of_people[parts.of_people.index(part) + 1 :]
    return any(own.role == "as" and own.clause == part.clause for own in following[:1])


def _characters(parts: Parts) -> Iterator[tuple[str, str]]:
    """In "Ann is Plum and I'll be Green", Ann has one already."""
    last = None
    for part in (part for part in parts.with_role("mine", "as", "for") if part.mention.source == CHARACTER):
        since: Sequence[Part] = parts.all[parts.all.index(last) + 1 : parts.all.index(part)] if last else []
        says_i = bool(since) and all(pronoun(own.mention) == "speaker" for own in since)
        if part.role == "mine" or (says_i and part.role == "as"):
            yield parts.speaker or SPEAKER, part.mention.values[0]
        elif player := parts.nearest(part, *_PLAYING, ahead=part.role == "for"):
            yield player, part.mention.values[0]
        last = part


def _teams(parts: Parts) -> dict[str, str]:
    """Each member's. Those who are seated keep their order."""
    teams: dict[str, str] = {}
    for part in parts.with_role("partner"):
        first = parts.nearest(part, *_PLAYING)
        if first and part.names and part.names[0] != first:
            members = [*teams.get(first, first).split("+"), part.names[0]]
            if set(members) <= set(parts.seated):
                members.sort(key=parts.seated.index)
            teams |= dict.fromkeys(members, "+".join(members))
    return teams


def _is_for_the_host(parts: Parts, listed: Sequence[str], *, is_bare: bool) -> bool:
    """Unless the host has asked for names, one alone is someone being called."""
    asks, talk = parts.listening.asks, parts.talk
    if talk.source.spoken and any(_swallows_a_word(parts, *pair) for pair in pairwise(parts.of_people)):
        return False
    if (
        asks == "nothing more" and parts.speaker and talk.source.spoken
    ):  # it is for the voice, if they are seated
        return not (is_bare or talk.introduces or parts.listening.roll_call)
    is_bare &= len(parts.with_role("plays", "pawn", "box")) == len(parts.of_people)
    with_a_computer = any(part.role for part in parts.all if part.mention.source == COMPUTER)
    if asks in ("players", "me") or with_a_computer or not is_bare:
        return True
    is_a_sentence = asks == "box" and len(parts.line.words) > 2
    return is_a_sentence or len(listed) > 1 + (asks == "nothing more")


def _swallows_a_word(parts: Parts, name: Part, character: Part) -> bool:
    """ "Thomas Scarlet" was "Tom is Scarlet"."""
    last = parts.line.words[name.mention.end - 1]
    runs_on = name.mention.end == character.mention.start and character.role == "as" and not last.mark
    return runs_on and last.text.endswith("s") and set(name.names).isdisjoint(parts.seated)


def _how(parts: Parts, listed: Sequence[str], *, are_cast: bool) -> str:
    """A list that repeats names gives their order. After "no" or with "just", it is the whole list."""
    talk, in_a_list = parts.talk, parts.with_role("plays", "pawn")
    if len(listed) == 1:
        is_a_slip = len(parts.line.words) == 1 and not (talk.source.spoken or parts.speaker)
        return "" if is_a_slip else "more"
    bare = [name for part in in_a_list if not _is_cast(parts, part) for name in part.names]
    again = [name for name in bare if name in (*parts.seated, SPEAKER)]
    words, end = parts.line.words, in_a_list[-1].mention.end if in_a_list else 0
    if len(again) == len(listed) and not any(word.mark for word in words[end - 1 : end + 2]):
        return "more"  # something is said of them
    opening = parts.line.text[: parts.line.spans[parts.of_people[0].mention.start][0]]
    is_whole = len(again) > 1 and (talk.shows(Cue.OBJECTS) or says(opening, "no_others"))
    names_me = (
        parts.listening.asks == "me" and again and len(bare) > len(parts.seated) and SPEAKER not in bare
    )
    if len(in_a_list) == len(parts.of_people) and not are_cast and (is_whole or names_me):
        return "afresh"
    names = parts.named("plays", "pawn", "self")
    has_new = len(names) > 1 and any(name not in (*parts.seated, SPEAKER) for name in names)
    return "in order" if len(bare) > 1 or has_new else "more"


def _beside_me(parts: Parts) -> str:
    """ "Me, Sam, Dad and Priya" may be three people."""
    for me, other in pairwise(parts.with_role("plays")):
        is_beside = me.names == (SPEAKER,) and me.mention.end == other.mention.start
        if is_beside and other.names and not (pronoun(other.mention) or is_kin(other.names[0])):
            return other.names[0]
    return ""
