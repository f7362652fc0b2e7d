"""The rules: a state and a command give events, or a refusal with its reason."""

from engine import commands, events, flow
from engine.commands import Command, Refusal
from engine.edition import KINDS, PartTriple, Triple
from engine.events import Event, Step
from engine.record import Entry
from engine.state import State, evolve


class _Refused(Exception):
    def __init__(self, reason: str, **details: str) -> None:
        self.refusal = Refusal(reason, details)


def decide(state: State, command: Command) -> Step | Refusal:
    """No refusal depends on the envelope, so asking is no way to probe it."""
    move = command.move if isinstance(command, commands.ByComputer) else command
    if refusal := phase_refusal(state, type(move)):
        return refusal
    if (
        isinstance(command, commands.Suggest | commands.Accuse | commands.Look)
        and command.player in state.computers
    ):
        return Refusal("plays_itself", {"player": command.player})
    ruling = _Ruling(state)
    try:
        ruling.follow(move)
    except _Refused as refused:
        return refused.refusal
    return tuple(ruling.events)


def phase_refusal(state: State, command: type) -> Refusal | None:
    if flow.allows(state.phase, command):
        return None
    if command is commands.TellSolution:
        return Refusal("not_over")
    return Refusal({"over": "game_over", "checking": "only_checking"}.get(state.phase, "no_suggestion"))


class _Ruling:
    """Collects one command's events, keeping the state that they lead to."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.edition = state.table.edition
        self.events: list[Event] = []

    def follow(self, command: Command | commands.Move) -> None:
        if getattr(command, "player", self.state.table.players[0]) not in self.state.table.players:
            raise _Refused("unknown_player")
        match command:
            case commands.Suggest(player, cards, corrects):
                self._suggest(player, cards, corrects)
            case commands.Pass(player):
                self._pass(player)
            case commands.Refute(players):
                self._refute(players)
            case commands.NobodyShowed():
                self._report(set(), self._waiting())
            case commands.NameRefuter():
                self._name_refuter()
            case commands.Amend(player, turn, showed):
                self._amend(player, turn, showed)
            case commands.NoteUnclear(player, surely, cards):
                self._note_unclear(player, surely, cards)
            case commands.Revise():
                self._revise(command)
            case commands.Strike(turn):
                self._leave_the_suggestion(self._revisable(turn, told=True))
                self._add(events.Struck(turn))
            case commands.EndTurn(player):
                self._require_in(player)
                self._pass_turn(player)
            case commands.SkipTo(player):
                self._require_in(player)
                self._add(events.TurnBegan(player, self.state.turn + 1))
            case commands.Accuse(player, cards):
                self._accuse(player, cards)
            case commands.Overturn(player, right):
                self._overturn(player, right)
            case commands.Reinstate(player):
                self._reinstate(player)
            case commands.Leave(player):
                self._leave(player)
            case commands.Reveal(card, face_up):
                self._reveal(card, face_up)
            case commands.Unreveal(card):
                if card not in self.state.told_cards:
                    raise _Refused("not_told")
                self._add(events.Unrevealed(card))
            case commands.DealFrom(player):
                if self.state.knows_hands:
                    raise _Refused("hands_known")
                if player in self.state.table.computers:
                    raise _Refused("not_dealt_to", player=player)
                self._add(events.DealtFrom(player))
            case commands.ShowCard(turn, refuter, card):
                self._show_card(turn, refuter, card)
            case commands.Look(player, place):
                self._look(player, place)
            case commands.Move(player, roll, place, squares):
                self._add(events.Moved(player, self.state.turn, roll, place, squares))
            case commands.TakeOver():
                self._take_over(command)
            case commands.TellSolution():
                self._add(events.SolutionTold())

    def _add(self, event: Event) -> None:
        self.events.append(event)
        self.state = evolve(self.state, event)

    def _require_in(self, player: str) -> None:
        if player not in self.state.still_in:
            raise _Refused("has_left" if player in self.state.left else "is_out", player=player)

    def _require_cards(self, cards: PartTriple) -> None:
        if any(card not in (None, *self.edition.ids(kind)) for card, kind in zip(cards, KINDS, strict=True)):
            raise _Refused("unknown_card")

    def _pass_turn(self, player: str) -> None:
        following = self.state.next_after(player)
        if following is None:
            self._add(events.GameOver(None))
        elif self.state.phase != "checking":
            self._add(events.TurnBegan(following, self.state.turn + 1))

    def _suggest(self, player: str, cards: Triple, corrects: bool) -> None:
        self._require_in(player)
        self._require_cards(cards)
        state = self.state
        if corrects and (state.phase != "refuting" or state.computers.keys() & state.suggestions[-1].answers):
            raise _Refused("too_late_to_correct")
        if corrects and state.player in state.computers:
            raise _Refused("plays_itself", player=state.player)
        if player != state.player or (state.entry_in(state.turn) and not corrects):
            self._add(events.TurnBegan(player, state.turn + (not corrects)))
        self._add(events.Suggested(player, cards, self._order(player, self.state.turn), corrects))
        self._close_if_answered()

    def _order(self, suggester: str | None, turn: int) -> tuple[str, ...]:
        """Who answers. With no suggester known, anyone may."""
        table, left = self.state.table, self.state.left
        others = table.after(suggester)[:-1] if suggester else table.players
        return tuple(other for other in others if left.get(other, turn + 1) > turn)

    def _note_unclear(self, player: str, surely: bool, cards: PartTriple) -> None:
        self._require_in(player)
        self._require_cards(cards)
        if player != self.state.player or self.state.entry_in(self.state.turn):
            self._add(events.TurnBegan(player, self.state.turn + 1))
        suggester, turn = player if surely else None, self.state.turn
        self._add(events.Revised(turn, suggester, cards, self._order(suggester, turn)))

    def _revisable(self, turn: int, *, told: bool) -> Entry:
        """With `told`, the change would unsay what the host has told from a hand."""
        entry = self.state.entry_in(turn)
        if entry is None:
            raise _Refused("no_such_suggestion")
        if told and entry.player in self.state.computers:
            raise _Refused("plays_itself", player=str(entry.player))
        if told and any(map(self.state.answers_for, entry.answers)):
            raise _Refused("too_late_to_correct")
        return entry

    def _revise(self, command: commands.Revise) -> None:
        turn, suggester, cards = command.turn, command.suggester, command.cards
        self._require_cards(cards)
        entry = self.state.entry_in(turn)
        changes = entry is None or (suggester, cards) != (entry.player, entry.cards)
        entry = self._revisable(turn, told=changes)
        if changes:
            if suggester not in (None, *self.state.table.players):
                raise _Refused("unknown_player")
            if suggester in self.state.computers:
                raise _Refused("plays_itself", player=str(suggester))
            self._identify(entry, suggester, cards)
        entry = self._revisable(turn, told=False)
        for player in entry.order:
            if (showed := command.answers.get(player)) != entry.answers.get(player):
                if self.state.answers_for(player):
                    raise _Refused("host_answers")
                struck = showed is None
                self._add(
                    events.AnswerStruck(player, turn)
                    if struck
                    else events.Amended(player, turn, bool(showed))
                )
        if not self.events:
            raise _Refused("already_noted")
        if self.state.phase == "unrefuted" and not self.state.suggestions[-1].unrefuted:
            self._pass_turn(self.state.player)
        self._close_if_answered()

    def _identify(self, entry: Entry, suggester: str | None, cards: PartTriple) -> None:
        (suspect, weapon, room), order = cards, self._order(suggester, entry.turn)
        if not (suggester and suspect and weapon and room):
            self._leave_the_suggestion(entry)
        elif (
            entry.turn == self.state.turn and self.state.phase == "turn"
        ):  # it is clear in time to be answered
            self._require_in(suggester)
            if suggester != self.state.player:
                self._add(events.TurnBegan(suggester, entry.turn))
            self._add(events.Suggested(suggester, (suspect, weapon, room), order))
            return
        self._add(events.Revised(entry.turn, suggester, cards, order))

    def _leave_the_suggestion(self, entry: Entry) -> None:
        """If it is the one being answered, its turn begins again."""
        if entry.turn == self.state.turn and self.state.phase != "turn":
            self._add(events.TurnBegan(self.state.player, entry.turn))

    def _waiting(self) -> tuple[str, ...]:
        if self.state.knows_hands:
            raise _Refused("host_answers")
        return self.state.suggestions[-1].waiting

    def _require_answerer(self, player: str) -> None:
        suggestion = self.state.suggestions[-1]
        if player not in suggestion.order:
            raise _Refused("own_suggestion" if player == suggestion.player else "has_left", player=player)

    def _pass(self, player: str) -> None:
        waiting = self._waiting()
        self._require_answerer(player)
        if self.state.suggestions[-1].answers.get(player) is False:
            raise _Refused("already_noted")
        if player != waiting[0]:
            raise _Refused("out_of_turn", player=waiting[0])
        self._report(set(), waiting[:1])

    def _refute(self, players: tuple[str, ...]) -> None:
        waiting, suggestion = self._waiting(), self.state.suggestions[-1]
        if len(set(players)) > 1 and not self.edition.everyone_shows:
            raise _Refused("only_one_shows")
        for player in dict.fromkeys(players):
            self._require_answerer(player)
            if suggestion.answers.get(player):
                raise _Refused("already_noted")
            if player not in waiting:
                self._require_person(player)
                self._add(events.Amended(player, suggestion.turn, True))
        last = max((waiting.index(player) for player in players if player in waiting), default=-1)
        self._report(set(players), waiting[: last + 1])

    def _require_person(self, player: str) -> None:
        if player in self.state.computers:
            raise _Refused("answers_itself", player=player)

    def _name_refuter(self) -> None:
        if not self.state.host_answers_next:
            raise _Refused("hands_unknown")
        self._report(set(), ())

    def _report(self, refuters: set[str], answering: tuple[str, ...]) -> None:
        """A hand that the host knows answers for itself, whatever is reported, as soon as its turn comes."""
        state, asked = self.state, self.state.suggestions[-1]
        for player in asked.waiting:
            if state.answers_for(player):
                shows = not set(asked.cards).isdisjoint(state.deal.hands[player])
            elif player in answering:
                shows = player in refuters
            else:
                break
            self._add(events.Refuted(player) if shows else events.Passed(player))
            if shows and not self.edition.everyone_shows:
                break
        self._close_if_answered()

    def _close_if_answered(self) -> None:
        """A shown card starts the next turn at once."""
        if self.state.phase not in ("refuting", "unrefuted"):
            return
        suggestion = self.state.suggestions[-1]
        if suggestion.refuters and not (suggestion.waiting and self.edition.everyone_shows):
            self._pass_turn(suggestion.player)
        elif suggestion.unrefuted and self.state.phase == "refuting":
            self._add(events.Unrefuted())
            if not self.edition.accuse_after_suggesting:
                self._pass_turn(suggestion.player)

    def _amend(self, player: str, turn: int, showed: bool) -> None:
        suggestion = self.state.suggestion_in(turn)
        if self.state.table.deal == "digital":
            raise _Refused("host_answers")
        self._require_person(player)
        still_open = self.state.phase == "refuting" and turn == self.state.turn
        if suggestion is None or player not in (suggestion.answers if still_open else suggestion.order):
            raise _Refused("no_such_answer", player=player)
        if suggestion.answers.get(player) == showed:
            raise _Refused("already_noted")
        self._add(events.Amended(player, turn, showed))
        self._close_if_answered()

    def _accuse(self, player: str, cards: Triple) -> None:
        self._require_in(player)
        self._require_cards(cards)
        state = self.state
        if state.phase != "checking":
            late = player == state.just_answered and player != state.player
            has_suggested = late or (player == state.player and state.suggestion_in(state.turn) is not None)
            if has_suggested and not self.edition.accuse_after_suggesting:
                raise _Refused("not_after_suggesting", player=player)
            if player != state.player:
                self._add(events.TurnBegan(player, state.turn - 1 if late else state.turn + 1))
        correct = cards == state.deal.envelope
        self._add(events.Accused(player, cards, correct))
        if correct:
            self._add(events.GameOver(player))
        else:
            self._pass_turn(player)

    def _overturn(self, player: str, right: bool) -> None:
        state = self.state
        if state.table.deal == "digital":
            raise _Refused("no_paper_envelope")
        if right and state.winner:
            raise _Refused("already_won", player=state.winner)
        if not (player in state.out if right else player == state.winner):
            raise _Refused("no_such_verdict", player=player)
        self._add(events.Overturned(player, right))
        if right:
            self._add(events.GameOver(player))
        else:
            self._pass_turn(player)

    def _reinstate(self, player: str) -> None:
        state = self.state
        if player in state.left:
            raise _Refused("has_left", player=player)
        if player not in state.out:
            raise _Refused("not_out", player=player)
        if state.winner or state.solution_told:
            raise _Refused("game_over")
        self._add(events.Reinstated(player))
        if state.phase == "over":
            self._pass_turn(player)

    def _leave(self, player: str) -> None:
        state = self.state
        if player in state.left:
            raise _Refused("has_left", player=player)
        self._add(events.Left(player, tuple(sorted(state.deal.hands.get(player, ())))))
        if not self.state.still_in or (state.phase != "checking" and player == state.player):
            self._pass_turn(player)
        else:
            self._close_if_answered()

    def _take_over(self, command: commands.TakeOver) -> None:
        """Ticked cards are not checked against any that are hidden, as that would probe them."""
        state, player = self.state, command.player
        if player in state.left:
            raise _Refused("has_left", player=player)
        if player in state.computers:
            raise _Refused("plays_itself", player=player)
        if len(state.deal.face_down) < len(state.places):
            raise _Refused("cannot_look")
        cards = state.deal.hands.get(player, command.cards)
        if len(set(cards).intersection(self.edition.ids())) != state.table.hand_sizes[player]:
            raise _Refused("hands_unknown")
        self._add(events.TakenOver(player, command.level, cards))

    def _reveal(self, card: str, face_up: bool) -> None:
        state = self.state
        if card not in self.edition.ids():
            raise _Refused("unknown_card")
        if card in state.revealed or card in state.deal.face_up:
            raise _Refused("already_noted")
        leftover = face_up and len(state.deal.face_up) < state.table.face_up_count and not state.left
        self._add(events.Revealed(card, leftover))

    def _show_card(self, turn: int, refuter: str, card: str) -> None:
        suggestion = self.state.suggestion_in(turn)
        from_the_host = self.state.table.deal == "digital" or refuter in self.state.computers
        if (
            suggestion is None
            or refuter not in suggestion.refuters
            or (from_the_host and refuter in suggestion.shown)
        ):
            raise _Refused("nothing_to_show")
        if card not in suggestion.cards or (from_the_host and card not in self.state.deal.hands[refuter]):
            raise _Refused("cannot_show_that")
        self._add(events.CardShown(turn, refuter, card))

    def _look(self, player: str, place: str) -> None:
        state = self.state
        if place not in state.places:
            raise _Refused("no_card_there")
        turn = state.look_owed(player) if self.edition.two_players == "beside" else state.turn
        if turn is None:
            raise _Refused("no_look")
        if self.edition.two_players == "rooms":
            if player != state.player:
                raise _Refused("not_your_turn", player=state.player)
            if any(look.turn == turn for look in state.looks):
                raise _Refused("no_look")
        self._add(events.Looked(player, place, turn))
