"""A themed box as a family reads it out, and the edition file that it makes."""

from dataclasses import dataclass

import yaml

from engine.edition import KINDS, Edition
from engine.edition_file import edition_in


@dataclass(frozen=True)
class OwnBox:
    kinds: tuple[str, ...] = KINDS
    """The places on the board come last."""
    cards: tuple[tuple[str, ...], ...] = ((), (), ())
    pawns: tuple[str, ...] = ()
    """None, if they are the cards of the first kind."""
    victim: str = ""
    name: str = ""

    @property
    def text(self) -> str:
        fields = {
            "name": self.name,
            "extends": "classic",
            **({"kinds": list(self.kinds)} if self.kinds != KINDS else {}),
            **{f"{kind}s": list(names) for kind, names in zip(KINDS, self.cards, strict=True)},
            **({"pawns": list(self.pawns)} if self.pawns else {}),
            "victim": self.victim or "nobody",
            "starts": "highest-roll",
            "passages": [],
        }
        return yaml.safe_dump(fields, allow_unicode=True, sort_keys=False)

    def edition(self) -> Edition:
        """Raises InputError if it could not be played."""
        return edition_in(self.text)
