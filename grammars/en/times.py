"""How people say a length of time, and a time of day."""

import re
from functools import cache

from engine.errors import InputError
from grammars.format.grammar import Values
from grammars.format.words import number_words, plain

MOST_MINUTES, MOST_HOURS = 120, 12
_LENGTHS = {
    2: ("a couple of minutes", "a couple more minutes"),
    5: ("a few minutes", "a few more minutes"),
    15: ("quarter of an hour", "quarter hour"),
    30: ("half an hour", "half hour", "half a hour"),
    45: ("three quarters of an hour",),
    60: ("an hour", "another hour", "the hour", "an extra hour"),
    75: ("hour and a quarter", "hour and fifteen minutes"),
    90: ("hour and a half", "one and a half hours", "1.5 hours", "hour and thirty minutes"),
    120: ("a couple of hours",),
    150: ("two and a half hours",),
}
_UNITS = ("minutes", "more minutes", "minute", "mins", "min", "extra minutes", "more minute", "more mins")
_NAMED_TIMES = {"12:00": ("noon", "midday", "midnight")}
_ONLY_BEFORE_AN_HOUR = frozenset("at until till til before".split())
_BEFORE_AN_HOUR = _ONLY_BEFORE_AN_HOUR | set("by for is around about to past".split())


@cache
def lengths() -> Values:
    """By the number of minutes."""
    found = {minutes: list(phrases) for minutes, phrases in _LENGTHS.items()}
    for minutes in range(1, MOST_MINUTES + 1):
        usual, *others = (f"{number_words(minutes)} {unit}" for unit in _UNITS)
        found[minutes] = [usual, *found.get(minutes, ()), *others]  # Vosk is told only the first few
    for hours in range(1, MOST_HOURS + 1):
        found.setdefault(60 * hours, []).extend(f"{number_words(hours)} {unit}" for unit in ("hours", "hour"))
    return {str(minutes): tuple(phrases) for minutes, phrases in found.items()}


@cache
def times_of_day() -> Values:
    """As on a clock's face, such as 8:30. The table means the next time that the clock shows it."""
    found: dict[str, tuple[str, ...]] = {}
    for hour in range(1, 13):
        now, next_ = number_words(hour), number_words(hour % 12 + 1)
        found[f"{hour}:00"] = (
            now,
            f"{now} o'clock",
            f"{now} pm",
            f"{now} zero",
            f"{number_words(hour + 12)} zero",
        )
        for minutes in range(5, 60, 5):
            past, to = number_words(minutes), number_words(60 - minutes)
            said = {15: f"quarter past {now}", 30: f"half past {now}", 45: f"quarter to {next_}"}
            others = {
                5: f"{now} oh five",
                15: f"quarter after {now}",
                30: f"half {now}",
                45: f"quarter till {next_}",
            }
            found[f"{hour}:{minutes:02}"] = (
                f"{now} {past}", said.get(minutes, f"{past} past {now}" if minutes < 30 else f"{to} to {next_}"),
                *filter(None, [others.get(minutes)]), f"{number_words(hour + 12)} {past}",
            )  # fmt: skip
    return {time: (*phrases, *_NAMED_TIMES.get(time, ())) for time, phrases in found.items()}


def time_written(text: str) -> int:
    """Such as 19:30, 7.30 or 7:30 pm, in seconds since midnight."""
    found = re.fullmatch(r"([01]?\d|2[0-3])(?:[:.]([0-5]\d))? ?([ap]m)?", text.strip().lower())
    if not found:
        raise InputError(f"{text[:20]!r} is no time of day, such as 19:30")
    hour = int(found[1]) % 12 + 12 * (found[3] == "pm") if found[3] else int(found[1])
    return (hour * 60 + int(found[2] or 0)) * 60


@cache
def _slots_by_phrase() -> dict[tuple[str, ...], tuple[str, str]]:
    numbers = {str(number): (number_words(number),) for number in range(1, MOST_MINUTES + 1)}
    lists = ("minutes", numbers), ("clock", times_of_day()), ("minutes", lengths())
    return {plain(p): (slot, value) for slot, own in lists for value, phrases in own.items() for p in phrases}


def time_in(text: str, *, is_a_length: bool) -> dict[str, str]:
    """The slot `minutes` or `clock`, for the fullest phrase in it, or the last of those. It is found word for word,
    as fifteen is no mishearing of fifty. Unless it `is_a_length`, a bare "eight" is a time of day."""
    said, found = plain(text), list[tuple[int, int, dict[str, str]]]()
    for start in range(len(said)):
        for end in range(start + 1, min(start + 6, len(said)) + 1):
            slot, value = _slots_by_phrase().get(said[start:end], ("", ""))
            is_a_bare_hour = slot == "clock" and end - start == 1 and said[start] not in _NAMED_TIMES["12:00"]
            is_an_hour = said[:start] == ("by",) or not _ONLY_BEFORE_AN_HOUR.isdisjoint(said[:start][-1:])
            if is_a_bare_hour and is_a_length and not is_an_hour:
                slot, value = "minutes", value.removesuffix(":00")
            elif is_a_bare_hour and start and said[start - 1] not in _BEFORE_AN_HOUR:  # "a quick one"
                continue
            if slot:
                found.append((end - start, start, {slot: value}))
    return max(found, key=lambda own: own[:2])[2] if found else {}
