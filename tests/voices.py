"""Made-up voiceprints, for tests in which no sound is needed."""

from itertools import count

import numpy as np

from host.hearing.voices.network import unit
from host.messages import VOICE_NUMBERS, Source, Voiceprint
from tests.support import Evening, Reply

CHARACTERS = {"Ann": "Miss Scarlett", "Bob": "Colonel Mustard", "Cy": "Professor Plum", "Dee": "Mr Green"}
PEOPLE = 25
_people: dict[str, int] = {}
_lines = count()


def voice(*people, seconds=2.0, blur=0.5, level=0.0):
    """A line's print. With several people, it is halfway between them. Each person has an axis of their own, and the
    blur takes the other axes in turn, so that no result rests on chance."""
    numbers = np.zeros(VOICE_NUMBERS)
    for person in people:
        numbers[_people.setdefault(person, len(_people))] = len(people) ** -0.5
    numbers[PEOPLE + next(_lines) % (VOICE_NUMBERS - PEOPLE)] = blur
    return Voiceprint(unit(numbers), seconds, level)


def _print_of(who):
    return voice(who) if isinstance(who, str) else who


class Table(Evening):
    def __init__(self, game=None, met=(), **world):
        super().__init__(game, hears_the_table=True, **world)
        self.meet(*met)

    def meet(self, *people):
        return [
            self.speak(person, f"I'm {person}, and I'm {CHARACTERS[person]}.", gap=3) for person in people
        ]

    def speak(self, who, sentence, gap=15, **source):
        """`who` is a person or a voiceprint."""
        seen = len(self.lines)
        self.session.hear(self.hearing(sentence, voiceprint=_print_of(who), **source))
        self.wait(gap)
        return Reply(self.lines[seen:])

    def odds(self, who):
        """Of each player, for a line that would be in that voice."""
        return self.session.voices.roster.weighed(Source(voiceprint=_print_of(who)))

    def leaning(self, player, odds):
        """A line that the host will put down to this player at about these odds."""
        clear = voice(player, blur=0).numbers
        blurred = voice(player, blur=1000).numbers
        tries = (Voiceprint(unit(clear + blur * blurred), 2) for blur in np.linspace(0.5, 6, 400))
        return min(tries, key=lambda own: abs(self.odds(own).speakers[player] - odds))
