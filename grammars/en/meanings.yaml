# What free talk can mean, behind the sentences of sentences.yaml. examples/ holds lines for each meaning, and
# docs/understanding.md describes the fields.

# The encoder reads these in place of any card or name.
masks: {suspect: watson, weapon: dagger, room: library, player: john}
# And these, in finding which rule a question is about. They say no more than the kind.
plain_masks: {suspect: character, weapon: weapon, room: room, player: he}
negations: ["no", not, none, nothing, never, neither, nor, nope, nah, nobody]
# Vosk writes no question marks, and Whisper forgets some.
questions: (should|shall|can|could|do|does|did|is|are|am|has|have|will|would) (I|you|he|she|we|they|anyone|nobody)
# A line that begins so is looked up in the rulebook, though it may be no question.
question_words: [what, who, whose, how, where, when, which, why, is, are, do, does, can, may, must]
# Between two values of a slot, it leaves them both in doubt.
choices: [or, or the, or in the, or with the, or maybe, or maybe the]
# More names for cards. They are too loose for the exact sentences.
nicknames:
  scarlet: [red]
  mustard: [yellow]
  green: [vicar, priest, parson]
  brunette: [Frenchman]
  peacock: [blue]
  plum: [purple, prof]
  orchid: [pink]
  candlestick: [candle, candle holder, candle stand, candelabra]
  billiard-room: [snooker room, pool room, pool table, games room]
  conservatory: [greenhouse, sun room]
# They fill a slot that nothing else has filled.
stand_ins:
  suspect: {me: [myself, meself, was me, it's me, I did it, my own character, say me, saying me, accuse me, me with the,
                 me in the]}
  room: {here: [here, this room]}
# A player who is named so stands for their character.
blames: ["{} did it", "it was {}", "think it's {}", "{} killed", "accuse {}", "accusing {}", "{} with the", "{} in the"]

meanings:
  suggest: {slots: &cards [suspect, weapon, room, player], family: cards}
  again: {slots: *cards, intent: suggest, the_rest: same, family: cards}
  again_mine: {slots: *cards, intent: suggest, the_rest: mine, family: cards}
  accuse: {slots: *cards, statement: yes, family: cards}
  correct: {slots: &only_cards [suspect, weapon, room], needs_a_slot: yes, family: cards}
  fragment: {slots: *only_cards, needs_a_slot: yes, never_ruled_out: yes, family: cards}
  echo: {slots: *only_cards, needs_a_slot: yes, family: cards}

  ask: {slots: player}
  pass: {slots: player, statement: yes, several: yes}
  nobody: {statement: yes}
  show: {slots: player, named: showed, statement: yes, several: yes, family: show}
  had_one: {slots: player, statement: yes, family: show}
  had_none: {slots: player, statement: yes}

  next: {}
  move: {}
  enter: {slots: room, needs_a_slot: yes, never_ruled_out: yes}
  end_turn: {slots: player, statement: yes}
  hand_over: {slots: player, intent: end_turn, named: turn_of, statement: yes}

  correct_player: {slots: player, needs_a_slot: yes}
  reassign: {slots: player, statement: yes}
  revise: {slots: *only_cards, needs_a_slot: yes, statement: yes}
  strike: {statement: yes}
  only_a_guess: {statement: yes}
  undo: {retracts: yes}
  hesitation: {}
  complaint: {}
  reveal: {statement: yes}

  name: {slots: player, needs_a_slot: yes, never_ruled_out: yes}
  "no": {retracts: yes}
  "yes": {statement: yes}
  everyone: {statement: yes}

  whose_turn: {}
  who_answers: {}
  last_suggestion: {slots: player, family: what}
  who_showed: {slots: player, intent: last_suggestion, family: what}
  repeat: {}
  who_is_in: {}
  help: {}
  secret: {}

  pause: {}
  resume: {}
  my_hand: {slots: player}
  recap: {}
  leave: {slots: player}
  play_again: {}
  was_right: {slots: player}
  glass: {}
  roll: {}
  louder: {}
  quieter: {}
  slower: {}
  faster: {}
  quit: {}

  rule: {looked_up: yes}
  what_now: {slots: player, family: learner}
  hint: {slots: player, family: learner}
  teach: {slots: player, family: learner}
  stop_teaching: {slots: player, family: learner}
  my_piece: {slots: player, family: learner}
  step_done: {on_request: yes}
  step_back: {on_request: yes}

  witness: {}
  witnesses_said: {}
  time_limit: {}
  more_time: {}
  less_time: {}
  no_limit: {}
  time_left: {}
  last_round: {}
  head_start: {slots: player, family: learner}
  child: {slots: player, family: learner}
  team: {on_request: yes}
  no_team: {on_request: yes}

  extra_turn: {slots: player, statement: yes, family: turns}
  miss_turn: {slots: player, statement: yes, family: turns}
  variant/one-die: {statement: yes}
  variant/two-dice: {statement: yes}
  variant/everyone-shows: {statement: yes}
  variant/first-shows: {statement: yes}
  variant/spare-face-down: {statement: yes}
  variant/spare-face-up: {statement: yes}
  variant/spare-dealt: {statement: yes}
  variant/leavers-shared: {statement: yes}
  variant/leavers-face-up: {statement: yes}
  variant/extra-cards: {statement: yes}
  variant/no-extra-cards: {statement: yes}
