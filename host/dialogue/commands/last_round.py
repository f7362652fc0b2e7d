"""Take down the last accusations that are read out, and judge them all."""

from dataclasses import replace

from engine import commands
from engine.edition import KINDS
from engine.last_round import guessers, yet_to_guess
from engine.state import State
from grammars.en.boxes import box_line
from grammars.en.replies import either, line, listed
from host.dialogue.commands.asking import ask_who, confirm_for_all
from host.dialogue.commands.drafting import known_cards, only_cards
from host.dialogue.context import Context
from host.dialogue.handlers import handles
from host.dialogue.states import SECONDS_FOR_YES_OR_NO, Draft, LastRound
from host.messages import Act, Cue, Heard

LIKELY = 0.5
_NAMING = ("accuse", "suggest", "fragment", "echo", "claim", "enter")
_MENDS = ("correct", "revise", "correct_player", "other_name", "reassign", "its_me", "turn_of")


def overhear(context: Context, heard: Heard) -> None:
    """Nothing else is being played, so a line that states a card of each kind is an accusation, in whatever words."""
    talk, view = heard.talk, context.view
    act = heard.likeliest if heard.candidates and heard.candidates[0].odds > LIKELY else talk
    named = {kind: talk.cards.intersection(view.table.edition.ids(kind)) for kind in KINDS}
    if (talk.shows(Cue.QUESTION) and act.intent != "accuse") or (talk.seat and act.intent in _MENDS):
        return
    is_whole = all(len(cards) == 1 for cards in named.values()) and heard.blur < LIKELY
    if (
        is_whole
        and act.intent != "correct"
        and not (act.intent in _NAMING and act.slots.keys() >= set(KINDS))
    ):
        act = replace(talk, intent="accuse", slots={kind: min(cards) for kind, cards in named.items()})
    if act.intent in _NAMING or (act.intent in _MENDS and context.state is context.play):
        context.obey(act, context.handlers_during(LastRound)[act.intent])
    elif act.listed and act.intent == "end_turn":
        context.refuse("last_round")


def judge_if_all_have_chosen(context: Context) -> None:
    """What was read out may have been misheard, so that waits for "open the envelope"."""
    view = context.view
    if view.phase == "last_round" and not (yet_to_guess(view) or view.read_out):
        context.do(commands.JudgeGuesses())


@handles(*_NAMING, tapper="self", during=LastRound)
def read_out(context: Context, play: LastRound, act: Act) -> None:
    begun = _begun(context, play)
    is_theirs = begun and begun.act.seat == act.seat and act.named in ((), (begun.player,))
    is_whole = act.slots.keys() >= set(KINDS)
    if begun and is_theirs and not (is_whole and begun.act.slots):
        _take_down(context, play, begun.amended(only_cards(act)))
    elif act.shows(Cue.RESTATED) and context.view.read_out and not (act.named or act.seat):
        correct(context, play, act)
    elif len(players := _whose(context.view, play, act)) == 1:
        _take_down(context, play, Draft(act, players[0]))
    elif players and is_whole:  # as a claim, the next paper does not pass for the rest of it
        text = f"{line('whose_last_accusation')} {either(players)}"
        ask_who(context, replace(act, intent="claim"), players, text)


def _begun(context: Context, play: LastRound) -> Draft | None:
    return play.draft if context.waited < SECONDS_FOR_YES_OR_NO else None


def _whose(view: State, play: LastRound, act: Act) -> tuple[str, ...]:
    """Those whose it may be. A parent may read out a child's, and one who is out may only be talking."""
    awaited, voice = yet_to_guess(view), act.source.voice
    people = tuple(player for player in guessers(view) if player in view.people)
    seats = (seat for seat in view.table.seats if not seat.goes_by_character(view.table.edition))
    called = (
        ()
        if act.shows(Cue.TURN)
        else tuple(s.name for s in seats if s.name in act.names and s.name in people)
    )
    if act.seat or act.named:
        return (act.seat,) if act.seat else act.named
    if voice in people and (voice in awaited or play.read_by.get(voice) not in (None, voice)):
        return tuple(dict.fromkeys((voice, *called)))
    if called or (voice and voice not in people):
        return called
    if not awaited:
        return ((voice,) if voice else people) if act.listed or act.addressed else ()
    return (voice, *awaited) if voice in view.read_out else awaited[:1]


def _take_down(context: Context, play: LastRound, draft: Draft) -> None:
    context.drop_question()
    act, play.draft = draft.act, None
    known = known_cards(context, draft)
    suspect, weapon, room = known
    if suspect and weapon and room:
        if context.do(commands.Guess(draft.player, (suspect, weapon, room), aloud=not act.seat)):
            play.read_by[draft.player] = act.source.voice
        judge_if_all_have_chosen(context)
        return
    play.draft, play.since = draft, context.now
    if known.count(None) == 1 or (act.listed and act.intent == "accuse"):  # one card may be only a thought
        context.say(box_line(context.view.table.edition, f"ask_{KINDS[known.index(None)]}"))


@handles("correct", "revise", tapper="nobody", during=LastRound)
def correct(context: Context, play: LastRound, act: Act) -> None:
    view = context.view
    if begun := _begun(context, play):
        _take_down(context, play, begun.amended(only_cards(act)))
    elif view.read_out and act.slots.keys() & KINDS:
        own = (player for player in (*act.names, act.source.sure_voice) if player in view.read_out)
        player = next(own, None) or view.read_out[-1]
        said = Act("accuse", dict[str, str](zip(KINDS, view.guesses[player] or (), strict=True)))
        _take_down(context, play, Draft(replace(said, source=act.source), player).amended(only_cards(act)))


@handles("correct_player", "other_name", "reassign", "its_me", "turn_of", tapper="nobody", during=LastRound)
def anothers(context: Context, play: LastRound, act: Act) -> None:
    view, player = context.view, act.slots.get("player", act.source.sure_voice)
    if player in yet_to_guess(view) and (act.intent == "turn_of" or not view.read_out):
        play.draft, play.since = Draft(Act("accuse"), str(player)), context.now
        context.say(line("go_ahead", player=player))
    elif not (player and view.read_out) or act.intent == "turn_of" or player == view.read_out[-1]:
        if act.addressed:
            context.say(context.standing())
    else:
        wrong = view.read_out[-1]
        moved = commands.Guess(player, view.guesses[wrong], aloud=True)
        if context.permits(moved):
            context.do(commands.Guess(wrong, None, aloud=True), unannounced=True)
            context.do(moved)
            play.read_by[player] = play.read_by.pop(wrong, None)


@handles("undo", "cancel", during=LastRound)
def strike(context: Context, play: LastRound, _: Act) -> None:
    if _begun(context, play):
        play.draft = None
        context.say(line("cancelled"), context.standing())
    elif context.view.read_out:
        context.do(commands.Guess(context.view.read_out[-1], None, aloud=True))
    else:
        context.refuse("last_round")


@handles("open", during=LastRound)
def judge(context: Context, _: LastRound, act: Act) -> None:
    if awaited := yet_to_guess(context.view):
        text = line("confirm_open_early", players=listed(awaited))
        confirm_for_all(context, text, commands.JudgeGuesses(), act.seat)
    elif act.shows(Cue.OBJECTS):
        context.not_understood()
    else:
        context.do(commands.JudgeGuesses())
