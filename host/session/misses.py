"""Notice that the laptop is struggling at a loud table, and suggest the phones once."""

from collections.abc import Sequence

from engine.edition import KINDS
from grammars.en.replies import line
from host.messages import Happened, Heard, Output, Say

MISSES_BEFORE_ADVICE = 2


class Misses:
    def __init__(self) -> None:
        self._count = 0

    def advice(
        self, heard: Heard, reply: Sequence[Output], *, with_phones: bool, on_offer: bool
    ) -> list[Output]:
        if heard.source.channel:  # the table has found them already
            self._count = MISSES_BEFORE_ADVICE
        if not (reply and heard.source.noisy and _is_missed(heard, reply)) or heard.talk.introduces:
            return []
        self._count += 1
        advice = line(
            "loud_use_phones" if with_phones else "loud_let_phones_join" if on_offer else "loud_no_phones"
        )
        return [Say(advice, "notice")] if self._count == MISSES_BEFORE_ADVICE else []


def _is_missed(heard: Heard, reply: Sequence[Output]) -> bool:
    """The host had to ask, or is being put right."""
    (act, *_), odds = heard.candidates[0] if heard.candidates else ((heard.talk,), 0)
    lacks_a_card = act.intent in ("suggest", "accuse") and not set(KINDS) <= set(act.slots)
    unclear = bool(act.doubts) or (odds < 0.75 and not any(isinstance(output, Happened) for output in reply))
    return lacks_a_card or unclear or act.intent == "correct"
