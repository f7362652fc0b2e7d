"""Hand each line on: to the open question, to the handler of a request, or to following."""

from dataclasses import replace

from engine import commands
from grammars.en.replies import either, has_line, line
from grammars.en.rulebook import UNKNOWN, rule_text
from host.dialogue import addressing
from host.dialogue.commands import last_round
from host.dialogue.commands.accusing import ask_who_accuses
from host.dialogue.commands.asking import answered_late, ask_who, check
from host.dialogue.context import Context
from host.dialogue.narration.naming import card_names
from host.dialogue.pointing import as_a_mend
from host.dialogue.speakers import note_who_spoke
from host.dialogue.states import (
    AskingWhatWasMissed,
    AskingWhoseCards,
    Checking,
    Collecting,
    Confirming,
    Drafting,
    Paused,
    ReadBack,
    Revealing,
    Teaching,
)
from host.following.deciding import Choice
from host.following.follower import Reasons
from host.following.requests import PLAY, kind_of, likeliest
from host.messages import SURE, TALK, Act, Candidate, Cue, Heard

_PROTESTS = (
    "no",
    "undo",
    "hesitation",
    "complaint",
    "correct",
    "correct_player",
    "fragment",
    "revise",
    "reassign",
)
_TAKE_DOUBTS = ("suggest", "accuse", "correct", "fragment", "echo", "revise")
_ALSO_MOVES = ("rule", "whose_turn", "what_now")
_IN_A_CHECK = ("accuse", "turn_of", "correct", "fragment")
"""The only listed sentences of play that count where the host just checks accusations."""


class Router:
    def __init__(self, context: Context, *, wake_word: bool) -> None:
        self._context, self._wake_word = context, wake_word

    @property
    def deadline(self) -> float | None:
        held = self._context.follower.query
        return held[1] if held and not isinstance(self._context.state, Paused | Revealing) else None

    def ask_what_was_held_back(self) -> None:
        context = self._context
        query = context.follower.due(context.position)
        if query is None or not isinstance(context.question, Checking | None):
            return
        if not query.in_doubt:
            self._obey(query.act)
        elif has_line(f"check_{query.act.intent}"):
            check(context, query.act)

    def hear(self, heard: Heard) -> None:
        context = self._context
        prompt = context.prompt if heard.source.prompt is None else heard.source.prompt
        if heard.source.tentative and context.follower.attention.attends:  # its turns are the better guide
            heard = heard.from_(replace(heard.source, speakers={}, by_ear=False))
        context.follower.reasons = Reasons(heard)
        before = context.view
        with context.one_breath():
            for part in heard.in_parts():
                question = context.question
                self._hear(addressing.in_time(context, part, prompt))
                aside = part.blur < 0.5 and not (part.source.addressed or part.talk.shows(Cue.YES_OR_NO))
                asked_again = question and question.about == "accuse" and part.likeliest.intent == "open"
                if question and aside:
                    question.interrupted = not asked_again
            if self.deadline is not None and self.deadline <= context.now:
                self.ask_what_was_held_back()
        if heard.blur < 0.5:
            context.lapsed = None
        note_who_spoke(context, heard, before)

    def _hear(self, heard: Heard) -> None:
        context, question = self._context, self._context.question
        if heard.source.stranger > SURE and not heard.is_a_command:  # an onlooker, or the television
            return
        answers = context.handlers_during(type(context.state)) if context.state is not context.play else {}
        invited = (
            answers if context.follower.attention.attends or (question and not question.interrupted) else ()
        )
        (act, *_), odds = likeliest(
            heard, {*context.handlers, *PLAY}, (*invited, *addressing.asked_by_a_beginner(context, heard))
        )
        if not isinstance(question, Drafting | AskingWhoseCards | AskingWhatWasMissed):
            act = as_a_mend(context.view, act)
        answering = (
            bool(odds)
            and act.intent in answers
            and (not question or addressing.answers(context, question, act))
        )
        if self._is_deaf_to(act, odds, answering=answering):
            return
        if act.seat and not addressing.may_tap(context, act, act.seat, answering=answering):
            return
        if isinstance(question, Checking) and odds > 0.3 and addressing.says_again(act, question.act):
            act, odds, answering = replace(act, intent="yes", slots={}, doubts={}, listed=True), 1, True
        if (
            isinstance(question, Confirming)
            and heard.talk.shows(Cue.REFUSES)
            and not (answering and odds > 0.9)
        ):
            context.obey(Act("no"))  # if it stayed open, anyone's "yeah" could confirm it
            if answering or not act.listed:
                return
        if act.intent == "open" and not answering and self._follow(heard) and context.question:
            return  # it has shown that the last guess was an accusation
        granted = (answering or addressing.is_a_request(context, act)) and self._grant(
            act, odds, answering=answering
        )
        if granted and isinstance(question, Collecting) and isinstance(context.question, Collecting):
            context.follower.overhear(
                heard, context.position, context.now
            )  # the next player may answer it as it is
        if isinstance(context.state, Paused):
            return
        # "Can I take the passage? I'm in the lounge" is a move as well as a question.
        if not granted or (act.intent in _ALSO_MOVES and not (act.listed or act.addressed)):
            followed = self._follow(heard)
            if not (granted or followed):
                self._overhear(heard, act, odds)

    def _is_deaf_to(self, act: Act, odds: float, *, answering: bool) -> bool:
        context, state = self._context, self._context.state
        if isinstance(state, Paused) and not answering:
            if act.addressed:
                context.say(line("paused"))
            return True
        if isinstance(state, Revealing) and act.intent != "skip":
            # People gasp, and say the phrase again.
            if not (act.addressed or (act.listed and act.intent != "open" and odds > 0.9)):
                return True
            context.finish_telling()
        second_try = act.shows(Cue.RESTATED) and bool(context.pending_speakers)
        if not self._wake_word or act.addressed or second_try or (answering and act.intent != "quit"):
            return False
        if isinstance(state, Confirming) and act.shows(Cue.REFUSES):
            context.obey(Act("no"))
        elif isinstance(state, ReadBack):
            context.obey(replace(act, intent=TALK))
        return True

    def _grant(self, act: Act, odds: float, *, answering: bool) -> bool:
        context = self._context
        turns_a_page = answering and act.listed and isinstance(context.question, Teaching)
        kind = "step" if turns_a_page else kind_of(act, invited=answering)
        choice, before = context.follower.choose(kind, odds), len(context.outputs)
        if choice == Choice.ACT:
            if answering and act.intent not in (*PLAY, "open"):
                context.follower.attention.answered()
            self._obey(act, answering=answering)
        elif choice == Choice.ASK and act.intent == "open" and isinstance(context.state, ReadBack):
            context.ask_again(context.state, line("open_again"))
        elif choice == Choice.ASK and has_line(f"check_{act.intent}") and context.state is context.play:
            check(context, act)
        return len(context.outputs) > before or (choice == Choice.ACT and act.listed)

    def _follow(self, heard: Heard) -> bool:
        """Returns whether anything came of it."""
        context, follower, view = self._context, self._context.follower, self._context.view
        before = len(context.outputs), follower.query
        if view.phase == "checking" and not heard.source.addressed:
            heard = replace(heard, candidates=tuple(
                Candidate((replace(acts[0], listed=acts[0].listed and acts[0].intent in _IN_A_CHECK),), odds)
                for acts, odds in heard.candidates
            ))  # fmt: skip
        if view.phase == "last_round":
            last_round.overhear(context, heard)
        elif view.people_in and view.phase != "over":
            for deed, _, aloud in follower.follow(heard, lambda: context.position, context.now):
                context.narrator.brief = not follower.attention.attends
                with context.muted(not aloud):
                    if isinstance(deed, Act):
                        self._obey(deed)
                    else:
                        context.do(deed, quietly=True)
                if isinstance(deed, commands.Pass | commands.Refute):
                    context.narrator.followed("answer")
        elif heard.is_a_command and heard.likeliest.intent in PLAY:
            self._obey(heard.likeliest)  # which tells why not
        return (len(context.outputs), follower.query) != before or context.view is not view

    def _overhear(self, heard: Heard, act: Act, odds: float) -> None:
        """After "Butler" the host always answers."""
        context, talk = self._context, heard.talk
        if (asked := context.lapsed) and _is_a_yes(heard) and (talk.addressed or not asked.interrupted):
            answered_late(context, asked)
        elif not heard.source.addressed:
            protest = sum(candidate.odds for candidate in heard.candidates if candidate.intent in _PROTESTS)
            accusers_cards = act.cards and act.source.voice in context.pending_speakers
            idle = heard.sorted and protest < 0.15 and not (act.shows(Cue.ENVELOPE) or accusers_cards)
            if TALK in context.handlers and heard.blur < 0.9 and not idle:
                context.obey(heard.talk)
        elif act.intent not in PLAY or context.follower.choose("addressed", odds) != Choice.ACT:
            # Asking a clear question again would not help.
            is_clear = heard.sorted and heard.blur < 0.1 and talk.shows(Cue.QUESTION) and not context.question
            context.not_understood(rule_text(UNKNOWN, context.view.table.edition) if is_clear else "")
        elif act.intent in context.handlers and act.intent != "suggest":
            self._obey(act)
        else:
            context.say(context.advise() or context.waiting_for())

    def _obey(self, act: Act, *, answering: bool = False) -> None:
        context = self._context
        usual = context.handlers_during(object) | context.handlers_during(type(context.play))
        handler = (context.handlers if answering else usual).get(act.intent)
        if handler is None or (act.doubts.keys() - {"player", "asker"} and act.intent not in _TAKE_DOUBTS):
            if handler or act.addressed:
                context.not_understood()
        elif act.intent in ("undo", "cancel") and not answering and context.take_back_an_aside():
            return
        elif act.seat and handler.tapper == "self":
            context.obey(act.filled(player=act.seat), handler)
        elif act.named and "player" in act.doubts and not answering and act.intent != "name":
            self._ask_who(act)
        else:
            holds_nothing_up = isinstance(context.question, Checking | AskingWhatWasMissed)
            if holds_nothing_up and not answering and act.intent != "repeat":
                context.drop_question()
            context.obey(act, handler)

    def _ask_who(self, act: Act) -> None:
        context, text = self._context, either(act.players)
        entry = context.view.entry_in(int(act.slots.get("number", 0)))
        if act.intent == "accuse":
            ask_who_accuses(context, act)
        elif act.intent == "reassign" and entry:
            cards = card_names(context.view.table.edition, filter(None, entry.cards))
            ask_who(context, act, act.players, line("whose_cards", cards=cards, choices=text))
        else:
            done = act.intent == "end_turn" and act.shows(Cue.PAST)
            ask_who(context, act, act.players, f"{line('who_is_done')} {text}" if done else text)


def _is_a_yes(heard: Heard) -> bool:
    """With no question open, it is not a listed sentence."""
    is_meant = heard.likeliest.intent == "yes" and heard.candidates[0].odds > 0.5
    return (is_meant or heard.talk.shows(Cue.BARE)) and heard.blur < 0.5 and not heard.talk.shows(Cue.REFUSES)
