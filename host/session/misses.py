"""Notice that the laptop is struggling at a loud table, and suggest the phones once."""

from collections.abc import Sequence

from engine.edition import KINDS
from grammars.en.replies import line
from host.messages import TALK, UNKNOWN, Cue, Heard, Output, Reading, Say

MISSES_BEFORE_ADVICE = 2


class Misses:
    def __init__(self) -> None:
        self._count = 0

    def advice(self, heard: Heard, reply: Sequence[Output], *, with_screens: bool) -> list[Output]:
        if heard.channel:  # the table has found them already
            self._count = MISSES_BEFORE_ADVICE
        if not (
            reply and any(reading.shows(Cue.NOISY) and _is_missed(reading) for reading in heard.readings)
        ):
            return []
        self._count += 1
        advice = line("loud_use_phones" if with_screens else "loud_no_phones")
        return [Say(advice, "notice")] if self._count == MISSES_BEFORE_ADVICE else []


def _is_missed(reading: Reading) -> bool:
    """The host had to ask, or is being put right."""
    lacks_a_card = reading.intent in ("suggest", "accuse") and not set(KINDS) <= set(reading.slots)
    unclear = reading.unsure or bool(reading.doubts) or not reading.confidence
    return lacks_a_card or unclear or reading.intent in (TALK, UNKNOWN, "correct")
