"""How far an account of an evening is from the truth, line by line."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from benchmarks.evenings import Evening
from engine.record import Suggestion
from host.following.accounts import Account, Guess, clashes, shared
from host.following.beam import MOST_GUESSES, WITH_ANSWERS


class Truth(NamedTuple):
    guesses: tuple[Guess, ...]
    """The last few, with the answers so far. Each `line` is the one at which it was finished."""
    coming: Guess | None
    """One that is being made, and may sound whole already."""
    outcomes: Mapping[int, Mapping[str, bool]]
    """By line, all the answers that a guess will get."""
    turn: str


def truths(evening: Evening) -> Iterator[Truth]:
    """Lines are numbered from 1, as following numbers them."""
    records, table, turn = list(evening.truths()), evening.table, evening.first
    outcomes = {made.turn + 1: _with_the_silent(made, evening) for made in records[-1]}
    accusations = [
        Guess(number, fact.get("for", line.by), tuple((card,) for card in fact["accuse"]), final=True)
        for number, line in enumerate(evening.lines, 1)
        for fact in line.does
        if "accuse" in fact
    ]
    everything = sorted([*(_as_guess(made, evening) for made in records[-1]), *accusations])
    out = set[str]()
    for number, (line, record) in enumerate(zip(evening.lines, records, strict=True), 1):
        for fact in line.does:
            if fact.keys() & {"move", "enter", "part", "suggest", "accuse", "will_accuse", "end_turn"}:
                turn = fact.get("for", line.by if line.by in table.players else turn)
            if "open" in fact:
                out.add(turn)
            if fact.keys() & {"end_turn", "open"}:
                turn = next((player for player in table.after(turn) if player not in out), turn)
            turn = fact.get("turn", turn)
        made = [
            *(_as_guess(own, evening) for own in record),
            *(own for own in accusations if own.line <= number),
        ]
        coming = next((guess for guess in everything if number < guess.line < number + 7), None)
        yield Truth(
            tuple(sorted(made))[-MOST_GUESSES:],
            coming,
            outcomes,
            turn,
        )


def _as_guess(made: Suggestion, evening: Evening) -> Guess:
    answers = frozenset(_with_the_silent(made, evening).items())
    return Guess(made.turn + 1, made.player, tuple((card,) for card in made.cards), answers)


def _with_the_silent(made: Suggestion, evening: Evening) -> dict[str, bool]:
    """Those before a player who showed a card had none."""
    before = made.order[: made.order.index(made.refuters[-1])] if made.refuters else ()
    return {**dict.fromkeys(before, False), **made.answers}


def errors(account: Account, truth: Truth) -> float:
    """One for a guess that is missed, made up or given to the wrong player, and less for lesser faults."""
    total, guesses = 0.3 * (account.turn != truth.turn), list(account.guesses)
    for true in reversed(truth.guesses):
        if guess := _likest(guesses, true):
            guesses.remove(guess)
            answers, outcome = dict(guess.answers), truth.outcomes.get(true.line, {})
            wrong = [
                showed or outcome.get(by, False)
                for by, showed in answers.items()
                if outcome.get(by, False) != showed
            ]
            lacking = [showed for by, showed in true.answers if by not in answers]
            total += (guess.player != true.player) + (guess.final != true.final) * (
                1.2 if true.final else 0.5
            )
            total += 0.35 * (3 - shared(guess.cards, true.cards)) + 0.35 * clashes(guess.cards, true.cards)
            if guess in account.guesses[-WITH_ANSWERS:]:
                total += 0.7 * len(wrong) + sum(0.6 if showed else 0.3 for showed in lacking)
        else:
            total += 1 + 0.6 * any(showed for _, showed in true.answers)
    oldest = truth.guesses[0].line if len(truth.guesses) == MOST_GUESSES else 0
    early = _likest(guesses, truth.coming) if truth.coming else None
    return total + sum(
        guess.line >= oldest and (guess != early or guess.player != truth.turn or bool(guess.answers))
        for guess in guesses
    )


def _likest(guesses: Sequence[Guess], true: Guess) -> Guess | None:
    near = (guess for guess in guesses if -7 < guess.line - true.line < 5 and shared(guess.cards, true.cards))
    return max(
        near, key=lambda guess: (shared(guess.cards, true.cards), -abs(guess.line - true.line)), default=None
    )
