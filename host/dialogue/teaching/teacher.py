"""Answer beginners during a game: start and lead the lesson, and say what to do now."""

from engine.state import State
from grammars.en.boxes import box_line
from grammars.en.replies import line
from host.dialogue.commands.asking import ask_who
from host.dialogue.context import Context
from host.dialogue.handlers import handles
from host.dialogue.states import Paused, Teaching
from host.dialogue.teaching import lesson
from host.dialogue.teaching.advice import what_now
from host.dialogue.teaching.coach import Coach
from host.messages import Act, Cue, Heard

LIKELY = 0.5


class Teacher:
    def __init__(self, view: State) -> None:
        self.coach = Coach(seat.name for seat in view.table.seats if seat.beginner and not seat.computer)

    def overhear(self, context: Context, heard: Heard) -> None:
        """Before the line is answered. A table that has begun to play is past its lesson."""
        act, view = heard.likeliest, context.view
        if not heard.candidates or heard.candidates[0].odds < LIKELY or view.phase != "turn":
            return
        room = _room_in(view, act) if act.intent in ("enter", "what_now") else None
        if room and act.source.voice in (None, view.player):
            self.coach.entered = view.turn, room
        if isinstance(teaching := context.question, Teaching):
            is_laid_out = teaching.page.number > lesson.STEPS.index("cards")
            is_a_move = room or act.intent == "move" or (act.intent == "end_turn" and act.shows(Cue.TURN))
            if act.intent == "turn_of" or (is_laid_out and is_a_move):
                context.settle_question()

    def give_tips(self, context: Context) -> None:
        for hint in ("answer", "end_turn") if self.coach.beginners >= set(context.view.people) else ():
            context.narrator.followed(hint)  # the tips say as much
        if not isinstance(context.state, Paused) and (tips := self.coach.tips(context.view, context.state)):
            context.add(" ".join(tips))

    @handles("teach")
    def teach(self, context: Context, act: Act) -> None:
        """One beginner among old hands gets the tips, and holds nobody up with the lesson."""
        view = context.view
        player = act.slots.get("player", act.source.voice if act.shows(Cue.ALONE) else None)
        if player is None and act.shows(Cue.ALONE) and view.people[1:]:
            ask_who(context, act, view.people, line("which_one_is_new"))
        elif player in view.people and set(view.people) - self.coach.beginners - {player}:
            self.coach.beginners.add(player)
            context.say(box_line(view.table.edition, "welcome_a_beginner", player=player))
        else:
            self.coach.beginners.update(view.people)
            _turn_to(context, lesson.STEPS.index("sheets") if view.suggestions else 0)

    @handles("guide")
    def guide(self, context: Context, _: Act) -> None:
        self.coach.beginners.update(context.view.people)
        context.say(context.waiting_for())

    @handles("stop_teaching")
    def stop(self, context: Context, act: Act) -> None:
        if self.coach.beginners or act.addressed:
            self.coach.beginners.clear()
            context.say(line("no_more_tips"))

    @handles("what_now", tapper="self")
    def say_what_now(self, context: Context, act: Act) -> None:
        view, player = context.view, act.slots.get("player", act.source.voice)
        context.play.hold()
        context.questions_answered += 1
        if context.question:
            context.say(context.question.text)
            return
        room = _room_in(view, act) if view.phase == "turn" else None
        if view.phase == "turn" and player in (None, view.player):
            room = room or self.coach.room(view)
        context.say(text := what_now(view, player, room))
        self.coach.has_said(text, view, context.state)

    @handles("what_now", during=Paused)
    def what_now_in_a_pause(self, context: Context, *_: object) -> None:
        context.say(line("paused"))

    @handles("my_piece")
    def whose_piece(self, context: Context, act: Act) -> None:
        table, player = context.view.table, act.slots.get("player", act.seat or act.source.voice)
        context.say(lesson.whose_pawn(table.edition, table.seats, player))

    @handles("step_done", "everyone", during=Teaching)
    def step_done(self, context: Context, teaching: Teaching, _: Act) -> None:
        if teaching.page.number < teaching.page.of:
            _turn_to(context, teaching.page.number)
        else:
            context.settle_question()
            context.say(line("lesson_over"), context.standing())

    @handles("yes", "next", "end_turn", during=Teaching)
    def goes_on(self, context: Context, teaching: Teaching, act: Act) -> None:
        """ "Okay" and "I'm done" are about the step. "End my turn" is a move."""
        if act.intent == "end_turn" and act.listed and act.shows(Cue.TURN):
            context.drop_question()
            context.obey_as_usual(act)
        else:
            self.step_done(context, teaching, act)

    @handles("step_back", "undo", during=Teaching)
    def step_back(self, context: Context, teaching: Teaching, _: Act) -> None:
        _turn_to(context, max(0, teaching.page.number - 2))

    @handles("repeat", during=Teaching)
    def again(self, context: Context, teaching: Teaching, _: Act) -> None:
        context.ask_again(teaching, teaching.text)

    @handles("skip", "stop_teaching", "cancel", during=Teaching)
    def skip(self, context: Context, *_: object) -> None:
        context.settle_question()
        context.say(line("lesson_skipped"), context.standing())


def _room_in(view: State, act: Act) -> str | None:
    named = ({act.slots["room"]} if "room" in act.slots else act.cards).intersection(
        view.table.edition.ids("room")
    )
    return min(named) if len(named) == 1 else None


def _turn_to(context: Context, step: int) -> None:
    if isinstance(context.question, Teaching):
        context.settle_question()
    page = lesson.page(context.view.table, step, "dealt")
    context.ask(Teaching(page.text, "", page, options=lesson.options(step)))
