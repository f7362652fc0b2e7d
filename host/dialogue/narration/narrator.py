"""Put events, and where play stands, into words. It is given only the public view."""

from collections import Counter
from collections.abc import Iterable, Iterator

from engine import events
from engine.edition import Triple
from engine.events import Step
from engine.last_round import rounds_are_up
from engine.record import Entry, Suggestion
from engine.state import State, Verdict
from engine.views import seen_by
from grammars.en.boxes import box_line
from grammars.en.replies import line, listed
from host.dialogue.narration import computer_lines, house_lines, witness_lines
from host.dialogue.narration.naming import (
    card_names,
    cards_as_heard,
    full_names,
    player_called,
    short_names,
    winners_called,
)
from host.dialogue.narration.theatre import Beat, Theatre
from host.dialogue.narration.wording import Wording
from host.messages import Say, Style

TIMES_A_HINT_IS_GIVEN = 2


def retell(view: State, last: Suggestion) -> str:
    told = line("last_suggestion", player=last.player, cards=card_names(view.table.edition, last.cards))
    outcome = line("showed", players=listed(last.refuters)) if last.refuters else ""
    return f"{told} {line('unrefuted') if last.unrefuted else outcome}".strip()


def read_out(view: State, entry: Entry) -> str:
    """All that the case book has of a suggestion."""
    cards = cards_as_heard(view.table.edition, entry.cards)
    sentences = (
        line("last_suggestion", player=entry.player or line("someone").capitalize(), cards=cards),
        line("had_none", players=listed(entry.passers)) if entry.passers else "",
        line("showed", players=listed(entry.refuters)) if entry.refuters else "",
    )
    return " ".join(filter(None, sentences))


def accusation_read_back(view: State, player: str, cards: Triple, others: tuple[str, ...]) -> str:
    edition = view.table.edition
    sentences = [line("accusation", player=player, **short_names(edition, cards))]
    if edition.accuse_from == "centre" or (edition.accuse_from == "any-room" and view.phase == "turn"):
        sentences.append(line(f"accuse_from_{edition.accuse_from}"))
    for seat in (seat for seat in view.table.seats if seat.name in others):
        # "No, it's Plum" could be about the suspect.
        switch = "or_was_it_character" if seat.goes_by_character(edition) else "or_was_it"
        sentences.append(
            line(switch if edition.accuse_after_suggesting else "or_was_it_too_soon", other=seat.name)
        )
    return " ".join([*sentences, line("if_final")])


def retell_all(history: Iterable[tuple[Step, State]]) -> Iterator[str]:
    """The log of a game that is resumed."""
    narrator = Narrator()
    for hint in ("answer", "clue_card"):
        narrator.followed(hint)
    for step, state in history:
        view = seen_by(state)
        accused = has(step, events.Accused) and view.verdicts[-1].player not in view.computers
        for verdict in view.verdicts[-1:] if accused else ():
            yield line(
                "log_accusation", player=verdict.player, cards=card_names(view.table.edition, verdict.cards)
            )
        yield from (saying.text for saying in narrator.tell(step, view))


def face_up_owed(view: State) -> str:
    count = view.table.face_up_count - len(view.deal.face_up)
    return line("face_up_owed", count=count) if count and view.phase != "over" and not view.left else ""


class Narrator:
    def __init__(self, style: Style = "plain") -> None:
        self.wording = Wording(style)
        self.theatre = Theatre(self.wording)
        self.brief = False
        """The table plays on by itself, and needs no hints."""
        self.told_to_look: set[tuple[str, str]] = set()
        self._hints_given: Counter[str] = Counter()
        self.glass_in_turn = 0
        """The turn in which a magnifying glass is known to have been rolled."""

    def hint(self, name: str, times: int = TIMES_A_HINT_IS_GIVEN) -> str:
        if self.brief:
            return ""
        self._hints_given[name] += 1
        return line(f"hint_{name}") if self._hints_given[name] <= times else ""

    def followed(self, name: str) -> None:
        self._hints_given[name] = TIMES_A_HINT_IS_GIVEN

    def note_glass(self, view: State) -> str:
        self.glass_in_turn = view.turn
        return line("glass_noted")

    def opening(self, view: State, *, teach: bool, free_talk: bool) -> Iterator[str]:
        table = view.table
        if self.wording.in_character(view):
            yield from (self.theatre.opening(view), *self.bearings(view))
            return
        victim = table.edition.victim
        yield box_line(table.edition, "welcome" if victim else "welcome_no_murder", victim=victim)
        yield from (_face_up(view), witness_lines.at_the_start(view))
        if table.mode == "check":
            yield box_line(table.edition, "checking")
            return
        if table.extra_deck != "none":
            yield line(f"deck_{table.extra_deck}")
        if teach and view.people:
            yield line("teach_free_talk" if free_talk else "teach_sentences")
            yield box_line(
                table.edition,
                "teach_known" if view.knows_hands else "teach",
                player=table.after(view.player)[0],
            )
        yield self.standing(view)
        if teach and not view.knows_hands:
            yield self.hint("end_turn")

    def bearings(self, view: State) -> tuple[str, ...]:
        """The part of the opening that must not be missed."""
        return _face_up(view), witness_lines.at_the_start(view), self.standing(view)

    def upcoming(self, view: State) -> Iterator[str]:
        """How the next reply is likely to begin, where its wording varies."""
        if not self.wording.in_character(view) or not view.is_under_way:
            return
        say, following = self.wording.upcoming, view.next_after(view.player)
        if view.phase == "refuting":
            waiting = view.suggestions[-1].waiting
            yield from (say(view, "next_answer", player=player) for player in waiting[1:2])
            yield from (say(view, "showed", players=player) for player in waiting[:2])
            yield say(view, "unrefuted")
        else:
            yield say(view, "read_back", player=view.player, suspect="", weapon="", room="")
            yield say(view, "its_turn" if following in view.computers else "your_turn", player=following)
        yield say(view, "unsealing")

    def tell(self, step: Step, view: State) -> list[Say]:
        """What a computer says comes first, in its own voice."""
        text = " ".join(filter(None, self._sentences(step, view)))
        return [*computer_lines.declarations(step, view, self.wording), *([Say(text)] if text else [])]

    def reveal(self, step: Step, view: State) -> list[Beat]:
        """A verdict with suspense. There are no beats for another step, or in the plain style."""
        if self.wording.style == "plain" or not has(step, events.Accused, events.GuessesJudged):
            return []
        outcome = " ".join(filter(None, self._sentences(step, view, revealed=True)))
        declared = (Beat(saying, ()) for saying in computer_lines.declarations(step, view, self.wording))
        verdict = (
            Verdict(view.turn, view.winner or "", view.judged_by, True)
            if view.judged_by
            else view.verdicts[-1]
        )
        return [*declared, *self.theatre.verdict(view, verdict, outcome)]

    def standing(self, view: State) -> str:
        """What the host is waiting for."""
        if view.phase == "last_round":
            return witness_lines.awaited_in_the_last_round(view)
        if view.tied:
            return line("have_won", players=winners_called(view))
        if view.phase == "over":
            return (
                line("has_won", player=player_called(view, view.winner))
                if view.winner
                else self.wording.line(view, "nobody_wins")
            )
        if view.phase == "checking":
            return line("still_in", players=listed(view.still_in))
        if view.phase == "turn":
            return self._call(view)
        suggestion = view.suggestions[-1]
        if view.phase == "unrefuted":
            return f"{self.wording.line(view, 'unrefuted')} {self._accuse_or_end(view)}".strip()
        waiting = "" if view.host_answers_next else line("waiting_answer", player=suggestion.waiting[0])
        return f"{self._read_back(view, suggestion)} {waiting}".strip()

    def _sentences(self, step: Step, view: State, *, revealed: bool = False) -> Iterator[str]:
        edition = view.table.edition
        made = (
            event
            for event in step
            if isinstance(event, events.Suggested) and event.player not in view.computers
        )
        if any(made) or _revises_the_open_one(step, view):
            yield from self._suggestion(view, view.suggestions[-1])
        yield from self._answers(step, view)
        for event in step:
            match event:
                case events.Moved():
                    yield computer_lines.pawn_moved(event, view)
                case events.TakenOver(player):
                    yield line("taken_over", player=player)
                case events.Suggested(player) if player in view.computers:
                    if view.phase == "refuting" and not view.host_answers_next:
                        yield self.wording.line(view, "next_answer", player=view.suggestions[-1].waiting[0])
                case events.Revised(turn, player, named) if not _revises_the_open_one(step, view):
                    cards = card_names(edition, filter(None, named))
                    how = "revised" if turn >= view.turn - 1 else "revised_earlier"
                    yield line(how, player=player or line("someone"), cards=cards, turn=turn)
                case events.Reticked(player):
                    yield from _after_a_new_tick(view, player)
                case events.Struck(turn):
                    yield line("struck", turn=turn)
                case events.Amended(showed=False) if any(
                    isinstance(e, events.Amended) and e.showed for e in step
                ):
                    pass  # it goes without saying
                case events.Unrefuted():
                    yield self.wording.line(view, "unrefuted")
                    yield self.theatre.remark(view, unrefuted=True)
                    player = view.suggestions[-1].player
                    if view.look_owed(player) == view.suggestions[-1].turn and player in view.people:
                        yield line(
                            "look_digital" if view.table.deal == "digital" else "look_beside", player=player
                        )
                case events.Amended(player, turn, showed) if suggestion := view.suggestion_in(turn):
                    cards = card_names(edition, suggestion.cards)
                    mended = "mended_show" if showed else "mended_pass"
                    yield line(mended, player=player, suggester=suggestion.player, cards=cards)
                case events.Accused(_, accused, correct=True):
                    yield "" if revealed else box_line(edition, "right", **full_names(edition, accused))
                case events.Accused(player):
                    yield self.wording.line(view, "wrong", player=player)
                    yield "" if view.table.deal == "digital" or player in view.computers else line("may_look")
                case events.Overturned(player, right) if (
                    verdict := view.verdict_on(player)
                ) and not verdict.overturned:
                    yield line("verdict_restored") + (
                        "" if right else " " + line("out_after_all", player=player)
                    )
                case events.Overturned(player, right):
                    yield line("overturned_right" if right else "overturned_wrong", player=player)
                case events.GameOver() if view.judged_by:
                    yield (
                        ""
                        if revealed
                        else box_line(edition, "solution", **full_names(edition, view.judged_by))
                    )
                    yield from witness_lines.last_verdict(view, self.wording)
                    yield from (self.theatre.honours(view) if revealed else "", line("after_the_game"))
                case events.GameOver(winner):
                    yield (
                        self.wording.line(view, "wins", player=player_called(view, winner))
                        if winner
                        else self.wording.line(view, "nobody_wins")
                    )
                    yield self.theatre.honours(view) if revealed else ""
                    unchecked = winner and view.table.deal != "digital" and not has(step, events.Overturned)
                    if unchecked and view.named_it_first:
                        yield line("named_it_first", player=view.named_it_first[0])
                    elif winner in view.computers:
                        yield line("check_its_win", player=winner) if unchecked else ""
                        yield line("after_its_win")
                    else:
                        yield line("show_the_cards" if unchecked else "after_the_game")
                case events.Reinstated(player):
                    yield line("reinstated", player=player)
                case events.Left(player, hand) if player in view.turned_up:
                    yield line(
                        "left_known" if hand else "left", player=player, cards=card_names(edition, hand)
                    )
                    yield line("tell_their_cards") if view.computers and not hand else ""
                case events.Revealed(card) if not has(step, events.CalledFor):
                    yield line("revealed", card=edition.card(card).short)
                case events.Unrevealed(card):
                    yield line("unrevealed", card=edition.card(card).short)
                case events.DealtFrom(player):
                    yield line("dealt_from", player=player)
                case events.Looked(player, _) if player in view.computers:
                    yield line("it_looks", player=player)
                case events.Looked(player, _) if edition.two_players == "rooms":
                    yield line("look_digital", player=player)
                case events.Undone():
                    yield line("undone")
        if has(step, events.Passed, events.Refuted) and view.phase != "refuting":
            yield self._clue_card(view)
        yield from house_lines.news(step, view)
        yield from witness_lines.news(step, view, self.wording)
        yield self._what_next(step, view)

    def _suggestion(self, view: State, suggestion: Suggestion) -> Iterator[str]:
        edition, room = view.table.edition, suggestion.cards[2]
        been_before = any(
            (s.player, s.cards[2]) == (suggestion.player, room) for s in view.lately.suggestions[:-1]
        )
        has_looked = been_before or (suggestion.player, room) in self.told_to_look
        if room in view.places and view.table.deal != "digital" and not has_looked:
            self.told_to_look.add((suggestion.player, room))
            yield line("look_first", player=suggestion.player, room=edition.card(room).name)
        yield self._read_back(view, suggestion)
        yield self.theatre.remark(view)
        if suggestion.order and not (view.knows_hands or suggestion.answers):
            first, *others = suggestion.order
            if self.brief:
                yield self.wording.line(view, "next_answer", player=first)
                return
            yield self.wording.line(
                view, "order" if others else "order_one", player=first, others=listed(others)
            )
            yield "" if self.wording.in_character(view) else self.hint("answer")

    def _clue_card(self, view: State) -> str:
        suggestion = view.suggestions[-1]
        if view.table.extra_deck != "clue" or suggestion.player in view.computers:
            return ""
        if self.glass_in_turn == suggestion.turn:
            computers = self.hint("call_for", times=1) if view.computers else ""
            return f"{line('draw_clue_card', player=suggestion.player)} {computers}".strip()
        return self.hint("clue_card", times=1)

    def _what_next(self, step: Step, view: State) -> str:
        if has(step, events.Amended, events.Struck) and (self.brief or has(step, events.Suggested)):
            return ""
        if has(
            step,
            events.Undone,
            events.Amended,
            events.Struck,
            events.Left,
            events.Reinstated,
            events.TakenOver,
            events.PlayResumed,
        ):
            return "" if view.phase == "over" else self.standing(view)
        if view.phase == "turn" and has(step, events.TurnBegan):
            return "" if card_crosses(step, view) else self._call(view)
        if view.phase == "unrefuted" and has(step, events.Unrefuted):
            return self._accuse_or_end(view)
        if view.phase == "refuting" and has(step, events.Passed, events.Refuted):
            return self.wording.line(view, "next_answer", player=view.suggestions[-1].waiting[0])
        return ""

    def _answers(self, step: Step, view: State) -> Iterator[str]:
        passed = [e.player for e in step if isinstance(e, events.Passed) and view.answers_for(e.player)]
        showed = [event.player for event in step if isinstance(event, events.Refuted)]
        if passed and not has(step, events.Unrefuted):
            yield line("have_none" if len(passed) > 1 else "has_none", players=listed(passed))
        if not showed:
            return
        asker = view.suggestions[-1].player
        if people := listed(player for player in showed if player not in view.computers):
            if asker in view.computers and view.table.deal != "digital":
                yield line("show_on_screen", players=people, player=asker)
            else:
                yield self.wording.line(
                    view, "show_now" if view.knows_hands else "showed", players=people, player=asker
                )
        if computers := [player for player in showed if player in view.computers]:
            yield line("they_show" if computers[1:] else "it_shows", players=listed(computers), player=asker)

    def _accuse_or_end(self, view: State) -> str:
        return (
            ""
            if view.player in view.computers
            else self.wording.line(view, "accuse_or_end", player=view.player)
        )

    def _read_back(self, view: State, suggestion: Suggestion) -> str:
        return self.wording.line(
            view, "read_back", player=suggestion.player, **short_names(view.table.edition, suggestion.cards)
        )

    def _call(self, view: State) -> str:
        return f"{house_lines.out_of_order(view)} {self._turn(view)}".strip()

    def _turn(self, view: State) -> str:
        if view.player in view.computers:
            return self.wording.line(view, "its_turn", player=view.player)
        if view.table.team and rounds_are_up(view):
            return ""
        which_round, mover = witness_lines.team_turn(view) if view.table.team else ("", view.player)
        say, (room, called) = self.wording.line, view.whereabouts(view.player, view.turn) or ("", False)
        reminder = "called" if view.table.edition.suggest_when_called else "called_must_move"
        sentences = (
            which_round,
            say(view, "your_turn", player=mover),
            say(view, reminder, room=view.table.edition.card(room).name) if called else "",
        )
        return " ".join(filter(None, sentences))


def _after_a_new_tick(view: State, player: str) -> Iterator[str]:
    """The same whatever was changed. To say which verdict has become wrong would give the envelope away."""
    yield line("reticked", player=player)
    if view.winner:
        yield line("reticked_winner", player=view.winner)
    elif out := [p for p in view.table.players if p in view.out]:
        yield line("reticked_verdicts", players=listed(out))
    if any(asked.told and player in asked.answers for asked in view.suggestions):
        yield line("reticked_answers", player=player)


def _revises_the_open_one(step: Step, view: State) -> bool:
    return view.phase == "refuting" and any(
        isinstance(e, events.Revised) and e.turn == view.turn for e in step
    )


def has(step: Step, *types: type) -> bool:
    return any(isinstance(event, types) for event in step)


def card_crosses(step: Step, view: State) -> bool:
    """Whether a card has still to be shown, though the host has said who shows it."""
    refuters = (event.player for event in step if isinstance(event, events.Refuted))
    return any(view.knows_hands or view.on_screen(view.suggestions[-1], player) for player in refuters)


def _face_up(view: State) -> str:
    return (
        line("face_up_are", cards=card_names(view.table.edition, view.deal.face_up))
        if view.deal.face_up
        else ""
    )
