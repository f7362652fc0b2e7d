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

    @property
    def turns(self) -> frozenset[int]:
        """Those that clash."""
        return (
            frozenset(fact.turn for fact in self._disputed(self._known())) if self._announced else frozenset()
        )

    def unchallenged(self) -> Knowledge:
        disputed = self._disputed(known := self._known())
        return known.given(fact for fact in known.facts if fact not in disputed)

    def _known(self) -> Knowledge:
        return knowledge(self._context.view.lately).without_solution()

    def _disputed(self, known: Knowledge) -> set[Fact]:
        """The facts of the conflicts that the table has been told of, and has left unmended."""
        return {
            fact for conflict in filter(set(known.facts).issuperset, self._announced) for fact in conflict
        }

    def report(self, conflict: Iterable[Fact], miscount: tuple[str, int] | None) -> list[Output]:
        """Announce a conflict, unless play has moved on and mended it while it was being found."""
        if (facts := list(conflict)) and set(facts) <= set(self.unchallenged().facts):
            self._announced.append(facts)
            self._context.add(conflict_notice(self._context.view, facts, miscount))
        return self._context.take()
