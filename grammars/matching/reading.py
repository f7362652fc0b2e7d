"""What a sentence was understood to mean."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace


@dataclass(frozen=True)
class Reading:
    intent: str
    slots: Mapping[str, str] = field(default_factory=dict)
    text: str = ""
    missing: tuple[str, ...] = ()
    """Required slots that were not heard."""
    doubts: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """For a missing slot, the values that it might have been."""
    open_ended: bool = False
    """More slots could still follow."""
    second_thoughts: bool = False
    """The speaker corrected themselves."""
    restated: bool = False
    """It is a whole command that began with "no" or the like, so it may replace the last."""
    addressed: bool = False
    """The wake word was said."""
    flaws: float = 0.0
    """How far the words were from the grammar: 0 for a perfect match, about 1 a misheard word."""
    letters: int = 0
    """The length of the command's own words, to compare with how long the speech lasted."""
    lead: str = ""
    """The talk between the last command, if any, and this one."""

    def amended(self, more: Reading) -> Reading:
        """This reading with the slots of a later fragment or correction laid over it."""
        slots = {slot: value for slot, value in self.slots.items() if slot not in more.doubts} | {
            **more.slots
        }
        missing = tuple(slot for slot in dict.fromkeys((*self.missing, *more.doubts)) if slot not in slots)
        doubts = {slot: values for slot, values in {**self.doubts, **more.doubts}.items() if slot in missing}
        return replace(self, slots=slots, missing=missing, doubts=doubts, text=f"{self.text} {more.text}")
