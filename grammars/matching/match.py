"""A command as it was found among the words."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Match:
    intent: str
    slots: Mapping[str, str] = field(default_factory=dict)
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
    asked: bool = False
    """It ended with a question mark."""
    strong: bool = False
    """Its sentence is so unlike everyday talk that other talk around it does not unsay it."""
    flaws: float = 0.0
    """How far the words were from the grammar: 0 for a perfect match, about 1 a misheard word."""
    words: tuple[str, ...] = ()
    """The command's own."""
    lead: str = ""
    """The talk between the last command, if any, and this one."""
    trail: str = ""
    """The talk after the last command."""
    odds: float = 1.0
