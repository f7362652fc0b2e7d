"""Tell the session whose a line was, where more than its voice says so. It learns the players' voices from that."""

from dataclasses import replace

from engine.state import State
from host.dialogue.context import Context
from host.dialogue.states import Answering, AskingWho, Drafting
from host.messages import Act, Cue, Heard, Source, Spoke


def note_who_spoke(context: Context, heard: Heard, before: State) -> None:
    """A suggestion or an answer that comes from the player who is due, and names nobody, is in that player's voice."""
    source, act, view = replace(heard.source, audio=None), heard.likeliest, context.view
    if not (source.voiceprint and view.record) or act.named:
        return
    entry = view.record[-1]
    earlier = before.entry_in(entry.turn)
    if earlier is None and heard.talk.cards:
        context.lines[entry.turn, "suggested"] = source
        due = before.player if before.phase == "turn" else before.next_after(before.player)
        speaker = entry.player if entry.player == due else None
    elif earlier and len(answered := entry.answers.keys() - earlier.answers.keys()) == 1:
        (player,) = answered
        context.lines[entry.turn, "showed" if entry.answers[player] else "passed"] = source
        # In other words than the listed ones, it is as often the suggester who tells the answer.
        own = (act.listed and act.intent in ("pass", "show")) or source.voice == player
        speaker = player if own and earlier.waiting[:1] == (player,) else None
    else:
        return
    if speaker in view.people and not (source.voice and not source.by_ear):
        context.put(Spoke(source, str(speaker), "inferred"))


def mend_for(context: Context, source: Source, player: str) -> Act | None:
    """What the table would say to put that line down to this player. None if nothing rests on whose it was."""
    question, view = context.question, context.view
    mend = Act("correct_player", {"player": player}, listed=True, source=Source(addressed=True))
    if isinstance(question, AskingWho) and question.act.source.voiceprint is source.voiceprint:
        return mend
    if isinstance(question, Drafting) and question.draft.act.source.voiceprint is source.voiceprint:
        return mend if question.draft.player != player else None
    for (turn, deed), own in context.lines.items():
        if own.voiceprint is not source.voiceprint or (entry := view.entry_in(turn)) is None:
            continue
        if deed == "passed" and entry is view.record[-1] and player in entry.waiting:
            return replace(mend, cues=frozenset({Cue.PAST}), vouched=True)
        if deed == "showed" and player in entry.order and player not in entry.refuters:
            return Act("showed", mend.slots, listed=True, source=mend.source).filled(number=str(turn))
        if deed == "suggested" and player != entry.player:
            if isinstance(context.state, Answering) and turn == view.turn:
                return Act(
                    mend.intent, mend.slots, listed=True, source=mend.source, cues=frozenset({Cue.SPEAKER})
                )
            return Act("reassign", mend.slots, listed=True, source=mend.source).filled(number=str(turn))
    return None
