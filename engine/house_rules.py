"""The ways in which a family's box, or its own rules, may differ from an edition."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from engine.edition import Edition
from engine.edition_file import load_edition

HOUSE_RULES: dict[str, dict[str, Any]] = {
    "centre": {"accuse_from": "centre", "accuse_after_suggesting": False},
    "any-room": {"accuse_from": "any-room", "accuse_after_suggesting": True},
    "extra-cards": {"extra_cards": True},
    "no-extra-cards": {"extra_cards": False},
    "one-die": {"dice": 1},
    "two-dice": {"dice": 2},
    "everyone-shows": {"everyone_shows": True},
    "first-shows": {"everyone_shows": False},
    "spare-face-down": {"leftovers": "face-down"},
    "spare-face-up": {"leftovers": "face-up"},
    "spare-dealt": {"leftovers": "dealt"},
    "leavers-shared": {"leavers_cards": "shared"},
    "leavers-face-up": {"leavers_cards": "face-up"},
}
"""The switches that each sets. Saves hold these names."""
_UNUSUAL = ("one-die", "everyone-shows", "spare-face-down", "leavers-shared")
_MODERN = "+modern"


def under(edition: Edition, rule: str) -> Edition:
    return replace(edition, **HOUSE_RULES[rule])


def in_force(edition: Edition, chosen: Collection[str]) -> list[str]:
    """Those that hold, and are either unusual or among the ones that the table has chosen."""
    return [rule for rule in HOUSE_RULES if rule in (*_UNUSUAL, *chosen) and under(edition, rule) == edition]


def variants(edition: Edition) -> dict[str, Edition]:
    """Each that would change this edition, with what it makes of it."""
    others = {}
    if (name := edition.name.removesuffix(_MODERN)) in ("classic", "clue", "cluedo"):
        house = load_edition(name + _MODERN * (name == edition.name))
        others["garage" if name == edition.name else "billiard-room"] = replace(
            edition, name=house.name, cards=house.cards, passages=house.passages, distances=house.distances,
            start_rooms=house.start_rooms,
        )  # fmt: skip
    for name, switches in HOUSE_RULES.items():
        is_moot = ("extra_cards" in switches and edition.extra_deck == "none") or (
            name == "any-room" and edition.accuse_from == "anywhere"
        )
        if not is_moot and (varied := under(edition, name)) != edition:
            others[name] = varied
    return others
