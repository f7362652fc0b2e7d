"""Keep the few likeliest accounts."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

from host.following.accounts import Account, Guess
from host.following.scoring import LEAST_ODDS, Kept, Option, Time

MOST_ACCOUNTS, MOST_GUESSES = 20, 4
WITH_ANSWERS = 2
"""Of earlier guesses than these last ones, the answers are left to the record."""


def merged(found: Sequence[Option]) -> dict[Account, list[Option]]:
    """By the account that they lead to, the likeliest first. Guesses that are long past are left to the record."""
    best = max(found, key=lambda option: option.odds).move.after.guesses
    horizon = best[-MOST_GUESSES].line if len(best) > MOST_GUESSES else best[0].line - 9 if best else -9
    groups = defaultdict[Account, list[Option]](list)
    for option in found:
        account = option.move.after
        if len(account.guesses) > WITH_ANSWERS:
            account = account._replace(guesses=_recent(account.guesses, horizon))
        groups[account].append(option)
    return dict(sorted(groups.items(), key=lambda group: -sum(option.odds for option in group[1])))


@lru_cache(maxsize=512)
def _recent(guesses: tuple[Guess, ...], horizon: int) -> tuple[Guess, ...]:
    earlier = (
        guess._replace(answers=frozenset()) for guess in guesses[:-WITH_ANSWERS] if guess.line >= horizon
    )
    return *earlier, *guesses[-WITH_ANSWERS:]


def kept_of(account: Account, own: Sequence[Option], time: Time) -> Kept:
    best = max(own, key=lambda option: option.odds)
    odds, moved = sum(option.odds for option in own), best.before.moved if best.move.kind == "talk" else time
    return Kept(account, odds, moved, sum(option.odds * option.lapsing for option in own) / odds)


def carried_on(beam: Sequence[Kept]) -> list[Kept]:
    return sharpened(
        [Kept(kept.account, kept.odds * (1 - kept.lapsing) + 1e-12, kept.moved) for kept in beam], 1
    )


def advanced(found: Sequence[Option], time: Time) -> list[Kept]:
    groups = list(merged(found).items())[:MOST_ACCOUNTS]
    beam = [kept for account, own in groups if (kept := kept_of(account, own, time)).odds > LEAST_ODDS]
    return sharpened(beam, 1)


def sharpened(beam: Sequence[Kept], power: float) -> list[Kept]:
    total = sum(kept.odds**power for kept in beam)
    return [Kept(kept.account, kept.odds**power / total, kept.moved, kept.lapsing) for kept in beam]
