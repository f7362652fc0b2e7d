"""Sentences and voices for the Clue benchmarks. Those that are tuned on are never reported."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count

from engine.edition import KINDS, Edition
from engine.edition_file import load_edition
from engine.table import parse_seats

EDITION = load_edition("clue")
SEATS = parse_seats(EDITION, ["Ann=scarlet", "Bob=mustard", "Cy=plum", "Dee=green"])
VOICES = {
    "tune": ("piper:en_US-ljspeech-medium", "flite:slt", "flite:awb", "espeak:en-us"),
    "report": (
        "piper:en_US-john-medium",
        "piper:en_GB-cori-high",
        "flite:rms",
        "flite:kal16",
        "espeak:en-gb",
    ),
}
_COMMANDS = {
    "tune": (
        "I {verb} {s} with the {w} in the {r}.",
        "I {verb} {s}, in the {r}, using the {w}.",
        "Okay, I want to {verb} {s} with a {w} in the {r}.",
        "{name} {verb}s {s} in the {r} with the {w}.",
        "I {verb} the {w}, the {r}, and {s}.",
    ),
    "report": (
        "I {verb} {s} in the {r} with the {w}.",
        "I {verb} {s}, with the {w}, in the {r}.",
        "Right, I'd like to {verb} {s} with the {w} in the {r}.",
        "{name} {verb}s {s} with the {w} in the {r}.",
        "I {verb} {s}, the {w}, the {r}.",
        "I {verb}, in the {r}, with the {w}, {s}.",
    ),
}
_ANSWERS = {
    "tune": (
        ("I don't have any of them.", "pass"), ("I can show you a card.", "show"), ("{name} showed a card.", "showed"),
        ("No one showed a card.", "nobody"), ("I end my turn.", "end_turn"), ("I can't show a card.", "pass"),
        ("{name} is done.", "end_turn"), ("I have none of them.", "pass"), ("I have one of them.", "show"),
    ),
    "report": (
        ("I have none of those.", "pass"), ("I can show a card.", "show"), ("{name} showed me a card.", "showed"),
        ("Nobody showed a card.", "nobody"), ("End my turn.", "end_turn"), ("I have one of those.", "show"),
        ("Sorry, I've got none of those.", "pass"),
    ),
}  # fmt: skip
_NEAR_MISSES = {
    "tune": (
        "I suggest we take a break.", "Earlier she said {s} with the {w} in the {r}.", "Should I accuse {s}?",
        "I left the {w} in the {r}.", "Don't open the envelope yet.", "{name} showed me a photo.",
        "I have none of the cake.", "If I suggest {s} with the {w} in the {r}, will you help?",
        "I suggested {s} with the {w} in the {r} before.", "Is it my turn?", "Can I see a card?",
        "I suggest we order pizza.", "Last time it was {s} with the {w} in the {r}.",
        "Should I accuse {s} with the {w} in the {r}?", "You always suggest {s} in the {r}.",
        "I bet it's {s} with the {w}.", "Who has the envelope?", "{name} never shows me a card.",
        "I have no idea about those.", "Put the {w} back in the {r}.", "I suggest you hurry up.",
        "Why did you accuse {s} with the {w} in the {r}?", "It's nearly the end of my turn.",
        "I can't believe {s} was in the {r}.", "Nobody sent me a birthday card.",
    ),
    "report": (
        "I suggest we open a window.", "Last game it was {s} in the {r} with the {w}.",
        "Should I accuse {s} in the {r} with the {w}?", "You never suggest {s} with the {w}.",
        "I bet you have {s} and the {r}.", "Where did the envelope go?", "{name} always shows the same card.",
        "I have no use for those.", "The {w} fell out of the {r}.", "I suggest you pay attention.",
        "Did you accuse {s} in the {r} with the {w}?", "It's not long till the end of my turn.",
        "Shall I suggest {s} with the {w} in the {r}?", "Nobody brought me a drink.",
    ),
}  # fmt: skip
_AMID_TALK = {
    "tune": (
        ("My turn, I suggest {s} with the {w} in the {r}.", "suggest"),
        ("I've got it, I accuse {s} with the {w} in the {r}.", "accuse"),
        ("I suggest {s} with the {w} in the {r}, what do you think?", "suggest"),
        ("Let me look, I have none of those.", "pass"), ("I can show a card, here you go.", "show"),
        ("I have none of those, sorry.", "pass"),
    ),
    "report": (
        ("I rolled a six, so I suggest {s} in the {r} with the {w}.", "suggest"),
        ("Listen everyone, I accuse {s} in the {r} with the {w}.", "accuse"),
        ("I suggest {s} in the {r} with the {w}, who can help me?", "suggest"),
        ("One second, I can show a card.", "show"), ("I don't have any of those, I'm afraid.", "pass"),
        ("Very interesting, {name} showed me a card.", "showed"),
    ),
}  # fmt: skip
_HEDGED = {
    "tune": (
        "If I get there, I'll accuse {s} with the {w} in the {r}.", "You say, I suggest {s} with the {w} in the {r}.",
        "I accuse {s} with the {w} in the {r}, just kidding.", "I have none of those, no wait, I do.",
    ),
    "report": (
        "When it comes round to me, I'm going to accuse {s} with the {w} in the {r}.",
        "And then she said, I have none of those.", "For example, I suggest {s} in the {r} with the {w}.",
        "I can show a card, if you like.",
    ),
}  # fmt: skip
_ALMOST_OPEN = {
    "tune": (
        "Hmm.", "Uh huh.", "Oh!", "Ugh.", "Open the window.", "Open the end.", "Hope the antelope.", "The envelope.",
        "Don't open the envelope.", "Should I open the envelope?", "Open it.", "Oh, the envelope.", "Over the slope.",
        "Who opens the envelope?", "Open the other one.", "I hope so.", "Mm hmm.", "Pass the envelope.",
    ),
    "report": (
        "Um.", "Aha.", "Ooh!", "Huh?", "Open the lemonade.", "Open the end of it.", "Only an antelope.",
        "An envelope.", "Do not open the envelope.", "Can we open the envelope?", "Open up.", "Ah, my envelope.",
        "Hold the rope.", "Who opened the envelope?", "Open another one.", "I hope not.", "Uh oh.",
        "Hold the envelope.",
    ),
}  # fmt: skip


@dataclass(frozen=True)
class Line:
    text: str
    voice: str
    speed: float
    intent: str | None
    slots: dict[str, str] = field(default_factory=dict)


def lines(kind: str, split: str, box: Edition = EDITION) -> Iterator[Line]:
    """An endless, repeatable supply of one kind of sentence."""
    rng = random.Random(f"{kind} {split}")
    for number in count():
        cards = [box.card(rng.choice(box.ids(of))) for of in KINDS]
        verb, name = rng.choice(("suggest", "accuse")), rng.choice(SEATS).name
        template, intent = rng.choice(
            {
                "commands": [(text, verb) for text in _COMMANDS[split]],
                "answers": list(_ANSWERS[split]),
                "near-misses": [(text, "") for text in _NEAR_MISSES[split]],
                "amid-talk": list(_AMID_TALK[split]),
                "hedged": [(text, "") for text in _HEDGED[split]],
                "almost-open": [(text, "") for text in _ALMOST_OPEN[split]],
                "open": [("Open the envelope.", "open")],
            }[kind]
        )
        s, w, r = (rng.choice(card.spellings) for card in cards)
        slots = {str(card.kind): card.id for card in cards} if intent in ("suggest", "accuse") else {}
        if intent and "{name}" in template:
            slots["player"] = name
        voice = VOICES[split][number % len(VOICES[split])]
        text = template.format(verb=verb, name=name, s=s, w=w, r=r)
        yield Line(text, voice, rng.choice((0.9, 1.0, 1.1)), intent or None, slots)
