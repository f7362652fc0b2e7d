"""Tell the table when its answers cannot all be true."""

from collections.abc import Iterable

from engine.deduction.facts import Fact, Knowledge, knowledge
from host.dialogue.commands.mending import Answers
from host.dialogue.context import Context
from host.dialogue.narration.explain import conflict_notice
from host.messages import Output


class Conflicts:
    def __init__(self, context: Context, answers: Answers) -> None:
        self._context, self._announced = context, answers.conflicts

    @property
    def possible(self) -> bool:
        """The host's own answers cannot contradict one another."""
        view = self._context.view
        reported = view.table.deal != "digital" or bool(view.revealed)
        return bool(view.suggestions) and view.phase != "over" and reported

    def unchallenged(self) -> Knowledge:
        """The public facts, less the conflicts that the table has been told of and has left unmended."""
        known = knowledge(self._context.view.lately).without_solution()
        standing = filter(set(known.facts).issuperset, self._announced)
        disputed = {fact for conflict in standing for fact in conflict}
        return known.given(fact for fact in known.facts if fact not in disputed)

    def report(self, conflict: Iterable[Fact], miscount: tuple[str, int] | None) -> list[Output]:
        """Announce a conflict, unless play has moved on and mended it while it was being found."""
        if (facts := list(conflict)) and set(facts) <= set(self.unchallenged().facts):
            self._announced.append(facts)
            self._context.add(conflict_notice(self._context.view, facts, miscount))
        return self._context.take()
