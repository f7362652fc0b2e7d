"""The rules: a state and a command give events, or a refusal with its reason."""

from engine import commands, events, flow, house_rulings, last_round, revisions, witnesses
from engine.commands import Command, Refusal
from engine.edition import Triple
from engine.events import Step
from engine.ruling import Refused, Ruling
from engine.state import State


def decide(state: State, command: Command) -> Step | Refusal:
    """No refusal depends on the envelope, so asking is no way to probe it."""
    move = command.move if isinstance(command, commands.ByComputer) else command
    if refusal := phase_refusal(state, type(move)):
        return refusal
    if (
        isinstance(command, commands.Suggest | commands.Accuse | commands.Look | commands.Guess)
        and command.player in state.computers
    ):
        return Refusal("plays_itself", {"player": command.player})
    ruling = _Ruling(state)
    try:
        ruling.follow(move)
    except Refused as refused:
        return refused.refusal
    return tuple(ruling.events)


def phase_refusal(state: State, command: type) -> Refusal | None:
    if flow.allows(state.phase, command):
        return None
    if command is commands.TellSolution:
        return Refusal("not_over")
    if command in (commands.Guess, commands.JudgeGuesses) and state.phase != "over":
        return Refusal("not_last_round")
    reasons = {"over": "game_over", "checking": "only_checking", "last_round": "last_round"}
    return Refusal(reasons.get(state.phase, "no_suggestion"))


class _Ruling(Ruling):
    def follow(self, command: Command | commands.Move) -> None:
        if getattr(command, "player", self.state.table.players[0]) not in self.state.table.players:
            raise Refused("unknown_player")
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
            case commands.NoteUnclear():
                revisions.note_unclear(self, command)
            case commands.Revise():
                revisions.revise(self, command)
            case commands.Insert():
                revisions.insert(self, command)
            case commands.Strike(turn):
                revisions.strike(self, turn)
            case commands.EndTurn(player):
                self._end_turn(player)
            case commands.SkipTo(player):
                self.require_in(player)
                self.add(events.TurnBegan(player, self.state.turn + 1))
            case commands.Accuse(player, cards):
                self._accuse(player, cards)
            case commands.Overturn(player, right):
                self._overturn(player, right)
            case commands.Reinstate(player):
                self._reinstate(player)
            case commands.Leave():
                self._leave(command)
            case commands.ShareOut(player):
                house_rulings.share_out(self, player, seen=True)
            case commands.GrantTurn():
                house_rulings.grant_turn(self, command)
            case commands.ForfeitTurn():
                house_rulings.forfeit_turn(self, command)
            case commands.ChangeRule(rule):
                house_rulings.change_rule(self, rule)
            case commands.CallFor(card):
                house_rulings.call_for(self, card)
            case commands.Reveal(card, face_up):
                self._reveal(card, face_up)
            case commands.Unreveal(card):
                if card not in self.state.told_cards:
                    raise Refused("not_told")
                self.add(events.Unrevealed(card))
            case commands.DealFrom(player):
                if self.state.knows_hands:
                    raise Refused("hands_known")
                if self.state.sharings:
                    raise Refused("already_shared")
                if player in self.state.table.computers:
                    raise Refused("not_dealt_to", player=player)
                self.add(events.DealtFrom(player))
            case commands.ShowCard(turn, refuter, card):
                self._show_card(turn, refuter, card)
            case commands.Look(player, place):
                self._look(player, place)
            case commands.Move(player, roll, place, squares, glass):
                self.add(events.Moved(player, self.state.turn, roll, place, squares, glass))
            case commands.TakeOver():
                self._take_over(command)
            case commands.Retick(player, cards):
                self._retick(player, cards)
            case commands.CallWitness(asked):
                witnesses.call(self, asked=asked)
            case commands.GiveHeadStart(player, count):
                witnesses.give_head_start(self, player, count)
            case commands.SetLimit(seconds, paced):
                last_round.set_limit(self, seconds, paced=paced)
            case commands.ReadClock(left):
                self.add(events.ClockRead(left))
            case commands.CallTime():
                self.add(events.TimeCalled())
            case commands.Guess():
                last_round.guess(self, command)
            case commands.JudgeGuesses():
                last_round.judge(self)
            case commands.TellSolution():
                self.add(events.SolutionTold())

    def _end_turn(self, player: str) -> None:
        self.require_in(player)
        if player != self.state.player and player in self.state.owed.extra:  # it was a silent one
            self.add(events.TurnBegan(player, self.state.turn + 1))
        self.pass_turn(player)

    def _suggest(self, player: str, cards: Triple, corrects: bool) -> None:
        self.require_in(player)
        self.require_cards(cards)
        state = self.state
        if corrects and (state.phase != "refuting" or state.computers.keys() & state.suggestions[-1].answers):
            raise Refused("too_late_to_correct")
        if corrects and state.player in state.computers:
            raise Refused("plays_itself", player=state.player)
        if player != state.player or (state.entry_in(state.turn) and not corrects):
            self.add(events.TurnBegan(player, state.turn + (not corrects)))
        self.add(events.Suggested(player, cards, self.state.answerers(player, self.state.turn), corrects))
        self.close_if_answered()

    def _waiting(self) -> tuple[str, ...]:
        if self.state.knows_hands:
            raise Refused("host_answers")
        return self.state.suggestions[-1].waiting

    def _require_answerer(self, player: str) -> None:
        suggestion = self.state.suggestions[-1]
        if player not in suggestion.order:
            raise Refused("own_suggestion" if player == suggestion.player else "has_left", player=player)

    def _pass(self, player: str) -> None:
        waiting = self._waiting()
        self._require_answerer(player)
        if self.state.suggestions[-1].answers.get(player) is False:
            raise Refused("already_noted")
        if player != waiting[0]:
            raise Refused("out_of_turn", player=waiting[0])
        self._report(set(), waiting[:1])

    def _refute(self, players: tuple[str, ...]) -> None:
        waiting, suggestion = self._waiting(), self.state.suggestions[-1]
        if len(set(players)) > 1 and not self.edition.everyone_shows:
            raise Refused("only_one_shows")
        for player in dict.fromkeys(players):
            self._require_answerer(player)
            if suggestion.answers.get(player):
                raise Refused("already_noted")
            if player not in waiting:
                self._require_person(player)
                self.add(events.Amended(player, suggestion.turn, True))
        last = max((waiting.index(player) for player in players if player in waiting), default=-1)
        self._report(set(players), waiting[: last + 1])

    def _require_person(self, player: str) -> None:
        if player in self.state.computers:
            raise Refused("answers_itself", player=player)

    def _name_refuter(self) -> None:
        if not self.state.host_answers_next:
            raise Refused("hands_unknown")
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
            self.add(events.Refuted(player) if shows else events.Passed(player))
            if shows and not self.edition.everyone_shows:
                break
        self.close_if_answered()

    def _amend(self, player: str, turn: int, showed: bool) -> None:
        suggestion = self.state.suggestion_in(turn)
        if self.state.table.deal == "digital":
            raise Refused("host_answers")
        if self.state.by_computer(player, turn):
            raise Refused("answers_itself", player=player)
        still_open = self.state.phase == "refuting" and turn == self.state.turn
        if suggestion is None or player not in (suggestion.answers if still_open else suggestion.order):
            raise Refused("no_such_answer", player=player)
        if suggestion.answers.get(player) == showed:
            raise Refused("already_noted")
        self.add(events.Amended(player, turn, showed))
        self.close_if_answered()

    def _accuse(self, player: str, cards: Triple) -> None:
        self.require_in(player)
        self.require_cards(cards)
        state = self.state
        if state.phase != "checking":
            late = player == state.just_answered and player != state.player
            has_suggested = late or (player == state.player and state.suggestion_in(state.turn) is not None)
            if has_suggested and not self.edition.accuse_after_suggesting:
                raise Refused("not_after_suggesting", player=player)
            if player != state.player:
                self.add(events.TurnBegan(player, state.turn - 1 if late else state.turn + 1))
        correct = cards == state.deal.envelope
        self.add(events.Accused(player, cards, correct))
        if correct:
            self.add(events.GameOver(player))
        else:
            self.pass_turn(player)

    def _overturn(self, player: str, right: bool) -> None:
        state = self.state
        if state.table.deal == "digital":
            raise Refused("no_paper_envelope")
        if state.judged_by:
            raise Refused("last_round_stands")
        if right and state.winner and player not in state.named_it_first:
            raise Refused("already_won", player=state.winner)
        if not (player in state.out if right else player == state.winner):
            raise Refused("no_such_verdict", player=player)
        self.add(events.Overturned(player, right))
        if right:
            self.add(events.GameOver(player))
        else:
            self.pass_turn(player)

    def _reinstate(self, player: str) -> None:
        state = self.state
        if player in state.left:
            raise Refused("has_left", player=player)
        if player not in state.out:
            raise Refused("not_out", player=player)
        if state.winner or state.solution_told:
            raise Refused("game_over")
        self.add(events.Reinstated(player))
        if state.phase == "over":
            self.pass_turn(player)

    def _leave(self, command: commands.Leave) -> None:
        state, player = self.state, command.player
        if player in state.left:
            raise Refused("has_left", player=player)
        if command.shared and set(state.still_in) - {player}:
            self.add(events.Left(player, ()))
            house_rulings.share_out(self, player, command.cards, seen=False)
        else:
            self.add(events.Left(player, tuple(sorted(state.deal.hands.get(player, ())))))
        if not self.state.still_in or (state.phase != "checking" and player == state.player):
            self.pass_turn(player)
        else:
            self.close_if_answered()

    def _take_over(self, command: commands.TakeOver) -> None:
        """Ticked cards are not checked against any that are hidden, as that would probe them."""
        state, player = self.state, command.player
        if player in state.left:
            raise Refused("has_left", player=player)
        if player in state.computers:
            raise Refused("plays_itself", player=player)
        if len(state.deal.face_down) < len(state.places):
            raise Refused("cannot_look")
        cards = state.deal.hands.get(player, command.cards)
        if len(set(cards).intersection(self.edition.ids())) != state.hand_sizes[player]:
            raise Refused("hands_unknown")
        self.add(events.TakenOver(player, command.level, cards))

    def _retick(self, player: str, cards: tuple[str, ...]) -> None:
        """As in a take-over, the cards are not checked against the other hands or the envelope."""
        state = self.state
        if state.table.deal != "hands":
            raise Refused("nothing_ticked")
        if player not in state.people:
            raise Refused("has_left" if player in state.left else "plays_itself", player=player)
        hand = tuple(card for card in self.edition.ids() if card in cards and card not in state.deal.face_up)
        if len(hand) != state.hand_sizes[player]:
            raise Refused("no_such_deal", player=player, count=str(len(hand)))
        if set(hand) == set(state.deal.hands[player]):
            raise Refused("already_noted")
        self.add(events.Reticked(player, hand))

    def _reveal(self, card: str, face_up: bool) -> None:
        state = self.state
        if card not in self.edition.ids():
            raise Refused("unknown_card")
        if card in state.revealed or card in state.deal.face_up:
            raise Refused("already_noted")
        leftover = face_up and len(state.deal.face_up) < state.table.face_up_count and not state.left
        self.add(events.Revealed(card, leftover))

    def _show_card(self, turn: int, refuter: str, card: str) -> None:
        suggestion = self.state.suggestion_in(turn)
        from_the_host = self.state.table.deal == "digital" or self.state.by_computer(refuter, turn)
        if (
            suggestion is None
            or refuter not in suggestion.refuters
            or (from_the_host and refuter in suggestion.shown)
        ):
            raise Refused("nothing_to_show")
        if card not in suggestion.cards or (from_the_host and card not in self.state.hand_in(turn, refuter)):
            raise Refused("cannot_show_that")
        self.add(events.CardShown(turn, refuter, card))

    def _look(self, player: str, place: str) -> None:
        state = self.state
        if place not in state.places:
            raise Refused("no_card_there")
        turn = state.look_owed(player) if self.edition.two_players == "beside" else state.turn
        if turn is None:
            raise Refused("no_look")
        if self.edition.two_players == "rooms":
            if player != state.player:
                raise Refused("not_your_turn", player=state.player)
            if any(look.turn == turn for look in state.looks):
                raise Refused("no_look")
        self.add(events.Looked(player, place, turn))
