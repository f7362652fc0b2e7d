"""Choose what a synthetic voice says, and the prompt that goes with any clip."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

import yaml

import benchmarks
from benchmarks import listed
from grammars.en.examples import examples
from grammars.format.grammar import Grammar, load_grammar
from training.ear.clips import Line

_SHARES = {
    "moves": 17, "hedged": 6, "answers": 16, "words": 4, "envelope": 2.5, "not_the_envelope": 4, "seating": 3,
    "listed": 11, "example": 21, "box": 5, "coffee": 9, "grunts": 0.8, "host": 0.7,
}  # fmt: skip
"""`listed` brings in the rare sentences, which the ear tends to turn into ones that it knows."""
_BROKEN_OFF, _BEGUN_LATE = 0.08, 0.03


@cache
def _lists() -> dict[str, list[str]]:
    file: dict[str, Any] = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())
    return {
        name: own if isinstance(own, list) else re.split(", " if "," in own else " ", own.strip())
        for name, own in file.items()
    }


@cache
def _examples() -> list[str]:
    return [own.text for own in examples() if len(own.text) < 62 and own.text[0].isupper()]


@cache
def coffee() -> Grammar:
    return load_grammar(Path(benchmarks.__file__).with_name("coffee.yaml"))


class Script:
    def __init__(self, rng: Random, *, all_topics: bool = True) -> None:
        """Without `all_topics`, there are no grunts and nothing of the host's: a slow voice is not spent on those."""
        self._rng, self._all_topics = rng, all_topics
        self._names: list[str] = []
        self._cards: list[str] = []

    def line(self) -> tuple[Line, str]:
        """With the words that the voice is given."""
        kinds = [kind for kind in _SHARES if self._all_topics or kind not in ("grunts", "host")]
        (kind,) = self._rng.choices(kinds, [_SHARES[kind] for kind in kinds])
        if kind == "grunts":
            return Line(""), self._one("grunts")
        if kind == "coffee":
            text = self._order()
        elif kind == "listed":
            text = self._filled(listed.sentence(self._rng, lambda: "{name}")[1])
        elif kind == "example":
            text = re.sub(r"\b(Ann|Bob|Cy|Dee)\b", "{name}", self._rng.choice(_examples()))
            text = self._filled(re.sub(r"\b(Mrs|Mr|Dr) ", r"\1. ", text).replace("!", "."))
        else:
            text = self._filled(self._one("moves" if kind == "box" else kind), themed=kind == "box")
        text, said = self._whole_or_part(text[0].upper() + text[1:])
        topic = kind if kind in ("box", "coffee", "host") else "clue"
        return Line(text, topic, tuple(self._names), tuple(self._cards)), said

    def prompt(self, lines: Sequence[Line]) -> str:
        """As the product's are: the players, then any cards that no bundled box has; or a grammar file's examples."""
        rng, topics = self._rng, {line.topic for line in lines}
        said = " ".join(line.text for line in lines)
        if "coffee" in topics and rng.random() < 0.75:
            return " ".join(self._order() for _ in range(rng.randint(1, 3)))
        if "box" not in topics and rng.random() < (0.3 if topics == {"talk"} else 0.12):
            return ""
        names = [name for line in lines for name in line.names if rng.random() < 0.95]
        cards = [card for line in lines for card in line.cards]
        if topics == {"talk"}:
            # So that real voices too teach it to spell from the prompt, and to hear past one that is no help.
            names = re.findall(r"(?<=[a-z,] )[A-Z][a-z]+\b(?![.'] ?\w)", said)[:2] * (rng.random() < 0.8)
            if (kind := rng.random()) < 0.05:
                return self._order()
            if kind < 0.15:
                cards = [self._card("w"), *re.findall(r"\b[a-z]{6,}\b", said)[:2]]
        names += [self._one("name") for _ in range(rng.randint(2, 6) - len(names))]
        cards += [self._card(rng.choice("swr")) for _ in range(rng.randint(4, 16) * bool(cards))]
        return " ".join(f"{', '.join(rng.sample(own, len(own)))}." for own in (names, cards) if own)

    def _one(self, name: str) -> str:
        return self._rng.choice(_lists()[name])

    def _filled(self, template: str, *, themed: bool = False) -> str:
        def blank(found: re.Match[str]) -> str:
            if found[1] == "cards":
                return self._filled(self._one("cards"), themed=themed)
            if found[1] == "name":
                self._names.append(self._one("name"))
                return self._names[-1]
            if found[1] in "swr" and themed:
                self._cards.append(self._card(found[1]))
                return self._cards[-1]
            return self._one(
                f"rarer_{found[1]}" if found[1] in "swr" and self._rng.random() < 0.1 else found[1]
            )

        chosen = re.sub(
            r"\[(.*?)\]",
            lambda found: self._rng.choice(found[1].split("|")) * self._rng.randrange(2),
            template,
        )
        chosen = re.sub(r"\((.*?)\)", lambda found: self._rng.choice(found[1].split("|")), chosen)
        return re.sub(r"\{(\w+)\}", blank, chosen)

    def _card(self, kind: str) -> str:
        if kind == "s":
            return f"{self._one(self._rng.choice(('titles', 'titles', 'name')))} {self._one('surnames')}"
        return self._one("things" if kind == "w" else "places")

    def _order(self) -> str:
        rng = self._rng
        slots = {slot: rng.choice(list(values)) for slot, values in coffee().lists.items()}
        before, after = (
            [slots[slot] for slot in rng.sample(group, rng.randint(0, len(group)))]
            for group in (["size", "roast", "numberOfShots"], ["milkAmount", "sugarAmount"])
        )
        drink, opener = " ".join([*before, slots["coffeeDrink"]]), self._one("openers")
        extras = f" with {' and '.join(after)}" if after else ""
        return (
            f"{opener} {'an' if drink[0] in 'aei' else 'a'} {drink}{extras}{'?' if ' I ' in opener else '.'}"
        )

    def _whole_or_part(self, text: str) -> tuple[str, str]:
        """The ear must not finish a sentence that was cut short, nor supply a lost beginning."""
        words, luck = re.findall(r"(?:(?:Mrs|Mr|Dr)\. )?\S+", text), self._rng.random()
        if len(words) > 2 and luck < _BROKEN_OFF:
            part = " ".join(words[: self._rng.randrange(2, len(words))]).rstrip(",")
            return (part, part) if part[-1] in ".?" else (f"{part}...", f"{part},")
        if len(words) > 3 and luck < _BROKEN_OFF + _BEGUN_LATE:
            text = " ".join(words[self._rng.randrange(1, len(words) - 1) :])
            text = text[0].upper() + text[1:]
        return text, text
