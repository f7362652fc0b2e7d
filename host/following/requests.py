"""Weigh what a line asks of the host, as against what it does in the game."""

from collections.abc import Collection
from dataclasses import replace

from host.following.deciding import Choice, decide
from host.following.moves import FINDERS
from host.messages import Act, Candidate, Heard

MOST_FROM_ITS_LIKE = 2.5
INVITED = 4
"""How much likelier an answer is, just after the host has asked for it."""
PLAY = frozenset(FINDERS) - {"yes", "no", "name"}
_ALIKE = (
    ("no", "undo", "hesitation", "complaint"), ("yes", "everyone", "step_done"), ("whose_turn", "who_answers"),
    ("repeat", "last_suggestion"), ("glass", "rule"), ("had_one", "showed"),
    ("fragment", "correct", "echo", "revise", "enter"), ("correct_player", "reassign", "name"),
)  # fmt: skip
"""Meanings so near that their odds are added up."""
_FAMILIES = {intent: family for family in _ALIKE for intent in family}
_KINDS = {
    "query": "whose_turn who_answers last_suggestion repeat who_is_in rule glass resume time_left witnesses_said",
    "mend": "undo hesitation correct_player reassign revise strike only_a_guess reveal had_one had_none showed nobody "
    "extra_turn miss_turn variant hint",
    "advice": "what_now my_piece time_limit more_time less_time no_limit head_start child",
    "lesson": "teach",
    "confirmed": "help was_right stop_teaching",
    "offer": "pause my_hand recap play_again",
}
_HARMLESS = frozenset(
    "rule what_now witness witnesses_said head_start child team time_limit more_time less_time no_limit time_left "
    "last_round".split()
)
"""The host only answers these, or asks first, or reads back what "take that back" mends."""
_KIND_OF = {intent: kind for kind, intents in _KINDS.items() for intent in intents.split()}


def likeliest(heard: Heard, live: Collection[str], invited: Collection[str] = ()) -> Candidate:
    """Of the intents that are `live`. With none, it is the line as talk, at no odds."""
    weighed = [
        Candidate(acts, odds * (INVITED if acts[0].intent in invited and not acts[0].listed else 1))
        for acts, odds in heard.candidates
    ]

    def with_its_like(own: Candidate) -> float:
        topic, family = own.acts[0].slots.get("topic"), _FAMILIES.get(own.intent, (own.intent,))
        alike = (
            other for other in weighed if other.intent in family and other.acts[0].slots.get("topic") == topic
        )
        return min(sum(odds for _, odds in alike), MOST_FROM_ITS_LIKE * own.odds)

    best = max(
        (own for own in weighed if own.intent in live),
        key=lambda own: (with_its_like(own), own.odds),
        default=None,
    )
    if best is None:
        return Candidate((heard.talk,), 0)
    total = sum(odds for _, odds in weighed) + max(0, heard.talk_odds - heard.blur)
    return Candidate(best.acts, (1 - heard.blur) * with_its_like(best) / total)


def kind_of(act: Act, *, invited: bool = False) -> str:
    """Its row of the table of costs."""
    if act.intent == "open":
        return "verdict"
    if act.intent in ("quit", "play_again", "change_players", "recap") and (act.listed or act.addressed):
        return "ending"
    if act.listed:
        return "listed"
    if act.intent in ("yes", "everyone"):
        return "consent"
    if invited or (act.intent in _HARMLESS and act.addressed):
        return "reply"
    return "addressed" if act.addressed else _KIND_OF.get(act.intent, "only if addressed")


def facts_in(heard: Heard, facts: Collection[str], *, is_asked_for: bool) -> tuple[tuple[Act, ...], Choice]:
    """What a line of the set-up tells of the table, and whether to take it. It is read back, and can be mended."""
    telling = [c for c in heard.candidates if any(act.intent in facts for act in c.acts)]
    if not telling:
        return (), Choice.SILENT
    acts = telling[0].acts
    kind = "listed" if acts[0].listed else "addressed" if is_asked_for or acts[0].addressed else "consent"
    return acts, decide(kind, min(1, sum(odds for _, odds in telling))).choice


def surely(
    heard: Heard,
    live: Collection[str],
    inferable: Collection[str],
    invited: Collection[str] | None = None,
    steps: Collection[str] = (),
) -> tuple[Act, ...]:
    """Where there is no game to follow, and nothing is asked about: the acts to obey, or else the line as talk.
    `steps` only turn a page."""
    candidates = tuple(c for c in heard.candidates if c.acts[0].listed or c.intent in inferable)
    acts, odds = likeliest(
        replace(heard, candidates=candidates), live, inferable if invited is None else invited
    )
    kind = "listed" if acts[0].listed else "consent"
    if acts[0].intent in steps:
        kind = "step" if acts[0].listed else "reply"
    return acts if decide(kind, odds).choice == Choice.ACT else (heard.talk,)
