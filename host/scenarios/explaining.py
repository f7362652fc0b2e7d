"""Say why the host did what it did about a line. Following holds no secret, so this can tell none."""

from collections.abc import Iterator
from typing import Any

from host.following.accounts import Account, Guess
from host.following.follower import Reasons
from host.messages import Act

MOST_CANDIDATES = 3


def explanation(reasons: Reasons) -> dict[str, Any]:
    """In the form that `--json` prints."""
    assert reasons.heard
    candidates = [
        (" + ".join(map(_act, acts)), odds) for acts, odds in reasons.heard.candidates[:MOST_CANDIDATES]
    ]
    ranked = sorted(
        [*candidates, ("only talk", reasons.heard.talk_odds)], key=lambda candidate: -candidate[1]
    )
    return {
        "type": "explanation",
        "candidates": [{"means": means, "odds": round(odds, 3)} for means, odds in ranked],
        "accounts": [{"account": _account(account), "odds": round(odds, 3)} for account, odds in reasons.accounts],
        "decisions": [
            {
                "about": kind, "odds": round(odds, 3), "choice": choice,
                "costs": {way: round(cost, 2) for way, cost in costs.items() if cost < 1e6},
            }
            for kind, odds, choice, costs in reasons.decisions
        ],
    }  # fmt: skip


def in_lines(explained: dict[str, Any]) -> Iterator[str]:
    yield from (
        f"means    {c['odds']:4.0%}  {c['means']}" for c in explained["candidates"] if c["odds"] >= 0.005
    )
    yield from (
        f"account  {a['odds']:4.0%}  {a['account']}" for a in explained["accounts"] if a["odds"] >= 0.005
    )
    for decision in explained["decisions"]:
        costs = ", ".join(f"{way} {cost:g}" for way, cost in decision["costs"].items())
        yield f"decides  {decision['odds']:4.0%}  {decision['about']}: {decision['choice']} (costs: {costs})"
    if not explained["decisions"]:
        yield "decides        silent: nothing is likely to have changed"


def _act(act: Act) -> str:
    slots = (*act.slots.values(), *("/".join(values) for values in act.doubts.values()))
    return " ".join((act.intent, *slots)) + " (listed)" * act.listed


def _account(account: Account) -> str:
    turn = f"{account.turn}'s turn, {account.stage}{', accusing' * account.final}"
    named = " ".join("/".join(cards) for cards in account.cards if cards)
    return "; ".join([*map(_guess, account.guesses[-2:]), f"{turn} {named}".strip()])


def _guess(guess: Guess) -> str:
    cards = " ".join("/".join(own) or "?" for own in guess.cards)
    answers = "".join(
        f", {player} {'showed' if showed else 'passed'}" for player, showed in sorted(guess.answers)
    )
    return f"{guess.player} {'accused' if guess.final else 'asked'} {cards}{answers}"
