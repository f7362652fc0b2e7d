"""The ways in which an act can carry an account on. Each has features, whose weights say how games go."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from host.following.accounts import NO_CARDS, Account, Guess, Position, Stage, clashes, overlaid, shared
from host.messages import Act, Cue


class Moment(NamedTuple):
    """When a line was said, as one account has it."""

    line: int
    lines: int
    seconds: int
    """How many of each have passed since the account's last move, in a few steps."""
    after_a_question: bool
    """The line before was a question, and only talk."""


class Move(NamedTuple):
    kind: str
    actor: str
    after: Account
    features: tuple[str, ...]
    skipped: int = 0
    """How many turns, or answers, it takes to have been silent."""


Moves = Iterator[Move]


def moves(account: Account, act: Act, at: Position, when: Moment) -> Moves:
    for find in FINDERS[act.intent]:
        yield from find(account, act, at, when)


def _turns(account: Account, act: Act, at: Position, when: Moment, kind: str) -> Moves:
    """Whoever acts has the turn: the same one, or a new one after any that were silent."""
    stage, named = account.stage, act.named
    if not account.has_asked and account.turn in (named or at.people_in):
        yield Move(
            kind,
            account.turn,
            account,
            (f"{kind} goes on from {stage}", f"{kind} on {stage} {when.seconds}s"),
        )
    answers = len(account.guesses[-1].answers) if stage == Stage.ASKED else 0
    again = account.owed and at.next_after(account.turn, account) == account.turn
    for place, player in enumerate(
        p for p in at.turns_due(account.turn, account.owed) if p not in account.out
    ):
        if player in (named or at.people_in) and (account.has_asked or player != account.turn):
            # A turn that has not begun is as silent as one that is skipped.
            skipped = 0 if at.view.phase == "checking" else place + (stage == Stage.WAITING)
            features = (
                f"{kind} ends {stage}", f"turn after {stage} {min(answers, 1)} {when.seconds}s",
                f"skips {min(skipped, 3)}", f"skips {min(skipped, 2)} {when.seconds}s",
                f"skips {min(skipped, 1)} {when.lines}l", f"skips to itself {player == account.turn and not again}",
                f"skips {min(skipped, 1)} with a listed sentence {act.listed}",
                f"{kind} names its player {player in act.names and not named}",
            )  # fmt: skip
            yield Move(kind, player, account.turn_of(player), features, skipped)


def _moving(account: Account, act: Act, at: Position, when: Moment) -> Moves:
    for move in _turns(account, act, at, when, act.intent):
        turn, room, was_in = move.after, at.cards_of(act, move.actor)[2][-1:], at.room_of(move.actor)
        after = turn._replace(
            stage=Stage.NAMING if turn.stage == Stage.NAMING else Stage.MOVING, room=room or turn.room
        )
        features = (
            *move.features, f"{act.intent} changes the room {bool(room and turn.room) and room != turn.room}",
            f"{act.intent} names where the pawn was {was_in[0] in act.cards if was_in else None} {room == was_in}",
        )  # fmt: skip
        if turn.final and room and not turn.named[2]:
            after = after._replace(named=(*turn.named[:2], room))
        yield move._replace(after=_made_if_whole(after, when), features=features)


def _naming(account: Account, act: Act, at: Position, when: Moment) -> Moves:
    intent, last = act.intent, account.guesses[-1].cards if account.guesses else NO_CARDS
    turns = list(_turns(account, act, at, when, "suggest"))
    if intent == "accuse" and account.has_asked and account.turn in (act.named or at.people_in):
        own_turn = account.turn_of(account.turn, Stage.MOVING)
        turns.append(
            Move(
                "",
                account.turn,
                own_turn,
                (f"accuses after {account.stage} {at.holder(account) == account.turn}",),
            )
        )
    for move in turns:
        turn, said = move.after, at.cards_of(act, move.actor, move.after.room)
        count, named = sum(map(bool, said)), overlaid(turn.named, said)
        stays = all(named[:2]) and not (named[2] or turn.room) and at.room_of(move.actor)
        # Three cards alone are never an accusation.
        for final in ((False, True) if intent == "accuse" or turn.final else (False,))[not count :]:
            for room in dict.fromkeys((turn.room, stays if stays and not final else turn.room)):
                after = turn._replace(
                    stage=Stage.NAMING,
                    named=named,
                    room=room,
                    final=final,
                    announced=final and (turn.announced or not count),
                )
                after = _made_if_whole(after, when)
                features = (
                    *move.features, f"{intent} names {count}", f"names {count} in {turn.stage} whole {after.has_asked}",
                    f"final {final} said {intent == 'accuse'} before {turn.final} "
                    f"announced {turn.announced} cards {min(count, 2)}",
                    f"final {final} in a room {bool(turn.room)} announced {turn.announced}",
                    f"stays in the room {room != turn.room} {turn.stage}",
                    f"names other cards {clashes(turn.named[:2], said[:2])} {intent == 'correct'}",
                    f"names the room entered {said[2] == turn.room if said[2] and turn.room else None} {final}",
                    f"names {shared(said, last)} of the last {clashes(said, last) > 0} {account.has_asked} {final}",
                    f"names asking {act.shows(Cue.QUESTION)}", f"names {len(act.cards & at.face_up)} face up",
                )  # fmt: skip
                yield Move("accuse" if final else "suggest", move.actor, after, features, move.skipped)


def _made_if_whole(account: Account, when: Moment) -> Account:
    return _made(account, when) if all(len(cards) == 1 for cards in account.cards) else account


def _made(account: Account, when: Moment) -> Account:
    guess = Guess(when.line, account.turn, account.cards, final=account.final)
    return account._replace(stage=Stage.ASKED, guesses=(*account.guesses, guess), named=NO_CARDS, room=())


def _with_last(account: Account, guess: Guess, stage: Stage) -> Account:
    guesses, announced = (*account.guesses[:-1], guess), guess.final and account.announced
    return account._replace(stage=stage, guesses=guesses, final=guess.final, announced=announced, called="")


def _saying_again(account: Account, act: Act, at: Position, when: Moment) -> Moves:
    """People repeat what they have heard, and the suggester may put it right."""
    if not (account.has_asked or account.stage == Stage.NAMING):
        return
    intent, stage, said = act.intent, account.stage, at.cards_of(act, account.turn, account.room)
    last = account.guesses[-1] if account.has_asked else None
    cards = last.cards if last else account.cards
    differences = clashes(cards, said)
    if shared(cards, said) and not (intent == "suggest" and "same" in act.slots.values()):
        features = (
            f"{intent} echoes {min(differences, 2)}",
            f"echo {stage} {when.lines}l",
            f"echo {when.seconds}s",
        )
        yield Move("echo", account.turn, account, features)
    if last is None or last.player not in (act.named or at.view.people):
        return
    mended = last._replace(cards=overlaid(cards, tuple(own if len(own) == 1 else () for own in said)))
    features = (
        f"correction {stage} {min(len(last.answers), 1)}",
        f"correction {when.lines}l",
        f"correction {when.seconds}s",
    )
    if mended != last:
        more = (
            f"{intent} corrects {differences} {act.shows(Cue.OBJECTS)}",
            f"corrects {differences} keeps {shared(cards, said)}",
        )
        if stage == Stage.ASKED and differences:  # they answer afresh
            mended = mended._replace(answers=frozenset())
        yield Move("correct", last.player, _with_last(account, mended, stage), (*features, *more))
    if intent == "accuse" and not (last.final or last.answers):
        after = _with_last(account, mended._replace(final=True), stage)
        yield Move("accuse", last.player, after, (*features, f"afterthought {differences}"))


def _being_answered(
    account: Account, at: Position, when: Moment
) -> Iterator[tuple[Account, tuple[str, ...]]]:
    """The account with a guess to answer as its last. An answer shows that a half-heard one was whole."""
    asked = account._replace(final=False, announced=False)
    if account.stage == Stage.NAMING and (known := sum(map(bool, asked.cards))) > 1:
        yield (
            _made(asked, when),
            (
                f"answers {known} cards {bool(asked.cards[2])}",
                f"answers final {account.final} {account.announced}",
            ),
        )
    elif account.guesses and (account.has_asked if account.guesses[-1].final else not at.view.knows_hands):
        yield (
            account,
            (f"answers in {account.stage}", f"answers final {account.guesses[-1].final} {account.announced}"),
        )


def _answered(account: Account, answers: dict[str, bool], at: Position, called: str = "") -> Account:
    """When the next player answers an accusation, it was a suggestion."""
    last = account.guesses[-1]
    guess = last._replace(answers=frozenset(answers.items()), final=False)
    if not account.has_asked:
        return account._replace(guesses=(*account.guesses[:-1], guess))
    stops = any(answers.values()) and not at.view.table.edition.everyone_shows
    stage = Stage.ANSWERED if stops or answers.keys() >= set(at.orders[last.player]) else Stage.ASKED
    return _with_last(account, guess, stage)._replace(called=called)


def _answering(account: Account, act: Act, at: Position, when: Moment) -> Moves:
    intent, shows = act.intent, act.intent in ("show", "showed", "had_one", "yes")
    kind, named = (
        "show" if shows else "pass",
        [act.slots[slot] for slot in ("second", "third") if slot in act.slots],
    )
    yes_or_no = "bare" if act.shows(Cue.BARE) else "vague"
    how = yes_or_no if intent in ("yes", "no") else "named" if act.named else "unnamed"
    for asked, features in _being_answered(account, at, when):
        answers, order = dict(asked.guesses[-1].answers), at.orders[asked.guesses[-1].player]
        closed = any(answers.values()) and not at.view.table.edition.everyone_shows
        waiting = [player for player in order if player not in answers and not closed]
        features += (f"answer {how} {when.lines}l", f"answer {how} after a question {when.after_a_question}")
        for player in (player for player in order if player in (act.named or order)):
            told = dict.fromkeys((other for other in (player, *named) if other in order), shows)
            if player in waiting:
                before = waiting[: max(waiting.index(other) for other in told if other in waiting)]
                silent = [other for other in before if other not in told]
                own = (
                    *features, f"{intent} answers", f"{kind} {how} past {min(len(silent), 2)}",
                    f"{kind} {min(len(answers), 1)} {when.seconds}s",
                    f"answers if called {asked.called == player} {bool(asked.called)}",
                    f"{kind} names the answerer {how} {player in act.names} {not act.names.isdisjoint(silent)}",
                )  # fmt: skip
                yield Move(
                    kind,
                    player,
                    _answered(asked, {**answers, **dict.fromkeys(silent, False), **told}, at),
                    own,
                    len(silent),
                )
                if silent and not shows:
                    yield Move(
                        kind,
                        player,
                        _answered(asked, answers | told, at),
                        (*own, "passes early"),
                        len(silent),
                    )
            elif answers.get(player) == shows:
                yield Move("agree", player, asked, (*features, f"{intent} again"))
            elif player in answers:
                later = (
                    order[order.index(player) + 1 :]
                    if shows and not at.view.table.edition.everyone_shows
                    else ()
                )
                kept = {other: answer for other, answer in answers.items() if other not in later}
                own = (*features, f"{intent} takes back", f"takes back {act.shows(Cue.OBJECTS)} {kind}")
                yield Move(kind, player, _answered(asked, kept | told, at), own)


def _asking(account: Account, act: Act, at: Position, when: Moment) -> Moves:
    """To call on a player is to take it that those before them had none."""
    for asked, features in _being_answered(account, at, when):
        last = asked.guesses[-1]
        answers = dict(last.answers)
        waiting = [player for player in at.orders[last.player] if player not in answers]
        features += (f"{act.intent} asks {bool(act.named)}", f"asks {when.lines}l")
        if asked.stage != Stage.ASKED or last.final:
            continue
        if not act.named:
            yield Move("ask", last.player, asked, features)
        for place, player in enumerate(waiting):
            if player in act.named:
                after = _answered(asked, {**answers, **dict.fromkeys(waiting[:place], False)}, at, player)
                yield Move("ask", last.player, after, (*features, f"asks past {min(place, 2)}"), place)


def _nobody(account: Account, act: Act, at: Position, when: Moment) -> Moves:
    for asked, features in _being_answered(account, at, when):
        last = asked.guesses[-1]
        answers, order = dict(last.answers), at.orders[last.player]
        if not any(answers.values()) or at.view.table.edition.everyone_shows:
            left = f"nobody of {min(len(order) - len(answers), 2)} {bool(answers)} {len(act.names) > 1}"
            after = _answered(asked, dict.fromkeys(order, False) | answers, at)
            yield Move("nobody", last.player, after, (*features, left, f"nobody {when.lines}l"))


def _ending(account: Account, act: Act, at: Position, when: Moment) -> Moves:
    turns = list(_turns(account, act, at, when, "end_turn"))
    if account.has_asked and account.turn in (act.named or [account.turn]):
        turns.append(Move("end_turn", account.turn, account, (f"ends own {account.stage} {when.seconds}s",)))
    for move in turns:
        yield move._replace(after=account.turn_of(at.next_after(move.actor, account)))
    if account.stage == Stage.WAITING:
        for player in at.turns_after[account.turn][-2:-1]:
            yield Move("agree", player, account, (f"has ended {when.lines}l", f"has ended {when.seconds}s"))


def _handing_over(account: Account, act: Act, at: Position, when: Moment) -> Moves:
    if account.turn in act.named and account.has_asked:
        yield Move("agree", account.turn, account, ("names the asker",))
    for move in _turns(account, act, at, when, "turn_of"):
        yield move._replace(features=(*move.features, f"{act.intent} hands over from {account.stage}"))


def _opening(account: Account, act: Act, at: Position, when: Moment) -> Moves:
    """Talk of opening the envelope shows that the last guess was an accusation. If play goes on, it was wrong."""
    if account.has_asked and account.final:
        after = account._replace(out=account.out | {account.turn})
        yield Move("open", account.turn, after.turn_of(at.next_after(account.turn, after)), ("opens",))


Finder = Callable[[Account, Act, Position, Moment], Moves]
FINDERS: dict[str, tuple[Finder, ...]] = {
    **dict.fromkeys(("suggest", "accuse", "correct", "fragment", "echo"), (_naming, _saying_again)),
    **dict.fromkeys(("pass", "show", "showed", "had_one", "had_none", "yes", "no"), (_answering,)),
    **dict.fromkeys(("move", "enter"), (_moving,)),
    "ask": (_asking,),
    "name": (_asking, _handing_over),
    "nobody": (_nobody,),
    "opening": (_opening,),
    "end_turn": (_ending,),
    "next": (_answering, _ending),
    "turn_of": (_handing_over, _asking),
}
"""The acts that make up play at the table."""
