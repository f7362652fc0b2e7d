"""Keep the evening on the disk: a set-up until its game begins, and then each game."""

from engine.game import Game
from grammars.en.replies import line
from host.dialogue.butler import Butler
from host.dialogue.conversation import Conversation
from host.dialogue.setup.leader import SetUp
from host.hearing.voices.roster import Roster
from host.messages import Say
from host.session.environment import Environment
from host.session.event_lines import EventLines
from host.session.journal import Journal
from host.session.phones import Phones
from host.store import unbegun
from host.store.saves import Save, SavedGame


class Saving:
    def __init__(self, phones: Phones, world: Environment) -> None:
        self._phones, self._world = phones, world
        self.works = True
        self._journal: Journal | None = None
        self._unsaved: list[Save] = []
        self._kept: list[tuple[unbegun.Unbegun | None, list[bool]]] = []
        """What was last written of the set-up, if anything has been."""

    @property
    def is_complete(self) -> bool:
        """Once it is closed."""
        return not self._unsaved

    def begin(self, game: Game) -> None:
        self._journal = Journal(game, Save()) if self._world.saving else None

    def resume(self, save: Save, saved: SavedGame) -> None:
        self._journal = Journal(saved.game, save, len(saved.game.steps))

    def keep_up(self, conversation: Conversation, event_lines: EventLines, *, announcing: bool) -> Say | None:
        """Returns word of the disk, if it has just failed or recovered."""
        works = None
        if self._journal and isinstance(conversation, Butler):
            works = self._journal.write(event_lines, self._phones, conversation, announcing=announcing)
        if self._world.saving:
            self._keep_the_set_up(conversation)
        if works in (None, self.works):
            return None
        self.works = not self.works
        return Say(line("saving_again" if works else "cannot_save"), "notice")

    def keep_voices(self, roster: Roster) -> None:
        if self._journal:
            self._journal.keep_voices(roster)

    def delete_voices(self) -> None:
        if self._journal:
            self._journal.delete_voices()

    def discard(self) -> None:
        """The game has been taken back to its set-up."""
        if self._journal:
            self._journal.delete_voices()
            self._journal.save.discard()

    def close(self) -> None:
        """Every game of the evening that is not yet whole on the disk is tried again."""
        saves = [*self._unsaved, self._journal.save] if self._journal else self._unsaved
        self._unsaved, self._journal = [save for save in saves if not save.flush()], None
        for save in saves:
            save.close()

    def _keep_the_set_up(self, conversation: Conversation) -> None:
        kept = None
        if isinstance(conversation, SetUp):
            if not ((party := conversation.step.party) and party.seats):
                return
            plan = conversation.plan
            kept = unbegun.Unbegun(
                party.edition,
                party.seats,
                plan.mode,
                plan.deal,
                self._phones.dump(),
                team=plan.told.team,
                wishes=plan.told.wishes,
            )
        beginners = [seat.beginner for seat in kept.seats] if kept else []  # seats are equal either way
        if [(kept, beginners)] != self._kept:
            unbegun.keep(kept)
            self._kept = [(kept, beginners)]
