# What free talk can mean, behind the sentences of sentences.yaml. examples/ holds lines for each meaning, and
# docs/understanding.md describes the fields.

# The encoder reads these in place of any card or name.
masks: {suspect: watson, weapon: dagger, room: library, player: john}
negations: ["no", not, none, nothing, never, neither, nor, nope, nah, nobody]
# Vosk writes no question marks, and Whisper forgets some.
questions: (should|shall|can|could|do|does|did|is|are|am|has|have|will|would) (I|you|he|she|we|they|anyone|nobody)
# Between two values of a slot, it leaves them both in doubt.
choices: [or, or the, or in the, or with the, or maybe, or maybe the]
# More names for cards. They are too loose for the exact sentences.
nicknames:
  scarlet: [red]
  mustard: [yellow]
  green: [vicar]
  peacock: [blue]
  plum: [purple]
  orchid: [pink]
  candlestick: [candle, candle holder, candelabra]
# They fill a slot that nothing else has filled.
stand_ins:
  suspect: {me: [myself, was me, it's me, I did it, my own character]}
  room: {here: [here, this room]}
# A player who is named so stands for their character.
blames: ["{} did it", "it was {}", "think it's {}", "{} killed", "accuse {}"]

moments: [turn, answering, unrefuted, read_back, asked]

# The odds at which the host acts, and at which it asks. The more a mistake costs, the surer it must be.
bars:
  question: {act: 55}
  mendable: {act: 75, ask: 35}
  move: {act: 80, ask: 35}
  confirmed: {act: 85}
  offered: {ask: 85}
  called: {}
addressed: {act: 60, ask: 30}

meanings:
  suggest: {bar: mendable, at: turn, slots: &cards [suspect, weapon, room, player], family: suggest}
  again: {bar: mendable, at: turn, slots: *cards, family: suggest}
  again_mine: {bar: mendable, at: turn, slots: *cards, family: suggest}
  accuse: {bar: mendable, at: [turn, unrefuted], slots: *cards, statement: yes}
  correct: {bar: mendable, at: [answering, read_back], slots: [suspect, weapon, room], needs_a_slot: yes}
  correct_player: {bar: move, at: [answering, read_back], slots: player, needs_a_slot: yes}
  fragment: {bar: mendable, at: asked, slots: [suspect, weapon, room], needs_a_slot: yes, family: correct}
  name: {bar: confirmed, at: asked, slots: player, needs_a_slot: yes}

  pass: {bar: move, at: answering, slots: player, statement: yes, several: yes, opposite: [show, had_one]}
  nobody: {bar: move, at: answering, statement: yes, opposite: [show, had_one]}
  show: {bar: move, at: answering, slots: player, named: showed, statement: yes, family: show, several: yes,
         opposite: [pass, nobody]}
  had_one: {bar: move, at: [answering, unrefuted], slots: player, statement: yes, family: show, opposite: [pass, nobody]}
  end_turn: {bar: move, at: [turn, unrefuted], slots: player, statement: yes, family: end_turn}
  hand_over: {bar: move, at: [turn, unrefuted], slots: player, intent: end_turn, named: turn_of, statement: yes,
              family: end_turn}
  undo: {bar: move, at: [turn, answering], family: back_out, retracts: yes}
  "no": {bar: move, at: [asked, read_back], family: back_out, retracts: yes}
  "yes": {bar: question, at: [asked, read_back], statement: yes, family: agree, opposite: ["no", undo]}
  everyone: {bar: mendable, at: asked, statement: yes, family: agree}
  # "Wait, wait" says nothing of what to do, so no intent takes it. But it is not idle talk.
  hesitation: {bar: called, at: [turn, answering, read_back]}

  whose_turn: {bar: question, family: who}
  who_answers: {bar: question, at: answering, family: who}
  last_suggestion: {bar: question, slots: player, family: what}
  who_showed: {bar: question, slots: player, intent: last_suggestion, family: what}
  repeat: {bar: question, family: what}
  who_is_in: {bar: question}
  help: {bar: confirmed}
  secret: {bar: called}

  pause: {bar: offered}
  resume: {bar: question}
  my_hand: {bar: offered, slots: player}
  recap: {bar: offered}
  leave: {bar: called, slots: player}
  play_again: {bar: offered}
  was_right: {bar: confirmed, slots: player}
  glass: {bar: question, family: rule}
  roll: {bar: called}
  louder: {bar: called}
  quieter: {bar: called}
  slower: {bar: called}
  faster: {bar: called}
  quit: {bar: called}

  rule/play: &rule {bar: question}
  rule/win: *rule
  rule/move: *rule
  rule/diagonal: *rule
  rule/blocked: *rule
  rule/exact_roll: *rule
  rule/passage: *rule
  rule/stay: *rule
  rule/moved: *rule
  rule/tokens: *rule
  rule/suggest: *rule
  rule/suggest_room: *rule
  rule/own_cards: *rule
  rule/how_many: *rule
  rule/must_show: *rule
  rule/who_sees: *rule
  rule/order: *rule
  rule/unrefuted: *rule
  rule/accuse: *rule
  rule/wrong_accusation: *rule
  rule/extra_deck: *rule
  rule/two_players: *rule
  rule/start: *rule
  rule/deal: *rule
  rule/unknown: *rule
