"""Make whole lines from the set-up's examples: fill in names, put clauses together, and write them as people do."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

from grammars.en.examples import examples
from grammars.en.meanings import rulebook_asks
from grammars.en.set_up import phrases
from grammars.en.set_up.examples import sections, templates
from grammars.en.set_up.mentions import PRONOUNS
from grammars.matching.clauses import ASIDE
from grammars.matching.meanings import TALK

_SHARES = {"list": 14, "people": 36, "box": 12, "variant": 8, "everyone": 5, TALK: 17, "other": 8}
"""Of the clauses of a line that has several, in percent."""
MOST_TRIES = 60
_OPEN = ("*", "<theme>", "<franchise>")
"""Their fillings differ so much that an example needs more lines."""
_TALK_HERE = (TALK, "rule", "what_now")
_FILLINGS = Path(__file__).with_name("set_up_fillings.txt")
_KINDS = {
    **dict.fromkeys(("as", "for", "mine", "pawn", "gone", "card"), "character"),
    **dict.fromkeys(("box", "nobox"), "telltale"),
    **dict.fromkeys(("add", "total"), "computers"),
    **dict.fromkeys(("drop", "it"), "computer"),
}
_ROLES = {"card": ASIDE, "it": ASIDE, "_": ASIDE, "gone": "leaves"}
_PRONOUNS = {word for kind in PRONOUNS for word in phrases(kind)}
_SLOT = re.compile(r"\{(\w+)([*+]?)(?::([^}]*))?\}")
_CHOICE = re.compile(r"\(([^()\[\]]*)\)|\[([^()\[\]]*)\]")
_JOINTS = (", ", ". ") * 3 + (", and ", ", and ", " and ", ". And ", ", but ", ", so ", ". Oh, and ")
_OTHER_NAMES = re.compile(r"(?<![.?!] )(?<!^)\b(?!I\b|Ann|Bob|Cy|Dee|Butler)[A-Z]|\b(Mum|Dad|Gran|Nan)")
_STARTS_ITSELF = re.compile(r"(and|but|so|oh|plus|with|against|then)\b", re.IGNORECASE)


class Piece(NamedTuple):
    text: str
    clause: int
    role: str = ""
    is_a_name: bool = False


class Line(NamedTuple):
    pieces: list[Piece]
    meanings: list[str]
    """Of each clause."""


class Writer:
    def __init__(self, seed: int) -> None:
        self._rng, self._fillings = Random(seed), defaultdict[str, list[str]](list)
        for kind, row in sections(_FILLINGS):
            self._fillings[kind] += map(str.strip, row.split("|"))
        self._fillings["theme"] = self._fillings["franchise"] + self._fillings["setting"]
        of_play = [(example.meaning, example.text) for example in examples()]
        of_play += ((TALK, ask.text) for ask in rulebook_asks())
        of_play = [
            (
                meaning,
                re.sub(r"\b(Ann|Bob|Cy|Dee)\b", "{_}", re.sub(r"[][(){}<>|]", "", text)).removesuffix("."),
            )
            for meaning, text in of_play
            if len(text.split()) > 2 and not _OTHER_NAMES.search(text)
        ]
        self._templates = templates() + [own for own in of_play if own[0].startswith("variant/")]
        # What is said during a game is talk here, and has far more kinds of words.
        self._overheard = [(TALK, text) for meaning, text in of_play if meaning in _TALK_HERE]
        self._words = [word for _, text in self._overheard for word in re.findall(r" ([a-z]{4,})\b", text)]

    def lines(self, times: int, breaths: int, overheard: int) -> Iterator[Line]:
        """Each example until each of its words has come so many `times`, lines of several clauses, and other talk."""
        rng = self._rng
        for template in self._templates:
            is_open = any(slot in template[1] for slot in _OPEN) or template[1] == "{plays}"
            seen, least = Counter[str](), times + 12 * is_open
            for tries in range(MOST_TRIES):
                form = self._chosen(template[1], with_kinds=False)
                if tries < least or any(seen[word] < times for word in form.split()):
                    seen.update(form.split())
                    yield self._line([(template[0], form)])
        groups = defaultdict[str, list[tuple[str, str]]](list)
        for meaning, text in self._templates:
            is_named = meaning == "people" and ("list" if "*" in text else "box" if "{box" in text else "")
            family = is_named or meaning.partition("/")[0]
            groups[family if family in _SHARES else "other"].append((meaning, text))
        for _ in range(breaths):
            chosen = rng.choices(list(_SHARES), list(_SHARES.values()), k=rng.choice((2, 2, 2, 2, 3, 3, 4)))
            yield self._line([rng.choice(groups[group]) for group in chosen])
        yield from (self._line([talk]) for talk in rng.sample(self._overheard, overheard))

    def _line(self, clauses: list[tuple[str, str]]) -> Line:
        rng, pieces = self._rng, list[Piece]()
        for number, (_, template) in enumerate(clauses):
            template = self._chosen(template).lstrip()
            joint = rng.choice(_JOINTS[:6] if _STARTS_ITSELF.match(template) else _JOINTS) if number else ""
            if pieces and pieces[-1].text.endswith(("?", "!", ".")):
                joint = " "
            opening = f"{rng.choice(self._fillings['opening'])} " * (
                rng.random() < (0.08 if number else 0.25)
            )
            ending = f", {rng.choice(self._fillings['ending'])}" * (rng.random() < 0.08)
            ending *= template[-1] not in "?!."
            template = self._varied(template)
            if rng.random() < 0.04:
                opening += "{_}, " * (template[0] != "{")
            pieces += self._filled(joint + opening + template + ending, number)
        return Line(self._styled(pieces), [meaning for meaning, _ in clauses])

    def _varied(self, template: str) -> str:
        """Real clauses have words that no example has. One is put in, or takes the place of one in a long clause."""
        rng, gaps = self._rng, [gap.end() for gap in re.finditer(r" (?=[a-z])(?![^{]*})", template)]
        if not gaps or (chance := rng.random()) > 0.25:
            return template
        place = rng.choice(gaps)
        if chance < 0.17 or len(gaps) < 5:
            return f"{template[:place]}{rng.choice(self._fillings['adverb'])} {template[place:]}"
        return template[:place] + re.sub(r"^[a-z]+\b(?!')", rng.choice(self._words), template[place:])

    def _chosen(self, template: str, *, with_kinds: bool = True) -> str:
        """One of its forms. <kind> stands for any filling of that kind."""
        if with_kinds:
            template = re.sub(r"<(\w+)>", lambda kind: self._rng.choice(self._fillings[kind[1]]), template)
        while group := _CHOICE.search(template):
            options = group[1].split("|") if group[1] is not None else [*group[2].split("|"), ""]
            if group[1] is None and self._rng.random() < 0.3:
                options = [""]
            template = template[: group.start()] + self._rng.choice(options) + template[group.end() :]
        return re.sub(r" +(?=[ ,.?:]|'(s|ve|d|re|ll)\b)", "", template).rstrip()

    def _filled(self, template: str, clause: int) -> Iterator[Piece]:
        done = 0
        for slot in _SLOT.finditer(template):
            yield Piece(template[done : slot.start()], clause)
            done, role, kind = slot.end(), _ROLES.get(slot[1], slot[1]), _KINDS.get(slot[1], "name")
            if slot[3]:
                yield Piece(slot[3], clause, role, kind == "name" and slot[3].lower() not in _PRONOUNS)
            elif slot[2]:
                yield from self._list(kind, Piece("", clause, role), is_long=slot[2] == "*")
            else:
                yield self._one(kind, Piece("", clause, role))
        yield Piece(template[done:], clause)

    def _one(self, kind: str, piece: Piece) -> Piece:
        rng = self._rng
        if kind == "name":
            kind = rng.choices(("name", "kin", "titled", "double", "pet", "tricky"), (68, 17, 6, 3, 3, 3))[0]
            text = rng.choice(self._fillings[kind]).replace("_", rng.choice(self._fillings["name"]))
            if kind == "name" and rng.random() < 0.15:  # one that nobody has heard of
                text = text[:3] + rng.choice(self._fillings["name"])[-3:].lower()
            if kind == "kin" and rng.random() < 0.15:
                text = text.lower()
            return piece._replace(text=text, is_a_name=True)
        return piece._replace(text=rng.choice(self._fillings[kind]))

    def _list(self, kind: str, piece: Piece, *, is_long: bool) -> Iterator[Piece]:
        rng = self._rng
        items = [
            self._one(kind, piece)
            for _ in range(rng.choice((2, 3, 3, 3, 4, 4, 5) if is_long else (2, 2, 2, 3)))
        ]
        if kind == "name" and piece.role != ASIDE and rng.random() < 0.3:
            place = rng.choice((0, 0, -1, rng.randrange(len(items))))
            items[place] = piece._replace(
                text=rng.choice(("me", "me", "me", "myself", "I" if place else "me"))
            )
        elif piece.role == "plays" and rng.random() < 0.08:
            items[-1] = self._one("character", piece._replace(role="pawn"))
        joints = [(", ", " and "), (", ", ", and "), (", ", ", "), (" and ", " and "), (", then ", ", then "),
                  (", ", ", and then "), (". ", ". ")]  # fmt: skip
        between, last = rng.choices(joints, (12, 4, 4, 1, 1, 1, 0.3) if is_long else (9, 1, 0, 1, 0, 0, 0))[0]
        for place, item in enumerate(items):
            yield Piece("" if not place else last if place == len(items) - 1 else between, piece.clause)
            if item.is_a_name and piece.role == "plays" and rng.random() < 0.06:
                yield Piece(rng.choice(self._fillings["relation"]) + " ", piece.clause)
            yield item

    def _styled(self, pieces: list[Piece]) -> list[Piece]:
        """Whisper writes sentences. Vosk writes no capitals or marks, and typists do as they please."""
        style, styled, opens = self._rng.random(), [], True
        for piece in pieces:
            text = piece.text
            if text.strip():
                text = re.sub(r"(?<=[.?!] )[a-z]", lambda letter: letter[0].upper(), text)
                text = re.sub(r"[a-zA-Z]", lambda letter: letter[0].upper(), text, count=1) if opens else text
                opens = text.rstrip().endswith((".", "?", "!"))
            if style < 0.35:
                text = text.lower()
            if style < 0.2 or style > 0.95:
                text = re.sub(r"[,.?!:]", "", text)
            if style < 0.1:
                text = text.replace("'", "")
            styled.append(piece._replace(text=text))
        return styled
