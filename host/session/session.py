"""One evening: pass inputs to the dialogue, save what happened, and only then announce it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any

from engine import events
from engine.deduction.conclusions import conflict, miscount
from engine.deduction.facts import Knowledge
from engine.deduction.story import tell
from engine.game import Game
from engine.state import State
from grammars.en.replies import line
from host import messages
from host.dialogue.butler import Butler
from host.dialogue.conversation import Conversation
from host.dialogue.narration.explain import recap
from host.dialogue.narration.narrator import retell_all
from host.dialogue.private import Dismissed
from host.dialogue.seat_requests import SeatRequests
from host.dialogue.setup.leader import SetUp
from host.dialogue.setup.steps import Party, Plan, Told, having_played
from host.dialogue.timekeeper import Clocks
from host.dialogue.wishes import grant
from host.messages import BACK, VOICE_ERRANDS, Heard, Mend, Output, Say, Source, Spoke, Utterance, Wishes
from host.session.captions import Captions
from host.session.environment import Environment
from host.session.event_lines import EventLines, Line
from host.session.misses import Misses
from host.session.phones import Phones
from host.session.review import name_warnings, no_sorter_warning
from host.session.saving import Saving
from host.session.seating import Seating
from host.session.sightings import known_to
from host.session.snapshot import Snapshot, snapshot_of
from host.session.streaks import unlucky
from host.session.voices import Voices
from host.store.saves import Save, SavedGame
from host.understanding import taps
from host.understanding.lines import typed, understand
from host.understanding.set_up import release as release_the_set_up

MAX_LINE_LENGTH = 1000


class Session:
    def __init__(self, world: Environment) -> None:
        self.world = world
        self.phones = Phones()
        self.seat_requests = SeatRequests(wake_word=world.wake_word)
        self.seating = Seating(self.phones, self.seat_requests, world)
        self.voices = Voices(world)
        self.game: Game | None = None
        self.started = datetime.now().astimezone()
        self.snapshot = Snapshot()
        self.finished = False
        self.conversation: Conversation
        self._set_up: SetUp | None = None
        """The one that is going on, or that began this game."""
        self._event_lines, self._captions = EventLines(), Captions()
        self._misses = Misses()
        self._saving = Saving(self.phones, world)
        self._games_played = self._conversations = 0
        self._warned: set[str] = set()
        self._offered_help: set[str] = set()
        """Those who have been offered a head start this evening, as they keep losing."""

    def set_up(self, plan: Plan) -> None:
        unmet = self.voices.roster.unmet if self.world.hears_the_table else None
        self._set_up = SetUp(
            replace(plan, unmet=unmet, boxes=self.world.boxes()), self.world.rng, self.world.clock()
        )
        self.seat_requests.forget(self.world.clock(), keep_claims=True)
        self._enter(self._set_up, None)
        self.deliver([*self._warnings(), *self._set_up.open()])

    def begin(
        self,
        game: Game,
        *preamble: str,
        teach: bool = False,
        met: Sequence[Spoke] = (),
        wishes: Wishes | None = None,
    ) -> None:
        """`met` is a roll call that was recorded."""
        trouble = grant(game, wishes := wishes or Wishes(), self.world.time_of_day())
        butler = self._host(game, teach=teach and not self._games_played)
        self.voices.learn(met, butler)
        self._saving.begin(game)
        self._event_lines.step_seqs, self.started = [], datetime.now().astimezone()
        self.deliver(
            [*self._warnings(), *butler.open(*preamble, trouble, wishes=wishes, now=self.world.clock())]
        )
        self._hurry()

    def resume(self, save: Save, saved: SavedGame) -> None:
        # The address that the table has been shown must go on working.
        self.phones.restore(saved.phones, keep_code=self._set_up is not None)
        wishes, self._set_up = self._set_up.plan.told.wishes if self._set_up else Wishes(), None
        self.seat_requests.forget(self.world.clock())
        butler = self._host(saved.game, dismissed=saved.dismissed)
        self._saving.resume(save, saved)
        self.started = saved.started
        self._event_lines.seq = max(self._event_lines.seq, saved.records[-1].seq)
        self._event_lines.step_seqs = [seq for record in saved.records for seq in record.seqs]
        self._captions.retell(retell_all(saved.game.history()))
        last = saved.records[-1]
        welcome = butler.reopen(saved.started, last.accuser, wishes, self.world.clock(), paused=last.paused)
        lost = self.voices.take_up(saved.path)
        self.deliver([*self._warnings(), *lost, *welcome], [*self._event_lines.return_to_turn(butler.view)])
        self._look_for_conflicts()
        self._hurry()

    def close(self) -> None:
        self._saving.close()

    @property
    def deadline(self) -> float | None:
        deadlines = self._conversation_deadline, self.seat_requests.deadline, self._captions.deadline
        return min((deadline for deadline in deadlines if deadline is not None), default=None)

    @property
    def _conversation_deadline(self) -> float | None:
        """The host does not go on by itself until its last words could have been read."""
        deadline = self.conversation.deadline
        return None if deadline is None else max(deadline, self._captions.read_by)

    @property
    def saved(self) -> bool:
        """Once it is closed."""
        return self._saving.is_complete

    def numbered(self, **fields: Any) -> Line:
        return self._event_lines.line(**fields)

    def listening(self, *, typed: bool = False) -> messages.Listening:
        listening = self.seat_requests.listening(self.conversation.listening(typed=typed))
        return replace(listening, sorter=self.world.sorter, voices=self.voices.roster.known)

    def typed(
        self, text: str, *, addressed: bool = False, seat: str | None = None, by: str | None = None
    ) -> None:
        """`addressed` is for a line that can only be meant for the host, which then always answers. One that is
        `by` a player was overheard in their voice."""
        self.tick()
        if len(text) > MAX_LINE_LENGTH:
            self.deliver([messages.Refused("too_long"), Say(line("refuse_too_long"), "notice")])
        elif text.strip():
            speakers = {speaker: 1.0 for speaker in [seat or by] if speaker}
            self.hear(typed(text, Source(addressed=addressed, seat=seat, speakers=speakers)))
            self._hurry()

    def _hurry(self) -> None:
        while (
            self.world.scripted
            and not self.finished
            and isinstance(butler := self.conversation, Butler)
            and (butler.computers_are_busy or butler.is_revealing)
        ):
            self.deliver(butler.hurry(self.world.clock()))

    def hear(self, utterance: Utterance) -> None:
        utterance = utterance._replace(source=self.voices.attributed(utterance.source))
        self.heard(understand(utterance, self.listening(typed=not utterance.source.spoken)))

    def correct_speaker(self, number: int, player: str) -> bool:
        """The table screen's word on who said a line. Returns whether that line is still recent enough."""
        if (source := self.voices.source_of(number)) is None:
            return False
        self.voices.learn([Spoke(source, player, "told")], self.conversation)
        if isinstance(butler := self.conversation, Butler) and (mend := butler.mend_for(source, player)):
            self.heard(taps.mend(mend))
        self.refresh()
        return True

    def mend(self, mend: Mend) -> list[Output]:
        if not isinstance(self.conversation, Butler):
            return []
        for witness in self.world.menders:
            witness(mend)
        outputs = self.voices.learn(self.conversation.mend(mend, self.world.clock()), self.conversation)
        self.deliver(outputs, interrupts=True)
        return outputs

    def heard(self, heard: Heard) -> list[Output]:
        """Returns what came of it."""
        now, view = self.world.clock(), self.snapshot.view
        names_cards = heard.talk.cards or "suspect" in heard.likeliest.slots
        is_private = view and view.phase == "last_round" and heard.talk.seat and names_cards
        if act := self.seat_requests.meant_for_it(heard):
            outputs = self.seat_requests.hear(act, now)
        else:
            outputs = self.conversation.hear(heard, now) or self.seat_requests.unheeded(heard)
        new_speaker = False
        self._follow_a_new_name()
        if not self.snapshot.paused:
            new_speaker, outputs = (
                self.voices.note(heard, outputs),
                [*outputs, *self.voices.introduction(heard, outputs, self.conversation)],
            )
        heard = replace(heard, for_the_host=bool(outputs) or heard.is_a_command)
        outputs = self.voices.learn(outputs, self.conversation)
        for witness in () if is_private else self.world.witnesses:
            witness(heard)
        advice = self._misses.advice(
            heard, outputs, with_phones=self.phones.in_use, on_offer=self.world.can_serve_phones
        )
        self.deliver([*outputs, *advice], interrupts=True)
        if any(isinstance(output, messages.Begin) and output.with_a_move for output in outputs):
            self.heard(heard.from_(replace(heard.source, prompt=None)))
        elif (heard.for_the_host or new_speaker) and not outputs:
            self.refresh()
        return outputs

    def _follow_a_new_name(self) -> None:
        """Where one name of the list has changed in its place, that player's phone and voice go with it."""
        party = self.conversation.step.party if isinstance(self.conversation, SetUp) else None
        if party and len(party.seats) == len(self.snapshot.seats):
            pairs = zip(self.snapshot.players, (seat.name for seat in party.seats), strict=True)
            if len(changed := [pair for pair in pairs if pair[0] != pair[1]]) == 1:
                self.voices.roster.rename(*changed[0])
                self.seating.follow_a_new_name(*changed[0], self.conversation)

    def answer_view(self, view_id: str, seat: str, picks: Sequence[str]) -> None:
        """An answer to a view that has gone, or with picks that it did not offer, is dropped."""
        conversation = self.conversation
        views = (
            *conversation.private_views(),
            *(conversation.mends(seat) if isinstance(conversation, Butler) else ()),
        )
        view = next((v for v in views if (v.id, v.seat) == (view_id, seat)), None)
        picks = tuple(dict.fromkeys(picks))
        if view and (set(picks) <= dict(view.choices).keys() or (picks == BACK and view.can_go_back)):
            self.deliver(self.conversation.answer_view(view, picks, self.world.clock()))
            self.refresh()

    def tick(self) -> None:
        if (deadline := self.deadline) is not None and deadline <= (now := self.world.clock()):
            if now >= self._captions.read_by:
                self.deliver(self.conversation.tick(now))
            self.deliver(self.seat_requests.tick(now))
            self.refresh()

    def end_of_input(self) -> None:
        if isinstance(self.conversation, Butler):
            self.deliver(self.conversation.finish())
        self.finished = True

    def notify(self, text: str) -> None:
        self.deliver([Say(text, "notice")])

    def warn(self) -> None:
        """Of any name that a recogniser which has only now been opened cannot hear."""
        self.deliver(self._warnings())

    def refresh(self) -> None:
        """Save any change to the phones, and redraw."""
        self._announce(self._store([]))

    def deliver(
        self, outputs: list[Output], lines: list[Line] | None = None, *, interrupts: bool = False
    ) -> None:
        if not outputs:
            return
        has_screen = self.world.has_private_screen or self.phones.in_use
        if cannot_deal := self.game is None and not has_screen and self.conversation.private_views():
            outputs = [*outputs, Say(line("no_private_screen"), "more")]
        outputs = [*outputs, *self.voices.warnings(self.conversation)]
        lines = lines or []
        for output in outputs:
            lines += self._lines_for(output)
        sayings = [output for output in outputs if isinstance(output, Say)]
        self._captions.add(sayings, self.world.clock() if self.world.is_silent() else None)
        if any(saying.kind != "notice" for saying in sayings):
            self.seat_requests.interrupted()
        lines = self._store(lines)
        if interrupts:
            self._run_errand("hush")
        for output in outputs:  # a change of voice comes before the line that demonstrates it
            if isinstance(output, messages.Request) and output.errand in VOICE_ERRANDS:
                self._run_errand(output.errand)
        self._announce(lines)
        for output in outputs:
            self._follow_up(output)
        if any(isinstance(output, messages.Happened) for output in outputs):
            self._look_for_conflicts()
        if cannot_deal:
            self._run_errand("cannot_deal")

    def _warnings(self) -> list[Output]:
        """Each is said once an evening."""
        warnings = [] if self.world.sorter else [no_sorter_warning()]
        warnings += name_warnings(self.game.state.table, self.world.knows) if self.game else []
        new = [warning for warning in warnings if warning not in self._warned]
        self._warned.update(new)
        return [Say(" ".join(new), "notice")] if new else []

    def _host(self, game: Game, *, teach: bool = False, dismissed: Dismissed | None = frozenset()) -> Butler:
        world = self.world
        butler = Butler(
            game, world.rng, Clocks(world.real_clock or world.clock, world.time_of_day), style=world.style,
            teach=teach, new_table=world.new_table,
            wake_word=world.wake_word, free_talk=bool(world.sorter),
            private_screens=world.has_private_screen or self.phones.in_use,
            from_set_up=self._set_up is not None,
            ticked=lambda player: self.phones.notes(player).vouched_for.own_cards, dismissed=dismissed,
            notes=self._notes_on_the_phone,
        )  # fmt: skip
        self._enter(butler, game)
        release_the_set_up()
        self._games_played += 1
        return butler

    def _notes_on_the_phone(self, view: State, player: str) -> tuple[Knowledge, Mapping[str, str]] | None:
        notes = self.phones.notes(player).vouched_for
        return (known_to(view, player, notes), notes.marks) if player in self.phones.held else None

    def _enter(self, conversation: Conversation, game: Game | None) -> None:
        self.close()
        self.conversation, self.game, self._conversations = conversation, game, self._conversations + 1
        self.voices.seat(conversation)

    def _lines_for(self, output: Output) -> list[Line]:
        match output:
            case Say(text, voice=voice, cue=cue):
                extras = {name: value for name, value in (("speaker", voice), ("cue", cue)) if value}
                return [self._event_lines.line(type="said", text=text, **extras)]
            case messages.Refused(reason):
                return [self._event_lines.line(type="refused", reason=reason)]
            case messages.Happened(place, step, view) if self.game:
                lines = self._event_lines.step(self.game, place)
                if isinstance(step[0], events.TakenOver) and step[0].player in self.phones.held:
                    self.phones.release(step[0].player, "keep")
                return (
                    [*lines, *self._event_lines.return_to_turn(view)]
                    if isinstance(step[0], events.Undone)
                    else lines
                )
            case messages.Seated(table, fresh):
                self.world.remember(replace(table, dealt_from=None))
                self.seating.join_a_team(table.seats[0])
                if fresh:
                    self.phones.new_deal()
        return []

    def _follow_up(self, output: Output) -> None:
        match output:
            case messages.Begin(game, preamble, wishes=wishes):
                self.begin(game, *preamble, teach=True, wishes=wishes)
            case messages.Kept(box):
                self.notify(line("box_kept" if self.world.keep_box(box) else "box_not_kept", box=box.name))
            case messages.Request("quit"):
                self.finished = True
            case messages.Request("play_again" | "change_players" as errand) if self.game:
                self._set_up_another(self.game.state, same_players=errand == "play_again")
            case messages.Request("back_to_set_up") if self._set_up:
                self._saving.discard()
                self._enter(self._set_up, None)
                self._games_played -= 1
                self.deliver(self._set_up.reopen())
            case messages.Request("recap") if self.game:
                state = self.game.state
                self.world.background("recap", lambda: " ".join(recap(state, tell(state))), self._tell)
            case messages.Request("free_seat" | "wrong_phone" | "stand_in"):
                self.deliver(self.seating.vacate(output, self.conversation, self.snapshot))
            case messages.Request("give_seat", player) if player in self.snapshot.people:
                self.deliver(self.seating.give(output))
            case messages.Request("plain" | "theatre" as style):
                self.world.style = style
                self._run_errand(style)
                self.refresh()
            case messages.Request("forget_voices"):
                self.voices.forget()
                self._saving.delete_voices()
                self.refresh()
            case messages.Request("resume"):
                self._run_errand("resume")

    def _set_up_another(self, last: State, *, same_players: bool) -> None:
        self._saving.delete_voices()  # it has been given up, if it is not over
        table, losers = last.table, tuple[str, ...]()
        if last.phase == "over":
            table = having_played(table)
            losers = tuple(p for p in unlucky(table, self.world.past_games()) if p not in self._offered_help)
            self._offered_help.update(losers)
        plan = Plan(table=table) if same_players else Plan(table.mode, table.deal, listed=Party.at(table))
        self.set_up(replace(plan, told=Told(taught=True, team=table.team, wishes=Wishes(unlucky=losers))))

    def _tell(self, story: str) -> None:
        if story and isinstance(self.conversation, Butler) and self.conversation.view.phase == "over":
            self.deliver(self.conversation.add(story))

    def _look_for_conflicts(self) -> None:
        if isinstance(butler := self.conversation, Butler) and butler.conflicts.possible:
            known, view = butler.conflicts.unchallenged(), butler.view
            self.world.background(
                "conflict",
                lambda: (
                    facts := conflict(known),
                    None if view.knows_hands else miscount(known, facts, view.table),
                ),
                lambda found: self.deliver(
                    butler.conflicts.report(*found) if butler is self.conversation else []
                ),
            )

    def _run_errand(self, name: str) -> None:
        if errand := self.world.errands.get(name):
            errand()

    def _store(self, lines: list[Line]) -> list[Line]:
        """Returns `lines`, with word of the disk if it has just failed or recovered."""
        if news := self._saving.keep_up(self.conversation, self._event_lines, announcing=bool(lines)):
            self._captions.add([news])
            lines += self._lines_for(news)
        return lines

    def _announce(self, lines: list[Line]) -> None:
        for entry in lines:
            for printer in self.world.printers:
                printer(entry)
        conversation, seat_requests = self.conversation, self.seat_requests
        seat_requests.keep_up(self.phones.held, self.world.clock(), game_is_asking=conversation.is_asking)
        if isinstance(conversation, SetUp):
            conversation.note_phones(self.phones.held)
        snapshot = snapshot_of(conversation, with_views=bool(self.world.screens))
        about_a_seat = seat_requests.question
        questions = (asked.text for asked in (snapshot.question, about_a_seat) if asked)
        trouble = "" if self._saving.works else line("cannot_save")
        self.snapshot = replace(
            snapshot,
            can_say=tuple(option.label for option in about_a_seat.options)
            if about_a_seat
            else snapshot.can_say,
            captions=tuple(self._captions.log),
            on_show=self._captions.on_show(conversation.instruction, *questions, trouble),
            unread=self._captions.unread(self.world.clock()),
            seat_question=about_a_seat,
            phones=self.phones.held,
            last_speaker=self.voices.last_speaker,
            style=self.world.style,
            laptop_is_private=self.world.has_private_screen,
            moment=f"{self._conversations}.{conversation.prompt}.{seat_requests.prompt}",
        )
        for screen in self.world.screens:
            screen(self.snapshot)
        self._saving.keep_voices(self.voices.roster)  # last, as it must not hold up a reply
