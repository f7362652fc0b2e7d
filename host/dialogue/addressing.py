"""Whom a line is for: the open question, the host, or the other players. And whose phone may send what."""

from dataclasses import replace

from engine.edition import KINDS
from grammars.en.rulebook import UNKNOWN as UNKNOWN_RULE
from host.dialogue.context import Context
from host.dialogue.states import (
    SECONDS_TO_ANSWER,
    AskingWho,
    Checking,
    Confirming,
    Judged,
    Question,
    ReadBack,
    Teaching,
    YesOrNo,
)
from host.following.requests import PLAY
from host.messages import SPEAKER, TALK, UNKNOWN, Act, Cue, Heard

QUESTIONS_OF_A_NEW_TABLE = 3

_SAID_TO_ANYONE = PLAY | {"yes", "no", "name"}
_ANSWERS = ("pass", "show", "yes", "no")
_FOR_A_PROMPT = frozenset(("open", "other_name", "end_turn"))
_ABOUT_THE_TURNS = ("whose_turn", "last_suggestion", "rule", "cancel", "undo")
_MENDS = ("had_one", "had_none", "reassign", "revise", "strike")
_TAKE_THE_TURN = ("suggest", "accuse", "end_turn", "turn_of")


def in_time(context: Context, heard: Heard, prompt: int) -> Heard:
    """A line that began before the last move was for what was awaited then, or is that move from another mouth.
    One that comes long after may be for a suggestion that the host did not hear."""
    view, act = context.view, heard.likeliest
    if prompt == context.prompt:
        silent = view.phase == "refuting" and context.now - context.spoke_at > SECONDS_TO_ANSWER
        bare = act.intent in _ANSWERS and not (
            heard.is_a_command or act.named or act.source.voice or context.question
        )
        return heard.blurred(0.5) if silent and bare else heard
    stale = _FOR_A_PROMPT | ({"yes", "no", "name"} if context.question else set())
    if view.phase != "refuting":
        stale |= {"pass", "show", "nobody"}
    elif view.suggestions[-1].answers and not heard.source.voice:
        stale |= {"pass", "no"}
    kept = (c for c in heard.candidates if c.intent not in stale or (c.intent in PLAY and c.acts[0].players))
    return replace(heard, candidates=tuple(kept))


def answers(context: Context, question: Question, act: Act) -> bool:
    """Whether an act that the question has a handler for is meant as its answer."""
    attention, voice = context.follower.attention, act.source.voice
    if act.listed and act.intent in ("suggest", "accuse") and act.slots.keys() & KINDS:
        after_talk = act.players == (SPEAKER,) and not act.shows(Cue.RESTATED)
        return isinstance(question, ReadBack) and (after_talk or act.shows(Cue.QUESTION))
    if act.addressed or act.intent == "open" or isinstance(question, Confirming | Teaching):
        return True
    asked = question.seat or (question.act.slots.get("player") if isinstance(question, Checking) else None)
    from_another = bool(asked) and voice not in (None, asked)
    if act.intent == "hold_on" and not (attention.attends or question.parting):
        return False
    if act.intent not in _SAID_TO_ANYONE:
        return act.listed or act.intent == "only_a_guess" or (attention.attends and not from_another)
    if isinstance(question, YesOrNo) and question.interrupted and act.intent in ("yes", "no"):
        return False
    if attention.attends:
        return not from_another or (act.intent == "yes" and isinstance(question, Checking))
    if (
        isinstance(question, AskingWho)
        and act.listed
        and act.intent in ("name", "turn_of")
        and not act.shows(Cue.TURN)
    ):
        return act.intent == "turn_of" or not question.interrupted  # a bare name may be only a call
    # A table that plays on by itself says these things to one another.
    heeded = not (question.interrupted or attention.ignored >= 1 or isinstance(question, ReadBack))
    return heeded and not from_another and act.intent not in PLAY


def is_a_request(context: Context, act: Act) -> bool:
    """A listed sentence that is out of place gets a refusal. Free talk that would be out of place is only talk."""
    view = context.view
    if view.phase == "over" and act.intent in _MENDS and not (act.addressed or "number" in act.slots):
        return False  # the table is going over the game
    if act.intent in ("had_one", "had_none"):  # of the last suggestion, they are answers like any other
        others = act.names - set(act.players) - {entry.player for entry in view.record[-1:]}
        return bool(act.addressed or others or act.place or "number" in act.slots)
    if act.intent in ("showed", "nobody") and "number" in act.slots:
        return True
    if act.intent in PLAY or act.intent in (TALK, UNKNOWN):
        return False
    usual = context.handlers_during(object) | context.handlers_during(type(context.play))
    if act.intent not in usual or act.addressed:
        return act.intent in usual
    if view.phase == "checking" and not context.question:
        return act.listed and act.intent not in _ABOUT_THE_TURNS
    fresh = context.last_move and context.waited < SECONDS_TO_ANSWER and not isinstance(context.play, Judged)
    makes_sense = {
        **dict.fromkeys(("undo", "correct_player"), context.follower.attention.attends),
        **dict.fromkeys(("last_suggestion", "reassign", "revise", "strike"), view.record),
        **dict.fromkeys(("recap", "play_again"), view.phase == "over"),
        "was_right": view.verdicts, "my_hand": view.knows_hands, "resume": False, "name": False,
        "repeat": context.now - context.spoke_at < SECONDS_TO_ANSWER,
    }  # fmt: skip
    return act.listed or bool(makes_sense.get(act.intent, True) and (fresh or act.intent != "undo"))


def says_again(act: Act, asked: Act) -> bool:
    own = {slot: value for slot, value in act.slots.items() if slot != "player" or "player" in asked.slots}
    alike = act.intent == asked.intent or {act.intent, asked.intent} == {"show", "showed"}
    same_voice = act.source.voice in (None, asked.slots.get("player", act.source.voice))
    return alike and same_voice and own.items() <= asked.slots.items()


def may_tap(context: Context, act: Act, seat: str, *, answering: bool) -> bool:
    """If not, it says why."""
    handler, state = context.handlers.get(act.intent), context.state
    if handler is None:
        return True
    if answering and context.question:
        allowed = context.question.takes_tap(act, seat)
    else:
        allowed = {
            "anyone": True,
            "self": seat in (act.players or (seat,)),
            "suggester": any(suggestion.player == seat for suggestion in context.view.suggestions[-1:]),
            "mover": context.can_return_to_set_up or seat in context.last_movers,
        }.get(handler.tapper, False)
    if not allowed:
        context.refuse("only_yourself")
    elif isinstance(state, ReadBack) and seat != state.draft.player and act.intent in _TAKE_THE_TURN:
        context.refuse("accusation_waiting", player=state.draft.player)
        return False
    return allowed


def asked_by_a_beginner(context: Context, heard: Heard) -> tuple[str, ...]:
    """The intents that are likelier, as someone who is learning the game asks the host without calling it by name."""
    voice = heard.source.voice
    is_taught = voice in context.beginners if voice else bool(context.beginners)
    is_learning = is_taught or context.questions_answered >= QUESTIONS_OF_A_NEW_TABLE
    if not (is_learning and heard.talk.shows(Cue.QUESTION)):
        return ()
    topics = (own.acts[0].slots.get("topic") for own in heard.candidates if own.intent == "rule")
    return ("what_now",) if next(topics, None) == UNKNOWN_RULE else ("what_now", "rule")
